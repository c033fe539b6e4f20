#include "displays/drawing/ground/relief.hpp"

#include <array>
#include <utility>

namespace kriegsspiel::drawing {
namespace {

/// The four old cells from which a cubic B-spline makes one of `count` new ones.
struct Taps {
  std::array<int, 4> cells;
  std::array<float, 4> weights;

  Taps(int index, int count, int old_count) {
    const double place = (index + 0.5) * old_count / count - 0.5;
    const double t = place - std::floor(place);
    const double s = 1 - t;
    const std::array sixths{s * s * s, 4 - 3 * t * t * (1 + s), 4 - 3 * s * s * (1 + t), t * t * t};
    for (int i = 0; i < 4; ++i) {
      cells[i] = std::clamp(static_cast<int>(std::floor(place)) - 1 + i, 0, old_count - 1);
      weights[i] = static_cast<float>(sixths[i] / 6);
    }
  }

  /// By way of differences, so that level ground stays exactly level.
  float of(float a, float b, float c, float d) const {
    return b + (weights[0] * (a - b) + weights[2] * (c - b) + weights[3] * (d - b));
  }
};

HeightGrid resampled(const HeightGrid& from, int columns, int rows) {
  HeightGrid wide{columns, from.rows, from.width, from.height};
  wide.cells.resize(static_cast<std::size_t>(columns) * from.rows);
  std::vector<Taps> across;
  across.reserve(columns);
  for (int column = 0; column < columns; ++column) across.emplace_back(column, columns, from.columns);
  for (int row = 0; row < from.rows; ++row) {
    const float* old = &from.at(0, row);
    float* cell = &wide.at(0, row);
    for (const Taps& taps : across)
      *cell++ = taps.of(old[taps.cells[0]], old[taps.cells[1]], old[taps.cells[2]], old[taps.cells[3]]);
  }
  HeightGrid to{columns, rows, from.width, from.height};
  to.cells.resize(static_cast<std::size_t>(columns) * rows);
  for (int row = 0; row < rows; ++row) {
    const Taps taps(row, rows, from.rows);
    const auto old = [&](int tap) { return &wide.at(0, taps.cells[tap]); };
    const std::array four{old(0), old(1), old(2), old(3)};
    float* cells = &to.at(0, row);
    for (int i = 0; i < columns; ++i) cells[i] = taps.of(four[0][i], four[1][i], four[2][i], four[3][i]);
  }
  return to;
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

}  // namespace

Relief::Relief(const HeightGrid& heights, double metres_per_unit)
    : grid_(smoothed(heights)), spreads_(spreads_of(grid_)), metres_per_unit_(metres_per_unit) {
  if (grid_.empty()) return;
  lowest_ = std::ranges::min(spreads_, {}, &Spread::lowest).lowest;
  highest_ = std::ranges::max(spreads_, {}, &Spread::highest).highest;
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
  raster.pixels.resize(grid_.cells.size());
  const int last = grid_.columns - 1;
  const auto eastwards = static_cast<float>(grid_.columns / grid_.width.value / full_slope);
  std::vector<float> rises(grid_.columns);
  for (int row = 0; row < grid_.rows; ++row) {
    const float* own = &grid_.at(0, row);
    for (int column = 1; column < last; ++column)
      rises[column] = (own[column + 1] - own[column - 1]) * (eastwards / 2);
    rises.front() = (own[1] - own[0]) * eastwards;
    rises.back() = (own[last] - own[last - 1]) * eastwards;
    const int north = std::max(row - 1, 0);
    const int south = std::min(row + 1, grid_.rows - 1);
    const auto northwards =
        static_cast<float>(grid_.rows / grid_.height.value / (south - north) / full_slope);
    const float* above = &grid_.at(0, north);
    const float* below = &grid_.at(0, south);
    std::uint32_t* pixels = &raster.pixels[grid_.index(0, row)];
    for (int column = 0; column <= last; ++column) {
      const float x = rises[column];
      const float y = (above[column] - below[column]) * northwards;
      const float away_from_light = y * 0.8F - x * 0.6F;
      // As with hachures, the steeper is also the darker, whichever way it faces.
      const float dark = away_from_light * 0.8F + std::sqrt(x * x + y * y) * 0.36F;
      const float tone = std::min(dark * 2.4F, dark);
      const auto step = static_cast<std::size_t>(ramp.size() * (1 + tone / std::sqrt(1 + tone * tone)) / 2);
      pixels[column] = ramp[std::min(step, ramp.size() - 1)];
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
  return contours_of(grid_, spreads_, static_cast<float>(level) + 0.01F);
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
  const std::vector<Spread> spreads = spreads_of(sunk);
  for (const double share : {0.1, 0.48, 0.8})
    layers.push_back(contours_of(sunk, spreads, static_cast<float>(std::lerp(*cloth, highest_, share))));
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
