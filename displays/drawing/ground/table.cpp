#include "displays/drawing/ground/table.hpp"

#include "displays/drawing/ground/margins.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel::drawing {
namespace {

/// From -0.5 to 0.5, changing smoothly over about one unit.
double mottle(double x, double y, int which) {
  const double column = std::floor(x);
  const double row = std::floor(y);
  const auto ease = [](double share) { return share * share * (3 - 2 * share); };
  const auto along = [&](double at) {
    return std::lerp(scatter(std::lrint(column), std::lrint(at), which),
                     scatter(std::lrint(column) + 1, std::lrint(at), which), ease(x - column));
  };
  return std::lerp(along(row), along(row + 1), ease(y - row)) - 0.5;
}

template <class Feature, class Kind>
void trace_strips(cairo_t* cr, const Plate& plate, const Box& near, const std::vector<Feature>& features,
                  const std::vector<Line>& lines, Kind Feature::* field, Kind kind) {
  for (std::size_t i = 0; i < features.size(); ++i) {
    if (features[i].*field == kind)
      lines[i].trace_within(cr, plate.zoom, near.grown(plate.gauge.width(kind)));
  }
}

void paint_river_strips(cairo_t* cr, const Plate& plate, const Box& patch) {
  const Palette& palette = plate.palette;
  const Colour bank = is_lawn(plate.map) ? rgb(0xf6f6ee) : mixed(palette.highway, palette.shadow, 0.55);
  const std::pair<Colour, double> coats[] = {{faded(model_shadow, 0.5), 1.12},
                                             {bank, 1},
                                             {palette.water_edge, 0.76},
                                             {palette.water, 0.62},
                                             {faded(white, 0.13), 0.26}};
  for (const auto& [colour, share] : coats) {
    for (const RiverKind kind : {RiverKind::stream, RiverKind::river}) {
      trace_strips(cr, plate, patch, plate.map.rivers, plate.engraving->rivers, &River::kind, kind);
      stroke(cr, colour, plate.gauge.width(kind) * share);
    }
  }
}

void paint_road_strips(cairo_t* cr, const Plate& plate, const Box& patch) {
  const Palette& palette = plate.palette;
  const Colour rut = mixed(palette.highway, palette.casing, 0.17);
  const std::pair<Colour, double> coats[] = {{mixed(palette.paper, palette.casing, 0.55), 1.1},
                                             {palette.highway, 1},
                                             {rut, 0.54},
                                             {palette.road, 0.36}};
  for (const auto& [colour, share] : coats) {
    for (const RoadClass grade : {RoadClass::path, RoadClass::track, RoadClass::road, RoadClass::highway}) {
      trace_strips(cr, plate, patch, plate.map.roads, plate.engraving->roads, &Road::grade, grade);
      stroke(cr, colour, plate.gauge.width(grade) * share);
    }
  }
}

void paint_ford(cairo_t* cr, const Plate& plate, const Box& deck) {
  trace_box(cr, Box::round({}, deck.width() * 0.55, deck.height() * 1.1));
  fill(cr, mixed(plate.palette.water, plate.palette.road, 0.3));
  for (int stone = 0; stone < 15; ++stone) {
    const int row = stone / 5;
    const Pixel at{(stone % 5 - 2.5 + scatter(stone, 0, 0)) * 0.11 * deck.width(),
                   (row - 1.3 + 0.6 * scatter(stone, 1, 0)) * 0.34 * deck.height()};
    trace_circle(cr, at, deck.height() * (0.04 + 0.035 * scatter(stone, 2, 0)));
  }
  stroke_and_keep(cr, model_shadow, deck.height() * 0.06);
  fill(cr, rgb(0xd9d5c8));
}

void paint_bridge(cairo_t* cr, const Plate& plate, const Box& deck, double angle) {
  const double wall = deck.height() * 0.17;
  trace_box(cr, deck.grown(wall / 2).shifted(turned(shadow_of(wall), -angle)));
  fill(cr, model_shadow);
  const Colour stuff = is_lawn(plate.map) ? rgb(0xc39a62) : rgb(0xb9b3a4);
  trace_box(cr, deck);
  fill(cr, stuff);
  constexpr int planks = 9;
  for (int i = 1; i < planks; ++i) {
    const double x = deck.left + deck.width() * i / planks;
    trace(cr, {{x, deck.top}, {x, deck.bottom}});
  }
  stroke(cr, faded(model_shadow, 0.8), wall * 0.2);
  for (const double y : {deck.top, deck.bottom}) trace_box(cr, Box::round({0, y}, deck.width() + wall, wall));
  fill_and_keep(cr, mixed(stuff, white, 0.4));
  stroke(cr, mixed(stuff, rgb(0), 0.6), wall * 0.2);
}

void paint_wood(cairo_t* cr, const Box& edge, double rim) {
  const auto trace_ring = [&](double from, double to) {
    trace_box(cr, edge.grown(from));
    trace_box(cr, edge.grown(to));
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  };
  const FreshPen pen(cr);
  // Each ring is one line of the grain.
  for (int ring = 0; ring < rim; ++ring) {
    trace_ring(ring, rim);
    fill(cr, mixed(rgb(0x7d4d26), rgb(0xa06c3a), scatter(ring, 0, 0) * 0.6 + 0.4 * std::sin(ring / rim * 3)));
  }
  trace_ring(-3, 0);
  fill(cr, faded(model_shadow, 0.7));
  const Box outer = edge.grown(rim);
  for (const Pixel corner : {Pixel{outer.left, outer.top}, Pixel{outer.right, outer.top},
                             Pixel{outer.left, outer.bottom}, Pixel{outer.right, outer.bottom}}) {
    trace(cr, {corner, edge.nearest_to(corner)});
  }
  trace_box(cr, outer.grown(-0.5));
  trace_box(cr, edge.grown(0.5));
  stroke(cr, rgb(0x3d2410, 0.85), 1);
}

/// Ticks and figures along one side, from `zero`.
void paint_rule(cairo_t* cr, const Plate& plate, const Box& patch, Pixel zero, Pixel along, Pixel out) {
  const double rim = rim_width(plate.style);
  const Colour ivory = rgb(0xfbefd2);
  const double extent = (along.x != 0 ? plate.map.width : plate.map.height).value;
  // Inches are figured by the half foot.
  const bool by_sixes =
      plate.map.scale.unit == LengthUnit::inch && plate.zoom > rim * 0.4 && plate.zoom < rim * 3;
  const ScaleBar bar = by_sixes ? ScaleBar{Length(6), 6} : scale_bar(plate.zoom, rim * 7);
  const double tick = bar.length.value / bar.divisions;
  for (int i = 1; i * tick < extent - tick / 100; ++i) {
    const Pixel at = zero + along * (i * tick * plate.zoom);
    if (!patch.grown(2 * rim).contains(at)) continue;
    const bool figured = i % bar.divisions == 0;
    trace(cr, {at + out, at + out * (rim * (figured ? 0.24 : 0.2))});
    stroke(cr, ivory, figured ? 1.8 : 1);
    if (figured)
      Text(format_number(i * tick), {Face::sans_bold, rim * 0.58})
          .paint_centred(cr, at + out * (rim * 0.63), {ivory});
  }
}

}  // namespace

Raster cloth(const Map& map, const Palette& palette) {
  constexpr double threads = 760;
  const Length thread = std::max(map.width, map.height) / threads;
  Raster raster{std::max(1, static_cast<int>(map.width / thread)),
                std::max(1, static_cast<int>(map.height / thread)), true};
  const bool mown = is_lawn(map);
  for (int row = 0; row < raster.rows; ++row) {
    for (int column = 0; column < raster.columns; ++column) {
      double light = 0.3 * (scatter(column, row, 0) - 0.5) + 0.2 * mottle(column / 70.0, row / 70.0, 1) +
                     0.1 * mottle(column / 9.0, row / 9.0, 2);
      if (mown) light += std::clamp(std::sin(column / threads * 12 * std::numbers::pi), -0.11, 0.11);
      raster.pixels.push_back(
          packed(mixed(palette.paper, light > 0 ? palette.sunlit : palette.shadow, std::abs(light))));
    }
  }
  return raster;
}

void paint_terraces(cairo_t* cr, const Plate& plate, const Box& patch) {
  const FreshPen pen(cr);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  const double thickness = plate.gauge.house() * 0.085;
  double height = 0;
  for (const std::vector<Line>& terrace : plate.engraving->terraces()) {
    const Colour top = mixed(plate.palette.paper, plate.palette.sunlit, height += 0.24);
    const std::pair<Colour, double> coats[] = {{faded(model_shadow, 0.4), 2},
                                               {faded(model_shadow, 0.6), 1.5},
                                               {mixed(plate.palette.shadow, plate.palette.casing, 0.35), 0.9},
                                               {mixed(top, white, 0.4), -0.3},
                                               {top, 0}};
    for (const auto& [colour, drop] : coats) {
      const FreshPen lowered(cr, shadow_of(thickness * drop), 0);
      for (const Line& ring : terrace) {
        if (ring.bounds(plate.zoom).meets(patch.grown(3 * thickness)))
          trace_polygon(cr, ring.pixels(plate.zoom));
      }
      fill(cr, colour);
    }
  }
}

void paint_felt(cairo_t* cr, const Plate& plate, const Box& patch) {
  paint_river_strips(cr, plate, patch);
  paint_road_strips(cr, plate, patch);
  for (std::size_t i = 0; i < plate.map.crossings.size(); ++i) {
    const Span& span = plate.engraving->crossings[i];
    const Box deck = Box::round({}, plate.gauge.width(span.over) * 1.1 + plate.gauge.house() * 0.3,
                                plate.gauge.width(span.carries) * 1.1);
    const FreshPen pen(cr, on_plate(plate.map.crossings[i].at, plate.zoom), span.angle);
    if (plate.map.crossings[i].kind == CrossingKind::ford) {
      paint_ford(cr, plate, deck);
    } else {
      paint_bridge(cr, plate, deck, span.angle);
    }
  }
}

void paint_rim(cairo_t* cr, const Plate& plate, const Box& edge, const Box& patch) {
  const double rim = rim_width(plate.style);
  const Box outer = edge.grown(rim);
  for (const double drop : {2, 4, 6}) {
    const Box shadow = outer.shifted(shadow_of(drop));
    trace_box(cr, {outer.right, shadow.top, shadow.right, shadow.bottom});
    trace_box(cr, {shadow.left, outer.bottom, outer.right, shadow.bottom});
    fill(cr, faded(model_shadow, 0.3));
  }
  paint_wood(cr, edge, rim);
  paint_rule(cr, plate, patch, {edge.left, edge.bottom}, {1, 0}, {0, 1});
  paint_rule(cr, plate, patch, {edge.left, edge.top}, {1, 0}, {0, -1});
  paint_rule(cr, plate, patch, {edge.left, edge.bottom}, {0, -1}, {-1, 0});
  paint_rule(cr, plate, patch, {edge.right, edge.bottom}, {0, -1}, {1, 0});
}

}  // namespace kriegsspiel::drawing
