find_package(nlohmann_json 3.11 REQUIRED)

add_suite(debrief_tests sandbox debrief nlohmann_json::nlohmann_json)
add_dependencies(debrief_tests kriegsspiel-cli)
