# What lies directly in these folders runs headless. Their view/ folders and page/ are part of the console.
file(GLOB sources CONFIGURE_DEPENDS draft/*.cpp forces/*.cpp ground/*.cpp import/*.cpp plan/*.cpp scan/*.cpp)
add_library(editor STATIC ${sources})
target_link_libraries(editor PUBLIC game drawing Threads::Threads)
if(NOT MSVC)
  target_compile_options(editor PRIVATE -O1)
endif()

sources_under(views page forces/view ground/view import/view plan/view scan/view)
target_sources(kriegsspiel PRIVATE ${views})
target_link_libraries(kriegsspiel PRIVATE editor)

# A folder that needs more libraries links them in a file of its own.
file(GLOB extras CONFIGURE_DEPENDS */libraries.cmake)
foreach(extra ${extras})
  include(${extra})
endforeach()
