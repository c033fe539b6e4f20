# GLib comes with Pango on every platform, and knows Unicode.
pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0)
pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip)
find_package(JPEG REQUIRED)
find_package(PNG 1.6.32 REQUIRED)
find_package(TIFF 4.5 REQUIRED)

sources_under(sources measure text xml ground hexes sight roads scans)
add_library(maps STATIC ${sources})
target_link_libraries(maps PUBLIC fmt::fmt
                      PRIVATE Boost::headers PkgConfig::GLIB PkgConfig::ZIP pugixml::pugixml Threads::Threads
                              JPEG::JPEG PNG::PNG TIFF::TIFF)

add_subdirectory(language)
add_subdirectory(import)
