add_suite(umpire_tests sandbox)
add_dependencies(umpire_tests kriegsspiel-cli)
