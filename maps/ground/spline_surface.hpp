#pragma once

#include <optional>
#include <vector>

#include "maps/measure/point.hpp"

namespace kriegsspiel {

/// Something asked of a surface at one point. The greater the weight, the more it bends to comply.
struct Demand {
  Point at;
  double value = 0;
  double weight = 1;
  /// If given, the value is the slope in this direction, not the height.
  std::optional<Point> direction;
};

/// A thin plate under tension, bent to meet demands: the biquadratic spline of least energy. Positions are
/// in knots, from 0 to `columns` and `rows`.
class SplineSurface {
 public:
  /// Beyond about `slack` knots from any demand, the tension levels the surface out.
  SplineSurface(int columns, int rows, double slack, const std::vector<Demand>& demands);

  double at(Point point) const;

 private:
  int columns_;
  int rows_;
  std::vector<double> coefficients_;
};

}  // namespace kriegsspiel
