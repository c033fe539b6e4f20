#include "tests/benchmarks/harness/bench.hpp"
#include "tests/benchmarks/harness/process.hpp"
#include "tests/import/invented_town.hpp"

namespace kriegsspiel::bench {

KRIEGSSPIEL_BENCHMARK(import_with_heights) {
  const testing::Scratch scratch;
  const auto data = testing::real_data("liechtenstein");
  // No bundled map was imported, so an invented town stands in. Most of its time is the programs' start.
  const std::string extract = data ? *data / "liechtenstein-2021.osm.pbf"
                                   : scratch.write("town.osm", testing::streets_of_aldenbruck());
  const std::string heights =
      data ? *data / "N47E009.hgt" : scratch.write("town.asc", testing::heights_of_aldenbruck());
  const std::string importer = testing::program("kriegsspiel-import");
  results.race(
      {.work = "Import, with heights",
       .ground = data ? "Liechtenstein" : "An invented town",
       .rival = "ogr2ogr -f GPKG, without them",
       .goal = 1,
       .ours =
           [&] { run_process({importer, extract, "--elevation", heights, "--out", scratch / "map.xml"}); },
       .baseline = [&] { run_process({"ogr2ogr", "-f", "GPKG", scratch / "map.gpkg", extract}); },
       .before_baseline = [&] { std::filesystem::remove(scratch / "map.gpkg"); }});
}

}  // namespace kriegsspiel::bench
