#pragma once

#include <memory>
#include <vector>

#include "displays/drawing/ground/line.hpp"

namespace kriegsspiel::drawing {

/// A scanned map, decoded and reduced for every zoom.
class Scan {
 public:
  explicit Scan(const Image& image);

  /// False if the file is no image, or a damaged one. Nothing is then painted.
  bool is_readable() const { return !reductions_.empty(); }
  bool replaces_drawing() const { return replaces_drawing_; }
  Box bounds(double zoom) const { return bounds_.scaled(zoom); }
  /// Hands Cairo only the part that lies in the patch, since it cannot take a very large image whole.
  void paint(cairo_t* cr, double zoom, const Box& patch) const;

 private:
  struct Reduction;
  /// Each half as wide as the one before.
  std::vector<std::shared_ptr<const Reduction>> reductions_;
  Box bounds_;
  bool replaces_drawing_;
};

}  // namespace kriegsspiel::drawing
