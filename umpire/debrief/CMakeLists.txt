pkg_check_modules(PIXBUF REQUIRED IMPORTED_TARGET gdk-pixbuf-2.0)

# Compiles in the web page's own files.
file(GLOB page_files CONFIGURE_DEPENDS page/*.html page/*.css page/*.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page_files})
set(PAGE_FILES "")
foreach(file ${page_files})
  cmake_path(GET file FILENAME name)
  file(READ ${file} text)
  string(APPEND PAGE_FILES "{\"${name}\", R\"page(${text})page\"},\n")
endforeach()
configure_file(page/files.cpp.in page_files.cpp @ONLY)

sources_under(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(debrief STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
target_link_libraries(debrief PUBLIC game drawing PRIVATE PkgConfig::PIXBUF)
if(NOT MSVC)
  target_compile_options(debrief PRIVATE -O1)
endif()
