#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "maps/ground/georeference.hpp"
#include "maps/ground/grid.hpp"
#include "maps/measure/id.hpp"
#include "maps/measure/point.hpp"
#include "maps/measure/scale.hpp"

namespace kriegsspiel {

/// How a place is lettered, and how long it stays as one zooms out.
enum class PlaceKind { town, village, hamlet, farm, hill, locality };

struct Place {
  PlaceId id;
  std::string name;
  Point at;
  PlaceKind kind = PlaceKind::hamlet;
};

enum class RoadClass { highway, road, track, path };

struct Road {
  std::string name;
  RoadClass grade = RoadClass::road;
  Polyline points;
  /// Joins other roads only where it shares a point with them, as a flyover or a tunnel does.
  bool joins_only_at_points = false;
};

enum class AreaKind { wood, village, marsh, water, rough, mountain };

struct Area {
  std::string name;
  AreaKind kind = AreaKind::wood;
  /// Either way round; the last point does not repeat the first.
  Polyline outline;
  std::vector<Polyline> holes;
};

/// A river bars the way. A stream only slows.
enum class RiverKind { river, stream };

struct River {
  std::string name;
  RiverKind kind = RiverKind::river;
  Polyline points;
};

enum class CrossingKind { bridge, ford };

struct Crossing {
  CrossingId id;
  std::string name;
  CrossingKind kind = CrossingKind::bridge;
  Point at;
};

struct SpotHeight {
  Point at;
  Height height;
};

/// The name of a range or a country, spread out along a line. It names no point.
struct Caption {
  std::string text;
  Polyline points;
};

/// How a map is drawn: as a survey, as a campaign map, as a wargames table from above, or as a sea chart.
enum class Look { staff, strategic, table, sea };

class ImageFile;

/// A scanned map, which may lie turned or sheared.
struct Image {
  /// Never null (maps/scans/image_file.hpp).
  std::shared_ptr<const ImageFile> file;
  /// Where three corners of the upright picture lie.
  Point top_left;
  Point top_right;
  Point bottom_left;
  /// In place of the drawn map, rather than under it.
  bool replaces_drawing = false;
  /// From 0 to 1: how far it is veiled by blank paper.
  double fade = 0;
};

struct Extent {
  Point south_west;
  Point north_east;

  bool contains(Point point) const {
    return point.x >= south_west.x && point.y >= south_west.y && point.x <= north_east.x &&
           point.y <= north_east.y;
  }
};

struct Board;

/// The ground as the game began, or as one seat knows it.
struct Map {
  std::string name;
  std::string credit;
  Scale scale;
  Length width;
  Length height;
  /// As read from a grid, or as interpolated from drawn contours, spot heights and rivers.
  HeightGrid heights;
  std::vector<SpotHeight> spot_heights;
  std::vector<Place> places;
  std::vector<Road> roads;
  std::vector<Area> areas;
  std::vector<River> rivers;
  std::vector<Crossing> crossings;
  std::vector<Image> images;
  std::optional<Georeference> georeference;
  std::vector<Caption> captions;
  std::optional<Look> chosen_look;
  /// The share of their rate that all keep off the road, for the fences and gullies that are too small to
  /// draw.
  double off_road = 1;
  /// Of a chart that is not complete, the cells that are known. It holds nothing of the others.
  Mask explored;
  /// The part to show, if the table is smaller than the country.
  std::optional<Extent> table;
  /// Null unless the map is in hexes (maps/hexes/board.hpp).
  std::shared_ptr<const Board> board;

  Look look() const { return chosen_look.value_or(lies_on_table(scale.unit) ? Look::table : Look::staff); }

  bool contains(Point point) const {
    return point.x >= 0 && point.y >= 0 && point.x <= width.value && point.y <= height.value;
  }
};

/// The point itself, or the nearest one on the map's edge.
inline Point on_the_map(const Map& map, Point point) {
  return {std::clamp(point.x, 0.0, map.width.value), std::clamp(point.y, 0.0, map.height.value)};
}

}  // namespace kriegsspiel
