#pragma once

#include <vector>

#include "displays/drawing/ground/plate.hpp"

namespace kriegsspiel::drawing {

/// The roads, rivers and houses in one part of a plate, which a name had better not hide.
class Clutter {
 public:
  Clutter(const Plate& plate, const Box& part);

  /// How bad a place the box is for a name. It also counts against it to lie where a column on a highway
  /// would.
  double under(const Box& box) const;
  bool comes_within(double radius, Pixel of) const;

 private:
  std::vector<Pixel> points_;
  std::vector<Pixel> on_highways_;
  double column_reach_;
};

}  // namespace kriegsspiel::drawing
