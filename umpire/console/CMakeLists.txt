add_subdirectory(room)

sources_under(sources desk widgets map panels start)
add_library(console OBJECT ${sources} call.cpp console.cpp game_menus.cpp game_page.cpp main.cpp)
target_link_libraries(console PRIVATE room player drawing wx CLI11::CLI11)
# The console waits for a hand, and its heavy work is done in the libraries.
if(NOT MSVC)
  target_compile_options(console PRIVATE -O1)
endif()
