#pragma once

#include <vector>

#include "maps/ground/plane.hpp"

// Rings from the pieces in which OpenStreetMap keeps an outline, of which an extract may hold only some.

namespace kriegsspiel {

/// The pieces of an area's outline, in any order and either way round.
struct Shreds {
  std::vector<Polyline> outer;
  std::vector<Polyline> inner;
  /// They are what is left of one closed way, so any gap is only a few nodes.
  bool is_one_way = false;
};

/// The area is whatever lies inside an odd number of these. An outline that leaves the `frame` of the extract
/// is closed along it, round the side that has the area's holes and not the points that are `outside`;
/// failing those, the shorter way. None if too much is missing elsewhere.
std::vector<Polyline> rings_of(Shreds shreds, const plane::Box& frame, const Polyline& outside);

/// Where a line that ends at that point would have left the frame, if it lies a little inside it.
std::optional<Point> edge_near(Point end, const plane::Box& frame);

/// The sea's rings, from pieces of coastline that have the land on their left.
std::vector<Polyline> sea_within(const plane::Box& box, std::vector<Polyline> coast);

}  // namespace kriegsspiel
