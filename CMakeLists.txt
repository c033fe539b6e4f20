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
find_package(wxWidgets 3.2 REQUIRED COMPONENTS html core base)
add_library(wx INTERFACE)
target_include_directories(wx SYSTEM INTERFACE ${wxWidgets_INCLUDE_DIRS})
target_compile_definitions(wx INTERFACE ${wxWidgets_DEFINITIONS})
target_link_libraries(wx INTERFACE ${wxWidgets_LIBRARIES})

include_directories(${PROJECT_SOURCE_DIR})
if(NOT MSVC)
  # Designated initialisers leave members to their defaults on purpose. Without contraction a game
  # plays out alike on every processor.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
endif()
if(WIN32)
  add_compile_definitions(NOMINMAX _USE_MATH_DEFINES)
endif()
# Older Boost hashes with std::unary_function, which libc++ no longer has.
if(APPLE AND Boost_VERSION VERSION_LESS 1.81)
  add_compile_definitions(BOOST_NO_CXX98_FUNCTION_BASE=)
endif()
if(MSVC)
  add_compile_options(/utf-8 /bigobj)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 raises these inside std::string and std::optional on correct code (its bugs 105329, 80635).
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
  # It takes a source that is joined to its folder's for a header.
  add_compile_options(-Wno-subobject-linkage)
elseif(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  # The first is raised inside GCC 12's standard library, and the second by GoogleTest's macros.
  add_compile_options(-Wno-deprecated-declarations -Wno-gnu-zero-variadic-macro-arguments)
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
add_subdirectory(umpire/manual)
add_subdirectory(umpire/package)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()

# Most of a source file's time goes on other people's headers, in the compiler and in clang-tidy alike.
function(precompile NAME)
  get_target_property(sources ${NAME} SOURCES)
  get_target_property(libraries ${NAME} LINK_LIBRARIES)
  list(LENGTH sources count)
  if(count LESS 20)
    return()
  endif()
  target_precompile_headers(${NAME} PRIVATE <algorithm> <chrono> <cmath> <filesystem> <functional> <map> <memory>
                            <optional> <ranges> <set> <sstream> <string> <variant> <vector> <fmt/format.h>)
  if("test_support" IN_LIST libraries)
    target_precompile_headers(${NAME} PRIVATE <gmock/gmock.h>)
  elseif(NAME STREQUAL "kriegsspiel")
    target_precompile_headers(${NAME} PRIVATE <wx/wx.h>)
  endif()
endfunction()

# With CMAKE_UNITY_BUILD a folder's sources are compiled as one, so their private names must differ.
function(join_by_folder NAME)
  set_target_properties(${NAME} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${NAME} SOURCES)
  get_target_property(base ${NAME} SOURCE_DIR)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${base} NORMALIZE)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} TARGET_DIRECTORY ${NAME} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

function(hasten_targets_under FOLDER)
  get_directory_property(targets DIRECTORY ${FOLDER} BUILDSYSTEM_TARGETS)
  foreach(target ${targets})
    join_by_folder(${target})
    if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
      precompile(${target})
    endif()
  endforeach()
  get_directory_property(folders DIRECTORY ${FOLDER} SUBDIRECTORIES)
  foreach(folder ${folders})
    hasten_targets_under(${folder})
  endforeach()
endfunction()
hasten_targets_under(${PROJECT_SOURCE_DIR})
