find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)

# Compiles in each figures.xml: the referee's as "core", and a rule's under its folder's name.
file(GLOB figure_files CONFIGURE_DEPENDS referee/figures.xml rules/*/figures.xml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${figure_files})
set(FIGURES "")
foreach(file ${figure_files})
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET folder FILENAME id)
  string(REGEX REPLACE "^referee$" "core" id ${id})
  file(READ ${file} xml)
  string(APPEND FIGURES "{\"${id}\", R\"figures(${xml})figures\"},\n")
endforeach()
configure_file(referee/built_in_figures.cpp.in built_in_figures.cpp @ONLY)

sources_under(sources world referee rules hand staff mending ending news record game)
add_library(game STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/built_in_figures.cpp)
target_link_libraries(game PUBLIC pictures scenarios PRIVATE SQLite::SQLite3 PkgConfig::ZSTD ZLIB::ZLIB PkgConfig::GLIB)

add_subdirectory(debrief)

sources_under(sources cli)
add_executable(kriegsspiel-cli ${sources})
target_link_libraries(kriegsspiel-cli PRIVATE debrief handouts game drawing languages CLI11::CLI11)
set_source_files_properties(cli/main.cpp PROPERTIES COMPILE_DEFINITIONS KRIEGSSPIEL_VERSION="${PROJECT_VERSION}")

if(NOT MSVC)
  target_compile_options(kriegsspiel-cli PRIVATE -O1)
endif()

add_subdirectory(language)
add_subdirectory(handouts)
add_subdirectory(console)
add_subdirectory(editor)
add_subdirectory(lessons)
