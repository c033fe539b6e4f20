# What `cmake --install` lays down. The programs look for their files at ../share, so those two names are fixed.
set(programs kriegsspiel kriegsspiel-cli kriegsspiel-import)
set(shared ${PROJECT_BINARY_DIR}/share)
set(plain FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

configure_file(kriegsspiel.svg ${shared}/icons/hicolor/scalable/apps/kriegsspiel.svg COPYONLY)

set(man_pages "")
foreach(program ${programs})
  if(MSVC)
    target_sources(${program} PRIVATE utf-8.manifest)
  endif()
  set(page ${shared}/man/man1/${program}.1)
  set(template ${CMAKE_CURRENT_SOURCE_DIR}/man/${program}.1.in)
  add_custom_command(OUTPUT ${page} DEPENDS ${program} ${template} man/write_page.cmake VERBATIM
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DTEMPLATE=${template} -DPAGE=${page}
            -DVERSION=${PROJECT_VERSION} -P ${CMAKE_CURRENT_SOURCE_DIR}/man/write_page.cmake)
  list(APPEND man_pages ${page})
endforeach()

# All that is installed, and no tests.
add_custom_target(product ALL DEPENDS ${man_pages})
add_dependencies(product ${programs} library manual)

install(TARGETS ${programs} DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/maps/library DESTINATION share/kriegsspiel/maps ${plain})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/scenarios/library DESTINATION share/kriegsspiel/scenarios ${plain})
install(DIRECTORY ${SHARE}/manual DESTINATION share/kriegsspiel ${plain})
install(DIRECTORY ${shared}/icons ${shared}/locale ${shared}/man DESTINATION share ${plain})
install(FILES kriegsspiel.desktop DESTINATION share/applications)
install(FILES file-types.xml DESTINATION share/mime/packages RENAME kriegsspiel.xml)

file(READ ${PROJECT_SOURCE_DIR}/LICENSE LICENCE)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/LICENSE)
configure_file(copyright.in copyright @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION share/doc/kriegsspiel)

include(debian.cmake)
