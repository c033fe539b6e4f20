#include "displays/drawing/pieces/blind.hpp"

#include <map>

#include "displays/drawing/ink/text.hpp"
#include "displays/drawing/pieces/marking.hpp"
#include "displays/picture/terms.hpp"
#include "maps/text/language.hpp"

namespace kriegsspiel::drawing {
namespace {

constexpr Colour ivory = rgb(0xfdf8e8);
constexpr Colour soot = rgb(0x17120d);

bool is_all_badge(const Block& blind) { return blind.marking == "counter" || blind.marking == "reserve"; }

KnownUnit folded(const std::vector<KnownUnit>& units, const KnownPiece& piece) {
  std::vector<KnownUnit> members;
  std::ranges::copy_if(units, std::back_inserter(members),
                       [&](const KnownUnit& unit) { return unit.piece && unit.piece->id == piece.id; });
  const auto is_lost = [](const KnownUnit& unit) { return unit.state == UnitState::destroyed; };
  if (!std::ranges::all_of(members, is_lost)) std::erase_if(members, is_lost);
  std::map<std::string, int> by_arm;
  KnownUnit whole = members.front();
  whole.id = piece.id;
  whole.name = piece.name;
  whole.strength = whole.full_strength = 0;
  if (piece.is_false) return whole;
  for (const KnownUnit& member : members) {
    by_arm[member.symbol.marking] += member.strength;
    whole.strength += member.strength;
  }
  whole.symbol = std::ranges::max(members, {}, [&](const KnownUnit& unit) {
                   return by_arm[unit.symbol.marking];
                 }).symbol;
  return whole;
}

/// As large as fits in the box.
void write_in(cairo_t* cr, const std::string& words, const Box& box, const Ink& ink) {
  constexpr double size = 24;
  const Text text(words, {Face::sans_bold, size});
  if (text.width() <= 0) return;
  const FreshPen pen(cr, box.centre(), 0);
  const double scale = std::min(box.height() / size, box.width() / text.width());
  cairo_scale(cr, scale, scale);
  text.paint_curved(cr, {}, 0, 0, ink);
}

/// A cardboard lid, tied with string.
void paint_lid(cairo_t* cr, const Box& lid) {
  const double unit = lid.height() / 38;
  const Colour card = rgb(0xd0a266);
  trace_box(cr, lid);
  fill(cr, mixed(card, soot, 0.38));
  const Box top{lid.left, lid.top, lid.right - 2.5 * unit, lid.bottom - 3.5 * unit};
  trace_box(cr, top);
  fill_and_keep(cr, card);
  trace_box(cr, lid);
  trace(cr, {{top.right, top.bottom}, {lid.right, lid.bottom}});
  stroke(cr, mixed(card, soot, 0.75), unit);
  trace(cr, {{lid.left, -unit}, {top.right, -unit}, {lid.right, 2 * unit}});
  trace(cr, {{-unit, lid.top}, {-unit, top.bottom}, {unit, lid.bottom}});
  stroke_and_keep(cr, faded(soot, 0.6), 2.8 * unit);
  stroke(cr, ivory, 1.5 * unit);
}

/// Rings of mines inside a wire.
void paint_field(cairo_t* cr, const Block& blind, Colour livery) {
  const double size = blind.blind->size;
  const double radius = blind.front / 2;
  trace_blind(cr, blind);
  fill_and_keep(cr, faded(mixed(ivory, livery, 0.1), 0.85));
  stroke_and_keep(cr, ivory, 3.4 * size);
  stroke(cr, mixed(livery, soot, 0.3), 2 * size, {3 * size, 3.6 * size});
  const double gap = std::max(8 * size, radius / 3.5);
  for (double ring = radius - gap * 0.7; ring > 13 * size; ring -= gap) {
    const int mines = static_cast<int>(2 * std::numbers::pi * ring / gap);
    for (int mine = 0; mine < mines; ++mine)
      trace_circle(cr, turned({0, ring}, 2 * std::numbers::pi * mine / mines), gap * 0.23);
  }
  fill(cr, soot);
}

/// Stripes and a black band, which nothing real has.
void paint_falsehood(cairo_t* cr, const Block& badge) {
  {
    const FreshPen pen(cr);
    trace_outline(cr, badge);
    cairo_clip(cr);
    const double gap = badge.depth / 3.6;
    for (int i = -8; i <= 8; ++i)
      trace(cr, {{i * gap - badge.depth, badge.depth}, {i * gap + badge.depth, -badge.depth}});
    stroke(cr, faded(white, 0.85), gap * 0.34);
  }
  const Box band = Box::round({}, 38 * badge.blind->size, 13 * badge.blind->size);
  trace_box(cr, band);
  fill(cr, soot);
  write_in(cr, capitals(word_for_false(badge.marking)), Box::round({}, band.width() * 0.92, band.height()),
           {white});
}

}  // namespace

const std::vector<std::string>& blind_markings() {
  static const std::vector<std::string> markings{"counter", "marker", "box", "minefield", "reserve"};
  return markings;
}

std::string word_for_false(const std::string& marking) {
  return marking == "box" ? tr_in("box", "empty") : term_for(marking == "counter" ? "decoy" : "dummy");
}

std::vector<KnownUnit> shown_units(const Picture& picture) {
  std::vector<KnownUnit> shown;
  for (const KnownUnit& unit : picture.units) {
    if (unit.off_map) continue;
    if (!unit.piece) {
      shown.push_back(unit);
    } else if (std::ranges::none_of(
                   shown, [&](const KnownUnit& one) { return one.piece && one.id == unit.piece->id; })) {
      shown.push_back(folded(picture.units, *unit.piece));
    }
  }
  return shown;
}

Block blind_of(const Symbol& symbol, Livery livery, Point at, const Camera& camera, const Style& style) {
  const double size = piece_size(style);
  Pixel extent = Pixel{37, 35} * size;
  if (symbol.marking == "marker") extent = Pixel{42, 42} * size;
  if (symbol.marking == "reserve") extent = Pixel{74, 30} * size;
  if (symbol.marking == "box") extent = Pixel{54, 43} * size;
  if (symbol.marking == "minefield") {
    extent = Pixel{1, 1} * std::max(symbol.front.value * camera.pixels_per_unit, 42 * size);
  }
  return {.marking = symbol.marking,
          .livery = livery,
          .at = to_pixel(at, camera),
          .front = extent.x,
          .depth = extent.y,
          .blind = Blind{.size = size}};
}

Block badge_of(const Block& blind) {
  Block badge = blind;
  if (is_all_badge(blind)) return badge;
  const Pixel extent = (blind.marking == "minefield" ? Pixel{24, 20} : Pixel{30, 27}) * blind.blind->size;
  badge.front = extent.x;
  badge.depth = extent.y;
  return badge;
}

void trace_blind(cairo_t* cr, const Block& blind) {
  if (is_all_badge(blind)) return trace_outline(cr, blind);
  if (blind.marking == "box") return trace_box(cr, Box::round({}, blind.front, blind.depth));
  trace_circle(cr, {}, blind.front / 2);
}

void paint_base(cairo_t* cr, const Block& blind, const Style& style) {
  const Colour livery = colour_of(blind.livery, style);
  if (blind.marking == "minefield") return paint_field(cr, blind, livery);
  const double size = blind.blind->size;
  if (blind.presence == Presence::in_sight) {
    const FreshPen pen(cr, Pixel{2.6, 3.2} * size, 0);
    trace_blind(cr, blind);
    fill(cr, faded(soot, 0.45));
  }
  if (blind.marking == "box") return paint_lid(cr, Box::round({}, blind.front, blind.depth));
  trace_blind(cr, blind);
  fill_and_keep(cr, ivory);
  if (is_all_badge(blind)) return stroke(cr, ivory, 4.4 * size);
  stroke(cr, mixed(livery, soot, 0.4), 1.5 * size);
}

void paint_face(cairo_t* cr, const Block& badge, Colour ink, const Style& style) {
  const Blind& blind = *badge.blind;
  const double width =
      badge.front * (badge.livery == Livery::blue || badge.livery == Livery::red ? 0.86 : 0.7);
  if (blind.is_false) {
    paint_falsehood(cr, badge);
  } else if (blind.strength > 0) {
    const Box sign = Box::round({}, badge.front * 0.56, badge.depth * 0.3);
    write_in(cr, std::to_string(blind.strength),
             Box::round({0, badge.depth * 0.2}, width * 0.94, badge.depth * 0.48), {ink});
    const FreshPen pen(cr, {0, -badge.depth * 0.21}, 0);
    trace_box(cr, sign);
    stroke(cr, ink, blind.size);
    paint_marking(cr, blind.arm, sign, ink, style);
  } else {
    return write_in(cr, blind.number, Box::round({}, width, badge.depth * 0.8), {ink});
  }
  if (blind.number.empty()) return;
  // The owner's face is taken, so the number that the enemy reads goes on a tab.
  const double height = 13 * blind.size;
  const Box tab = Box::round({0, -badge.depth / 2 - height * 0.4},
                             height * (blind.number.size() > 2 ? 2.1 : 1.5), height);
  trace_box(cr, tab);
  fill_and_keep(cr, ivory);
  stroke(cr, soot, 0.8 * blind.size);
  write_in(cr, blind.number, Box::round(tab.centre(), tab.width() * 0.88, height), {soot});
}

}  // namespace kriegsspiel::drawing
