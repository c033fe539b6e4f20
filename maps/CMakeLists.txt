sources_under(sources measure text xml ground sight roads)
add_library(maps STATIC ${sources})
target_link_libraries(maps PUBLIC fmt::fmt PRIVATE Boost::headers pugixml::pugixml Threads::Threads)

add_subdirectory(import)
