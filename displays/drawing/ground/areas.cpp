#include <array>

#include "displays/drawing/ground/layers.hpp"
#include "maps/ground/walls.hpp"

namespace kriegsspiel::drawing {
namespace {

/// A texture is made of a few variants of one small sign, drawn about the origin within 7 pixels of it.
constexpr int variants = 4;
constexpr double sign_reach = 7;

void draw_tree(cairo_t* cr, const Palette& palette, int variant) {
  trace(cr, {{0, 1}, {0, 4.4}, {3.2, 4.4}});
  stroke(cr, faded(palette.wood_edge, 0.8), 0.8);
  if (variant == 0) {
    trace_polygon(cr, {{0, -5}, {2.9, 2.4}, {-2.9, 2.4}});
    fill(cr, faded(palette.wood_edge, 0.85));
    return;
  }
  const double radius = 2.2 + 0.3 * variant;
  trace_circle(cr, {0, -0.8}, radius);
  fill_and_keep(cr, palette.tree);
  stroke(cr, faded(palette.wood_edge, 0.75), 0.6);
  cairo_arc(cr, 0, -0.8, radius - 0.3, -0.7, 2);
  stroke(cr, faded(palette.wood_edge, 0.8), 1.1);
}

void draw_reeds(cairo_t* cr, const Palette& palette, int variant) {
  trace(cr, {{-6, 2}, {6, 2}});
  trace(cr, {{-3.0 + variant, 4.4}, {2.0 + variant, 4.4}});
  if (variant > 0) {
    for (const double lean : {-1, 0, 1}) trace(cr, {{lean * 1.5, 2}, {lean * 3, std::abs(lean) * 1.2 - 3}});
  }
  stroke(cr, palette.water_edge, 0.75);
}

void draw_tussock(cairo_t* cr, const Palette& palette, int variant) {
  if (variant < 2) {
    for (const double lean : {-1.5, -0.5, 0.5, 1.5}) {
      trace(cr, {{lean * 1.3, 2}, {lean * 2.2, std::abs(lean) * 1.2 - 1.8}});
    }
  } else {
    for (const Pixel stone : {Pixel{-2.5, 1}, Pixel{1.5, 4.5 - variant}, Pixel{variant - 2.5, -2}}) {
      trace_circle(cr, stone, 0.35);
    }
  }
  stroke(cr, faded(palette.height_ink, 0.7), 0.75);
}

void draw_crag(cairo_t* cr, const Palette& palette, int variant) {
  const Pixel peak{variant * 0.6 - 1, -4};
  trace(cr, {{-6, 3}, peak, {6, 3}});
  for (const double foot : {1.5, 3.7}) trace(cr, {peak, {foot, 3}});
  stroke(cr, faded(palette.height_ink, 0.8), 0.75);
}

struct Cover {
  Colour tint;
  Colour edge = no_colour;
  void (*draw_sign)(cairo_t*, const Palette&, int) = nullptr;
  double spacing = 0;
};

Cover cover_of(AreaKind kind, const Palette& palette) {
  switch (kind) {
    case AreaKind::wood:
      return {palette.wood, palette.wood_edge, draw_tree, 14};
    case AreaKind::marsh:
      return {palette.marsh, no_colour, draw_reeds, 17};
    case AreaKind::rough:
      return {palette.rough, no_colour, draw_tussock, 16};
    case AreaKind::water:
      return {palette.water, palette.water_edge};
    case AreaKind::mountain:
      return {faded(palette.shadow, 0.3), no_colour, draw_crag, 18};
    case AreaKind::village:
      break;
  }
  return {palette.village};
}

struct Sign {
  Pixel at;
  int variant = 0;
};

bool spans(const std::vector<double>& crossings, double left, double right) {
  const auto next = std::ranges::upper_bound(crossings, left);
  return (next - crossings.begin()) % 2 == 1 && *next > right;
}

/// Signs stand on a shaken lattice that is fixed to the plate, and only where they fit whole.
void plant(std::vector<Sign>& signs, const Shape& shape, const Box& within, double spacing) {
  const double row_gap = spacing * 0.8;
  const double half = spacing * 0.24;
  for (auto row = std::lrint(within.top / row_gap); row <= std::lrint(within.bottom / row_gap); ++row) {
    const double y = static_cast<double>(row) * row_gap;
    const std::vector<double> above = shape.crossings(y - half * 1.4);
    const std::vector<double> below = shape.crossings(y + half * 1.4);
    for (auto column = std::lrint(within.left / spacing) - 1; column <= std::lrint(within.right / spacing);
         ++column) {
      const double shift = (row % 2 == 0 ? 0 : 0.5) + (scatter(column, row, 0) - 0.5) * 0.5;
      const double x = (static_cast<double>(column) + shift) * spacing;
      if (!spans(above, x - half, x + half) || !spans(below, x - half, x + half)) continue;
      signs.push_back({{x, y + (scatter(column, row, 1) - 0.5) * spacing * 0.36},
                       static_cast<int>(scatter(column, row, 2) * variants)});
    }
  }
}

void paint_signs(cairo_t* cr, const Plate& plate, AreaKind kind, const Cover& cover,
                 const std::vector<Sign>& signs) {
  const double size = plate.gauge.fine();
  const auto draw = [&](cairo_t* on, int variant) {
    cairo_scale(on, size, size);
    cover.draw_sign(on, plate.palette, variant);
  };
  const std::optional<double> scale = raster_scale(cr);
  std::array<const Sprite*, variants> sprites{};
  for (const Sign& sign : signs) {
    if (!plate.names.all.has_room_for(Box::round(sign.at, 4 * size, 3 * size))) continue;
    if (!scale) {
      const FreshPen pen(cr, sign.at, 0);
      draw(cr, sign.variant);
      continue;
    }
    const Sprite*& sprite = sprites[sign.variant];
    if (sprite == nullptr) {
      sprite = &plate.signs->get({kind, sign.variant, *scale}, [&] {
        return Sprite(Box{}.grown(sign_reach * size), *scale, [&](cairo_t* on) { draw(on, sign.variant); });
      });
    }
    sprite->stamp(cr, sign.at);
  }
}

}  // namespace

void paint_areas(cairo_t* cr, const Plate& plate, const Box& patch, AreaKind kind) {
  Cover cover = cover_of(kind, plate.palette);
  // A table has models instead, and on a campaign map a single tree would be a mile across.
  const Look look = plate.map.look();
  if (look != Look::staff && kind == AreaKind::wood) cover.draw_sign = nullptr;
  if (look == Look::strategic && kind == AreaKind::mountain && !plate.contours.empty())
    cover = {faded(cover.tint, 0.5)};
  const Box near = patch.grown(sign_reach * plate.gauge.fine());
  std::vector<Sign> signs;
  std::vector<const Line*> edges;
  const double spacing = cover.spacing * plate.gauge.fine();
  for (const std::size_t i : plate.engraving->areas_in(near, plate.zoom)) {
    if (plate.map.areas[i].kind != kind) continue;
    const std::vector<Line>& rings = plate.engraving->areas[i];
    const Box bounds = rings.front().bounds(plate.zoom);
    if (bounds.width() + bounds.height() < 5) continue;
    const Shape shape(rings, plate.zoom, near.grown(2 * spacing));
    for (const std::vector<Pixel>& ring : shape.rings()) trace(cr, ring);
    for (const Line& ring : rings) edges.push_back(&ring);
    if (cover.draw_sign == nullptr || !line_of_wall(plate.map, plate.map.areas[i]).empty()) continue;
    plant(signs, shape, bounds.within(near), spacing);
  }
  fill(cr, cover.tint);
  paint_signs(cr, plate, kind, cover, signs);
  const FreshPen pen(cr);
  use_quick_ends(cr);
  for (const Line* edge : edges) edge->trace_within(cr, plate.zoom, near);
  stroke(cr, cover.edge, 0.9 * plate.gauge.fine());
}

void paint_houses(cairo_t* cr, const Plate& plate, const Box& patch) {
  if (plate.houses.empty()) return;
  // All are equally broad, and none is twice as long.
  const Box near = patch.grown(2 * plate.houses.front().breadth.value * plate.zoom);
  for (const House& house : houses_level_with(plate.houses, near, plate.zoom)) {
    const Pixel at = on_plate(house.at, plate.zoom);
    if (!near.contains(at)) continue;
    if (!plate.names.prominent.has_room_for(Box::round(at, 0, 0))) continue;
    const Pixel way{std::cos(house.angle), std::sin(house.angle)};
    const Pixel along = way * (house.length.value * plate.zoom / 2);
    const Pixel across = Pixel{-way.y, way.x} * (house.breadth.value * plate.zoom / 2);
    trace_polygon(cr, {at + along + across, at + along - across, at - along - across, at - along + across});
  }
  fill(cr, plate.palette.house);
}

}  // namespace kriegsspiel::drawing
