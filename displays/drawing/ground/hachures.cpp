#include "displays/drawing/ground/layers.hpp"

namespace kriegsspiel::drawing {
namespace {

/// A wedge that starts on a contour and runs straight downhill, almost to the next.
void trace_hachure(cairo_t* cr, const Plate& plate, Pixel head, double fall, double spacing) {
  const Relief& relief = plate.engraving->relief();
  const Point rise = relief.steepness_at({head.x / plate.zoom, -head.y / plate.zoom});
  const double steepness = distance({}, rise).value;
  if (steepness < 0.08) return;
  const Pixel down = Pixel{-rise.x, rise.y} * (1 / steepness);
  const double chance = scatter(std::lrint(head.x * 4), std::lrint(head.y * 4), 0);
  const double length = std::min(fall / steepness * 1.15, fall * 1.5) * (0.8 + 0.4 * chance);
  const double shade = (down.x * 0.75 + down.y * 0.66 + 1) / 2;
  const double weight = spacing * std::lerp(0.11, 0.33, shade) * std::min(0.45 + steepness * 0.7, 1.1);
  const Pixel across{-down.y * weight, down.x * weight};
  const Pixel foot = head + down * length;
  if (!plate.names.all.has_room_for(Box::round((head + foot) * 0.5, 0, 0))) return;
  trace_polygon(cr, {head + across, foot + across * 0.2, foot - across * 0.2, head - across});
}

}  // namespace

void paint_hachures(cairo_t* cr, const Plate& plate, const Box& patch) {
  if (plate.contours.size() < 2) return;
  const double fall =
      plate.engraving->relief().run_of(plate.contours[1].metres - plate.contours[0].metres).value *
      plate.zoom;
  const double spacing = std::max(0.95 * std::sqrt(fall), 2.5);
  const Box near = patch.grown(fall * 2 + spacing);
  for (const ContourLevel& level : plate.contours) {
    for (const Line& line : *level.lines) {
      if (!line.bounds(plate.zoom).meets(near)) continue;
      const Walk walk(line.pixels(plate.zoom));
      for (double step = 0; step * spacing < walk.length();) {
        const Pixel head = walk.at(step * spacing);
        const double off = length_of(near.nearest_to(head) - head);
        if (off == 0) trace_hachure(cr, plate, head, fall, spacing);
        step += std::max(1.0, std::floor(off / spacing));
      }
    }
    fill(cr, plate.palette.hachure);
  }
}

}  // namespace kriegsspiel::drawing
