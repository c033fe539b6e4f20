# The everyday build only compiles these, so that they keep up with the readers.
add_library(fuzz_readers OBJECT command.cpp entry.cpp forces.cpp heights.cpp map.cpp mutation.cpp scenario.cpp)
target_link_libraries(fuzz_readers PUBLIC editor test_support)

if(KRIEGSSPIEL_FUZZ)
  add_executable(fuzz $<TARGET_OBJECTS:fuzz_readers>)
  set_target_properties(fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
  # libFuzzer comes first, so that its main is taken and not GoogleTest's.
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz PRIVATE editor test_support)
endif()
