add_suite(import_tests)
add_dependencies(import_tests kriegsspiel-import)
