add_suite(conformance_tests sandbox debrief handouts presenting drawing)
add_dependencies(conformance_tests kriegsspiel-cli)

# Each lays out its own table under the plainest names.
file(GLOB twins CONFIGURE_DEPENDS *_twins.cpp)
set_source_files_properties(${twins} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
