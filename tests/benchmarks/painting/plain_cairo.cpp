#include "tests/benchmarks/painting/plain_cairo.hpp"

namespace kriegsspiel::bench {
namespace {

void trace_on_view(cairo_t* cr, const Polyline& points, const Camera& camera) {
  cairo_new_sub_path(cr);
  for (const Point point : points) {
    const Pixel pixel = to_pixel(point, camera);
    cairo_line_to(cr, pixel.x, pixel.y);
  }
}

void paint_hills(cairo_t* cr, const Map& map, const Camera& camera) {
  const HeightGrid& grid = map.heights;
  if (grid.empty()) return;
  const drawing::Surface image(cairo_image_surface_create(CAIRO_FORMAT_RGB24, grid.columns, grid.rows));
  auto* pixels = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(image.get()));
  const double two_cells = 2 * map.width.value * metres_per_unit(map.scale) / grid.columns;
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      const double east =
          grid.at(std::min(column + 1, grid.columns - 1), row) - grid.at(std::max(column - 1, 0), row);
      const double south =
          grid.at(column, std::min(row + 1, grid.rows - 1)) - grid.at(column, std::max(row - 1, 0));
      const double light = ((east + south) / 2 + two_cells * 0.7) /
                           std::sqrt(east * east + south * south + two_cells * two_cells);
      pixels[grid.index(column, row)] =
          0x010101U * static_cast<std::uint32_t>(255 * std::clamp(light + 0.2, 0.0, 1.0));
    }
  }
  cairo_surface_mark_dirty(image.get());
  const Pixel corner = to_pixel({0, map.height.value}, camera);
  cairo_save(cr);
  cairo_translate(cr, corner.x, corner.y);
  cairo_scale(cr, map.width.value * camera.pixels_per_unit / grid.columns,
              map.height.value * camera.pixels_per_unit / grid.rows);
  cairo_set_source_surface(cr, image.get(), 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
  cairo_paint(cr);
  cairo_restore(cr);
}

}  // namespace

void paint_plain_ground(cairo_t* cr, const Map& map, const Camera& camera) {
  cairo_set_source_rgb(cr, 0.96, 0.94, 0.86);
  cairo_paint(cr);
  paint_hills(cr, map, camera);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_source_rgba(cr, 0.5, 0.63, 0.35, 0.5);
  for (const Area& area : map.areas) {
    if (area.kind != AreaKind::wood) continue;
    trace_on_view(cr, area.outline, camera);
    for (const Polyline& hole : area.holes) trace_on_view(cr, hole, camera);
    cairo_fill(cr);
  }
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  for (const RoadClass grade : {RoadClass::path, RoadClass::track, RoadClass::road, RoadClass::highway}) {
    for (const Road& road : map.roads) {
      if (road.grade == grade) trace_on_view(cr, road.points, camera);
    }
    const double width = grade == RoadClass::highway ? 4 : grade == RoadClass::road ? 2.8 : 0.9;
    cairo_set_source_rgb(cr, 0.3, 0.23, 0.16);
    cairo_set_line_width(cr, width);
    cairo_stroke_preserve(cr);
    if (grade <= RoadClass::road) {
      cairo_set_source_rgb(cr, 1, 0.96, 0.88);
      cairo_set_line_width(cr, width - 1.2);
      cairo_stroke_preserve(cr);
    }
    cairo_new_path(cr);
  }
}

PlainBlocks::PlainBlocks(cairo_t* cr, std::vector<KnownUnit> units) : units_(std::move(units)) {
  const drawing::Owned<PangoContext> context(pango_cairo_create_context(cr));
  PangoFontDescription* font = pango_font_description_from_string("Linux Biolinum O,DejaVu Sans Bold 12.5px");
  for (const KnownUnit& unit : units_) {
    PangoLayout* name = names_.emplace_back(pango_layout_new(context.get())).get();
    pango_layout_set_font_description(name, font);
    pango_layout_set_text(name, unit.name.c_str(), -1);
  }
  pango_font_description_free(font);
}

void PlainBlocks::paint(cairo_t* cr, const Camera& camera) const {
  const drawing::Box view = drawing::Box::of(camera.size).grown(20);
  for (std::size_t i = 0; i < units_.size(); ++i) {
    const KnownUnit& unit = units_[i];
    const Pixel at = to_pixel(unit.at, camera);
    if (!view.contains(at)) continue;
    const double front = std::max(unit.symbol.front.value * camera.pixels_per_unit, 23.0);
    const double depth = std::max(front * 0.36, 11.0);
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_rotate(cr, unit.facing.radians());
    cairo_rectangle(cr, -front / 2, -depth / 2, front, depth);
    cairo_set_source_rgb(cr, unit.livery == Livery::red ? 0.8 : 0.1, 0.2,
                         unit.livery == Livery::red ? 0.1 : 0.7);
    cairo_fill_preserve(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_set_line_width(cr, 1.3);
    cairo_stroke(cr);
    cairo_restore(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_move_to(cr, std::round(at.x + front / 2), std::round(at.y - 8));
    pango_cairo_show_layout(cr, names_[i].get());
    cairo_new_path(cr);
  }
}

}  // namespace kriegsspiel::bench
