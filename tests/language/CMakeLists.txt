add_suite(language_tests sandbox languages)
add_dependencies(language_tests kriegsspiel-cli kriegsspiel-import)
