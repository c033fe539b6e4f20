#include "maps/ground/grid.hpp"

#include <algorithm>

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
  const double across =
      std::clamp(point.x / heights.width.value * heights.columns - 0.5, 0.0, heights.columns - 1.0);
  const double down =
      std::clamp((1 - point.y / heights.height.value) * heights.rows - 0.5, 0.0, heights.rows - 1.0);
  const int west = static_cast<int>(across);
  const int north = static_cast<int>(down);
  const int east = std::min(west + 1, heights.columns - 1);
  const int south = std::min(north + 1, heights.rows - 1);
  const auto along_row = [&](int row) {
    const double first = heights.at(west, row);
    return first + (heights.at(east, row) - first) * (across - west);
  };
  const double upper = along_row(north);
  return Height(upper + (along_row(south) - upper) * (down - north));
}

}  // namespace kriegsspiel
