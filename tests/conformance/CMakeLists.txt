add_suite(conformance_tests sandbox drawing)
