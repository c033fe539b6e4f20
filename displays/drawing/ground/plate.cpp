#include "displays/drawing/ground/plate.hpp"

#include "displays/drawing/ground/board.hpp"
#include "displays/drawing/ground/layers.hpp"
#include "displays/drawing/ground/masonry.hpp"
#include "displays/drawing/ground/sea.hpp"
#include "displays/drawing/ground/table.hpp"
#include "maps/ground/gazetteer.hpp"

namespace kriegsspiel::drawing {
namespace {

std::vector<ContourLevel> contours_at(const Engraving& engraving, double zoom, const Style& style) {
  std::vector<ContourLevel> levels;
  if (is_table(*engraving.chart)) return levels;
  const std::optional<int> interval = engraving.chart->look() == Look::strategic
                                          ? engraving.relief().hachure_interval(zoom)
                                          : engraving.relief().contour_interval(zoom);
  if (!interval) return levels;
  for (const int level : engraving.relief().levels(*interval)) {
    if (level > 0 || engraving.chart->look() != Look::sea)
      levels.push_back({level, level % (5 * *interval) == 0});
  }
  // The shading is one more job beside the levels, so as not to wait for them.
  share_out(levels.size() + 1, [&](std::size_t job) {
    if (job == 0) {
      engraving.shading(style);
    } else {
      levels[job - 1].lines = &engraving.contours(levels[job - 1].metres);
    }
  });
  return levels;
}

RoadClass least_road_at(const Engraving& engraving, double zoom) {
  const Map& map = *engraving.chart;
  const auto pixels_between = [&](RoadClass least) {
    Length all;
    for (std::size_t i = 0; i < map.roads.size(); ++i) {
      if (map.roads[i].grade <= least) all += engraving.roads[i].length();
    }
    return map.width.value * map.height.value / std::max(all.value, 1e-9) * zoom;
  };
  if (pixels_between(RoadClass::path) > 36) return RoadClass::path;
  return pixels_between(RoadClass::track) > 20 ? RoadClass::track : RoadClass::road;
}

void paint_contours(cairo_t* cr, const Plate& plate, const Box& patch) {
  const FreshPen pen(cr);
  use_quick_ends(cr);
  constexpr double smallest_ring = 22;
  for (const bool index : {false, true}) {
    for (const ContourLevel& level : plate.contours) {
      if (level.index != index) continue;
      for (const Line& line : *level.lines) {
        if (line.length().value * plate.zoom > smallest_ring)
          line.trace_within(cr, plate.zoom, patch.grown(3));
      }
    }
    stroke(cr, index ? plate.palette.index_contour : plate.palette.contour, index ? 1.25 : 0.75);
  }
}

void paint_grid(cairo_t* cr, const Plate& plate, const Box& patch) {
  if (plate.map.board) return;
  const LetteredGrid grid = lettered_grid(plate.map);
  const double side = grid.side.value * plate.zoom;
  for (int column = 1; column < grid.columns; ++column) {
    const double x = std::round(column * side);
    trace_box(cr, {x, patch.top, x + 1, patch.bottom});
  }
  for (int row = 1; row < grid.rows; ++row) {
    const double y = -std::round(row * side);
    trace_box(cr, {patch.left, y, patch.right, y + 1});
  }
  fill(cr, plate.palette.grid);
}

/// A map's neat-line: a fine rule and a bold one.
void paint_frame(cairo_t* cr, const Plate& plate, const Box& edge) {
  const FreshPen pen(cr);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_MITER);

  trace_box(cr, edge.grown(0.5));
  stroke(cr, plate.palette.ink, 1);
  trace_box(cr, edge.grown(5));
  stroke(cr, plate.palette.ink, 2);
}

void paint_scans(cairo_t* cr, const Plate& plate, const Box& patch, bool replacing) {
  for (const Scan& scan : plate.engraving->scans) {
    if (scan.replaces_drawing() == replacing) scan.paint(cr, plate.zoom, patch, plate.palette.paper);
  }
}

/// It reaches a little way into the known ground, and fades there.
Raster blank_paper(const Mask& explored, const Palette& palette) {
  Raster raster{explored.columns, explored.rows};
  for (int row = 0; row < explored.rows; ++row) {
    for (int column = 0; column < explored.columns; ++column) {
      int unknown = 0;
      for (const int down : {-1, 0, 1}) {
        for (const int across : {-1, 0, 1}) {
          unknown += 1 - explored.at(std::clamp(column + across, 0, explored.columns - 1),
                                     std::clamp(row + down, 0, explored.rows - 1));
        }
      }
      raster.pixels.push_back(packed(
          faded(palette.unexplored, explored.at(column, row) == 0 ? 1 : std::min(1.0, unknown / 4.5))));
    }
  }
  return raster;
}

void paint_drawing(cairo_t* cr, const Plate& plate, const Box& patch) {
  if (plate.map.board) {
    paint_board(cr, plate, patch);
    return paint_names(cr, plate, patch);
  }
  paint_raster(cr, plate.shading, plate.bounds);
  paint_scans(cr, plate, patch, false);
  paint_terraces(cr, plate, patch);
  for (const AreaKind kind :
       {AreaKind::mountain, AreaKind::rough, AreaKind::marsh, AreaKind::village, AreaKind::wood}) {
    paint_areas(cr, plate, patch, kind);
  }
  if (is_table(plate.map)) {
    paint_areas(cr, plate, patch, AreaKind::water);
    paint_felt(cr, plate, patch);
    paint_masonry(cr, plate, patch);
    paint_models(cr, plate, patch);
  } else {
    (plate.map.look() == Look::strategic ? paint_hachures : paint_contours)(cr, plate, patch);
    paint_rivers(cr, plate, patch);
    plate.map.look() == Look::sea ? paint_sea(cr, plate, patch)
                                  : paint_areas(cr, plate, patch, AreaKind::water);
    paint_houses(cr, plate, patch);
    paint_wall_signs(cr, plate, patch);
    paint_roads(cr, plate, patch);
  }
  paint_raster(cr, plate.blank, plate.bounds);
  paint_names(cr, plate, patch);
}

}  // namespace

Plate::Plate(std::shared_ptr<const Engraving> from, double pixels_per_unit, const Style& in_style)
    : engraving(std::move(from)),
      map(*engraving->chart),
      zoom(pixels_per_unit),
      style(in_style),
      palette(palette_of(style, map)),
      gauge(engraving->gauge(zoom)),
      bounds(on_plate(map, zoom)),
      contours(contours_at(*engraving, zoom, style)),
      shading(engraving->shading(style)),
      houses(engraving->houses(zoom)),
      least_road(least_road_at(*engraving, zoom)),
      signs(std::make_unique<decltype(signs)::element_type>()) {
  names = set_names(*this);
  blank = blank_paper(map.explored, palette);
}

void Plate::paint(cairo_t* cr, const Box& patch) const {
  const FreshPen pen(cr);
  // In the device's pixels too, since a clip between them is slow.
  const double scale = raster_scale(cr).value_or(1);
  const Box edge = bounds.in_whole_pixels().scaled(scale).in_whole_pixels().scaled(1 / scale);
  if (!edge.contains(patch.grown(1))) {
    trace_box(cr, patch.grown(1));
    fill(cr, palette.margin);
  }
  if (edge.meets(patch)) {
    const FreshPen on_the_map(cr, edge);
    trace_box(cr, patch.grown(1));
    fill(cr, palette.paper);
    paint_drawing(cr, *this, patch);
    paint_scans(cr, *this, patch, true);
    paint_grid(cr, *this, patch.grown(1));
  }
  if (edge.grown(-4).contains(patch)) return;
  if (is_table(map)) return paint_rim(cr, *this, edge, patch);
  paint_frame(cr, *this, edge);
}

}  // namespace kriegsspiel::drawing
