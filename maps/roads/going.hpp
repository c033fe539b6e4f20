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

  /// Calls `visit(span, footing)` from one end of the line to the other, until it returns false.
  template <class Visit>
  void each_stretch(const plane::Segment& line, const Visit& visit) const {
    const plane::Segment path =
        slopes_.empty() ? line : plane::Segment{among_slopes(line.a), among_slopes(line.b)};
    const double sliver = tolerances_.hair * 1e-3 / line.length();
    bool going_on = true;
    for (const AreaIndex::Part& part : terrain_->areas().parts_of(line)) {
      if (slopes_.empty()) {
        going_on = visit(part.span, Underfoot{0, part.kinds});
      } else {
        walk_squares(path, part.span, [&](int column, int row, plane::Span span) {
          // Rounding must not put a line into a cell that it only touches.
          if (span.to - span.from < sliver) return true;
          const std::uint16_t slope =
              slopes_.at(std::clamp(column, 0, slopes_.columns - 1), std::clamp(row, 0, slopes_.rows - 1));
          return going_on = visit(span, Underfoot{slope, part.kinds});
        });
      }
      if (!going_on) return;
    }
  }

 private:
  Point among_slopes(Point point) const {
    const Point at = among_centres(map().heights, point);
    return {(at.x + 1) * division_, (at.y + 1) * division_};
  }

  std::shared_ptr<const Terrain> terrain_;
  Tolerances tolerances_;
  Waters waters_;
  /// Each patch of the heights, those of the rim included, is divided so many times a side.
  int division_ = 1;
  Grid<std::uint16_t> slopes_;
};

}  // namespace kriegsspiel
