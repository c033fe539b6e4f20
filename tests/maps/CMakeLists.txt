add_suite(maps_tests)
