#pragma once

#include "maps/ground/map.hpp"

namespace kriegsspiel {

/// The map as far as those cells are known. Lines and areas end at their edge, and the heights beyond it are
/// made up from the known ones, so that nothing in the chart depends on any other ground.
Map chart_of(const Map& map, const Mask& known);

/// Whether the mask's cell under the point is set.
bool holds_at(const Mask& mask, Point point);

}  // namespace kriegsspiel
