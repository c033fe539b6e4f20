#include "tests/benchmarks/harness/grounds.hpp"

#include <stdexcept>
#include <vector>

#include "tests/benchmarks/harness/process.hpp"
#include "tests/support/workspace.hpp"

namespace kriegsspiel::bench {
namespace {
namespace fs = std::filesystem;

/// `sources` are the importer's arguments, with files named from the folder of real data.
SampleGround imported(const std::string& name, const std::string& folder,
                      const std::vector<std::string>& sources) {
  const fs::path importer = testing::program("kriegsspiel-import");
  std::vector<std::string> words{importer.string()};
  for (const std::string& source : sources) {
    const auto file = source.starts_with("--") ? fs::path(source) : testing::real_data(folder + "/" + source);
    if (!file) return {"Two Roads (bundled)", testing::source_folder() / "maps/library/two-roads/map.xml"};
    words.push_back(file->string());
  }
  if (!fs::exists(importer)) throw std::runtime_error("build kriegsspiel-import first");
  const fs::path map = cache_folder() / folder / "map.xml";
  if (!fs::exists(map) || fs::last_write_time(map) < fs::last_write_time(importer)) {
    fs::remove_all(map.parent_path());
    fs::create_directories(map.parent_path());
    words.insert(words.end(), {"--out", map.string()});
    run_process(words);
  }
  return {name, map, true};
}

}  // namespace

fs::path cache_folder() {
  fs::path folder = testing::build_folder() / "bench-cache";
  fs::create_directories(folder);
  return folder;
}

SampleGround north_bayreuth() {
  return imported(
      "North Bayreuth", "north-bayreuth",
      {"north-bayreuth.osm.pbf", "--elevation", "N49E011.hgt.zip", "--elevation", "N50E011.hgt.zip"});
}

SampleGround liechtenstein() {
  return imported("Liechtenstein", "liechtenstein",
                  {"liechtenstein-2021.osm.pbf", "--elevation", "N47E009.hgt"});
}

SampleGround gettysburg() {
  return imported("Gettysburg", "gettysburg", {"--elevation", "elevation-3857.tif"});
}

}  // namespace kriegsspiel::bench
