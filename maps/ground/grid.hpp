#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "maps/measure/point.hpp"

namespace kriegsspiel {

/// Values at the centres of cells that are stretched over a whole map, first row north.
template <class Cell>
struct Grid {
  int columns = 0;
  int rows = 0;
  Length width;
  Length height;
  std::vector<Cell> cells;

  bool empty() const { return cells.empty(); }
  std::size_t index(int column, int row) const { return static_cast<std::size_t>(row) * columns + column; }
  Cell& at(int column, int row) { return cells[index(column, row)]; }
  const Cell& at(int column, int row) const { return cells[index(column, row)]; }
  Point centre(int column, int row) const {
    return {(column + 0.5) * width.value / columns, (rows - row - 0.5) * height.value / rows};
  }
};

/// Columns and rows, from three quarters of `most` up to `most` along the longer side, whose cells are as
/// nearly square as can be.
std::pair<int, int> square_division(Length width, Length height, int most);

template <class Cell>
Grid<Cell> square_cells(Length width, Length height, int most) {
  const auto [columns, rows] = square_division(width, height, most);
  return {columns, rows, width, height, std::vector<Cell>(static_cast<std::size_t>(columns) * rows)};
}

/// Metres. Empty for a flat map.
using HeightGrid = Grid<float>;
/// 1 where something holds, 0 where not.
using Mask = Grid<std::uint8_t>;

/// Bilinear between the cell centres, and level beyond the outermost. 0 on an empty grid.
Height height_at(const HeightGrid& heights, Point point);

}  // namespace kriegsspiel
