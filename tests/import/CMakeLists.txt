add_suite(import_tests earth)
add_dependencies(import_tests kriegsspiel-import kriegsspiel-cli)
