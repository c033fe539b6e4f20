add_subdirectory(debrief)
add_subdirectory(room)

sources_under(sources debrief/page desk widgets manual map panels room/duties start)
file(GLOB own CONFIGURE_DEPENDS *.cpp)
add_executable(kriegsspiel ${sources} ${own})
target_link_libraries(kriegsspiel PRIVATE game handouts presenting room player drawing languages manual_pages wx
                                          CLI11::CLI11 pugixml::pugixml)
add_dependencies(kriegsspiel library)
# The console waits for a hand, and its heavy work is done in the libraries.
if(NOT MSVC)
  target_compile_options(kriegsspiel PRIVATE -O1)
endif()
