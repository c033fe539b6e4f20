#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "maps/import/import.hpp"
#include "maps/xml/map_file.hpp"

namespace kriegsspiel {
namespace {

constexpr int refused_input = 1;
constexpr int wrong_call = 2;

void refuse_to_overwrite(const ImportSources& sources, const std::filesystem::path& out) {
  std::vector<std::filesystem::path> inputs = sources.elevation;
  if (sources.osm) inputs.push_back(*sources.osm);
  std::error_code absent;
  if (std::ranges::any_of(inputs, [&](const auto& input) { return equivalent(input, out, absent); })) {
    throw InputError({out.string()}, "is one of the sources; give --out another name");
  }
}

void print_summary(const Imported& imported, const std::filesystem::path& out) {
  const Map& map = imported.map;
  fmt::print("{}: \"{}\", {:.1f} × {:.1f} km\n", out.string(), map.name, map.width.value / 1000,
             map.height.value / 1000);
  fmt::print("Roads: {}. Areas: {}. Rivers and streams: {}. Bridges and fords: {}. Places: {}.\n",
             map.roads.size(), map.areas.size(), map.rivers.size(), map.crossings.size(), map.places.size());
  if (!map.heights.empty()) {
    const auto [low, high] = std::ranges::minmax(map.heights.cells);
    fmt::print("Heights: {:.0f} to {:.0f} m, on cells of {:.0f} m.\n", low, high,
               map.width.value / map.heights.columns);
  }
  for (const std::string& remark : imported.remarks) fmt::print("{}\n", remark);
}

int run(int count, char** words) {
  CLI::App app("Turns OpenStreetMap data and heights into a Kriegsspiel map, in metres.",
               "kriegsspiel-import");
  ImportSources sources;
  std::string out;
  std::string name;
  const auto take_bounds = [&](const std::string& text) {
    try {
      sources.bounds = parse_bounds(text);
    } catch (const std::invalid_argument& error) {
      throw CLI::ValidationError("--bounds", error.what());
    }
  };
  std::string osm;
  std::vector<std::string> rasters;
  app.add_option("OSM", osm, "An extract: .osm.pbf, .osm, .osm.gz or .osm.bz2")->type_name("");
  app.add_option("--elevation", rasters, "Heights: an SRTM tile or a GeoTIFF. Give it once for each file")
      ->type_name("RASTER")
      ->allow_extra_args(false);
  app.add_option_function<std::string>("--bounds", take_bounds, "The ground to keep, in degrees")
      ->type_name("W,S,E,N");
  app.add_option("--name", name, "The map's title")->type_name("TEXT");
  app.add_option("--out", out, "The map to write. Its heights go beside it")
      ->type_name("MAP.xml")
      ->required();
  try {
    app.parse(count, words);
    if (osm.empty() && rasters.empty()) throw CLI::RequiredError("An OSM file or --elevation");
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : wrong_call;
  }
  if (!osm.empty()) sources.osm = osm;
  sources.elevation.assign(rasters.begin(), rasters.end());

  refuse_to_overwrite(sources, out);
  Imported imported = import_ground(sources);
  if (!name.empty()) imported.map.name = name;
  if (imported.map.name.empty()) imported.map.name = std::filesystem::path(out).stem().string();
  write_map(imported.map, out);
  print_summary(imported, out);
  return 0;
}

}  // namespace
}  // namespace kriegsspiel

int main(int count, char** words) {
  try {
    return kriegsspiel::run(count, words);
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return kriegsspiel::refused_input;
  }
}
