#include "displays/drawing/sheet.hpp"

#include "displays/drawing/ink/palette.hpp"
#include "displays/drawing/ink/text.hpp"
#include "displays/drawing/panel/panel.hpp"

namespace kriegsspiel {

using namespace drawing;

namespace {

/// 1 at 1920 × 1080. A very wide or very tall sheet goes by its tighter side.
double size_of(PixelSize sheet) {
  const double width = std::max(sheet.width, 1);
  const double height = std::max(sheet.height, 1);
  return std::min({std::sqrt(width * height) / 1440, width / 1500, height / 1080});
}

bool paint_side(cairo_t* cr, const Picture& picture, PixelSize sheet, const Style& style) {
  Box panel = Box::of(sheet);
  panel.left = map_area(sheet).width;
  return paint_panel(cr, picture, panel, size_of(sheet), style);
}

}  // namespace

bool listings_fit(const Picture& picture, PixelSize sheet, const Style& style) {
  if (picture.listings.empty()) return true;
  const Surface nowhere(cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1));
  return paint_side(Context(cairo_create(nowhere.get())).get(), picture, sheet, style);
}

PixelSize map_area(PixelSize sheet) {
  constexpr double panel_width = 500;
  return {std::max(sheet.width - static_cast<int>(std::lround(panel_width * size_of(sheet))), 0),
          sheet.height};
}

void paint_sheet(cairo_t* cr, MapPainter& painter, const Picture& picture, PixelSize sheet,
                 const Camera& camera, const Style& style) {
  const double size = size_of(sheet);
  Style enlarged = style;
  // The map's small letters shrink less than the panel's large ones, so that they stay legible.
  enlarged.lettering *= 1.3 * (size < 1 ? std::pow(size, 0.6) : size);
  painter.paint(cr, picture, camera, enlarged);
  paint_side(cr, picture, sheet, style);
}

void paint_countdown(cairo_t* cr, PixelSize sheet, int width, const std::string& words) {
  const double scale = size_of(sheet);
  const Text text(words, {Face::serif_bold, 40 * scale});
  // It lies in the margin between the scale bar and the credit, and is wide enough for any digits.
  const double across = std::max(text.width() + 48 * scale, 460 * scale);
  const Box plate =
      Box::round({width / 2.0, sheet.height - 28 * scale}, across, 56 * scale).in_whole_pixels();
  const FreshPen pen(cr);
  trace_box(cr, plate);
  fill(cr, rgb(0x1f2824));
  trace_box(cr, plate.grown(-5 * scale));
  stroke(cr, rgb(0xb89c62), 1.5 * scale);
  text.paint_centred(cr, plate.centre(), {Palette{}.margin});
}

void paint_curtain(cairo_t* cr, PixelSize size, const std::string& heading, const std::string& note) {
  const Box screen = Box::of(size);
  const FreshPen pen(cr, screen);
  const double scale = size_of(size);
  const Colour gold = rgb(0xb89c62);
  trace_box(cr, screen);
  fill(cr, rgb(0x1f2824));
  trace_box(cr, screen.grown(-40 * scale));
  stroke(cr, faded(gold, 0.7), 3 * scale);
  trace_box(cr, screen.grown(-50 * scale));
  stroke(cr, faded(gold, 0.7), scale);

  // A screen's number must be read at a glance from anywhere.
  const bool is_number = heading.size() <= 2;
  const Wrap wrap{screen.width() * 0.8, 3, true};
  const Text large(heading, {Face::serif_bold, (is_number ? 480 : 110) * scale}, wrap);
  const Text small(note, {Face::serif_italic, 46 * scale}, wrap);
  const double below = note.empty() ? 0 : small.height() + 24 * scale;
  large.paint_centred(cr, screen.centre() - Pixel{0, below / 2}, {Palette{}.margin});
  small.paint_centred(cr, screen.centre() + Pixel{0, large.height() / 2 + 12 * scale}, {gold});
}

}  // namespace kriegsspiel
