# What is shown, and to whom. It opens no window, so that the secrecy tests can run it.
sources_under(sources lesson)
add_library(presenting STATIC ${sources})
target_link_libraries(presenting PUBLIC debrief)
