#pragma once

#include "displays/drawing/ground/plate.hpp"

// The layers of a plate. Each paints at least the patch, and the same there whatever the patch's extent.

namespace kriegsspiel::drawing {

/// The tint, edge and texture of each area of that kind.
void paint_areas(cairo_t* cr, const Plate& plate, const Box& patch, AreaKind kind);
void paint_houses(cairo_t* cr, const Plate& plate, const Box& patch);

/// Hung from the plate's contours.
void paint_hachures(cairo_t* cr, const Plate& plate, const Box& patch);

void paint_rivers(cairo_t* cr, const Plate& plate, const Box& patch);
/// With their bridges and fords.
void paint_roads(cairo_t* cr, const Plate& plate, const Box& patch);

/// Needs all of the plate but its names.
Names set_names(const Plate& plate);
void paint_names(cairo_t* cr, const Plate& plate, const Box& patch);

}  // namespace kriegsspiel::drawing
