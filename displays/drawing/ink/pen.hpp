#pragma once

#include <cairo.h>

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <vector>

#include "displays/drawing/ink/box.hpp"
#include "displays/drawing/style.hpp"

// Cairo, in the few words that the rest of the drawing needs.

namespace kriegsspiel::drawing {

struct CairoRelease {
  void operator()(cairo_t* cr) const { cairo_destroy(cr); }
  void operator()(cairo_surface_t* surface) const { cairo_surface_destroy(surface); }
  void operator()(cairo_pattern_t* pattern) const { cairo_pattern_destroy(pattern); }
  void operator()(cairo_path_t* path) const { cairo_path_destroy(path); }
};
using Context = std::unique_ptr<cairo_t, CairoRelease>;
using Surface = std::unique_ptr<cairo_surface_t, CairoRelease>;
using Pattern = std::unique_ptr<cairo_pattern_t, CairoRelease>;
using Path = std::unique_ptr<cairo_path_t, CairoRelease>;

/// Gives a clean pen with round ends, and puts the context back as it was at the end of the scope.
class FreshPen {
 public:
  explicit FreshPen(cairo_t* cr);
  /// Also keeps the ink inside the box.
  FreshPen(cairo_t* cr, const Box& clip);
  /// Also moves the origin and turns about it.
  FreshPen(cairo_t* cr, Pixel origin, double angle);
  ~FreshPen() { cairo_restore(cr_); }
  FreshPen(const FreshPen&) = delete;
  FreshPen& operator=(const FreshPen&) = delete;

 private:
  cairo_t* cr_;
};

constexpr Colour rgb(std::uint32_t hex, double alpha = 1) {
  return {(hex >> 16 & 255) / 255.0, (hex >> 8 & 255) / 255.0, (hex & 255) / 255.0, alpha};
}
constexpr Colour faded(Colour colour, double share) {
  return {colour.red, colour.green, colour.blue, colour.alpha * share};
}
constexpr Colour mixed(Colour from, Colour to, double share) {
  return {std::lerp(from.red, to.red, share), std::lerp(from.green, to.green, share),
          std::lerp(from.blue, to.blue, share), std::lerp(from.alpha, to.alpha, share)};
}
inline constexpr Colour white = rgb(0xffffff);
inline constexpr Colour no_colour = rgb(0, 0);
/// As a pixel of a Cairo image, premultiplied.
std::uint32_t packed(Colour colour);

/// Plain ends and corners, which on a thin line look no worse than round ones.
void use_quick_ends(cairo_t* cr);

void trace(cairo_t* cr, const std::vector<Pixel>& line);
void trace_polygon(cairo_t* cr, const std::vector<Pixel>& corners);
void trace_box(cairo_t* cr, const Box& box);
void trace_circle(cairo_t* cr, Pixel centre, double radius);

void fill(cairo_t* cr, Colour colour);
void stroke(cairo_t* cr, Colour colour, double width, std::initializer_list<double> dashes = {});
/// These two keep the path for another coat.
void fill_and_keep(cairo_t* cr, Colour colour);
void stroke_and_keep(cairo_t* cr, Colour colour, double width, std::initializer_list<double> dashes = {});

/// How many of the device's own pixels make one of the context's. Nothing for PDF, SVG and the like.
std::optional<double> raster_scale(cairo_t* cr);

/// Works in the device's own pixels for a scope, counted from the one nearest to `origin`. Copying an image
/// there is fifty times as fast as between pixels, and stays sharp.
class DevicePixels {
 public:
  DevicePixels(cairo_t* cr, Pixel origin);
  void copy(cairo_surface_t* image, double x, double y) const;

 private:
  FreshPen pen_;
  cairo_t* cr_;
};

/// A small drawing about the origin, kept as an image to be stamped many times.
class Sprite {
 public:
  Sprite(const Box& extent, double scale, const std::function<void(cairo_t*)>& draw);
  void stamp(cairo_t* cr, Pixel at) const;

 private:
  Pixel corner_;
  Surface image_;
};

/// Premultiplied pixels, first row at the top.
struct Raster {
  int columns = 0;
  int rows = 0;
  bool opaque = false;
  std::vector<std::uint32_t> pixels;
};

/// Stretches the raster smoothly over the box.
void paint_raster(cairo_t* cr, const Raster& raster, const Box& box);

}  // namespace kriegsspiel::drawing
