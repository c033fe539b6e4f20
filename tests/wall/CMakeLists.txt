add_suite(wall_tests)
target_compile_definitions(wall_tests PRIVATE COMPILER="${CMAKE_CXX_COMPILER}")
