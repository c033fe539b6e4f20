#pragma once

#include <vector>

#include "maps/ground/map.hpp"

namespace kriegsspiel {

/// A drawn line of equal height. A closed one repeats its first point.
struct Contour {
  Height height;
  Polyline points;
};

/// Ground that rises from an outline to a rounded crest, where it is farthest from any edge.
struct Hill {
  /// Above the ground that it stands on.
  Height height;
  Area foot;
};

/// The smooth ground that passes through the contours and the map's spot heights, with the map's rivers and
/// streams on valley floors that fall one way. Empty if there are neither contours nor spot heights.
HeightGrid interpolate_relief(const Map& map, const std::vector<Contour>& contours);

/// The map's heights with the hills standing on them. The ground outside the hills stays as it was.
HeightGrid with_hills(const Map& map, const std::vector<Hill>& hills);

}  // namespace kriegsspiel
