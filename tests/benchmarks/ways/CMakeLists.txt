find_package(GDAL REQUIRED)
add_benchmarks(ways GDAL::GDAL Boost::headers RUNS kriegsspiel-cli)
