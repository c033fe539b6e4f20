add_library(sandbox STATIC sandbox.cpp)
target_link_libraries(sandbox PUBLIC test_support game)
