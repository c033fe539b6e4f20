add_benchmarks(scans drawing bench_classroom RUNS kriegsspiel)
