#include "displays/drawing/ground/sea.hpp"

#include <array>
#include <numbers>
#include <string>

namespace kriegsspiel::drawing {
namespace {

constexpr std::array depth_lines{10, 20, 50, 100, 200};
constexpr Colour rose_ink = rgb(0x8e3a78, 0.62);

struct Rose {
  Pixel centre;
  double radius = 0;
};

bool is_wet(const std::vector<Shape>& waters, Pixel pixel) {
  return std::ranges::any_of(waters, [&](const Shape& water) { return water.contains(pixel); });
}

void trace_waters(cairo_t* cr, const std::vector<Shape>& waters) {
  for (const Shape& water : waters) {
    for (const std::vector<Pixel>& ring : water.rings()) trace_polygon(cr, ring);
  }
}

/// Where there is most open water, clear of the lettering. It is the same at every zoom.
std::optional<Rose> rose_of(const Plate& plate, const std::vector<Shape>& waters) {
  const Map& map = plate.map;
  Polyline taken;
  for (const Area& area : map.areas) {
    for (std::size_t ring = 0; ring <= area.holes.size(); ++ring) {
      const Polyline& points = ring == 0 ? area.outline : area.holes[ring - 1];
      for (std::size_t i = 0; i < points.size(); i += points.size() / 40 + 1) taken.push_back(points[i]);
    }
  }
  for (const Place& place : map.places) taken.push_back(place.at);
  for (const Caption& caption : map.captions) {
    for (int i = 0; i <= 4; ++i)
      taken.push_back(between(caption.points.front(), caption.points.back(), i / 4.0));
  }
  const Length radius = std::min(map.width, map.height) * 0.115;
  const Length inset = radius * 1.35;
  std::optional<Rose> best;
  Length most_room = radius;
  // It keeps to the edges, away from the action.
  for (const double across : {0.0, 1.0, 0.25, 0.75, 0.5}) {
    for (const double up : {0.0, 1.0}) {
      const Point at{std::lerp(inset.value, (map.width - inset).value, across),
                     std::lerp(inset.value, (map.height - inset).value, up)};
      Length room = radius * 1.6;
      for (const Point point : taken) room = std::min(room, distance(at, point));
      if (room <= most_room || !is_wet(waters, on_plate(at, plate.zoom))) continue;
      most_room = room;
      best = {on_plate(at, plate.zoom), radius.value * plate.zoom};
    }
  }
  return best;
}

void paint_rose(cairo_t* cr, const Plate& plate, const Rose& rose) {
  const FreshPen pen(cr, rose.centre, 0);
  const Colour ink = plate.style.high_contrast ? rgb(0x70105a) : rose_ink;
  const double radius = rose.radius;
  const auto out = [&](double degrees, double share) {
    return turned({0, -radius * share}, degrees * std::numbers::pi / 180);
  };
  for (const double share : {0.86, 0.56}) trace_circle(cr, {}, radius * share);
  for (int degrees = 0; degrees < 360; degrees += radius > 160 ? 1 : 5)
    trace(cr, {out(degrees, 0.86), out(degrees, degrees % 10 == 0 ? 0.77 : 0.82)});
  stroke(cr, ink, 0.8);
  for (const int first : {45, 0}) {
    for (int degrees = first; degrees < 360; degrees += 90) {
      const Pixel tip = out(degrees, first == 0 ? 0.74 : 0.5);
      trace_polygon(cr, {{}, tip, out(degrees - 45, 0.13)});
      fill_and_keep(cr, white);
      stroke(cr, ink, 0.8);
      trace_polygon(cr, {{}, tip, out(degrees + 45, 0.13)});
      fill(cr, ink);
    }
  }
  const double size = std::min(std::round(radius * 0.115), 18.0);
  for (int degrees = 0; degrees < 360 && size >= 7; degrees += 30) {
    const Text figure(degrees == 0 ? "N" : std::to_string(degrees),
                      {Face::serif, degrees == 0 ? size * 1.5 : size});
    figure.paint_curved(cr, out(degrees, 0.87 + figure.height() * 0.55 / radius),
                        degrees * std::numbers::pi / 180, 0, {ink});
  }
}

/// Deep water is left as white as the paper, and shoals are blue.
Raster shoals_of(const Plate& plate) {
  const HeightGrid& heights = plate.map.heights;
  Raster raster{heights.columns, heights.rows, true};
  std::array<std::uint32_t, 64> ramp{};
  for (std::size_t metres = 0; metres < ramp.size(); ++metres) {
    const double shoal = std::exp(-static_cast<double>(metres) / 17);
    ramp[metres] = packed(mixed(mixed(white, plate.palette.water, 0.14), plate.palette.water, shoal));
  }
  raster.pixels.reserve(heights.cells.size());
  for (const float height : heights.cells)
    raster.pixels.push_back(ramp[static_cast<std::size_t>(std::clamp(-height, 0.0F, 63.0F))]);
  return raster;
}

void paint_soundings(cairo_t* cr, const Plate& plate, const Box& patch, const std::vector<Shape>& waters,
                     const std::optional<Rose>& rose) {
  const Font font{Face::serif_italic, 11 * plate.style.lettering};
  // The lattice halves at each octave of zoom, so that figures keep their places in between.
  const double spacing = std::exp2(std::ceil(std::log2(font.size * 4.6 / plate.zoom))) * plate.zoom;
  const Box reach = patch.grown(font.size * 2);
  const auto cell = [&](double pixels) { return static_cast<std::int64_t>(std::floor(pixels / spacing)); };
  for (std::int64_t row = cell(reach.top); row <= cell(reach.bottom); ++row) {
    for (std::int64_t column = cell(reach.left); column <= cell(reach.right); ++column) {
      const Pixel at = Pixel{static_cast<double>(column) + 0.15 + 0.7 * scatter(column, row, 1),
                             static_cast<double>(row) + 0.15 + 0.7 * scatter(column, row, 2)} *
                       spacing;
      const Box box = Box::round(at, font.size * 1.8, font.size * 1.3);
      if (!plate.bounds.contains(box) || !plate.names.all.has_room_for(box)) continue;
      if (rose && length_of(at - rose->centre) < rose->radius * 1.1 + font.size) continue;
      const double depth = -height_at(plate.map.heights, {at.x / plate.zoom, -at.y / plate.zoom}).value;
      if (depth < 2 || !is_wet(waters, {box.left, at.y}) || !is_wet(waters, {box.right, at.y})) continue;
      Text(std::to_string(static_cast<int>(depth)), font)
          .paint_centred(cr, at, {faded(plate.palette.water_ink, 0.7)});
    }
  }
}

}  // namespace

void paint_sea(cairo_t* cr, const Plate& plate, const Box& patch) {
  std::vector<Shape> waters;
  for (std::size_t i = 0; i < plate.map.areas.size(); ++i) {
    if (plate.map.areas[i].kind == AreaKind::water)
      waters.emplace_back(plate.engraving->areas[i], plate.zoom);
  }
  const Raster shoals = shoals_of(plate);
  for (const Shape& water : waters) {
    const FreshPen pen(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    trace_waters(cr, {water});
    fill_and_keep(cr, mixed(white, plate.palette.water, 0.3));
    cairo_clip(cr);
    if (!shoals.pixels.empty()) paint_raster(cr, shoals, plate.bounds);
  }
  const FreshPen pen(cr);
  const std::optional<Rose> rose = rose_of(plate, waters);
  if (!plate.map.heights.empty()) {
    for (const int depth : depth_lines) {
      for (const Line& line : plate.engraving->contours(-depth))
        line.trace_within(cr, plate.zoom, patch.grown(3));
      stroke(cr, faded(plate.palette.water_edge, depth <= 20 ? 0.55 : 0.35), 0.8);
    }
    paint_soundings(cr, plate, patch, waters, rose);
  }
  if (rose && Box::round(rose->centre, 0, 0).grown(rose->radius * 1.2).meets(patch))
    paint_rose(cr, plate, *rose);
  trace_waters(cr, waters);
  stroke(cr, plate.palette.ink, 1.2);
}

}  // namespace kriegsspiel::drawing
