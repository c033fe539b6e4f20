sources_under(sheet_sources ${CMAKE_CURRENT_LIST_DIR}/sheet)
target_sources(editor PRIVATE ${sheet_sources})

target_sources(kriegsspiel-cli PRIVATE ${PROJECT_SOURCE_DIR}/umpire/cli/forces.cpp)
target_link_libraries(kriegsspiel-cli PRIVATE editor)
