# Run by CPack on the staged files: what Debian's policy asks beyond an ordinary installation.
cmake_minimum_required(VERSION 3.25)

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(papers ${share}/doc/kriegsspiel)

file(CREATE_LINK ../../kriegsspiel/manual ${papers}/manual SYMBOLIC)

set(ENV{LC_ALL} C)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${papers}/changelog
"kriegsspiel (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from the source tree, whose commits list the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
file(CHMOD ${papers}/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

file(GLOB man_pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${papers}/changelog ${man_pages} COMMAND_ERROR_IS_FATAL ANY)
