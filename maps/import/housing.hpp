#pragma once

#include "maps/import/ground.hpp"

namespace kriegsspiel {

/// Adds a village wherever buildings stand close together and nobody has mapped one, as in many an old town.
void add_unmapped_villages(const Polyline& buildings, const Map& map, OsmGround& ground);

}  // namespace kriegsspiel
