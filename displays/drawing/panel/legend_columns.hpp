#pragma once

#include "displays/drawing/panel/legend.hpp"

namespace kriegsspiel::drawing {

/// The style in which a panel of that size wants its legend's blocks.
Style style_of_samples(Style style, double size);

/// In columns of so many rows. Long words get smaller type, rather than run out of the box.
void paint_legend_entries(cairo_t* cr, const std::vector<LegendEntry>& entries, int rows, const Box& box,
                          double size, const Style& style);

}  // namespace kriegsspiel::drawing
