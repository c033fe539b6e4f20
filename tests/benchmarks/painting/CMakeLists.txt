pkg_check_modules(XLIB REQUIRED IMPORTED_TARGET x11 xfixes)

# The console is worked as the window tests work it.
sources_under(sources ${PROJECT_SOURCE_DIR}/tests/gui/harness)
add_library(bench_classroom STATIC EXCLUDE_FROM_ALL ${sources} ${PROJECT_SOURCE_DIR}/tests/gui/console_driver.cpp)
target_link_libraries(bench_classroom PUBLIC test_support game PkgConfig::XLIB PkgConfig::PANGOCAIRO)
if(NOT MSVC)
  target_compile_options(bench_classroom PRIVATE -O0)
endif()

add_benchmarks(painting drawing bench_classroom RUNS kriegsspiel)
