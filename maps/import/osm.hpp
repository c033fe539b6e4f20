#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "maps/import/bounds.hpp"

namespace kriegsspiel {

using GeoLine = std::vector<GeoPoint>;

struct OsmRoad {
  std::string name;
  RoadClass grade = RoadClass::road;
  std::optional<CrossingKind> crossing;
  std::string bridge_name;
  GeoLine line;
};

struct OsmRiver {
  std::string name;
  RiverKind kind = RiverKind::river;
  bool underground = false;
  GeoLine line;
};

struct OsmArea {
  std::string name;
  AreaKind kind = AreaKind::wood;
  /// Closed. The area is whatever lies inside an odd number of them.
  std::vector<GeoLine> rings;
};

struct OsmPlace {
  std::string name;
  PlaceKind kind = PlaceKind::hamlet;
  GeoPoint at;
};

/// What an OpenStreetMap file holds that belongs on a staff map, not yet cut to the bounds.
struct OsmGround {
  /// Those asked for, else those that the file declares, else those of all that it holds.
  GeoBounds bounds;
  /// Of all the file's nodes.
  GeoBounds extent;
  std::vector<OsmRoad> roads;
  std::vector<OsmRiver> rivers;
  std::vector<OsmArea> areas;
  std::vector<OsmPlace> places;
  std::vector<GeoPoint> fords;
  /// Areas in the bounds that were left out, because the file lacks part of their outline.
  int broken_areas = 0;
};

/// Reads PBF or XML, the latter also compressed, with its objects in any order. Throws InputError.
OsmGround read_osm(const std::filesystem::path& file, const std::optional<GeoBounds>& wanted);

}  // namespace kriegsspiel
