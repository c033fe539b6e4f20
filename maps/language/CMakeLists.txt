# wxBase alone, so that the programs without windows need no GTK. The search is local to this folder.
find_package(wxWidgets 3.2 REQUIRED COMPONENTS base)

add_library(languages STATIC languages.cpp)
target_include_directories(languages SYSTEM PRIVATE ${wxWidgets_INCLUDE_DIRS})
target_compile_definitions(languages PRIVATE ${wxWidgets_DEFINITIONS} wxUSE_GUI=0)
target_link_libraries(languages PUBLIC maps PRIVATE PkgConfig::GLIB ${wxWidgets_LIBRARIES})
