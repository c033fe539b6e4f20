find_package(benchmark REQUIRED)

# Unlike the tests, these spend their time running. A baseline gets the flags that the product gets.
if(NOT MSVC)
  add_compile_options(-O2)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

sources_under(sources harness)
add_library(bench_harness OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(bench_harness PUBLIC test_support benchmark::benchmark)

add_executable(benchmarks EXCLUDE_FROM_ALL)
target_link_libraries(benchmarks PRIVATE bench_harness)
add_dependencies(benchmarks library kriegsspiel-import)

# Adds every source of the current folder to `benchmarks`, and makes of them alone a program `bench_NAME`.
# The libraries to link follow the name, and then RUNS and the programs that the rows start.
function(add_benchmarks NAME)
  cmake_parse_arguments(PARSE_ARGV 1 rows "" "" RUNS)
  sources_under(sources ${CMAKE_CURRENT_SOURCE_DIR})
  add_library(${NAME}_rows OBJECT EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(${NAME}_rows PUBLIC bench_harness ${rows_UNPARSED_ARGUMENTS})
  add_executable(bench_${NAME} EXCLUDE_FROM_ALL)
  target_link_libraries(bench_${NAME} PRIVATE bench_harness)
  foreach(program benchmarks bench_${NAME})
    target_link_libraries(${program} PRIVATE ${NAME}_rows)
    add_dependencies(${program} library ${rows_RUNS})
  endforeach()
endfunction()

file(GLOB topics CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(topic ${topics})
  cmake_path(GET topic PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
