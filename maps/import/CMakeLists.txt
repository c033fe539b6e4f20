find_package(GDAL REQUIRED)
find_package(BZip2 REQUIRED)
find_package(EXPAT REQUIRED)
find_package(ZLIB REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_path(OSMIUM_INCLUDE_DIR osmium/version.hpp REQUIRED)
pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0)

# What the editor's import page shares with the importer. It needs no GDAL.
sources_under(shared earth)
add_library(earth STATIC ${shared})
target_link_libraries(earth PUBLIC maps)

# A program of its own, because linking GDAL would slow the console's start.
sources_under(sources ${CMAKE_CURRENT_SOURCE_DIR})
list(REMOVE_ITEM sources ${shared})
add_executable(kriegsspiel-import ${sources})
target_include_directories(kriegsspiel-import SYSTEM PRIVATE ${OSMIUM_INCLUDE_DIR})
target_link_libraries(kriegsspiel-import PRIVATE earth languages CLI11::CLI11 GDAL::GDAL PkgConfig::GLIB BZip2::BZip2
                      EXPAT::EXPAT ZLIB::ZLIB nlohmann_json::nlohmann_json Threads::Threads)
