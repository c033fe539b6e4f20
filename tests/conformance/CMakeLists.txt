add_suite(conformance_tests sandbox debrief handouts drawing)
add_dependencies(conformance_tests kriegsspiel-cli)
