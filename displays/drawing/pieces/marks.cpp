#include "displays/drawing/pieces/marks.hpp"

#include <algorithm>
#include <numbers>

#include "displays/drawing/ground/line.hpp"
#include "displays/drawing/ink/palette.hpp"

namespace kriegsspiel::drawing {
namespace {

constexpr double token_radius = 10;
constexpr Colour backing = faded(white, 0.7);

/// Neither a side's colour nor any on the ground.
constexpr Colour crayon = rgb(0x7a1f63);

bool is_drawn_by_hand(const Mark& mark) {
  return mark.shape == MarkShape::stroke || mark.shape == MarkShape::note;
}
bool is_ring(const Mark& mark) {
  return mark.shape == MarkShape::ring || (mark.shape == MarkShape::stroke && mark.points.size() == 1);
}
bool is_area(const Mark& mark) {
  return mark.shape == MarkShape::stroke && mark.points.size() > 3 &&
         mark.points.front() == mark.points.back();
}

Colour ink_of(const Mark& mark, const Style& style) {
  if (mark.livery) return colour_of(*mark.livery, style);
  return is_drawn_by_hand(mark) ? crayon : palette_of(style).ink;
}

std::vector<Pixel> pixels_of(const Mark& mark, const Camera& camera) {
  std::vector<Pixel> pixels;
  for (const Point& point : mark.points) pixels.push_back(to_pixel(point, camera));
  return pixels;
}

void stroke_backed(cairo_t* cr, Colour colour, double width, bool dashed) {
  stroke_and_keep(cr, faded(backing, dashed ? 0.6 : 1), width + 2);
  if (!dashed) return stroke(cr, colour, width);
  stroke(cr, colour, width, {3 + width * 1.6, 2.5 + width * 1.8});
}

void paint_arrow(cairo_t* cr, std::vector<Pixel> way, Colour colour, bool dashed, double size) {
  const Walk walk(way);
  const double head = std::min(12 * size, walk.length());
  const Pixel tip = way.back();
  const Pixel neck = walk.at(walk.length() - head);
  while (way.size() > 1 && length_of(way.back() - tip) < head) way.pop_back();
  way.push_back(neck);
  trace(cr, way);
  stroke_backed(cr, colour, 2.4 * size, dashed);
  const Pixel barb = turned(tip - neck, std::numbers::pi / 2) * 0.48;
  const Pixel sweep = (neck - tip) * 0.22;
  trace_polygon(cr, {tip, neck + barb + sweep, neck, neck - barb + sweep});
  stroke_and_keep(cr, backing, 2);
  fill(cr, colour);
}

/// A soft edge round a firm core, which lets the ground show through.
void stroke_in_crayon(cairo_t* cr, Colour colour, double size, bool dashed) {
  stroke_and_keep(cr, faded(white, 0.4), 7 * size);
  stroke_and_keep(cr, faded(colour, 0.16), 5.6 * size);
  if (!dashed) return stroke(cr, faded(colour, 0.85), 3 * size);
  stroke(cr, faded(colour, 0.85), 2.6 * size, {7 * size, 7 * size});
}

/// Washes and hatches the path, and keeps it. The hatching starts from `origin`, so it moves with the map.
void shade(cairo_t* cr, const Box& view, Pixel origin, Colour colour, double size) {
  fill_and_keep(cr, faded(colour, 0.09));
  const Path outline(cairo_copy_path(cr));
  {
    const FreshPen pen(cr);
    cairo_append_path(cr, outline.get());
    cairo_clip(cr);
    const double gap = 11 * size;
    const double first = std::fmod(origin.x + origin.y, gap);
    for (int i = 0; first + i * gap < view.right + view.bottom; ++i)
      trace(cr, {{first + i * gap, 0}, {first + i * gap - view.bottom, view.bottom}});
    stroke(cr, faded(colour, 0.3), 1.1 * size);
  }
  cairo_new_path(cr);
  cairo_append_path(cr, outline.get());
}

/// The arrow of an atlas of battles: it sweeps round its corners, and swells from its tail to its head.
void paint_broad_arrow(cairo_t* cr, const Mark& mark, const Camera& camera, Colour colour, double size) {
  Mark swept = mark;
  for (const double most : {24, 10, 4}) swept.points = rounded(swept.points, mark.radius * most);
  const Walk walk(pixels_of(swept, camera));
  if (walk.length() <= 0) return;
  const double half = std::min(std::clamp(mark.radius.value * camera.pixels_per_unit, 5.5 * size, 11 * size),
                               walk.length() / 7);
  const double shaft = walk.length() - half * 3.6;
  const auto aside = [&](Pixel from, Pixel to, double by) { return turned({0, by}, angle_of(to - from)); };
  const int steps = static_cast<int>(std::clamp(shaft / 4, 2.0, 400.0));
  const Pixel tip = walk.at(walk.length());
  const Pixel neck = walk.at(shaft);
  std::vector<Pixel> left;
  std::vector<Pixel> right;
  for (int i = 0; i <= steps; ++i) {
    const double along = shaft * i / steps;
    const Pixel step = aside(walk.at(along - half), walk.at(along + half), half * (0.3 + 0.7 * i / steps));
    left.push_back(walk.at(along) + step);
    right.push_back(walk.at(along) - step);
  }
  const Pixel barb = aside(neck, tip, half * 2.3);
  const Pixel sweep = (neck - tip) * 0.2;
  left.insert(left.end(), {neck + barb + sweep, tip, neck - barb + sweep});
  left.insert(left.end(), right.rbegin(), right.rend());
  trace_polygon(cr, left);
  stroke_and_keep(cr, faded(white, 0.5), 4 * size);
  fill_and_keep(cr, faded(colour, mark.tentative ? 0.2 : 0.5));
  if (!mark.tentative) return stroke(cr, faded(colour, 0.9), 1.4 * size);
  stroke(cr, faded(colour, 0.9), 1.4 * size, {5 * size, 4 * size});
}

void paint_drawing(cairo_t* cr, const Mark& mark, const Camera& camera, Colour colour, double size) {
  std::vector<Pixel> pixels = pixels_of(mark, camera);
  if (is_ring(mark)) {
    trace_circle(cr, pixels.front(), std::max(mark.radius.value * camera.pixels_per_unit, 5 * size));
  } else if (mark.radius > Length(0)) {
    return paint_broad_arrow(cr, mark, camera, colour, size);
  } else if (is_area(mark)) {
    pixels.pop_back();
    trace_polygon(cr, pixels);
    shade(cr, Box::of(camera.size), pixels.front(), colour, size);
  } else {
    trace(cr, pixels);
  }
  stroke_in_crayon(cr, colour, size, mark.tentative);
}

/// A beam that widens and fades, since only its direction is known.
void paint_bearing(cairo_t* cr, Pixel from, Pixel to, Colour colour, double size) {
  constexpr int steps = 12;
  const Pixel spread = turned(to - from, std::numbers::pi / 2) * 0.07;
  for (int i = 0; i < steps; ++i) {
    const double near = 1.0 * i / steps;
    const double far = (i + 1.0) / steps;
    trace_polygon(cr, {from, from + (to - from + spread) * far, from + (to - from - spread) * far});
    fill(cr, faded(colour, 0.022));
    trace(cr, {from + (to - from) * near, from + (to - from) * (near + 0.55 / steps)});
    stroke(cr, faded(colour, 1 - near * 0.85), 1.8 * size);
  }
}

void trace_horseman(cairo_t* cr) {
  trace_polygon(cr, {{-4.4, -1},  {2.2, -1.2}, {4.4, -4.4}, {5, -5.4},   {5.5, -4.2}, {7.6, -2},
                     {6.8, -1.2}, {5.2, -2},   {4, 1},      {6.6, 2.2},  {6.6, 4.8},  {5.7, 4.8},
                     {5.4, 3},    {2.6, 2.4},  {-2.2, 2.2}, {-3.8, 3.8}, {-6, 5.8},   {-6.6, 5.1},
                     {-4.9, 3},   {-5, 0.6},   {-7.6, 1.2}, {-6.6, -0.6}});
  trace_polygon(cr, {{-1.8, -1}, {-0.8, -4.8}, {1.2, -4.6}, {0.9, -1}});
  trace_circle(cr, {0.6, -6.2}, 1.3);
}

void paint_token(cairo_t* cr, MarkShape shape, const std::vector<Pixel>& pixels, Colour colour, double size) {
  const FreshPen pen(cr, pixels.front(), 0);
  cairo_scale(cr, size, size);
  if (shape == MarkShape::cross) {
    trace(cr, {{-6, -6}, {6, 6}});
    trace(cr, {{-6, 6}, {6, -6}});
    return stroke_backed(cr, colour, 3, false);
  }
  if (shape == MarkShape::rider) {
    trace_circle(cr, {}, token_radius);
    fill_and_keep(cr, white);
    stroke(cr, colour, 1.3);
    if (pixels.back().x < pixels.front().x) cairo_scale(cr, -1, 1);
    trace_horseman(cr);
    return fill(cr, colour);
  }
  // The burst is large enough to show round the blocks that fight on it.
  std::vector<Pixel> burst;
  for (int i = 0; i < 24; ++i)
    burst.push_back(turned({0, i % 2 == 0 ? 22.0 : 13.0}, i * std::numbers::pi / 12));
  trace_polygon(cr, burst);
  fill_and_keep(cr, rgb(0xffa23a));
  stroke(cr, rgb(0x9c3d08), 1);
  for (const double side : {-1, 1}) {
    trace(cr, {{-5.4 * side, 5.4}, {5.2 * side, -5.2}});
    trace(cr, {{-5 * side, 1.4}, {-1.4 * side, 5}});
  }
  stroke(cr, colour, 1.6);
}

/// Where a mark's text may stand: by a token or an arrow's head, or else somewhere along it.
std::vector<Box> anchors_of(const Mark& mark, const Camera& camera, const Style& style) {
  const std::vector<Pixel> pixels = pixels_of(mark, camera);
  const auto round = [&](Pixel at, double radius) {
    return Box::round(at, 0, 0).grown(radius * style.lettering);
  };
  if (is_token(mark)) return {round(pixels.front(), token_radius)};
  if (mark.shape == MarkShape::note) return {round(pixels.front(), 4)};
  if (is_ring(mark)) {
    const double radius = mark.radius.value * camera.pixels_per_unit;
    return {round(pixels.front() - Pixel{0, radius}, 2), round(pixels.front() + Pixel{0, radius}, 2)};
  }
  const Walk walk(pixels);
  if (mark.shape == MarkShape::stroke) {
    // Some part of a long drawing is likely to be in view.
    std::vector<Box> anchors;
    if (is_area(mark)) {
      const Shape area({Line(mark.points)}, camera.pixels_per_unit);
      Box extent = Box::round(pixels.front(), 0, 0);
      for (const Pixel& corner : pixels) extent = extent.with(corner);
      const Pixel to_plate = on_plate(mark.points.front(), camera.pixels_per_unit) - pixels.front();
      if (area.contains(extent.centre() + to_plate)) anchors.push_back(round(extent.centre(), 1));
    }
    for (const double share : {0.5, 0.3, 0.7, 0.1, 0.9})
      anchors.push_back(round(walk.at(walk.length() * share), mark.radius > Length(0) ? 9 : 4));
    return anchors;
  }
  if (mark.shape == MarkShape::arrow) return {round(pixels.back(), 7), round(walk.at(walk.length() / 2), 3)};
  return {round(walk.at(walk.length() / 2), 3), round(walk.at(walk.length() / 5), 3)};
}

}  // namespace

bool is_token(const Mark& mark) {
  return mark.shape == MarkShape::rider || mark.shape == MarkShape::cross || mark.shape == MarkShape::clash;
}

void paint_mark(cairo_t* cr, const Mark& mark, const Camera& camera, const Style& style) {
  if (mark.points.empty()) return;
  const FreshPen pen(cr);
  const std::vector<Pixel> pixels = pixels_of(mark, camera);
  const Colour colour = ink_of(mark, style);
  const double size = style.lettering;
  switch (mark.shape) {
    case MarkShape::arrow:
      return paint_arrow(cr, pixels, colour, mark.tentative, size);
    case MarkShape::line:
      trace(cr, pixels);
      return stroke_backed(cr, colour, 1.3 * size, mark.tentative);
    case MarkShape::stroke:
      return paint_drawing(cr, mark, camera, colour, size);
    case MarkShape::barrier:
      trace(cr, pixels);
      return stroke_backed(cr, colour, 3 * size, mark.tentative);
    case MarkShape::note:
      trace_circle(cr, pixels.front(), 3 * size);
      stroke_and_keep(cr, backing, 3 * size);
      return fill(cr, colour);
    case MarkShape::bearing:
      return paint_bearing(cr, pixels.front(), pixels[pixels.size() > 1 ? 1 : 0], colour, size);
    case MarkShape::ring:
      trace_circle(cr, pixels.front(), std::max(mark.radius.value * camera.pixels_per_unit, 5 * size));
      return stroke_backed(cr, colour, 1.6 * size, mark.tentative);
    case MarkShape::rider:
      trace(cr, pixels);
      stroke(cr, colour, 2 * size, {0.01, 5 * size});
      break;
    case MarkShape::cross:
    case MarkShape::clash:
      break;
  }
  paint_token(cr, mark.shape, pixels, colour, size);
}

void label_marks(const std::vector<Mark>& marks, const Camera& camera, const Style& style,
                 std::vector<Label>& labels, std::vector<Box>& obstacles) {
  const Font font{Face::sans, 13 * style.lettering};
  for (const Mark& mark : marks) {
    if (mark.points.empty()) continue;
    const std::vector<Box> anchors = anchors_of(mark, camera, style);
    if (is_token(mark)) obstacles.push_back(anchors.front());
    if (mark.text.empty()) continue;
    if (is_drawn_by_hand(mark)) {
      const Font hand{Face::serif_italic, 17 * style.lettering};
      labels.push_back({.things = anchors,
                        .wordings = {Text(mark.text, hand, {hand.size * 12, 10})},
                        .ink = {mixed(ink_of(mark, style), rgb(0), 0.15), rgb(0xfffdf4, 0.92)},
                        .essential = true});
      continue;
    }
    labels.push_back({.things = anchors,
                      .wordings = {Text(mark.text, font, {font.size * 26})},
                      .ink = {mixed(ink_of(mark, style), rgb(0), 0.25), faded(white, 0.9)},
                      .essential = true,
                      .on_slip = true});
  }
}

}  // namespace kriegsspiel::drawing
