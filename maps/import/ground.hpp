#pragma once

#include <optional>
#include <string>
#include <vector>

#include "maps/import/osm/objects.hpp"

// What OpenStreetMap holds that belongs on a staff map, in the map's metres. Lines are cut at its edges, but
// not yet thinned.

namespace kriegsspiel {

struct OsmRoad {
  std::string name;
  RoadClass grade = RoadClass::road;
  Vintage vintage = Vintage::old;
  std::optional<CrossingKind> crossing;
  bool underground = false;
  std::string bridge_name;
  Polyline line;
};

struct OsmRiver {
  std::string name;
  RiverKind kind = RiverKind::river;
  bool underground = false;
  Polyline line;
};

struct OsmArea {
  std::string name;
  AreaKind kind = AreaKind::wood;
  std::string land_use;
  /// The area is whatever lies inside an odd number of them. They may reach beyond the map.
  std::vector<Polyline> rings;
  /// If there is one, only what lies inside this counts.
  Polyline only_within;
};

struct OsmPlace {
  std::string name;
  PlaceKind kind = PlaceKind::hamlet;
  /// It may lie a little beyond the map, which then has some of its houses.
  Point at;
  Length core_radius;
};

struct OsmGround {
  std::vector<OsmRoad> roads;
  std::vector<OsmRiver> rivers;
  std::vector<OsmArea> areas;
  /// Rings, as an area's.
  std::vector<Polyline> sea;
  std::vector<OsmPlace> places;
  Polyline fords;
  Polyline churches;
  /// What was left out because the files lack too much of it.
  int broken_areas = 0;
  int roads_without_nodes = 0;
};

/// The bounds that the files declare, else those of all that they hold.
GeoBounds bounds_of(const OsmObjects& objects);

/// `map` has its size and its georeference.
OsmGround ground_of(const OsmObjects& objects, const Map& map);

}  // namespace kriegsspiel
