find_program(CMARK_GFM cmark-gfm REQUIRED)

set(docs ${PROJECT_SOURCE_DIR}/docs)
file(GLOB_RECURSE written CONFIGURE_DEPENDS ${docs}/*.md ${docs}/*.png)
add_custom_command(OUTPUT ${SHARE}/manual/contents.html DEPENDS ${written} write_pages.cmake style.css VERBATIM
  COMMAND ${CMAKE_COMMAND} -DCMARK_GFM=${CMARK_GFM} -DDOCS=${docs} -DMANUAL=${SHARE}/manual
          -P ${CMAKE_CURRENT_SOURCE_DIR}/write_pages.cmake)
add_custom_target(manual ALL DEPENDS ${SHARE}/manual/contents.html)

add_library(manual_pages STATIC manual.cpp)
target_link_libraries(manual_pages PUBLIC maps PRIVATE pugixml::pugixml)
add_dependencies(manual_pages manual)
