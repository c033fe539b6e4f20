#pragma once

#include "maps/ground/map.hpp"

// On a table, a mountain too narrow to be one is a wall, as a wood too narrow for a tree is a hedge.

namespace kriegsspiel {

/// No wall on that map is thicker.
Length thickest_wall(const Map& map);
/// The line has at least two points, and none twice running.
Area wall_along(const Polyline& line, Length thickness);
/// The line that `wall_along` made this area from, a little lengthened. Empty for any other area.
Polyline line_of_wall(const Map& map, const Area& area);
bool is_wall(const Map& map, const Area& area);
/// A village whose every corner stands on a wall has a floor, and no houses: a room if it has a name, and
/// else a yard.
bool is_walled(const Map& map, const Area& area);

}  // namespace kriegsspiel
