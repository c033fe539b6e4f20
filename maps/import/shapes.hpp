#pragma once

#include <set>
#include <vector>

#include "maps/import/osm.hpp"

// Lines and areas of the Earth, laid on a map in metres: cut at its edges, and thinned to what a player could
// see.

namespace kriegsspiel {

/// To a tenth of a metre, so that one node is the same point in every way that uses it.
Point on_map(GeoPoint geo, const Map& map);

/// The parts of the line that lie on the map. Those of its points that are in `pinned` stay.
std::vector<Polyline> lines_on_map(const GeoLine& line, const Map& map, const std::set<Point>& pinned);

/// Outlines that cross themselves are mended, and specks are left out.
std::vector<Area> areas_on_map(const OsmArea& area, const Map& map);

}  // namespace kriegsspiel
