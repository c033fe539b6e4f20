#pragma once

#include "maps/import/advance.hpp"
#include "maps/import/ground.hpp"

namespace kriegsspiel {

/// Lays roads, rivers, crossings, areas, the sea and places on a map that has its size.
void add_features(const OsmGround& ground, Map& map, const Advance& advance);

}  // namespace kriegsspiel
