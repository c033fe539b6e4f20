add_library(lessons STATIC sheet.cpp)
target_link_libraries(lessons PUBLIC game PRIVATE drawing)

target_link_libraries(kriegsspiel-cli PRIVATE lessons)
target_link_libraries(kriegsspiel PRIVATE lessons)
