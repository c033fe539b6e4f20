#include "displays/drawing/ground/relief.hpp"

#include <array>
#include <map>
#include <utility>

namespace kriegsspiel::drawing {
namespace {

/// Stretches each row to `columns` values along a cubic B-spline, and transposes, so that two calls do both
/// directions.
HeightGrid stretched_and_transposed(const HeightGrid& from, int columns) {
  HeightGrid to{from.rows, columns, from.height, from.width};
  to.cells.resize(static_cast<std::size_t>(columns) * from.rows);
  for (int column = 0; column < columns; ++column) {
    const double place = (column + 0.5) * from.columns / columns - 0.5;
    const double t = place - std::floor(place);
    const double s = 1 - t;
    const std::array weights{s * s * s, 4 - 3 * t * t * (1 + s), 4 - 3 * s * s * (1 + t), t * t * t};
    const int first = static_cast<int>(std::floor(place)) - 1;
    for (int row = 0; row < from.rows; ++row) {
      double sum = 0;
      for (int i = 0; i < 4; ++i)
        sum += weights[i] * from.at(std::clamp(first + i, 0, from.columns - 1), row);
      to.at(row, column) = static_cast<float>(sum / 6);
    }
  }
  return to;
}

HeightGrid resampled(const HeightGrid& from, int columns, int rows) {
  return stretched_and_transposed(stretched_and_transposed(from, columns), rows);
}

HeightGrid smoothed(const HeightGrid& heights) {
  if (heights.empty()) return {};
  const double fineness = std::clamp(2.0 * std::max(heights.columns, heights.rows), 400.0, 900.0);
  const Length cell = std::max(heights.width, heights.height) / fineness;
  const auto cells_in = [&](Length side) { return std::max(2, static_cast<int>(side / cell)); };
  // Survey noise makes contours tremble. A coarse grid has none to lose, and would lose its hills instead.
  const bool fine = std::min(heights.columns, heights.rows) >= 100;
  return resampled(fine ? resampled(heights, heights.columns, heights.rows) : heights,
                   cells_in(heights.width), cells_in(heights.height));
}

/// The side of a square of four cells, as the indices of the cells at its ends, lower first.
using Side = std::pair<std::size_t, std::size_t>;

/// Marching squares: for each side that the level crosses, the next one, with the higher ground always on the
/// same hand.
std::map<Side, Side> steps_at(const HeightGrid& grid, float level) {
  std::map<Side, Side> steps;
  for (int row = 0; row + 1 < grid.rows; ++row) {
    const float* upper = &grid.at(0, row);
    const float* lower = &grid.at(0, row + 1);
    int west = (upper[0] >= level) + (lower[0] >= level);
    for (int column = 0; column + 1 < grid.columns; ++column) {
      const int east = (upper[column + 1] >= level) + (lower[column + 1] >= level);
      if ((std::exchange(west, east) + east) % 4 == 0) continue;
      const std::array high{upper[column] >= level, upper[column + 1] >= level, lower[column + 1] >= level,
                            lower[column] >= level};
      const std::array corners{grid.index(column, row), grid.index(column + 1, row),
                               grid.index(column + 1, row + 1), grid.index(column, row + 1)};
      const auto side = [&](int i) -> Side { return std::minmax(corners[i % 4], corners[(i + 1) % 4]); };
      for (int in = 0; in < 4; ++in) {
        if (high[in] || !high[(in + 1) % 4]) continue;
        int out = in + 1;
        while (high[(out + 1) % 4]) ++out;
        steps[side(in)] = side(out);
      }
    }
  }
  return steps;
}

/// The outermost cells count as lying on the map's edge, so that contours reach it.
Point node(const HeightGrid& grid, std::size_t index) {
  const int column = static_cast<int>(index % grid.columns);
  const int row = static_cast<int>(index / grid.columns);
  Point point = grid.centre(column, row);
  if (column == 0 || column == grid.columns - 1) point.x = column == 0 ? 0 : grid.width.value;
  if (row == 0 || row == grid.rows - 1) point.y = row == 0 ? grid.height.value : 0;
  return point;
}

std::vector<Line> contours_of(const HeightGrid& grid, float height) {
  std::map<Side, Side> steps = steps_at(grid, height);
  std::vector<Line> lines;
  const auto follow = [&](Side side) {
    Polyline points;
    while (true) {
      const float from = grid.cells[side.first];
      points.push_back(between(node(grid, side.first), node(grid, side.second),
                               (height - from) / (grid.cells[side.second] - from)));
      const auto step = steps.extract(side);
      if (!step) break;
      side = step.mapped();
    }
    lines.emplace_back(rounded(points, grid.width));
  };

  std::vector<Side> reached;
  for (const auto& [from, to] : steps) reached.push_back(to);
  std::ranges::sort(reached);
  std::vector<Side> at_the_edge;
  for (const auto& [from, to] : steps) {
    if (!std::ranges::binary_search(reached, from)) at_the_edge.push_back(from);
  }
  for (const Side& side : at_the_edge) follow(side);
  while (!steps.empty()) follow(steps.begin()->first);
  return lines;
}

}  // namespace

Relief::Relief(const HeightGrid& heights, double metres_per_unit)
    : grid_(smoothed(heights)), metres_per_unit_(metres_per_unit) {
  if (grid_.empty()) return;
  const auto [lowest, highest] = std::ranges::minmax(grid_.cells);
  lowest_ = lowest;
  highest_ = highest;
  std::vector<double> slopes;
  for (int row = 0; row < grid_.rows; row += 3) {
    for (int column = 0; column < grid_.columns; column += 3) {
      const double slope = distance({}, gradient(column, row)).value;
      if (slope > 1e-3 * metres_per_unit) slopes.push_back(slope);
    }
  }
  if (slopes.empty()) return;
  const auto steepish = slopes.begin() + std::ssize(slopes) * 85 / 100;
  std::ranges::nth_element(slopes, steepish);
  steep_ = *steepish;
}

Point Relief::gradient(int column, int row) const {
  const int west = std::max(column - 1, 0);
  const int east = std::min(column + 1, grid_.columns - 1);
  const int north = std::max(row - 1, 0);
  const int south = std::min(row + 1, grid_.rows - 1);
  return {(grid_.at(east, row) - grid_.at(west, row)) / ((east - west) * grid_.width.value / grid_.columns),
          (grid_.at(column, north) - grid_.at(column, south)) /
              ((south - north) * grid_.height.value / grid_.rows)};
}

Raster Relief::shading(const Palette& palette) const {
  if (steep_ == 0) return {};
  // Gentle country is shaded more boldly than mountains, but a plain is not made to look like hills.
  const double full_slope = std::max(steep_, 0.12 * metres_per_unit_) * 1.5;
  constexpr int tones = 256;
  std::array<std::uint32_t, 2 * tones + 1> ramp{};
  for (int i = -tones; i <= tones; ++i) {
    const double tone = 1.0 * i / tones;
    ramp[i + tones] = packed(i < 0 ? mixed(palette.paper, palette.sunlit, -tone)
                                   : mixed(palette.paper, palette.shadow, tone * 0.62));
  }
  Raster raster{grid_.columns, grid_.rows, true};
  raster.pixels.reserve(grid_.cells.size());
  for (int row = 0; row < grid_.rows; ++row) {
    for (int column = 0; column < grid_.columns; ++column) {
      const Point rise = gradient(column, row);
      const double away_from_light = (rise.y * 0.8 - rise.x * 0.6) / full_slope;
      // As with hachures, the steeper is also the darker, whichever way it faces.
      const double dark = away_from_light * 0.8 + distance({}, rise).value / full_slope * 0.36;
      const double tone = dark < 0 ? dark * 2.4 : dark;
      raster.pixels.push_back(ramp[std::lrint(tones * (1 + tone / std::sqrt(1 + tone * tone)))]);
    }
  }
  return raster;
}

std::optional<int> Relief::contour_interval(double zoom) const {
  if (steep_ == 0) return std::nullopt;
  constexpr double least_gap = 8.5;
  constexpr double most_levels = 50;
  const double least = std::max(least_gap / zoom * steep_, (highest_ - lowest_) / most_levels);
  for (const int interval : {1, 2, 5, 10, 20, 50, 100, 200, 500}) {
    if (interval >= least) return interval;
  }
  return std::nullopt;
}

std::vector<int> Relief::levels(int interval) const {
  std::vector<int> found;
  // A contour at the very height of a plain or a plateau would only trace rounding errors.
  constexpr double clear = 0.05;
  for (int level = static_cast<int>(std::ceil((lowest_ + clear) / interval)) * interval;
       level < highest_ - clear; level += interval) {
    found.push_back(level);
  }
  return found;
}

std::vector<Line> Relief::contours(int level) const {
  return contours_of(grid_, static_cast<float>(level) + 0.01F);
}

std::vector<std::vector<Line>> Relief::terraces() const {
  if (steep_ == 0) return {};
  // The cloth lies at the height of the lower ground, of which there is most.
  std::vector<float> heights = grid_.cells;
  const auto cloth = heights.begin() + std::ssize(heights) / 3;
  std::ranges::nth_element(heights, cloth);
  HeightGrid sunk = grid_;
  for (int row = 0; row < sunk.rows; ++row) {
    const bool outermost = row == 0 || row == sunk.rows - 1;
    for (int column = 0; column < sunk.columns; column += outermost ? 1 : sunk.columns - 1)
      sunk.at(column, row) = *cloth;
  }
  std::vector<std::vector<Line>> layers;
  for (const double share : {0.1, 0.48, 0.8})
    layers.push_back(contours_of(sunk, static_cast<float>(std::lerp(*cloth, highest_, share))));
  return layers;
}

std::optional<int> Relief::hachure_interval(double zoom) const {
  if (steep_ == 0) return std::nullopt;
  // The rows lie 5 pixels apart when the map fills a screen, and draw apart more slowly than the ground does.
  const double row_gap =
      5 * std::sqrt(std::max(std::max(grid_.width, grid_.height).value * zoom / 1200, 1.0));
  constexpr double most_levels = 40;
  const double wanted = std::max({row_gap / zoom * steep_, (highest_ - lowest_) / most_levels, 1.0});
  // In half octaves, so that few sets of contours are ever traced.
  return static_cast<int>(std::exp2(std::round(2 * std::log2(wanted)) / 2));
}

Point Relief::steepness_at(Point point) const {
  const double step = grid_.width.value / grid_.columns;
  const auto rise = [&](Point way) {
    return (height_at(grid_, {point.x + way.x, point.y + way.y}) -
            height_at(grid_, {point.x - way.x, point.y - way.y}))
               .value /
           (2 * step * steep_);
  };
  return {rise({step, 0}), rise({0, step})};
}

}  // namespace kriegsspiel::drawing
