target_link_libraries(editor PUBLIC earth)
