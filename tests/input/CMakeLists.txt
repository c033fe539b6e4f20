add_suite(input_tests sandbox debrief editor)
add_dependencies(input_tests kriegsspiel-cli)
