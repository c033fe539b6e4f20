pkg_check_modules(XLIB REQUIRED IMPORTED_TARGET x11 xfixes)

# Each test starts its own X server. They take turns, so that none starves another of the processor.
add_suite(gui_tests game debrief room PkgConfig::XLIB PkgConfig::PANGOCAIRO PROPERTIES RESOURCE_LOCK screens)
add_dependencies(gui_tests disk_faults kriegsspiel kriegsspiel-import)

# Screenshots have millions of pixels.
set_source_files_properties(harness/shot.cpp harness/classroom.cpp PROPERTIES COMPILE_OPTIONS -O1
                            SKIP_PRECOMPILE_HEADERS ON)
