add_benchmarks(import RUNS kriegsspiel-import)
