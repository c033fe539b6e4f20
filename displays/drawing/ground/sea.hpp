#pragma once

#include "displays/drawing/ground/plate.hpp"

namespace kriegsspiel::drawing {

/// A chart's water, over its land: shoals, depth lines, soundings, a compass rose and the coast. Depths are
/// the map's heights below 0.
void paint_sea(cairo_t* cr, const Plate& plate, const Box& patch);

}  // namespace kriegsspiel::drawing
