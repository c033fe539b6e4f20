#include "displays/drawing/ground/contours.hpp"

#include <array>
#include <optional>

namespace kriegsspiel::drawing {
namespace {

/// A spread covers so many steps from one cell to the next.
constexpr int spread_steps = 16;

/// The step from a cell to its eastern or its southern neighbour.
struct GridStep {
  int column = 0;
  int row = 0;
  bool southwards = false;
  bool operator==(const GridStep&) const = default;
};

/// Marching squares, by following each contour from square to square.
class Tracer {
 public:
  Tracer(const HeightGrid& grid, float height)
      : grid_(grid),
        height_(height),
        cell_{grid.width.value / grid.columns, grid.height.value / grid.rows},
        passed_(grid.cells.size()) {}

  std::vector<Line> trace(const std::vector<Spread>& spreads) && {
    const int right = grid_.columns - 1;
    const int bottom = grid_.rows - 1;
    for (int column = 0; column < right; ++column) {
      if (!is_high(column, 0) && is_high(column + 1, 0)) follow({column, 0});
      if (is_high(column, bottom) && !is_high(column + 1, bottom)) follow({column, bottom});
    }
    for (int row = 0; row < bottom; ++row) {
      if (is_high(0, row) && !is_high(0, row + 1)) follow({0, row, true});
      if (!is_high(right, row) && is_high(right, row + 1)) follow({right, row, true});
    }
    // What is left are rings, and every ring crosses a row.
    auto spread = spreads.begin();
    for (int row = 0; row <= bottom; ++row) {
      for (int first = 0; first < right; first += spread_steps, ++spread) {
        if (spread->lowest >= height_ || spread->highest < height_) continue;
        for (int column = first; column < std::min(first + spread_steps, right); ++column) {
          if (is_high(column, row) != is_high(column + 1, row) && !passed_[grid_.index(column, row)])
            follow({column, row});
        }
      }
    }
    return std::move(lines_);
  }

 private:
  bool is_high(int column, int row) const { return grid_.at(column, row) >= height_; }

  /// The outermost cells count as lying on the map's edge, so that contours reach it.
  Point node(int column, int row) const {
    return {column == 0                   ? 0
            : column == grid_.columns - 1 ? grid_.width.value
                                          : (column + 0.5) * cell_.x,
            row == 0                ? grid_.height.value
            : row == grid_.rows - 1 ? 0
                                    : (grid_.rows - row - 0.5) * cell_.y};
  }

  Point crossing_of(GridStep step) const {
    const int column = step.column + (step.southwards ? 0 : 1);
    const int row = step.row + (step.southwards ? 1 : 0);
    const float from = grid_.at(step.column, step.row);
    return between(node(step.column, step.row), node(column, row),
                   (height_ - from) / (grid_.at(column, row) - from));
  }

  /// The step that the contour crosses next. Nothing at the grid's edge.
  std::optional<GridStep> after(GridStep step) const {
    // The sides of a square count clockwise from its top. A contour comes in where they run uphill.
    const bool falls = is_high(step.column, step.row);
    const int in = step.southwards ? (falls ? 3 : 1) : (falls ? 2 : 0);
    const int column = step.column - (in == 1 ? 1 : 0);
    const int row = step.row - (in == 2 ? 1 : 0);
    if (column < 0 || row < 0 || column + 1 >= grid_.columns || row + 1 >= grid_.rows) return std::nullopt;
    const std::array high{is_high(column, row), is_high(column + 1, row), is_high(column + 1, row + 1),
                          is_high(column, row + 1)};
    int out = (in + 1) % 4;
    while (high[(out + 1) % 4]) out = (out + 1) % 4;
    return GridStep{column + (out == 1 ? 1 : 0), row + (out == 2 ? 1 : 0), out % 2 == 1};
  }

  void follow(GridStep start) {
    points_.clear();
    for (std::optional<GridStep> step = start; step; step = after(*step)) {
      points_.push_back(crossing_of(*step));
      if (*step == start && points_.size() > 1) break;
      if (!step->southwards) passed_[grid_.index(step->column, step->row)] = true;
    }
    lines_.emplace_back(rounded(points_, grid_.width));
  }

  const HeightGrid& grid_;
  float height_;
  Point cell_;
  /// Of each cell's step to the east.
  std::vector<bool> passed_;
  Polyline points_;
  std::vector<Line> lines_;
};

}  // namespace

std::vector<Spread> spreads_of(const HeightGrid& grid) {
  std::vector<Spread> spreads;
  for (int row = 0; row < grid.rows; ++row) {
    const float* cells = &grid.at(0, row);
    for (int first = 0; first < grid.columns - 1; first += spread_steps) {
      Spread spread{cells[first], cells[first]};
      for (int column = first + 1; column <= std::min(first + spread_steps, grid.columns - 1); ++column)
        spread = {std::min(spread.lowest, cells[column]), std::max(spread.highest, cells[column])};
      spreads.push_back(spread);
    }
  }
  return spreads;
}

std::vector<Line> contours_of(const HeightGrid& grid, const std::vector<Spread>& spreads, float height) {
  return grid.empty() ? std::vector<Line>() : Tracer(grid, height).trace(spreads);
}

}  // namespace kriegsspiel::drawing
