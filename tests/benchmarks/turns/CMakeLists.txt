find_package(SQLite3 REQUIRED)
add_benchmarks(turns game SQLite::SQLite3)
