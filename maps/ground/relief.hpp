#pragma once

#include <vector>

#include "maps/ground/map.hpp"

namespace kriegsspiel {

/// A drawn line of equal height. A closed one repeats its first point.
struct Contour {
  Height height;
  Polyline points;
};

/// The smooth ground that passes through the contours and the map's spot heights, with the map's rivers and
/// streams on valley floors that fall one way. Empty if there are neither contours nor spot heights.
HeightGrid interpolate_relief(const Map& map, const std::vector<Contour>& contours);

}  // namespace kriegsspiel
