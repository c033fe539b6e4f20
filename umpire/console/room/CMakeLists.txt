# What lies in duties/ knows the game, and is compiled into the console.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(room STATIC ${sources})
target_link_libraries(room PUBLIC player)
