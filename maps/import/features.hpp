#pragma once

#include "maps/import/osm.hpp"

namespace kriegsspiel {

/// Lays roads, rivers, crossings, areas and places on a map that has its size and its georeference.
void add_features(const OsmGround& ground, Map& map);

}  // namespace kriegsspiel
