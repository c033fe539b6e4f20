#pragma once

#include "displays/drawing/ground/plate.hpp"

namespace kriegsspiel::drawing {

/// A table's walls, and the floors of the yards and rooms that they enclose.
void paint_masonry(cairo_t* cr, const Plate& plate, const Box& patch);
/// A map's walls, each as a line with battlements.
void paint_wall_signs(cairo_t* cr, const Plate& plate, const Box& patch);

}  // namespace kriegsspiel::drawing
