add_library(scenarios STATIC lesson.cpp paragraphs.cpp scenario_file.cpp)
target_link_libraries(scenarios PUBLIC maps)
