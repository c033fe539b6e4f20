sources_under(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(drawing STATIC ${sources})
target_link_libraries(drawing PUBLIC pictures PkgConfig::PANGOCAIRO PRIVATE Threads::Threads)
