# GLib comes with Pango on every platform, and knows Unicode.
pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0)
pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip)

sources_under(sources measure text xml ground hexes sight roads)
add_library(maps STATIC ${sources})
target_link_libraries(maps PUBLIC fmt::fmt
                      PRIVATE Boost::headers PkgConfig::GLIB PkgConfig::ZIP pugixml::pugixml Threads::Threads)

add_subdirectory(import)
