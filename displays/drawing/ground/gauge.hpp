#pragma once

#include <algorithm>
#include <cmath>

#include "maps/ground/map.hpp"

namespace kriegsspiel::drawing {

/// How many pixels wide the map's signs are at one zoom. On a map they grow more slowly than the ground
/// does. On a table they are models, and grow with it.
class Gauge {
 public:
  Gauge(double pixels_per_metre, Look look)
      : growth_(std::clamp(std::sqrt(pixels_per_metre / 0.33), 0.5, 3.6)),
        fine_(std::sqrt(growth_)),
        model_metre_(look == Look::table ? pixels_per_metre : 0) {}

  /// 1 where a few kilometres fill a screen.
  double growth() const { return growth_; }
  /// For single lines and textures, which grow more slowly still.
  double fine() const { return fine_; }

  /// With its casing.
  double width(RoadClass grade) const {
    if (model_metre_ > 0) return (34 - 8 * static_cast<int>(grade)) * model_metre_;
    if (grade == RoadClass::highway) return 6.6 * growth_;
    return grade == RoadClass::road ? 4.6 * growth_ : 1.15 * fine_;
  }
  double width(RiverKind kind) const {
    if (model_metre_ > 0) return (kind == RiverKind::river ? 50 : 28) * model_metre_;
    return (kind == RiverKind::river ? 7.5 : 1.7) * growth_;
  }
  double house() const { return model_metre_ > 0 ? 52 * model_metre_ : 6.4 * growth_; }

 private:
  double growth_;
  double fine_;
  double model_metre_;
};

}  // namespace kriegsspiel::drawing
