sources_under(sources picture)
add_library(pictures STATIC ${sources})
target_link_libraries(pictures PUBLIC maps PRIVATE pugixml::pugixml)

add_subdirectory(drawing)
add_subdirectory(player)
