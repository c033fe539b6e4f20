#include "maps/import/import.hpp"

#include <cpl_error.h>
#include <fmt/core.h>

#include <algorithm>

#include "maps/import/elevation.hpp"
#include "maps/import/features.hpp"

namespace kriegsspiel {
namespace {

/// The most important place, and of equals the most central.
std::string name_for(const Map& map) {
  if (map.places.empty()) return "";
  const Point middle{map.width.value / 2, map.height.value / 2};
  const auto rank = [&](const Place& place) { return std::pair(place.kind, distance(place.at, middle)); };
  return "Around " + std::ranges::min(map.places, {}, rank).name;
}

Imported import_features(const OsmGround& ground, const Where& file, const Where& bounds_given_in) {
  if (ground.extent.west > ground.extent.east) {
    throw InputError(file,
                     "holds no nodes, so nothing in it has a position; download it again with its nodes, and "
                     "if the download timed out, choose less ground");
  }
  Imported imported{blank_map(ground.bounds, bounds_given_in)};
  Map& map = imported.map;
  add_features(ground, map);
  if (map.roads.empty() && map.areas.empty() && map.rivers.empty() && map.places.empty()) {
    throw InputError(
        file,
        fmt::format("has no roads, woods, waters or places in {}; its data lie in {} (west,south,east,north)",
                    format_bounds(ground.bounds), format_bounds(ground.extent)));
  }
  map.name = name_for(map);
  map.credit = "© OpenStreetMap contributors, ODbL";
  if (ground.broken_areas > 0) {
    imported.remarks.push_back(fmt::format(
        "Areas left out because the extract lacks part of their outline: {}.", ground.broken_areas));
  }
  return imported;
}

}  // namespace

Imported import_ground(const ImportSources& sources) {
  // GDAL's own messages would come without the file's name or a remedy.
  const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);
  const Elevation elevation(sources.elevation);
  const Where first{(sources.osm ? *sources.osm : sources.elevation.front()).string()};
  const Where bounds_given_in = sources.bounds ? Where{"--bounds"} : first;

  Imported imported;
  GeoBounds bounds;
  if (sources.osm) {
    const OsmGround ground = read_osm(*sources.osm, sources.bounds);
    bounds = ground.bounds;
    imported = import_features(ground, first, bounds_given_in);
  } else {
    bounds = sources.bounds.value_or(elevation.bounds());
    imported.map = blank_map(bounds, bounds_given_in);
  }
  if (sources.elevation.empty()) {
    imported.remarks.emplace_back("The map is flat. Give heights with --elevation.");
    return imported;
  }
  Map& map = imported.map;
  Heights heights = elevation.heights_for(map, bounds);
  map.heights = std::move(heights.grid);
  map.credit += (map.credit.empty() || elevation.credit().empty() ? "" : ". ") + elevation.credit();
  if (heights.voids > 0) {
    imported.remarks.push_back(fmt::format("Heights filled in from their surroundings: {} of {}.",
                                           heights.voids, map.heights.cells.size()));
  }
  return imported;
}

}  // namespace kriegsspiel
