pkg_check_modules(PIXBUF REQUIRED IMPORTED_TARGET gdk-pixbuf-2.0 gio-2.0)

sources_under(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(drawing STATIC ${sources})
target_link_libraries(drawing PUBLIC pictures PkgConfig::PANGOCAIRO PRIVATE PkgConfig::PIXBUF Threads::Threads)
