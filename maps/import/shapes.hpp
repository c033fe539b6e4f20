#pragma once

#include <vector>

#include "maps/ground/plane.hpp"
#include "maps/import/ground.hpp"

// Lines and areas of the Earth, laid on a map in metres: cut at its edges, and thinned to what a player could
// see.

namespace kriegsspiel {

/// To a tenth of a metre, so that one node is the same point in every way that uses it.
Point on_map(GeoPoint geo, const Map& map);

plane::Box box_of(const Map& map);
plane::Box box_of(const Polyline& line);
bool boxes_meet(const plane::Box& a, const plane::Box& b);
double length_along(const Polyline& line);
/// Positive if the ring runs anticlockwise.
double signed_area(const Polyline& ring);

std::vector<Polyline> clipped(const Polyline& line, const plane::Box& box);

/// The points that more than one line uses, or one line twice, in order.
template <class Lines>
Polyline junctions_of(const Lines& lines) {
  Polyline all;
  for (const auto& each : lines) all.insert(all.end(), each.line.begin(), each.line.end());
  std::ranges::sort(all);
  Polyline junctions;
  for (std::size_t index = 1; index < all.size(); ++index) {
    if (all[index] == all[index - 1] && (junctions.empty() || junctions.back() != all[index]))
      junctions.push_back(all[index]);
  }
  return junctions;
}

/// Its `junctions` stay.
Polyline thinned(const Polyline& line, const Polyline& junctions);

/// Outlines that cross themselves are mended, and specks are left out.
std::vector<Area> areas_on_map(const OsmArea& area, const Map& map);

/// Sets the cells whose centres lie inside an odd number of the rings.
void mark_inside(const std::vector<Polyline>& rings, Mask& mask);

}  // namespace kriegsspiel
