#include "maps/roads/going.hpp"

namespace kriegsspiel {

Going::Going(std::shared_ptr<const Terrain> terrain)
    : terrain_(std::move(terrain)),
      area_edges_(terrain_->areas().edges()),
      tolerances_(map()),
      waters_(*terrain_, tolerances_),
      height_(map().height.value),
      least_cut_(std::max(map().width, map().height).value * 1.6e-10) {
  const HeightGrid& heights = map().heights;
  if (heights.empty()) return;
  // On a coarse grid the slope changes too much within a patch for one figure to stand for it.
  constexpr int fewest_cells = 120;
  division_ = (fewest_cells - 1) / std::max(heights.columns, heights.rows) + 1;
  cells_.columns = (heights.columns + 1) * division_;
  cells_.rows = (heights.rows + 1) * division_;
  cells_per_unit_ = {heights.columns * division_ / heights.width.value,
                     heights.rows * division_ / heights.height.value};
  measure_slopes();
  if (!map().areas.empty()) lay_areas();
}

std::size_t Going::cell_of(Point point) const {
  const Point at = among_cells(point);
  return cells_.index(static_cast<int>(std::clamp(at.x, 0.0, cells_.columns - 1.0)),
                      static_cast<int>(std::clamp(at.y, 0.0, cells_.rows - 1.0)));
}

Point Going::centre_of(std::size_t cell) const {
  const int column = static_cast<int>(cell % cells_.columns);
  const int row = static_cast<int>(cell / cells_.columns);
  return {(column + 0.5 - division_ / 2.0) / cells_per_unit_.x,
          height_ - (row + 0.5 - division_ / 2.0) / cells_per_unit_.y};
}

void Going::measure_slopes() {
  const HeightGrid& heights = map().heights;
  const double metres = metres_per_unit(map().scale);
  const Point cell{heights.width.value * metres / heights.columns,
                   heights.height.value * metres / heights.rows};
  cells_.cells.reserve(cells_.index(0, cells_.rows));
  for (int row = 0; row < cells_.rows; ++row) {
    for (int column = 0; column < cells_.columns; ++column) {
      const Point rise =
          patch_at(heights, column / division_ - 1, row / division_ - 1)
              .gradient({(column % division_ + 0.5) / division_, (row % division_ + 0.5) / division_});
      const double degrees =
          std::atan(plane::norm({rise.x / cell.x, rise.y / cell.y})) * 180 / std::numbers::pi;
      // Heights are rounded, and that must not tip a slope of just 5° into the next band.
      cells_.cells.push_back(
          {static_cast<std::uint16_t>(std::max(0.0, std::ceil(degrees * slope_steps_per_degree - 0.3)))});
    }
  }
}

void Going::lay_areas() {
  const Tiling tiling = Tiling::of_unit_squares(cells_.columns, cells_.rows);
  std::vector<std::pair<std::size_t, std::uint32_t>> entries;
  for (std::uint32_t edge = 0; edge < area_edges_.size(); ++edge) {
    const plane::Segment line{among_cells(area_edges_[edge].a), among_cells(area_edges_[edge].b)};
    tiling.each_row(line, [&](int row, int first, int last) {
      for (int column = first; column <= last; ++column) {
        entries.emplace_back(cells_.index(column, row), edge);
        cells_.at(column, row).has_edges = true;
      }
    });
  }
  edges_ = {cells_.cells.size(), entries};
  for (std::size_t index = 0; index < cells_.cells.size(); ++index) {
    if (cells_.cells[index].has_edges) continue;
    const bool like_the_last = index % cells_.columns > 0 && !cells_.cells[index - 1].has_edges;
    cells_.cells[index].kinds =
        like_the_last ? cells_.cells[index - 1].kinds : terrain_->areas().kinds_at(centre_of(index));
  }
}

}  // namespace kriegsspiel
