# Turns the pages in DOCS into linked web pages in MANUAL, for the console's window and for a browser.
cmake_minimum_required(VERSION 3.25)

# Sets OUT to the anchor that GitHub gives a heading, so that one link serves there and here.
function(anchor_of OUT heading)
  string(REGEX REPLACE "<[^>]*>|&[a-z]+;|’|“|”|„|–|—|…|▸|›|×|°" "" anchor "${heading}")
  string(REGEX REPLACE "[]!-,./:-@[\\^`{-~]" "" anchor "${anchor}")
  string(TOLOWER "${anchor}" anchor)
  string(REPLACE "Ü" "ü" anchor "${anchor}")
  string(REPLACE " " "-" anchor "${anchor}")
  set(${OUT} "${anchor}" PARENT_SCOPE)
endfunction()

function(anchor_headings HTML)
  set(rest "${${HTML}}")
  set(done "")
  while(rest MATCHES "<h([1-6])>([^\n]*)</h[1-6]>")
    set(level ${CMAKE_MATCH_1})
    string(FIND "${rest}" "${CMAKE_MATCH_0}" start)
    anchor_of(anchor "${CMAKE_MATCH_2}")
    if(DEFINED uses_${anchor})
      math(EXPR uses_${anchor} "${uses_${anchor}} + 1")
      string(APPEND anchor -${uses_${anchor}})
    else()
      set(uses_${anchor} 0)
    endif()
    string(SUBSTRING "${rest}" 0 ${start} before)
    string(APPEND done "${before}<h${level} id=\"${anchor}\">")
    math(EXPR start "${start} + 4")
    string(SUBSTRING "${rest}" ${start} -1 rest)
  endwhile()
  set(${HTML} "${done}${rest}" PARENT_SCOPE)
endfunction()

file(REMOVE_RECURSE ${MANUAL})
file(COPY ${DOCS}/images ${CMAKE_CURRENT_LIST_DIR}/style.css DESTINATION ${MANUAL})
file(GLOB_RECURSE pages RELATIVE ${DOCS} ${DOCS}/*.md)
foreach(page ${pages})
  execute_process(COMMAND ${CMARK_GFM} --extension table ${DOCS}/${page}
                  OUTPUT_VARIABLE body ENCODING UTF-8 COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "<h1>[^\n]*" title "${body}")
  string(REGEX REPLACE "<[^>]*>" "" title "${title}")
  string(REGEX REPLACE "(href=\"[^\":#]*)\\.md([\"#])" "\\1.html\\2" body "${body}")
  anchor_headings(body)
  string(REGEX REPLACE "[^/]+$" "" up ${page})
  string(REGEX REPLACE "[^/]+" ".." up "${up}")
  cmake_path(REPLACE_EXTENSION page html)
  file(WRITE ${MANUAL}/${page} "<!DOCTYPE html>
<html lang=\"en\">
<head>
<meta charset=\"utf-8\"/>
<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>
<title>${title}</title>
<link rel=\"stylesheet\" href=\"${up}style.css\"/>
</head>
<body>
<nav><a href=\"${up}contents.html\">Contents</a></nav>
<main>
${body}</main>
</body>
</html>
")
endforeach()
# It stands for them all in the build, so it must be the newest.
file(TOUCH ${MANUAL}/contents.html)
