cmake_minimum_required(VERSION 3.25)
project(Kriegsspiel VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(pugixml REQUIRED)
pkg_check_modules(PANGOCAIRO REQUIRED IMPORTED_TARGET pangocairo)

# wxWidgets as a target, which CMake 3.25 does not provide.
find_package(wxWidgets 3.2 REQUIRED COMPONENTS core base)
add_library(wx INTERFACE)
target_include_directories(wx SYSTEM INTERFACE ${wxWidgets_INCLUDE_DIRS})
target_compile_definitions(wx INTERFACE ${wxWidgets_DEFINITIONS})
target_link_libraries(wx INTERFACE ${wxWidgets_LIBRARIES})

include_directories(${PROJECT_SOURCE_DIR})
if(NOT MSVC)
  # Designated initialisers leave members to their defaults on purpose. Without contraction a game
  # plays out alike on every processor.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Werror -Wno-missing-field-initializers
                      -ffp-contract=off)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 raises these inside std::string and std::optional on correct code (its bugs 105329, 80635).
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

# Sets OUT to every source file in and under the given folders.
function(sources_under OUT)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${patterns})
  set(${OUT} ${found} PARENT_SCOPE)
endfunction()

# The bundled maps and scenarios lie at ../share/kriegsspiel from the programs, here as when installed.
set(SHARE ${PROJECT_BINARY_DIR}/share/kriegsspiel)
add_custom_target(library ALL
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/maps/library ${SHARE}/maps/library
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/scenarios/library ${SHARE}/scenarios/library)

add_subdirectory(maps)
add_subdirectory(scenarios)
add_subdirectory(displays)
add_subdirectory(umpire)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
