add_suite(displays_tests drawing)
