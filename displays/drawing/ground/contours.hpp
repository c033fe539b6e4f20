#pragma once

#include <vector>

#include "displays/drawing/ground/line.hpp"

namespace kriegsspiel::drawing {

/// The heights in a short stretch of one row of a grid.
struct Spread {
  float lowest = 0;
  float highest = 0;
};

/// With these, the search for a contour passes over most of the grid unread.
std::vector<Spread> spreads_of(const HeightGrid& grid);

/// Each closes on itself or runs from edge to edge, with the higher ground always on the same hand.
std::vector<Line> contours_of(const HeightGrid& grid, const std::vector<Spread>& spreads, float height);

}  // namespace kriegsspiel::drawing
