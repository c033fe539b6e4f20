add_suite(safety_tests sandbox)
add_dependencies(safety_tests kriegsspiel-cli disk_faults)
