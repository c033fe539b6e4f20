add_suite(scenarios_tests sandbox)
