#include "maps/roads/going.hpp"

namespace kriegsspiel {

Going::Going(std::shared_ptr<const Terrain> terrain)
    : terrain_(std::move(terrain)), tolerances_(map()), waters_(*terrain_, tolerances_) {
  const HeightGrid& heights = map().heights;
  if (heights.empty()) return;
  // On a coarse grid the slope changes too much within a patch for one figure to stand for it.
  constexpr int fewest_cells = 120;
  division_ = (fewest_cells - 1) / std::max(heights.columns, heights.rows) + 1;
  slopes_.columns = (heights.columns + 1) * division_;
  slopes_.rows = (heights.rows + 1) * division_;
  const double metres = metres_per_unit(map().scale);
  const Point cell{heights.width.value * metres / heights.columns,
                   heights.height.value * metres / heights.rows};
  for (int row = 0; row < slopes_.rows; ++row) {
    for (int column = 0; column < slopes_.columns; ++column) {
      const Point rise =
          patch_at(heights, column / division_ - 1, row / division_ - 1)
              .gradient({(column % division_ + 0.5) / division_, (row % division_ + 0.5) / division_});
      const double degrees =
          std::atan(plane::norm({rise.x / cell.x, rise.y / cell.y})) * 180 / std::numbers::pi;
      // Heights are rounded, and that must not tip a slope of just 5° into the next band.
      slopes_.cells.push_back(
          static_cast<std::uint16_t>(std::max(0.0, std::ceil(degrees * slope_steps_per_degree - 0.3))));
    }
  }
}

}  // namespace kriegsspiel
