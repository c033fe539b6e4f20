add_suite(editor_tests editor sandbox)
