#pragma once

#include <map>

#include "displays/drawing/ground/plate.hpp"

namespace kriegsspiel::drawing {

/// The part of one plate that is in or near the view, kept as square images.
class Tiles {
 public:
  explicit Tiles(Plate plate) : plate_(std::move(plate)) {}

  const Plate& plate() const { return plate_; }
  /// Fills the view, with the plate's origin at `origin`. A document gets the lines themselves.
  void paint(cairo_t* cr, Pixel origin, const Box& view);

 private:
  /// Column and row.
  using Index = std::pair<int, int>;

  Surface painted(Index index) const;
  void paint_missing(const std::vector<Index>& wanted);

  Plate plate_;
  double scale_ = 0;
  std::map<Index, Surface> images_;
};

}  // namespace kriegsspiel::drawing
