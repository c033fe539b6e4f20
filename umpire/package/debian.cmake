# The .deb. `./run package` names its maintainer, who is whoever builds it.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME kriegsspiel)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "umpire's console for refereed wargames")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"The umpire's laptop holds the true map. Each projector shows only what its
commander has seen, or what a rider has brought him. The console marches the
blocks, judges who sees whom, carries every report and order, and afterwards
shows what each commander believed beside what was true.

It comes with scenarios, an editor, an importer for real ground, a command
line and the manual.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_papers.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The maps' lettering, and the icons in GTK's own dialogs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-linuxlibertine, fonts-dejavu-core, adwaita-icon-theme, librsvg2-common")
# Names in other scripts; wxWidgets' own words in German; something to open handouts with.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-freefont-ttf, fonts-wqy-microhei, wx3.2-i18n, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "pdf-viewer, xwayland")

include(CPack)
