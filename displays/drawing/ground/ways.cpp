#include "displays/drawing/ground/layers.hpp"

namespace kriegsspiel::drawing {
namespace {

void trace_roads(cairo_t* cr, const Plate& plate, const Box& patch, RoadClass grade) {
  const Box near = patch.grown(plate.gauge.width(grade) + 1);
  const bool dashed = grade >= RoadClass::track;
  for (const std::size_t i : plate.engraving->roads_in(near, plate.zoom)) {
    if (plate.map.roads[i].grade != grade) continue;
    const Line& line = plate.engraving->roads[i];
    if (!dashed) {
      line.trace_within(cr, plate.zoom, near);
    } else {
      trace(cr, line.pixels(plate.zoom));
    }
  }
}

void paint_tracks_and_paths(cairo_t* cr, const Plate& plate, const Box& patch) {
  const FreshPen pen(cr);
  use_quick_ends(cr);
  const double width = plate.gauge.width(RoadClass::track);
  // From afar there are so many that they must stand back.
  const Colour ink = faded(plate.palette.casing, std::min(0.9, plate.gauge.growth()));
  if (plate.least_road >= RoadClass::path) {
    trace_roads(cr, plate, patch, RoadClass::path);
    stroke(cr, ink, width * 1.1, {width * 1.3, width * 2.3});
  }
  if (plate.least_road >= RoadClass::track) {
    trace_roads(cr, plate, patch, RoadClass::track);
    stroke(cr, ink, width, {width * 6.5, width * 2.4});
  }
}

/// A bridge is two parapets with splayed ends. A ford is two rows of stepping stones.
void paint_crossing(cairo_t* cr, const Plate& plate, const Crossing& crossing, const Span& span) {
  const FreshPen pen(cr, on_plate(crossing.at, plate.zoom), span.angle);
  const double growth = plate.gauge.growth();
  const double reach = plate.gauge.width(span.over) / 2 + 2.2 * growth;
  const double side = std::max(plate.gauge.width(span.carries) / 2, 1.6 * growth) + 0.4 * growth;
  if (crossing.kind == CrossingKind::ford) {
    trace_box(cr, Box::round({}, plate.gauge.width(span.over) + growth, 2 * side + growth));
    fill(cr, mixed(plate.palette.water, white, 0.45));
    for (const double y : {-side, side}) {
      for (const double x : {-1.0, -0.33, 0.33, 1.0}) trace_circle(cr, {x * reach * 0.8, y}, 0.95 * growth);
    }
    fill(cr, plate.palette.ink);
    return;
  }
  trace_box(cr, Box::round({}, 2 * reach, 2 * side));
  fill(cr, span.carries == RoadClass::highway ? plate.palette.highway : plate.palette.road);
  const double wing = (span.over == RiverKind::river ? 2.6 : 1.5) * growth;
  for (const double y : {-1, 1}) {
    trace(cr, {{-reach - wing, y * (side + wing)},
               {-reach, y * side},
               {reach, y * side},
               {reach + wing, y * (side + wing)}});
  }
  stroke(cr, plate.palette.ink, (span.over == RiverKind::river ? 1.6 : 1) * plate.gauge.fine());
}

}  // namespace

void paint_rivers(cairo_t* cr, const Plate& plate, const Box& patch) {
  for (const RiverKind kind : {RiverKind::stream, RiverKind::river}) {
    const double width = plate.gauge.width(kind);
    for (const std::size_t i : plate.engraving->rivers_in(patch.grown(width), plate.zoom)) {
      if (plate.map.rivers[i].kind == kind)
        plate.engraving->rivers[i].trace_within(cr, plate.zoom, patch.grown(width));
    }
    stroke_and_keep(cr, plate.palette.water_edge, width);
    const double between_banks = width - 1.9 * plate.gauge.fine();
    if (between_banks > 0.8) stroke_and_keep(cr, plate.palette.water, between_banks);
    cairo_new_path(cr);
  }
}

void paint_roads(cairo_t* cr, const Plate& plate, const Box& patch) {
  paint_tracks_and_paths(cr, plate, patch);
  // All casings go under all surfaces, so that junctions stay open.
  for (const bool casing : {true, false}) {
    for (const RoadClass grade : {RoadClass::road, RoadClass::highway}) {
      const FreshPen pen(cr);
      // A campaign map's common roads are single lines.
      if (grade == RoadClass::road && plate.map.look() == Look::strategic) {
        if (casing) trace_roads(cr, plate, patch, grade);
        stroke(cr, plate.palette.casing, plate.gauge.width(grade) * 0.6);
        continue;
      }
      if (plate.gauge.width(grade) < 4.5) use_quick_ends(cr);
      const Colour surface = grade == RoadClass::highway ? plate.palette.highway : plate.palette.road;
      trace_roads(cr, plate, patch, grade);
      stroke(
          cr, casing ? plate.palette.casing : surface,
          plate.gauge.width(grade) - (casing ? 0 : 1.8 * std::min(plate.gauge.fine(), plate.gauge.growth())));
    }
  }
  const Box near = patch.grown(12 * plate.gauge.growth());
  for (std::size_t i = 0; i < plate.map.crossings.size(); ++i) {
    const Span& span = plate.engraving->crossings[i];
    const bool matters = span.over == RiverKind::river || plate.gauge.growth() > 0.85;
    if (matters && near.contains(on_plate(plate.map.crossings[i].at, plate.zoom))) {
      paint_crossing(cr, plate, plate.map.crossings[i], span);
    }
  }
}

}  // namespace kriegsspiel::drawing
