#pragma once

#include <algorithm>
#include <limits>
#include <optional>

#include "maps/measure/point.hpp"

// Points as vectors, for the geometry under terrain, sight and routes.

namespace kriegsspiel::plane {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
inline Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
/// Positive if `b` points to the left of `a`.
inline double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
inline double norm(Point a) { return std::sqrt(dot(a, a)); }
inline Point unit(Point a) { return a == Point{} ? a : a * (1 / norm(a)); }
inline Point left_of(Point a) { return {-a.y, a.x}; }

struct Segment {
  Point a;
  Point b;

  Point at(double share) const { return share == 1 ? b : between(a, b, share); }
  double length() const { return norm(b - a); }
  Point direction() const { return unit(b - a); }
  Point nearest(Point point) const { return nearest_on_segment(point, a, b); }
  double distance_to(Point point) const { return norm(point - nearest(point)); }
  /// How far along the point's foot lies: 0 at `a` and 1 at `b`.
  double share_of(Point point) const { return a == b ? 0 : dot(point - a, b - a) / dot(b - a, b - a); }
};

/// A part of a segment, in shares of its length.
struct Span {
  double from = 0;
  double to = 1;
};

struct Box {
  Point low;
  Point high;

  bool contains(Point p) const { return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y; }
  Point nearest(Point p) const { return {std::clamp(p.x, low.x, high.x), std::clamp(p.y, low.y, high.y)}; }
};

/// The part of the segment that lies in the box.
inline std::optional<Span> clip(const Segment& segment, const Box& box) {
  Span span;
  for (const auto axis : {&Point::x, &Point::y}) {
    const double start = segment.a.*axis;
    const double run = segment.b.*axis - start;
    if (run == 0) {
      if (start < box.low.*axis || start > box.high.*axis) return std::nullopt;
      continue;
    }
    const double first = (box.low.*axis - start) / run;
    const double second = (box.high.*axis - start) / run;
    span = {std::max(span.from, std::min(first, second)), std::min(span.to, std::max(first, second))};
  }
  if (span.from > span.to) return std::nullopt;
  return span;
}

/// The share of `line` at which `other`, lengthened at each end by the share `slack`, touches or crosses it.
/// Parallel segments never meet.
inline std::optional<double> meeting(const Segment& line, const Segment& other, double slack = 0) {
  const double before = cross(line.b - line.a, other.a - line.a);
  const double after = cross(line.b - line.a, other.b - line.a);
  const double allowed = slack * std::abs(after - before);
  if (before == after || std::min(before, after) > allowed || std::max(before, after) < -allowed)
    return std::nullopt;
  const double share = cross(other.a - line.a, other.b - other.a) / (after - before);
  if (share < 0 || share > 1) return std::nullopt;
  return share;
}

}  // namespace kriegsspiel::plane
