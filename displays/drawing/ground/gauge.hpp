#pragma once

#include <algorithm>
#include <cmath>

#include "maps/ground/map.hpp"

namespace kriegsspiel::drawing {

/// How many pixels wide the map's signs are at one zoom. They grow more slowly than the ground does.
class Gauge {
 public:
  explicit Gauge(double pixels_per_metre)
      : growth_(std::clamp(std::sqrt(pixels_per_metre / 0.33), 0.5, 3.6)), fine_(std::sqrt(growth_)) {}

  /// 1 where a few kilometres fill a screen.
  double growth() const { return growth_; }
  /// For single lines and textures, which grow more slowly still.
  double fine() const { return fine_; }

  /// With its casing.
  double width(RoadClass grade) const {
    if (grade == RoadClass::highway) return 6.6 * growth_;
    return grade == RoadClass::road ? 4.6 * growth_ : 1.15 * fine_;
  }
  double width(RiverKind kind) const { return (kind == RiverKind::river ? 7.5 : 1.7) * growth_; }
  double house() const { return 6.4 * growth_; }

 private:
  double growth_;
  double fine_;
};

}  // namespace kriegsspiel::drawing
