add_benchmarks(scans game drawing)
