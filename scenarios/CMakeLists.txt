add_library(scenarios STATIC scenario_file.cpp)
target_link_libraries(scenarios PUBLIC maps)
