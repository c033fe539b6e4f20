find_package(GTest REQUIRED)
include(GoogleTest)

# Tests spend their time compiling, not running.
if(NOT MSVC)
  add_compile_options(-O0)
endif()

sources_under(sources support)
add_library(test_support STATIC ${sources})
target_link_libraries(test_support PUBLIC maps GTest::gmock GTest::gtest_main)
set_source_files_properties(support/workspace.cpp PROPERTIES COMPILE_DEFINITIONS
  "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\";BUILD_FOLDER=\"${PROJECT_BINARY_DIR}\"")

# One test program of every source in and under the current folder, linked to the given libraries. Any
# PROPERTIES after them go to each test.
function(add_suite NAME)
  cmake_parse_arguments(PARSE_ARGV 1 suite "" "" PROPERTIES)
  sources_under(sources ${CMAKE_CURRENT_SOURCE_DIR})
  add_executable(${NAME} ${sources})
  set_target_properties(${NAME} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
  target_link_libraries(${NAME} PRIVATE test_support ${suite_UNPARSED_ARGUMENTS})
  add_dependencies(${NAME} library)
  gtest_discover_tests(${NAME} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES ${suite_PROPERTIES})
endfunction()

add_subdirectory(maps)
add_subdirectory(displays)
add_subdirectory(sandbox)
add_subdirectory(scenarios)
add_subdirectory(umpire)
add_subdirectory(faults)
add_subdirectory(safety)
add_subdirectory(conformance)
add_subdirectory(language)
add_subdirectory(debrief)
add_subdirectory(editor)
add_subdirectory(import)
add_subdirectory(input)
add_subdirectory(benchmarks)
add_subdirectory(fuzz)
add_subdirectory(wall)
add_subdirectory(package)
add_subdirectory(gui)
