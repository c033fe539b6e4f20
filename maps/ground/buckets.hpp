#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "maps/ground/plane.hpp"

namespace kriegsspiel {

/// Square cells over a map, row by row from the south. The outermost reach to infinity.
class Tiling {
 public:
  Tiling() = default;
  /// Of about so many cells.
  Tiling(Point size, std::size_t cells);

  static Tiling of_unit_squares(int columns, int rows);

  int columns() const { return columns_; }
  int rows() const { return rows_; }
  double side() const { return side_; }
  /// Less than this is rounding, not distance.
  double hair() const { return hair_; }
  int column_of(double x) const { return static_cast<int>(std::clamp(x * per_side_, 0.0, columns_ - 1.0)); }
  int row_of(double y) const { return static_cast<int>(std::clamp(y * per_side_, 0.0, rows_ - 1.0)); }
  std::size_t index(int column, int row) const { return static_cast<std::size_t>(row) * columns_ + column; }
  std::size_t size() const { return index(0, rows_); }

  /// Calls `visit(row, first column, last column)` for the cells that the segment touches.
  template <class Visit>
  void each_row(const plane::Segment& segment, const Visit& visit) const {
    const auto [low, high] = std::minmax(segment.a, segment.b, [](Point a, Point b) { return a.y < b.y; });
    const int first = row_of(low.y - hair_);
    const int last = row_of(high.y + hair_);
    const bool level = first == last || high.y - low.y < hair_;
    const double run = level ? 0 : (high.x - low.x) / (high.y - low.y);
    const auto x_at = [&, from = low, to = high](double y) {
      return from.x + run * (std::clamp(y, from.y, to.y) - from.y);
    };
    for (int row = first; row <= last; ++row) {
      const double enters = level || row == first ? low.x : x_at(row * side_ - hair_);
      const double leaves = level || row == last ? high.x : x_at((row + 1) * side_ + hair_);
      visit(row, column_of(std::min(enters, leaves) - hair_), column_of(std::max(enters, leaves) + hair_));
    }
  }

 private:
  double side_ = 1;
  double per_side_ = 1;
  double hair_ = 0;
  int columns_ = 1;
  int rows_ = 1;
};

/// A list for each cell, all in one block.
template <class Item>
class CellLists {
 public:
  CellLists() = default;
  CellLists(std::size_t cells, const std::vector<std::pair<std::size_t, Item>>& entries)
      : starts_(cells + 2), items_(entries.size()) {
    for (const auto& entry : entries) ++starts_[entry.first + 2];
    for (std::size_t i = 1; i < starts_.size(); ++i) starts_[i] += starts_[i - 1];
    for (const auto& [cell, item] : entries) items_[starts_[cell + 1]++] = item;
  }

  std::span<const Item> in(std::size_t first, std::size_t last) const {
    return {items_.data() + starts_[first], items_.data() + starts_[last + 1]};
  }

 private:
  std::vector<std::uint32_t> starts_;
  std::vector<Item> items_;
};

/// Segments, or points as segments of no length, sorted into cells. Each is known by its position in the
/// list.
class Buckets {
 public:
  using Filter = std::function<bool(std::uint32_t)>;

  Buckets() = default;
  Buckets(Point size, std::vector<plane::Segment> segments);

  const plane::Segment& operator[](std::uint32_t item) const { return segments_[item]; }
  std::uint32_t size() const { return static_cast<std::uint32_t>(segments_.size()); }

  /// Visits all that the line may touch, some of them more than once.
  template <class Visit>
  void along(const plane::Segment& line, const Visit& visit) const {
    if (segments_.empty()) return;
    tiling_.each_row(line, [&](int row, int first, int last) {
      for (const std::uint32_t item : lists_.in(tiling_.index(first, row), tiling_.index(last, row)))
        visit(item);
    });
  }

  /// The nearest first.
  std::vector<std::uint32_t> within(Point point, double reach, const Filter& wanted = {}) const;
  std::vector<std::uint32_t> nearest(Point point, std::size_t count, const Filter& wanted = {}) const;

 private:
  Tiling tiling_;
  std::vector<plane::Segment> segments_;
  CellLists<std::uint32_t> lists_;
};

/// Calls `visit(column, row, span)` for each unit square that the line runs through, in order, until it
/// returns false.
template <class Visit>
void walk_squares(const plane::Segment& line, plane::Span span, const Visit& visit) {
  struct Axis {
    int square;
    int step;
    double per_square;
    double next;

    Axis(double start, double run, double from)
        : square(static_cast<int>(std::floor(start + run * from))),
          step(run > 0 ? 1 : -1),
          per_square(run == 0 ? 0 : 1 / std::abs(run)),
          next(run == 0 ? plane::infinity : (square + (run > 0 ? 1 : 0) - start) / run) {}
  };
  Axis x(line.a.x, line.b.x - line.a.x, span.from);
  Axis y(line.a.y, line.b.y - line.a.y, span.from);
  for (double at = span.from; at < span.to;) {
    const double until = std::min({x.next, y.next, span.to});
    if (until > at && !visit(x.square, y.square, plane::Span{at, until})) return;
    at = std::max(at, until);
    if (x.next < y.next) {
      x.square += x.step;
      x.next += x.per_square;
    } else {
      y.square += y.step;
      y.next += y.per_square;
    }
  }
}

}  // namespace kriegsspiel
