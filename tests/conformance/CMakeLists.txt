add_suite(conformance_tests sandbox debrief handouts presenting drawing)
add_dependencies(conformance_tests kriegsspiel-cli)
