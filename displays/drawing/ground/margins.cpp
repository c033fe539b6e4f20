#include "displays/drawing/ground/margins.hpp"

#include <fmt/core.h>

#include "displays/drawing/ground/board.hpp"
#include "displays/drawing/ground/table.hpp"
#include "displays/drawing/ink/palette.hpp"
#include "displays/drawing/ink/text.hpp"
#include "maps/ground/gazetteer.hpp"
#include "maps/text/language.hpp"

namespace kriegsspiel::drawing {
namespace {

Box edge_of(const Map& map, const Camera& camera) {
  return Box::spanning(to_pixel({}, camera), to_pixel({map.width.value, map.height.value}, camera));
}

/// The neat-line's outer rule or the table's rim, in the view.
Box frame_of(const Map& map, const Camera& camera, const Style& style) {
  return edge_of(map, camera).grown(is_table(map) ? rim_width(style) + 2 : 6);
}

std::string joined(std::initializer_list<std::string> parts) {
  std::string all;
  for (const std::string& part : parts) {
    if (!part.empty()) all += (all.empty() ? "" : "  ·  ") + part;
  }
  return all;
}

/// Returns where it ends on the right.
double paint_scale_bar(cairo_t* cr, const Map& map, const Camera& camera, Pixel start, const Font& font,
                       const Ink& ink) {
  const ScaleBar bar = scale_bar(camera.pixels_per_unit, std::min(font.size * 20, camera.size.width * 0.3));
  const double length = bar.length.value * camera.pixels_per_unit;
  const Text zero("0", font);
  const Text figure(describe(bar.length, map.scale), font);
  const double gap = font.size * 0.45;
  const double left = start.x + zero.width() + gap;
  const Box rule =
      Box{left, start.y - font.size * 0.2, left + length, start.y + font.size * 0.2}.in_whole_pixels();
  const double end = rule.right + gap + figure.width();
  trace_box(cr, Box{start.x, start.y - font.size * 0.3, end, start.y + font.size * 0.3}.grown(gap));
  fill(cr, ink.halo);
  trace_box(cr, rule.grown(0.5));
  stroke(cr, ink.colour, 1);
  for (int i = 0; i < bar.divisions; i += 2) {
    const double each = rule.width() / bar.divisions;
    trace_box(cr, {rule.left + i * each, rule.top, rule.left + (i + 1) * each, rule.bottom});
  }
  fill(cr, ink.colour);
  zero.paint(cr, {start.x, start.y - zero.height() / 2}, {ink.colour});
  figure.paint(cr, {rule.right + gap, start.y - figure.height() / 2}, {ink.colour});
  return end;
}

}  // namespace

ScaleBar scale_bar(double pixels_per_unit, double most_pixels) {
  const double most = std::max(most_pixels, 1.0) / pixels_per_unit;
  const double power = std::pow(10, std::floor(std::log10(most)));
  if (most >= 5 * power) return {Length(5 * power), 5};
  return most >= 2 * power ? ScaleBar{Length(2 * power), 4} : ScaleBar{Length(power), 5};
}

void paint_grid_letters(cairo_t* cr, const Map& map, const Camera& camera, const Style& style) {
  if (map.board) return paint_board_letters(cr, map, camera, style);
  const Palette palette = palette_of(style);
  const LetteredGrid grid = lettered_grid(map);
  const Font font{Face::serif_bold, 15 * style.lettering};
  const Box frame = frame_of(map, camera, style);
  const Box view = Box::of(camera.size);
  const double inset = font.size * 0.72;
  const double side = grid.side.value * camera.pixels_per_unit;
  if (side < font.size * 1.2) return;
  const auto letter = [&](const std::string& words, Pixel at) {
    Text(words, font).paint_centred(cr, at, {palette.ink, palette.margin});
  };
  // Each stands in the middle of as much of its column or row as can be seen.
  const Box seen = edge_of(map, camera).within(view);
  const Pixel origin = to_pixel({}, camera);
  for (int column = 0; column < grid.columns; ++column) {
    const Box strip =
        Box{origin.x + column * side, seen.top, origin.x + (column + 1) * side, seen.bottom}.within(seen);
    if (strip.width() < std::min(side * 0.3, font.size * 4)) continue;
    letter(column_letters(column), {strip.centre().x, std::max(frame.top - inset, inset)});
  }
  for (int row = 0; row < grid.rows; ++row) {
    const Box strip =
        Box{seen.left, origin.y - (row + 1) * side, seen.right, origin.y - row * side}.within(seen);
    if (strip.height() < std::min(side * 0.3, font.size * 4)) continue;
    letter(std::to_string(row + 1), {std::max(frame.left - inset, inset), strip.centre().y});
    if (frame.right + 2 * inset < view.right)
      letter(std::to_string(row + 1), {frame.right + inset, strip.centre().y});
  }
}

void paint_footing(cairo_t* cr, const Map& map, std::optional<int> contour_interval, const Camera& camera,
                   const Style& style) {
  const FreshPen pen(cr);
  const Palette palette = palette_of(style);
  const Font font{Face::serif, 14 * style.lettering};
  const Box frame = frame_of(map, camera, style);
  const Box room = Box::of(camera.size).grown(-font.size);
  const double y = std::min(frame.bottom + font.size * 1.1, room.bottom);
  // A narrow map lets its footing run wider than itself.
  const double width = std::min(room.width(), font.size * 44);
  const double left = std::max(room.left, std::min(frame.left, room.right - width));
  const double right = std::min(room.right, std::max(frame.right, left + width));
  const double end =
      paint_scale_bar(cr, map, camera, {left, y}, font, {palette.ink, faded(palette.margin, 0.9)});
  const double spare = right - end - font.size * 2;
  const Font small{Face::serif_italic, 12.5 * style.lettering};
  const std::string contours = contour_interval ? tr("Contours every {} m", *contour_interval) : "";
  Text note(joined({map.name, contours, map.credit}), small);
  if (note.width() > spare) note = Text(joined({contours, map.credit}), small);
  // The width goes in steps, so that a pan does not set the type anew for every frame.
  if (note.width() > spare) note = Text(map.credit, small, {std::max(std::floor(spare / 40) * 40, 80.0), 4});
  const double top = std::min(y - note.height() / 2, camera.size.height - note.height() - 2);
  if (note.width() == 0) return;
  trace_box(cr, {right - note.width() - 5, top - 1, right + 5, top + note.height() + 1});
  fill(cr, faded(palette.margin, 0.9));
  note.paint(cr, {right - note.width(), top}, {palette.faint_ink});
}

}  // namespace kriegsspiel::drawing
