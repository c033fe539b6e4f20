#include "displays/drawing/ground/masonry.hpp"

#include <algorithm>
#include <cmath>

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

/// The line that a thin wall was drawn along. Empty for a thick one.
Polyline line_of_stakes(const Map& map, const Area& wall) {
  const Polyline& faces = wall.outline;
  if (faces.size() % 2 != 0 || !within(distance(faces.front(), faces.back()), thickest_wall(map) / 3))
    return {};
  Polyline line;
  for (std::size_t i = 0; i < faces.size() / 2; ++i)
    line.push_back(between(faces[i], faces[faces.size() - 1 - i], 0.5));
  return line;
}

void paint_palisade(cairo_t* cr, const Plate& plate, const Polyline& line, double height) {
  const Length pitch = thickest_wall(plate.map) / 3;
  const double radius =
      length_of(on_plate(Point{pitch.value, 0}, plate.zoom) - on_plate(Point{}, plate.zoom)) * 0.55;
  std::vector<Pixel> stakes{on_plate(line.front(), plate.zoom)};
  for (std::size_t i = 1; i < line.size(); ++i) {
    const double count = std::max(std::round(distance(line[i - 1], line[i]) / pitch), 1.0);
    for (int stake = 1; stake <= count; ++stake)
      stakes.push_back(on_plate(between(line[i - 1], line[i], stake / count), plate.zoom));
  }
  for (const Pixel stake : stakes) trace_circle(cr, stake + shadow_of(height * 1.2), radius * 1.1);
  fill(cr, model_shadow);
  for (std::size_t i = 0; i < stakes.size(); ++i) {
    trace_circle(cr, stakes[i], radius * 0.8);
    stroke_and_keep(cr, rgb(0x3d2a17), radius * 0.7);
    fill(cr, mixed(rgb(0x8a5f33), rgb(0xb98d55), scatter(static_cast<long>(i), 0, 0)));
  }
}

}  // namespace

void paint_wall_signs(cairo_t* cr, const Plate& plate, const Box& patch) {
  const FreshPen pen(cr);
  use_quick_ends(cr);
  const double width = 2 * plate.gauge.fine();
  for (const std::size_t i : plate.engraving->areas_in(patch.grown(2 * width), plate.zoom)) {
    std::vector<Pixel> line;
    for (const Point point : line_of_wall(plate.map, plate.map.areas[i]))
      line.push_back(on_plate(point, plate.zoom));
    if (line.empty()) continue;
    trace(cr, line);
    stroke_and_keep(cr, plate.palette.house, width);
    stroke(cr, plate.palette.house, 2.6 * width, {1.6 * width, 2.4 * width});
  }
}

void paint_masonry(cairo_t* cr, const Plate& plate, const Box& patch) {
  const double height = plate.gauge.house() * 0.1;
  std::vector<std::vector<Pixel>> walls;
  std::vector<Polyline> palisades;
  for (const bool rooms : {false, true}) {
    for (std::size_t i = 0; i < plate.map.areas.size(); ++i) {
      const Area& area = plate.map.areas[i];
      const Line& outline = plate.engraving->areas[i].front();
      const Box bounds = outline.bounds(plate.zoom);
      if (area.name.empty() == rooms || !bounds.meets(patch.grown(3 * height))) continue;
      std::vector<Pixel> corners;
      for (const Point corner : area.outline) corners.push_back(on_plate(corner, plate.zoom));
      if (is_wall(plate.map, area)) {
        Polyline stakes = line_of_stakes(plate.map, area);
        stakes.empty() ? walls.push_back(corners) : palisades.push_back(std::move(stakes));
      }
      if (!is_walled(plate.map, area)) continue;
      trace_polygon(cr, corners);
      fill(cr, rooms ? rgb(0xb8946e) : rgb(0xd8c9a0));
      if (rooms) pave(cr, corners, bounds.within(patch), height * 6);
    }
  }
  for (const Polyline& line : palisades) paint_palisade(cr, plate, line, height);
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
