add_subdirectory(console)
