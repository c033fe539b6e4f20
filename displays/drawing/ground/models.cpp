#include <array>

#include "displays/drawing/ground/table.hpp"

namespace kriegsspiel::drawing {
namespace {

/// A tree, or one tuft of a hedge.
struct Clump {
  Pixel at;
  double radius = 0;
  std::int64_t seed = 0;
};

/// A wood too narrow for a tree is a hedge.
void plant(std::vector<Clump>& clumps, const Plate& plate, const std::vector<Line>& rings, const Box& near) {
  const Shape shape(rings, plate.zoom);
  const double tree = plate.gauge.house() * 0.44;
  const Box bounds = rings.front().bounds(plate.zoom);
  if (std::abs(signed_area(shape.rings().front())) / (rings.front().length().value * plate.zoom) <
      tree * 0.4) {
    const Walk walk(shape.rings().front());
    for (int i = 0; i * tree * 0.55 < walk.length(); ++i) {
      const Pixel at = walk.at(i * tree * 0.55);
      if (near.contains(at)) clumps.push_back({at, tree * (0.3 + 0.2 * scatter(i, 0, 0)), i});
    }
    return;
  }
  const double spacing = tree * 1.9;
  const Box within = bounds.within(near).scaled(1 / spacing).grown(1);
  for (auto row = std::lrint(within.top); row <= std::lrint(within.bottom); ++row) {
    for (auto column = std::lrint(within.left); column <= std::lrint(within.right); ++column) {
      const Pixel at =
          Pixel{static_cast<double>(column) + (row % 2 == 0 ? -0.5 : 0) + scatter(column, row, 0) * 0.5,
                static_cast<double>(row) + scatter(column, row, 1) * 0.5 - 0.25} *
          spacing;
      const auto inside = [&](Pixel off) { return shape.contains(at + off * (tree * 0.35)); };
      if (near.contains(at) &&
          std::ranges::all_of(std::array<Pixel, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}}, inside))
        clumps.push_back({at, tree * (0.8 + 0.35 * scatter(column, row, 2)), column * 977 + row});
    }
  }
}

void trace_foliage(cairo_t* cr, const Clump& clump, Pixel shift, double share, int lobes) {
  const Pixel middle = clump.at + shift * clump.radius;
  const double radius = clump.radius * share;
  trace_circle(cr, middle, radius * 0.62);
  for (int lobe = 0; lobe < lobes; ++lobe) {
    const double chance = scatter(clump.seed, lobe, lobes);
    trace_circle(cr,
                 middle + turned({radius * 0.63, 0}, (lobe + chance * 0.7) * 2 * std::numbers::pi / lobes),
                 radius * (0.3 + 0.12 * chance));
  }
}

void paint_clumps(cairo_t* cr, const std::vector<Clump>& clumps) {
  for (const Clump& clump : clumps) {
    trace_foliage(cr, clump, shadow_of(0.42), 1, 8);
    fill(cr, model_shadow);
  }
  constexpr std::array greens{rgb(0x3f7a35), rgb(0x2f6a3a), rgb(0x558a34), rgb(0x3a7030), rgb(0x6f8f30)};
  for (const Clump& clump : clumps) {
    const Colour green = greens[static_cast<std::size_t>(scatter(clump.seed, 0, 1) * greens.size())];
    trace_foliage(cr, clump, {}, 1, 8);
    fill(cr, mixed(green, rgb(0x08200c), 0.45));
    trace_foliage(cr, clump, shadow_of(-0.11), 0.8, 7);
    fill(cr, green);
    trace_foliage(cr, clump, shadow_of(-0.3), 0.42, 5);
    fill(cr, mixed(green, rgb(0xdcef90), 0.27));
  }
}

void paint_house(cairo_t* cr, const Plate& plate, const House& house) {
  const FreshPen pen(cr, on_plate(house.at, plate.zoom), house.angle);
  const Box roof = Box::round({}, house.length.value * plate.zoom, house.breadth.value * plate.zoom);
  const double unit = roof.height() / 20;
  const Pixel away = turned(shadow_of(unit), -house.angle);
  for (const double reach : {1.5, 3.0, 4.5}) trace_box(cr, roof.shifted(away * reach));
  fill(cr, model_shadow);
  constexpr std::array tiles{rgb(0xc0583a), rgb(0xb4683e), rgb(0x7b8490), rgb(0xc9a75e)};
  const Colour tile = tiles[static_cast<std::size_t>(
      scatter(std::lrint(house.at.x * 64), std::lrint(house.at.y * 64), 0) * tiles.size())];
  for (const double eaves : {roof.top, roof.bottom}) {
    trace_box(cr, Box::spanning({roof.left, 0}, {roof.right, eaves}));
    fill(cr, eaves * away.y > 0 ? mixed(tile, rgb(0), 0.25) : mixed(tile, white, 0.14));
    for (const double row : {0.25, 0.5, 0.75})
      trace(cr, {{roof.left, eaves * row}, {roof.right, eaves * row}});
    stroke(cr, rgb(0, 0.14), unit * 0.5);
  }
  const Box chimney = Box::round({roof.right * 0.5, 0}, 4 * unit, 4 * unit);
  trace_box(cr, roof);
  trace(cr, {{roof.left, 0}, {roof.right, 0}});
  stroke(cr, mixed(tile, rgb(0), 0.62), unit * 0.8);
  trace_box(cr, chimney.shifted(away * 1.5));
  fill(cr, model_shadow);
  trace_box(cr, chimney);
  fill(cr, rgb(0xe6dcc6));
  trace_box(cr, chimney.grown(-1.1 * unit));
  fill(cr, rgb(0x2b2219));
}

}  // namespace

void paint_models(cairo_t* cr, const Plate& plate, const Box& patch) {
  const Box near = patch.grown(plate.gauge.house() * 1.2);
  for (const House& house : plate.houses) {
    if (near.contains(on_plate(house.at, plate.zoom))) paint_house(cr, plate, house);
  }
  std::vector<Clump> clumps;
  for (std::size_t i = 0; i < plate.map.areas.size(); ++i) {
    const std::vector<Line>& rings = plate.engraving->areas[i];
    if (plate.map.areas[i].kind == AreaKind::wood && rings.front().bounds(plate.zoom).meets(near))
      plant(clumps, plate, rings, near);
  }
  // A tree is not stood on a road or in a river.
  const auto on_felt = [&](const Clump& clump) {
    const Box trunk = Box::round(clump.at, clump.radius * 1.4, clump.radius * 1.4);
    const auto crosses = [&](const Line& line) {
      return !line.stations(plate.zoom, trunk, clump.radius / 3).empty();
    };
    return std::ranges::any_of(plate.engraving->roads, crosses) ||
           std::ranges::any_of(plate.engraving->rivers, crosses);
  };
  std::erase_if(clumps, on_felt);
  paint_clumps(cr, clumps);
}

}  // namespace kriegsspiel::drawing
