#pragma once

#include <cairo.h>

#include <cstddef>
#include <cstdint>
#include <utility>

#include "displays/drawing/ink/box.hpp"

namespace kriegsspiel::drawing {

/// Columns and rows of an image, without `right` and `bottom`.
struct PixelRange {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  bool empty() const { return left >= right || top >= bottom; }
};

/// The device's pixel in which a copied image has its origin. Centred things often lie at exactly half a
/// pixel, and must not flicker between its two sides.
inline double nearest_pixel(double place) { return std::floor(place + 0.501); }

/// The pixels under a Cairo context, open for writing for a scope. False unless the context draws on a colour
/// image and is clipped to one rectangle of whole pixels.
class OpenImage {
 public:
  explicit OpenImage(cairo_t* cr);
  ~OpenImage();
  OpenImage(const OpenImage&) = delete;
  OpenImage& operator=(const OpenImage&) = delete;

  explicit operator bool() const { return first_ != nullptr; }
  const PixelRange& clip() const { return clip_; }
  /// From the context's coordinates to the image's.
  const cairo_matrix_t& matrix() const { return matrix_; }
  Pixel to_image(Pixel at) const {
    return {matrix_.xx * at.x + matrix_.xy * at.y + matrix_.x0,
            matrix_.yx * at.x + matrix_.yy * at.y + matrix_.y0};
  }
  std::uint32_t* row(int y) const { return first_ + y * stride_; }
  /// The first column of a row that is not clear, and the one after the last.
  std::pair<int, int> inked_columns(int y) const;

  /// Lays a premultiplied image on it, with that image's corner at the given pixel.
  void lay(cairo_surface_t* image, int left, int top) const;

 private:
  cairo_surface_t* surface_;
  std::uint32_t* first_ = nullptr;
  std::ptrdiff_t stride_ = 0;
  PixelRange clip_;
  cairo_matrix_t matrix_{};
};

}  // namespace kriegsspiel::drawing
