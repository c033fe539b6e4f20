add_suite(package_tests manual_pages pugixml::pugixml)
target_compile_definitions(package_tests PRIVATE CMAKE_PROGRAM="${CMAKE_COMMAND}")
add_dependencies(package_tests product)
