#pragma once

#include <cstdint>
#include <memory>

#include "maps/ground/area_index.hpp"
#include "maps/ground/patch.hpp"
#include "maps/roads/waters.hpp"

namespace kriegsspiel {

/// What is underfoot off the road.
struct Underfoot {
  /// In tenths of a degree, rounded up.
  std::uint16_t slope = 0;
  AreaKinds kinds = 0;
  bool operator==(const Underfoot&) const = default;
};

inline constexpr int slope_steps_per_degree = 10;

/// All that slows or stops a traveller on one map, whoever he is.
class Going {
 public:
  explicit Going(std::shared_ptr<const Terrain> terrain);

  const Terrain& terrain() const { return *terrain_; }
  const Map& map() const { return terrain_->map(); }
  Point size() const { return {map().width.value, map().height.value}; }
  const Tolerances& tolerances() const { return tolerances_; }
  const Waters& waters() const { return waters_; }

  /// The cells that each have one slope, row by row from the north. A flat map has none.
  int columns() const { return cells_.columns; }
  int rows() const { return cells_.rows; }
  std::uint16_t slope_of(std::size_t cell) const { return cells_.cells[cell].slope; }
  std::size_t cell_of(Point point) const;
  /// It may lie just off the map.
  Point centre_of(std::size_t cell) const;

  /// Calls `visit(span, footing)` from one end of the line to the other, until it returns false.
  template <class Visit>
  void each_stretch(const plane::Segment& line, const Visit& visit) const {
    if (cells_.empty()) {
      for (const AreaIndex::Part& part : terrain_->areas().parts_of(line)) {
        if (!visit(part.span, Underfoot{0, part.kinds})) return;
      }
      return;
    }
    const double per_length = 1 / line.length();
    const double sliver = tolerances_.hair * 1e-3 * per_length;
    const double least = least_cut_ * per_length;
    // The kinds of area that the line was last in, unless it has since come too near an edge to tell.
    std::optional<AreaKinds> kinds;
    walk_squares({among_cells(line.a), among_cells(line.b)}, {}, [&](int column, int row, plane::Span span) {
      const std::size_t index =
          cells_.index(std::clamp(column, 0, cells_.columns - 1), std::clamp(row, 0, cells_.rows - 1));
      const Cell cell = cells_.cells[index];
      // Rounding must not put a line into a cell that it only touches.
      if (span.to - span.from < (cell.has_edges ? least : sliver) && span.to - span.from < 0.25) {
        kinds.reset();
        return true;
      }
      if (!cell.has_edges) {
        kinds = cell.kinds;
        return visit(span, Underfoot{cell.slope, cell.kinds});
      }
      // The line is cut wherever it may meet an edge, and each piece is judged by its middle.
      for (double from = span.from; from < span.to;) {
        const Cuts cuts = cuts_after(from, least, line, index);
        const double to = cuts.next < span.to - least ? cuts.next : span.to;
        if (!kinds || cuts.at_start) kinds = terrain_->areas().kinds_at(line.at((from + to) / 2));
        if (!visit(plane::Span{from, to}, Underfoot{cell.slope, *kinds})) return false;
        if (cuts.next <= to + least) kinds.reset();
        from = to;
      }
      return true;
    });
  }

 private:
  struct Cell {
    std::uint16_t slope = 0;
    /// Of the whole cell, if no area has an edge in it.
    AreaKinds kinds = 0;
    bool has_edges = false;
  };

  struct Cuts {
    bool at_start = false;
    double next = plane::infinity;
  };

  Point among_cells(Point point) const {
    return {point.x * cells_per_unit_.x + division_ / 2.0,
            (height_ - point.y) * cells_per_unit_.y + division_ / 2.0};
  }

  /// Where the line meets the cell's edges: within `least` of the share `from`, and next beyond that.
  Cuts cuts_after(double from, double least, const plane::Segment& line, std::size_t cell) const {
    Cuts cuts;
    for (const std::uint32_t edge : edges_.in(cell, cell)) {
      const auto share = plane::meeting(line, area_edges_[edge], 1e-9);
      if (!share || *share < from - least) continue;
      if (*share <= from + least) {
        cuts.at_start = true;
      } else {
        cuts.next = std::min(cuts.next, *share);
      }
    }
    return cuts;
  }

  void measure_slopes();
  void lay_areas();

  std::shared_ptr<const Terrain> terrain_;
  const Buckets& area_edges_;
  Tolerances tolerances_;
  Waters waters_;
  double height_;
  /// Cuts that are nearer together than this are one.
  double least_cut_;
  /// Each patch of the heights, those of the rim included, is divided so many times a side.
  int division_ = 1;
  Point cells_per_unit_;
  Grid<Cell> cells_;
  CellLists<std::uint32_t> edges_;
};

}  // namespace kriegsspiel
