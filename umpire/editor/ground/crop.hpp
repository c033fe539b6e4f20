#pragma once

#include "maps/ground/plane.hpp"
#include "umpire/editor/draft/papers.hpp"

namespace kriegsspiel::editor::ground {

/// Cuts the map down to the box, which grows to whole cells of a grid of heights. Everything that is kept, in
/// the scenario too, stays on the same spot of ground. `map` is what was read from the papers. Gives how many
/// of the scenario's points lay outside and were brought to the edge. Throws InputError.
int crop(Papers& papers, const Map& map, plane::Box box);

/// Moves the north and east edges of a map without a grid of heights. Nothing is cut, and a scan keeps its
/// scale. Gives the same.
int resize(Papers& papers, const Map& map, Point size);

}  // namespace kriegsspiel::editor::ground
