add_suite(conformance_tests sandbox handouts drawing)
add_dependencies(conformance_tests kriegsspiel-cli)
