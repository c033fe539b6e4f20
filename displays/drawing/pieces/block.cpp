#include "displays/drawing/pieces/block.hpp"

#include <tuple>

#include "displays/drawing/ink/box_index.hpp"
#include "displays/drawing/ink/palette.hpp"
#include "displays/drawing/pieces/blind.hpp"
#include "displays/drawing/pieces/fan.hpp"
#include "displays/drawing/pieces/layers.hpp"
#include "displays/drawing/pieces/marking.hpp"
#include "displays/drawing/pieces/ships.hpp"
#include "displays/drawing/pieces/tile.hpp"

namespace kriegsspiel::drawing {
namespace {

/// The measure of a block's trimmings, which stop growing with it when it is large.
double trim(const Block& block) {
  return block.blind ? 1.2 * block.blind->size : std::min(std::min(block.depth, block.front) / 11, 1.8);
}

/// One for repulsed, two for defeated, three for routed.
int chevrons(const Block& block) {
  return block.state == UnitState::destroyed ? 0 : static_cast<int>(block.state);
}

double reach_ahead(const Block& block) {
  // The tab with its number.
  if (block.blind && !block.blind->number.empty() && (block.blind->is_false || block.blind->strength > 0))
    return std::max(block.depth / 2, badge_of(block).depth / 2 + 12 * block.blind->size);
  return block.depth / 2 + trim(block) * (block.moving ? 13 : block.facing ? 4.4 : 0);
}
double reach_behind(const Block& block) {
  return block.depth / 2 + (chevrons(block) > 0 ? trim(block) * (4 + 3.6 * chevrons(block)) : 0);
}

/// An old report fades, but stays readable.
double opacity(const Block& block, const Style& style) {
  constexpr double half_life = 8;
  const double faintest = style.high_contrast ? 0.75 : 0.55;
  if (block.presence == Presence::gone) return faintest;
  return std::lerp(faintest, 1.0, std::exp2(-std::max(block.age, 0) / half_life));
}

void paint_glow(cairo_t* cr, const Block& block, const Style& style) {
  const FreshPen pen(cr, block.at, block.angle());
  (block.blind ? trace_blind : trace_outline)(cr, block);
  const Colour glow = palette_of(style).news;
  stroke_and_keep(cr, faded(glow, 0.35), (block.blind ? 20 : 16) * trim(block));
  stroke(cr, glow, (block.blind ? 12 : 9) * trim(block));
}

void paint_wreck(cairo_t* cr, const Block& block, Colour colour) {
  const FreshPen pen(cr, block.at, 0);
  const double arm = 4.5 * trim(block);
  trace(cr, {{-arm, -arm}, {arm, arm}});
  trace(cr, {{-arm, arm}, {arm, -arm}});
  stroke_and_keep(cr, faded(white, 0.7), 4.4 * trim(block));
  stroke(cr, faded(colour, 0.8), 2.2 * trim(block));
}

/// A nose on the front, or an arrow if it is on the move.
void paint_direction(cairo_t* cr, const Block& block, Colour colour) {
  const double unit = trim(block);
  const double front = -block.depth / 2;
  const double tip = -reach_ahead(block);
  if (block.moving) {
    const double neck = tip + 6.5 * unit;
    trace_polygon(cr, {{-unit, front},
                       {-unit, neck},
                       {-4 * unit, neck},
                       {0, tip},
                       {4 * unit, neck},
                       {unit, neck},
                       {unit, front}});
  } else if (!is_hull(block.marking)) {
    trace_polygon(cr, {{-4.2 * unit, front}, {0, tip}, {4.2 * unit, front}});
  }
  stroke_and_keep(cr, faded(white, 0.8 * colour.alpha), 1.6 * unit);
  fill(cr, colour);
}

void paint_chevrons(cairo_t* cr, const Block& block, Colour ink) {
  const double unit = trim(block);
  for (int i = 0; i < chevrons(block); ++i) {
    const double y = block.depth / 2 + (2.4 + 3.6 * i) * unit;
    trace(cr, {{-5.5 * unit, y}, {0, y + 3.6 * unit}, {5.5 * unit, y}});
  }
  stroke_and_keep(cr, faded(white, 0.9 * ink.alpha), 4 * unit);
  stroke(cr, ink, 1.7 * unit);
}

Colour edge_of(const Block& block, const Style& style) {
  const double darker = block.presence == Presence::in_sight ? 0.6 : 0.25;
  return faded(mixed(colour_of(block.livery, style), rgb(0), darker), opacity(block, style));
}

/// What sticks out from a block lies under all blocks, so that a close column stays tidy.
void paint_trimmings(cairo_t* cr, const Block& block, const Style& style) {
  const FreshPen pen(cr, block.at, block.angle());
  const double strength = opacity(block, style);
  if (block.blind) {
    paint_base(cr, block, style);
  } else {
    trace_outline(cr, block);
    stroke(cr, faded(white, 0.8 * strength), 3.4 * trim(block));
  }
  if (block.facing) {
    paint_direction(cr, block,
                    block.moving ? faded(colour_of(block.livery, style), strength) : edge_of(block, style));
  }
  paint_chevrons(cr, block, faded(palette_of(style).ink, strength));
}

void paint_ghost(cairo_t* cr, const Block& block, const Style& style) {
  const FreshPen pen(cr, block.at, block.angle());
  const double unit = trim(block);
  const Box face = Box::round({}, block.front, block.depth).grown(2 * unit);
  trace_outline(cr, block);
  fill_and_keep(cr, faded(white, 0.5));
  stroke(cr, edge_of(block, style), 1.1 * unit, {2.4 * unit, 2.6 * unit});
  trace(cr, {{face.left, face.bottom}, {face.right, face.top}});
  stroke(cr, edge_of(block, style), 1.5 * unit);
}

/// The share of its front that a block has lost is blackened, from its right.
void paint_losses(cairo_t* cr, const Block& block, double strength) {
  if (block.lost <= 0) return;
  const FreshPen pen(cr, {}, 0);
  trace_outline(cr, block);
  cairo_clip(cr);
  trace_box(cr, Box::spanning({block.front * (0.5 - block.lost), -block.depth}, {block.front, block.depth}));
  fill(cr, faded(rgb(0), strength));
}

void paint_body(cairo_t* cr, const Block& block, const Style& style) {
  const FreshPen pen(cr, block.at, block.angle());
  const Colour livery = colour_of(block.livery, style);
  const double strength = opacity(block, style);
  const double unit = trim(block);
  const bool solid = block.presence == Presence::in_sight;
  trace_outline(cr, block);
  fill(cr, solid ? livery : faded(mixed(white, livery, 0.2 * strength), 0.6 + 0.4 * strength));
  paint_losses(cr, block, solid ? 0.75 : 0.3 * strength);
  const Colour ink = solid ? mixed(white, livery, 0.08) : faded(livery, 0.8 * strength);
  if (is_hull(block.marking)) {
    paint_deck(cr, block.marking, Box::round({}, block.front, block.depth), ink);
  } else if (!block.blind) {  // A question mark stays upright.
    const FreshPen sign(cr, {}, block.marking == "unknown" ? -block.angle() : 0);
    const double inset = block.livery == Livery::blue ? 0 : std::min(block.front * 0.25, block.depth * 0.5);
    paint_marking(cr, block.marking, Box::round({}, block.front - inset, block.depth), ink, style);
  }
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
  trace_outline(cr, block);
  if (solid) {
    stroke(cr, edge_of(block, style), 1.3 * unit);
  } else {
    stroke(cr, edge_of(block, style), 1.6 * unit, {4.2 * unit, 1.7 * unit});
  }
  if (block.blind) paint_face(cr, block, solid ? white : livery, style);
}

/// A block that is drawn larger than life gives some of that back when its neighbours are close.
void make_room(Block& block, const Symbol& symbol, const std::vector<Block>& all, const BoxIndex& places,
               const Camera& camera) {
  double share = 1;
  const double reach = 2 * std::max(block.front, block.depth);
  for (const std::size_t near : places.meeting(Box::round(block.at, 0, 0).grown(reach))) {
    const Block& other = all[near];
    if (&other == &block || length_of(other.at - block.at) > reach) continue;
    if (!other.is_live() || other.marking == "commander" || other.blind) continue;
    const Pixel off = turned(other.at - block.at, -block.angle());
    share = std::min(share, std::max(std::abs(off.x) / block.front, std::abs(off.y) / block.depth) * 0.8);
  }
  constexpr double least_share = 0.76;
  share = std::max(share, least_share);
  // A front is kept to scale only if it is known which way it runs.
  block.front = std::max(block.front * share, block.facing ? symbol.front.value * camera.pixels_per_unit : 0);
  block.depth = std::max(block.depth * share, symbol.depth.value * camera.pixels_per_unit);
}

Block unit_block(const KnownUnit& unit, const Picture& picture, const Camera& camera, const Style& style) {
  Block block = block_of(unit.piece ? unit.piece->symbol : unit.symbol, unit.livery, unit.at, camera, style);
  if (!block.blind) block.facing = unit.facing;
  if (block.blind && unit.piece)
    block.blind = {block.blind->size, unit.piece->number, unit.symbol.marking,
                   block.marking == "minefield" ? 0 : unit.strength, unit.piece->is_false};
  block.age = picture.turn - unit.as_of;
  block.presence = block.age > 0 ? Presence::reported : Presence::in_sight;
  block.state = unit.state;
  if (unit.strength > 0 && unit.strength < unit.full_strength)
    block.lost = 1 - static_cast<double>(unit.strength) / unit.full_strength;
  return block;
}

Block contact_block(const Contact& contact, const Picture& picture, const Camera& camera,
                    const Style& style) {
  Block block = block_of(contact.symbol, contact.livery, contact.at, camera, style);

  block.presence = contact.gone ? Presence::gone : contact.in_sight ? Presence::in_sight : Presence::reported;
  block.age = block.presence == Presence::in_sight ? 0 : picture.turn - contact.seen;
  block.is_new = contact.noticed > picture.new_after && !contact.gone;
  if (block.blind) {
    block.blind->number = contact.label.empty() ? "?" : contact.label;
    return block;
  }
  block.facing = contact.heading;
  // A model on a table has a heading even where it stands.
  const bool is_model = picture.chart != nullptr && picture.chart->look() == Look::table;
  block.moving = contact.heading && !contact.gone && !is_model;
  block.lost = contact.gone ? 0 : std::max(0.0, 1 - blocks_in(contact.size));
  return block;
}

}  // namespace

bool Block::operator==(const Block& other) const {
  // By position, so that a member that is added cannot be forgotten here.
  const auto all_of = [](const Block& block) {
    const auto& [a, b, place, c, d, e, f, g, h, i, j, k, l, tie] = block;
    return std::tuple_cat(std::tie(place.x, place.y, a, b, c, d, e, f, g, h, i, j, k, l),
                          std::tuple(tie.has_value(), block.true_place().x, block.true_place().y));
  };
  return all_of(*this) == all_of(other);
}

Box Block::bounds() const {
  const Pixel way = turned({1, 0}, angle());
  Box box = Box::round(at, 0, 0);
  for (const Pixel corner :
       {Pixel{-front, -depth} * 0.5, Pixel{front, -depth} * 0.5, Pixel{-front, depth} * 0.5,
        Pixel{front, depth} * 0.5, Pixel{0, -reach_ahead(*this)}, Pixel{0, reach_behind(*this)}}) {
    box = box.with(at + way * corner.x + Pixel{-way.y, way.x} * corner.y);
  }
  return is_new ? box.grown(2.5 * trim(*this)) : box;
}

double Block::pixels_from(Pixel pixel) const {
  if (marking == "minefield") return std::max(length_of(pixel - at) - front / 2, 0.0);
  const Pixel on_face = turned(pixel - at, -angle());
  return length_of(on_face - Box::round({}, front, depth).nearest_to(on_face));
}

void Block::shift(Pixel by) {
  at = at + by;
  if (tied_to) tied_to = *tied_to + by;
}

double piece_size(const Style& style) { return std::pow(style.lettering, style.lettering < 1 ? 1.4 : 0.6); }

Block block_of(const Symbol& symbol, Livery livery, Point at, const Camera& camera, const Style& style) {
  if (is_tile(symbol.marking)) return tile_of(symbol, livery, at, camera, style);
  if (std::ranges::count(blind_markings(), symbol.marking) > 0)
    return blind_of(symbol, livery, at, camera, style);

  const double size = piece_size(style);
  if (is_hull(symbol.marking)) {
    const double length = std::max(symbol.depth.value * camera.pixels_per_unit, 30 * size);
    return {symbol.marking, livery, to_pixel(at, camera), std::max(length * 0.16, 11 * size), length};
  }
  const bool commander = symbol.marking == "commander";
  const bool detachment = symbol.marking == "patrol" || symbol.marking == "picket";
  const double least_front = (commander ? 16 : detachment ? 14 : 23) * size;
  const double least_depth = (commander ? 16 : detachment || symbol.marking == "unknown" ? 14 : 11) * size;
  const double front = std::max(symbol.front.value * camera.pixels_per_unit, least_front);
  const double depth =
      std::max({symbol.depth.value * camera.pixels_per_unit, least_depth, std::min(front * 0.36, 24 * size)});
  return {symbol.marking, livery, to_pixel(at, camera), front, depth};
}

std::vector<Block> blocks_of(const Picture& picture, const Camera& view, const Style& style) {
  // They are laid out on the plate, so that no pan can tip a close decision.
  const Camera camera{.pixels_per_unit = view.pixels_per_unit};
  std::vector<Block> blocks;
  const std::vector<KnownUnit> shown = shown_units(picture);
  blocks.reserve(shown.size() + picture.contacts.size());
  for (const KnownUnit& unit : shown) blocks.push_back(unit_block(unit, picture, camera, style));
  for (const Contact& contact : picture.contacts)
    blocks.push_back(contact_block(contact, picture, camera, style));
  const std::size_t units = shown.size();
  std::vector<Box> middles;
  middles.reserve(blocks.size());
  for (const Block& block : blocks) middles.push_back(Box::round(block.at, 0, 0));
  const BoxIndex places(std::move(middles));
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    if (blocks[i].marking == "commander" || is_tile(blocks[i].marking) || blocks[i].blind) continue;
    make_room(blocks[i], i < units ? shown[i].symbol : picture.contacts[i - units].symbol, blocks, places,
              camera);
  }
  spread_tiles(blocks);
  const Map* chart = picture.chart.get();
  fan_out(blocks, chart == nullptr ? std::nullopt
                                   : std::optional(Box::spanning(
                                         to_pixel({}, camera),
                                         to_pixel({chart->width.value, chart->height.value}, camera))));
  for (Block& block : blocks) block.shift(to_pixel({}, view));
  return blocks;
}

void trace_outline(cairo_t* cr, const Block& block) {
  if (is_hull(block.marking)) return trace_hull(cr, block);
  const double x = block.front / 2;
  const double y = block.depth / 2;
  const double cut = std::min(x, y) * (block.blind && block.livery != Livery::red ? 0.34 : 0.62);
  switch (block.livery) {
    case Livery::blue:
      return trace_polygon(cr, {{-x, -y}, {x, -y}, {x, y}, {-x, y}});
    case Livery::red:
      return trace_polygon(cr, {{cut * 0.7 - x, -y},
                                {x - cut * 0.7, -y},
                                {x + cut * 0.4, 0},
                                {x - cut * 0.7, y},
                                {cut * 0.7 - x, y},
                                {-x - cut * 0.4, 0}});
    case Livery::green:
      cairo_new_sub_path(cr);
      cairo_arc(cr, std::max(x - y, 0.0), 0, y, -std::numbers::pi / 2, std::numbers::pi / 2);
      cairo_arc(cr, -std::max(x - y, 0.0), 0, y, std::numbers::pi / 2, std::numbers::pi * 1.5);
      return cairo_close_path(cr);
    case Livery::ochre:
      return trace_polygon(cr, {{-x, -y}, {x, -y}, {x - cut, y}, {cut - x, y}});
    case Livery::violet:
      return trace_polygon(cr, {{-x, -y}, {x, -y}, {x - cut, 0}, {x, y}, {-x, y}, {cut - x, 0}});
    case Livery::grey:
      return trace_polygon(cr, {{cut - x, -y}, {x, -y}, {x - cut, y}, {-x, y}});
  }
}

void draw_layer(cairo_t* cr, const Block& block, BlockLayer layer, const Style& style) {
  if (layer == BlockLayer::glow) {
    if (block.is_new) paint_glow(cr, block, style);
  } else if (layer == BlockLayer::body) {
    if (block.is_live() && !is_tile(block.marking))
      paint_body(cr, block.blind ? badge_of(block) : block, style);
  } else if (block.is_live()) {
    (is_tile(block.marking) ? paint_tile : paint_trimmings)(cr, block, style);
  } else if (block.presence == Presence::gone) {
    paint_ghost(cr, block, style);
  } else {
    paint_wreck(cr, block, colour_of(block.livery, style));
  }
}

Box inked_bounds(const Block& block) {
  const double points_and_shadows = 0.2 * std::min(block.front, block.depth);
  return block.bounds().grown(2 + points_and_shadows + trim(block) * (block.blind ? 12 : 8));
}

void paint_selection(cairo_t* cr, const Block& block) {
  const FreshPen pen(cr, block.at, block.angle());
  trace_box(cr, Box::round({}, block.front, block.depth).grown(2 + 2.5 * trim(block)));
  stroke_and_keep(cr, rgb(0x101010), 4);
  stroke(cr, rgb(0x5ff2ff), 2);
}

}  // namespace kriegsspiel::drawing
