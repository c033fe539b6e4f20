# Each CODE.po here becomes ../share/locale/CODE/LC_MESSAGES/kriegsspiel.mo from the programs.
find_program(MSGFMT msgfmt REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS *.po)
set(catalogues "")
foreach(translation ${translations})
  cmake_path(GET translation STEM code)
  set(folder ${PROJECT_BINARY_DIR}/share/locale/${code}/LC_MESSAGES)
  add_custom_command(OUTPUT ${folder}/kriegsspiel.mo DEPENDS ${translation} VERBATIM
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND ${MSGFMT} --output-file=${folder}/kriegsspiel.mo ${translation})
  list(APPEND catalogues ${folder}/kriegsspiel.mo)
endforeach()
add_custom_target(translations DEPENDS ${catalogues})
add_dependencies(library translations)
