# It is loaded into the programs under test, ahead of any sanitizer's runtime, and so has none of its own.
add_library(disk_faults MODULE disk_faults.cpp)
set_target_properties(disk_faults PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
target_compile_options(disk_faults PRIVATE -fno-sanitize=all)
target_link_options(disk_faults PRIVATE -fno-sanitize=all)
target_link_libraries(disk_faults PRIVATE ${CMAKE_DL_LIBS})
