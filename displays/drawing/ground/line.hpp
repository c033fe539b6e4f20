#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "displays/drawing/ink/pen.hpp"

// The ground is drawn on a plate: the whole map at one zoom, with the map's south-west corner at pixel 0,0.
// A pan only slides the plate.

namespace kriegsspiel::drawing {

inline Pixel on_plate(Point point, double zoom) { return {point.x * zoom, -point.y * zoom}; }
inline Box on_plate(const Map& map, double zoom) {
  return {0, -map.height.value * zoom, map.width.value * zoom, 0};
}

/// The ground of that part of a plate, on a plate at zoom 1.
inline Box unzoomed(const Box& box, double zoom) { return box.scaled(1 / zoom); }

/// A pixel on a line, and the way the line runs there.
struct Station {
  Pixel at;
  /// One pixel long.
  Pixel way;
};

/// A polyline that knows which of its points matter at any zoom. Copies share the points.
class Line {
 public:
  explicit Line(Polyline points);
  /// Ends where it began.
  static Line ring(Polyline points);

  Box bounds(double zoom) const { return bounds_.scaled(zoom); }
  Length length() const { return length_; }
  /// Of a ring, on the plate.
  bool runs_clockwise() const { return course_->clockwise; }
  /// Whether the two are copies of one line.
  bool operator==(const Line& other) const { return course_ == other.course_; }
  /// With as few points as keep it within `stray` pixels of its true course.
  std::vector<Pixel> pixels(double zoom, double stray = unseen) const;
  /// As `pixels` within the box. Outside it, it takes short cuts that keep out of the box.
  std::vector<Pixel> pixels_for(double zoom, const Box& box) const;
  /// Every so many pixels along it, where it lies in the box.
  std::vector<Station> stations(double zoom, const Box& box, double every) const;
  /// Traces only the stretches that touch the box, which would break a fill or shift dashes.
  void trace_within(cairo_t* cr, double zoom, const Box& box) const;

 private:
  /// In pixels, a deviation that nobody would notice.
  static constexpr double unseen = 0.25;

  struct Course {
    Polyline points;
    /// How far the line would stray without each point.
    std::vector<float> weights;
    std::vector<Box> runs;
    bool clockwise = false;
  };

  /// Visits the two ends of each step of `pixels_for`.
  template <class Visit>
  void for_each_step(double zoom, const Box& box, Visit visit) const;

  std::shared_ptr<const Course> course_;
  Box bounds_;
  Length length_;
};

/// With its corners cut, by no more than `most` along either side.
Polyline rounded(const Polyline& line, Length most);

/// Of a ring that ends where it began. Positive if it runs clockwise on the plate.
double signed_area(const std::vector<Pixel>& ring);

/// An outline with its holes, at one zoom.
class Shape {
 public:
  Shape(const std::vector<Line>& rings, double zoom);
  /// True to the shape only within the box. Its outline runs clockwise and its holes the other way, so that
  /// one fill serves shapes that touch or overlap, with no seam.
  Shape(const std::vector<Line>& rings, double zoom, const Box& box);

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
