#pragma once

#include <utility>
#include <vector>

#include "maps/ground/grid.hpp"
#include "maps/ground/plane.hpp"
#include "maps/sight/sight.hpp"

namespace kriegsspiel {

/// An eye over bare ground.
struct Vantage {
  const HeightGrid& heights;
  Point from;
  Length range;
  /// Above sea level.
  Height eye;
  /// Above his own ground.
  Height target;
};

/// A cell that is not listed is out of range, or hidden by the ground for certain.
struct SweptCells {
  struct Cell {
    int column = 0;
    int row = 0;
    bool operator==(const Cell&) const = default;
  };

  /// In range, and not hidden by the ground.
  std::vector<Cell> clear;
  /// Too close to call. Each is listed, in a row, with every part of its line that the ground might stop.
  std::vector<std::pair<Cell, plane::Span>> doubtful;
};

inline constexpr int octants = 8;

/// Each cell belongs to just one of the octants.
SweptCells sweep(const Vantage& vantage, int octant);

/// The answer is the same on any number of threads.
Mask field_of_view(const Terrain& terrain, const Optics& optics, Point from, Length range, int threads);

}  // namespace kriegsspiel
