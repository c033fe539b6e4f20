#pragma once

#include <algorithm>
#include <cmath>

#include "displays/drawing/camera.hpp"

namespace kriegsspiel {

inline Pixel operator+(Pixel a, Pixel b) { return {a.x + b.x, a.y + b.y}; }
inline Pixel operator-(Pixel a, Pixel b) { return {a.x - b.x, a.y - b.y}; }
inline Pixel operator*(Pixel a, double factor) { return {a.x * factor, a.y * factor}; }

namespace drawing {

inline double length_of(Pixel step) { return std::sqrt(step.x * step.x + step.y * step.y); }
/// Radians clockwise from the right, as Cairo turns.
inline double angle_of(Pixel step) { return std::atan2(step.y, step.x); }
inline Pixel turned(Pixel step, double angle) {
  return {step.x * std::cos(angle) - step.y * std::sin(angle),
          step.x * std::sin(angle) + step.y * std::cos(angle)};
}

/// An upright rectangle of pixels.
struct Box {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  static Box round(Pixel centre, double width, double height) {
    return {centre.x - width / 2, centre.y - height / 2, centre.x + width / 2, centre.y + height / 2};
  }
  static Box spanning(Pixel a, Pixel b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
  }
  static Box of(PixelSize size) { return {0, 0, 1.0 * size.width, 1.0 * size.height}; }

  double width() const { return right - left; }
  double height() const { return bottom - top; }
  Pixel centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
  Pixel nearest_to(Pixel p) const { return {std::clamp(p.x, left, right), std::clamp(p.y, top, bottom)}; }

  Box grown(double by) const { return {left - by, top - by, right + by, bottom + by}; }
  Box shifted(Pixel by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
  Box scaled(double by) const { return {left * by, top * by, right * by, bottom * by}; }
  Box with(Pixel p) const {
    return {std::min(left, p.x), std::min(top, p.y), std::max(right, p.x), std::max(bottom, p.y)};
  }

  /// The part of it that lies in the other.
  Box within(const Box& other) const {
    return spanning(other.nearest_to({left, top}), other.nearest_to({right, bottom}));
  }
  Box in_whole_pixels() const {
    return {std::round(left), std::round(top), std::round(right), std::round(bottom)};
  }

  bool meets(const Box& other) const {
    return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
  }
  bool contains(Pixel p) const { return p.x >= left && p.x <= right && p.y >= top && p.y <= bottom; }
  bool contains(const Box& other) const {
    return other.left >= left && other.right <= right && other.top >= top && other.bottom <= bottom;
  }
};

}  // namespace drawing
}  // namespace kriegsspiel
