#include "displays/drawing/pieces/tile.hpp"

#include <map>
#include <numbers>

#include "displays/drawing/ink/text.hpp"

namespace kriegsspiel::drawing {
namespace {

void paint_sign(cairo_t* cr, const std::string& sign, const Box& box, Colour ink, double weight) {
  const Pixel middle = box.centre();
  const double height = box.height();
  const bool on_foot = sign == "infantry" || sign == "airborne" || sign == "motorised";
  trace_box(cr, box);
  if (on_foot || sign == "scouts") trace(cr, {{box.left, box.bottom}, {box.right, box.top}});
  if (on_foot) trace(cr, {{box.left, box.top}, {box.right, box.bottom}});
  if (sign == "motorised") trace(cr, {{middle.x, box.top}, {middle.x, box.bottom}});
  if (sign == "armour") {
    const double reach = box.width() * 0.16;
    cairo_new_sub_path(cr);
    cairo_arc(cr, middle.x + reach, middle.y, height * 0.25, -std::numbers::pi / 2, std::numbers::pi / 2);
    cairo_arc(cr, middle.x - reach, middle.y, height * 0.25, std::numbers::pi / 2, std::numbers::pi * 1.5);
    cairo_close_path(cr);
  }
  stroke(cr, ink, weight);
  if (sign == "artillery") trace_circle(cr, middle, height * 0.22);
  if (sign == "airborne") trace_polygon(cr, {{box.left, box.bottom}, middle, {box.right, box.bottom}});
  if (sign == "headquarters") trace_box(cr, {box.left, box.top, middle.x, middle.y});
  fill(cr, ink);
}

}  // namespace

Block tile_of(const Symbol& symbol, Livery livery, Point at, const Camera& camera, const Style& style) {
  const double size = piece_size(style);
  const double side = std::round(std::clamp(0.72 * camera.pixels_per_unit, 23 * size, 72 * size));
  return {symbol.marking, livery, to_pixel(at, camera), side, side};
}

void spread_tiles(std::vector<Block>& blocks) {
  std::map<std::pair<long, long>, std::vector<Block*>> stacks;
  for (Block& block : blocks) {
    if (!is_tile(block.marking)) continue;
    block.facing.reset();
    block.moving = false;
    if (block.is_live()) stacks[{std::lround(block.at.x), std::lround(block.at.y)}].push_back(&block);
  }
  for (const auto& [place, stack] : stacks) {
    const int count = static_cast<int>(stack.size());
    if (count == 1) continue;
    const int columns = count <= 4 ? 2 : 3;
    const int rows = (count + columns - 1) / columns;
    const double whole = stack.front()->front;
    const double side = std::round(std::max(whole * 0.62, std::min(whole * 0.86, 24.0)));
    for (int i = 0; i < count; ++i) {
      const int row = i / columns;
      const int in_row = std::min(columns, count - row * columns);
      Block& block = *stack[static_cast<std::size_t>(i)];
      block.at = block.at + Pixel{i % columns - (in_row - 1) / 2.0, row - (rows - 1) / 2.0} * side;
      block.front = block.depth = side;
    }
  }
}

void paint_tile(cairo_t* cr, const Block& block, const Style& style) {
  const FreshPen pen(cr, {std::round(block.at.x), std::round(block.at.y)}, 0);
  const Tile tile = tile_in(block.marking);
  const double side = block.front;
  const Colour livery = colour_of(block.livery, style);
  const Colour ink = tile.hidden ? mixed(livery, rgb(0), 0.25) : white;
  const Box face = Box::round({}, side, side);
  // Clipped corners tell the sides apart for those who cannot tell the colours.
  const double cut = side * (block.livery == Livery::blue ? 0.03 : 0.16);
  const auto trace_card = [&](const Box& card) {
    trace_polygon(cr, {{card.left + cut, card.top},
                       {card.right - cut, card.top},
                       {card.right, card.top + cut},
                       {card.right, card.bottom - cut},
                       {card.right - cut, card.bottom},
                       {card.left + cut, card.bottom},
                       {card.left, card.bottom - cut},
                       {card.left, card.top + cut}});
  };
  if (!tile.hidden) {
    trace_card(face.shifted(Pixel{0.06, 0.08} * side));
    fill(cr, rgb(0, 0.4));
  }
  trace_card(face.grown(-0.5));
  fill_and_keep(cr, tile.hidden ? faded(mixed(white, livery, 0.1), 0.94) : livery);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
  if (tile.hidden) {
    stroke(cr, ink, std::max(1.0, side / 26), {side / 9, side / 13});
  } else {
    stroke(cr, mixed(livery, rgb(0), 0.6), 1);
  }
  const bool bare = tile.figures.empty();
  paint_sign(cr, tile.sign, Box::round({0, bare ? 0 : -side * 0.2}, side * 0.56, side * 0.35), ink,
             std::max(1.0, side / 24));
  const double type = std::round(side * (tile.figures.size() > 4   ? 0.3
                                         : tile.figures.size() > 3 ? 0.37
                                                                   : 0.42));
  Text(tile.figures, {Face::sans_bold, type}).paint_centred(cr, {0, side * 0.24}, {ink});
  if (block.state == UnitState::ready) return;
  trace_polygon(
      cr, {{face.right, face.top}, {face.right - side * 0.3, face.top}, {face.right, face.top + side * 0.3}});
  fill(cr, rgb(0x101010));
}

}  // namespace kriegsspiel::drawing
