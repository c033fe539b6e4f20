#include "displays/drawing/ground/masonry.hpp"

#include "displays/drawing/ground/table.hpp"
#include "maps/ground/walls.hpp"

namespace kriegsspiel::drawing {
namespace {

void pave(cairo_t* cr, const std::vector<Pixel>& floor, const Box& bounds, double stone) {
  const FreshPen pen(cr);
  trace_polygon(cr, floor);
  cairo_clip(cr);
  const Box stones = bounds.scaled(1 / stone).grown(1);
  for (auto row = std::lrint(stones.top); row <= std::lrint(stones.bottom); ++row) {
    for (auto column = std::lrint(stones.left); column <= std::lrint(stones.right); ++column) {
      const Pixel at{static_cast<double>(column) + (row % 2 == 0 ? 0 : 0.5), static_cast<double>(row)};
      trace_box(cr, Box::round(at * stone, stone * 0.93, stone * 0.93));
      fill(cr, mixed(rgb(0xc59e76), rgb(0xd3b08a), scatter(column, row, 0)));
    }
  }
}

}  // namespace

void paint_masonry(cairo_t* cr, const Plate& plate, const Box& patch) {
  const double height = plate.gauge.house() * 0.1;
  std::vector<std::vector<Pixel>> walls;
  for (const bool rooms : {false, true}) {
    for (std::size_t i = 0; i < plate.map.areas.size(); ++i) {
      const Area& area = plate.map.areas[i];
      const Line& outline = plate.engraving->areas[i].front();
      const Box bounds = outline.bounds(plate.zoom);
      if (area.name.empty() == rooms || !bounds.meets(patch.grown(3 * height))) continue;
      std::vector<Pixel> corners;
      for (const Point corner : area.outline) corners.push_back(on_plate(corner, plate.zoom));
      if (is_wall(plate.map, area)) walls.push_back(corners);
      if (!is_walled(plate.map, area)) continue;
      trace_polygon(cr, corners);
      fill(cr, rooms ? rgb(0xb8946e) : rgb(0xd8c9a0));
      if (rooms) pave(cr, corners, bounds.within(patch), height * 6);
    }
  }
  const auto trace_walls = [&](double drop) {
    for (std::vector<Pixel> wall : walls) {
      for (Pixel& corner : wall) corner = corner + shadow_of(drop);
      trace_polygon(cr, wall);
    }
  };
  for (const double share : {1.6, 0.8}) {
    trace_walls(height * share);
    fill(cr, model_shadow);
  }
  // The edge goes under the top, so that walls which meet have no seam.
  trace_walls(0);
  stroke_and_keep(cr, rgb(0x5c4a33), height * 0.7);
  fill(cr, rgb(0xf3ead3));
}

}  // namespace kriegsspiel::drawing
