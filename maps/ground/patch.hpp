#pragma once

#include <algorithm>

#include "maps/ground/grid.hpp"

namespace kriegsspiel {

/// The point counted in cells, east and south from the centre of the north-west cell.
inline Point among_centres(const HeightGrid& grid, Point point) {
  return {point.x / grid.width.value * grid.columns - 0.5,
          (1 - point.y / grid.height.value) * grid.rows - 0.5};
}

/// The ground between four cell centres. Positions on it run from 0 to 1, east and south.
struct Patch {
  double corner;
  double east;
  double south;
  double twist;

  double height(Point at) const { return corner + east * at.x + (south + twist * at.x) * at.y; }
  /// Metres a cell.
  Point gradient(Point at) const { return {east + twist * at.y, south + twist * at.x}; }
};

/// The patch south-east of that cell's centre. The cell may lie outside the grid.
inline Patch patch_at(const HeightGrid& grid, int column, int row) {
  const int west = std::clamp(column, 0, grid.columns - 1);
  const int east = std::clamp(column + 1, 0, grid.columns - 1);
  const int north = std::clamp(row, 0, grid.rows - 1);
  const int south = std::clamp(row + 1, 0, grid.rows - 1);
  const double corner = grid.at(west, north);
  const double along = grid.at(east, north) - corner;
  const double below = grid.at(west, south);
  return {corner, along, below - corner, grid.at(east, south) - below - along};
}

}  // namespace kriegsspiel
