#include "displays/drawing/ground/layers.hpp"

namespace kriegsspiel::drawing {
namespace {

void paint_landmark(cairo_t* cr, const Plate& plate, const Landmark& landmark) {
  const FreshPen pen(cr, landmark.at, 0);
  // A campaign map's dots must keep pace with its roads.
  const double size = plate.style.lettering *
                      (plate.map.look() == Look::strategic ? std::max(1.0, plate.gauge.fine() * 1.2) : 1);
  cairo_scale(cr, size, size);
  switch (landmark.kind) {
    case Landmark::summit:
      trace_polygon(cr, {{0, -4}, {3.8, 2.6}, {-3.8, 2.6}});
      return fill(cr, plate.palette.height_ink);
    case Landmark::spot_height:
      trace_circle(cr, {}, 1.4);
      return fill(cr, plate.palette.height_ink);
    case Landmark::site:
      trace_circle(cr, {}, 2);
      fill_and_keep(cr, plate.palette.halo);
      return stroke(cr, plate.palette.ink, 0.9);
    case Landmark::town:
      trace_circle(cr, {}, 4.8);
      fill_and_keep(cr, plate.palette.road);
      stroke(cr, plate.palette.ink, 1.2);
      trace_circle(cr, {}, 2.6);
      return fill(cr, plate.palette.ink);
    case Landmark::village:
    case Landmark::hamlet:
      trace_circle(cr, {}, landmark.kind == Landmark::village ? 3.1 : 2);
      stroke_and_keep(cr, plate.palette.road, 1.8);
      return fill(cr, plate.palette.ink);
    case Landmark::dwelling:
      trace_polygon(cr, {{-3.5, -3}, {3.5, -3}, {3.5, 3}, {0.7, 3}, {0.7, 0}, {-3.5, 0}});
      return fill(cr, plate.palette.house);
  }
}

}  // namespace

void paint_names(cairo_t* cr, const Plate& plate, const Box& patch) {
  const Box near = patch.grown(14 * plate.style.lettering);
  for (const Landmark& landmark : plate.names.landmarks) {
    if (near.contains(landmark.at)) paint_landmark(cr, plate, landmark);
  }
  for (const std::size_t index : plate.names.extents.meeting(near)) {
    const Name& name = plate.names.names[index];
    if (name.place) continue;
    if (name.angle == 0 && name.sag == 0) {
      name.text.paint_centred(cr, name.centre, name.ink);
    } else {
      name.text.paint_curved(cr, name.centre, name.angle, name.sag, name.ink);
    }
  }
}

}  // namespace kriegsspiel::drawing
