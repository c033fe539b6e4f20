#pragma once

#include "displays/drawing/ground/line.hpp"

namespace kriegsspiel::drawing {

/// A scanned map on the plate. Its pixels belong to its file, which every chart and window shares.
class Scan {
 public:
  explicit Scan(Image image);

  /// False if the file is no image, or a damaged one. Nothing is then painted.
  bool is_readable() const;
  bool replaces_drawing() const { return image_.replaces_drawing; }
  Box bounds(double zoom) const { return bounds_.scaled(zoom); }
  /// Hands Cairo only the part that lies in the patch, since it cannot take a very large image whole. A scan
  /// that replaces the drawing fades into `paper`, and any other into what lies under it.
  void paint(cairo_t* cr, double zoom, const Box& patch, Colour paper = white) const;

 private:
  Image image_;
  Box bounds_;
};

}  // namespace kriegsspiel::drawing
