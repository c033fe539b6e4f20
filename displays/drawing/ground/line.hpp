#pragma once

#include <cstdint>
#include <vector>

#include "displays/drawing/ink/pen.hpp"

// The ground is drawn on a plate: the whole map at one zoom, with the map's south-west corner at pixel 0,0.
// A pan only slides the plate.

namespace kriegsspiel::drawing {

inline Pixel on_plate(Point point, double zoom) { return {point.x * zoom, -point.y * zoom}; }
inline Box on_plate(const Map& map, double zoom) {
  return {0, -map.height.value * zoom, map.width.value * zoom, 0};
}

/// A polyline that knows which of its points matter at any zoom.
class Line {
 public:
  explicit Line(Polyline points);
  /// Ends where it began.
  static Line ring(Polyline points);

  Box bounds(double zoom) const { return bounds_.scaled(zoom); }
  Length length() const { return length_; }
  /// Without the points that would not show.
  std::vector<Pixel> pixels(double zoom) const;
  /// Traces only the stretches that touch the box, which would break a fill or shift dashes.
  void trace_within(cairo_t* cr, double zoom, const Box& box) const;

 private:
  bool shows(std::size_t point, double zoom) const;

  Polyline points_;
  /// How far the line would stray without each point.
  std::vector<float> weights_;
  Box bounds_;
  Length length_;
};

/// An outline with its holes, at one zoom.
class Shape {
 public:
  Shape(const std::vector<Line>& rings, double zoom);

  const std::vector<std::vector<Pixel>>& rings() const { return rings_; }
  /// Where the row at `y` enters and leaves the shape, in pairs from the left.
  std::vector<double> crossings(double y) const;
  bool contains(Pixel pixel) const;

 private:
  std::vector<std::vector<Pixel>> rings_;
};

/// Measures along a line of pixels.
class Walk {
 public:
  explicit Walk(std::vector<Pixel> pixels);

  double length() const { return reached_.empty() ? 0 : reached_.back(); }
  /// The line must have a pixel. Beyond either end, that end.
  Pixel at(double along) const;

 private:
  std::vector<Pixel> pixels_;
  std::vector<double> reached_;
};

/// From 0 up to 1, with no pattern to the eye, and always the same for the same three numbers.
double scatter(std::int64_t a, std::int64_t b, std::int64_t c);

}  // namespace kriegsspiel::drawing
