#include "maps/ground/grid.hpp"

#include <algorithm>

#include "maps/ground/patch.hpp"

namespace kriegsspiel {

std::pair<int, int> square_division(Length width, Length height, int most) {
  const double ratio = std::min(width, height) / std::max(width, height);
  std::pair<int, int> best;
  double least_error = 0;
  for (int along = most; along * 4 >= most * 3; --along) {
    const double across = std::max(1.0, std::round(along * ratio));
    const double error = std::abs(across - along * ratio);
    if (along < most && error >= least_error - 1e-9) continue;
    best = {along, static_cast<int>(across)};
    least_error = error;
  }
  return width >= height ? best : std::pair(best.second, best.first);
}

Height height_at(const HeightGrid& heights, Point point) {
  if (heights.empty()) return {};
  const Point at = among_centres(heights, point);
  const double across = std::clamp(at.x, 0.0, heights.columns - 1.0);
  const double down = std::clamp(at.y, 0.0, heights.rows - 1.0);
  const int column = static_cast<int>(across);
  const int row = static_cast<int>(down);
  return Height(patch_at(heights, column, row).height({across - column, down - row}));
}

}  // namespace kriegsspiel
