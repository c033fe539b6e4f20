sources_under(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(room STATIC ${sources})
target_link_libraries(room PUBLIC player)
