#pragma once

#include <span>

#include "displays/drawing/ink/pen.hpp"

// Cairo turns every stroke into a polygon and sorts its edges, which is most of the time that a map takes.
// On an image, these ink the context's path straight into the pixels instead. They keep the path. Each
// returns false, having done nothing, for what only Cairo can do: documents, shaped clips, square corners.

namespace kriegsspiel::drawing {

bool engrave_stroke(cairo_t* cr, Colour colour, double width, std::span<const double> dashes);
bool engrave_fill(cairo_t* cr, Colour colour);

}  // namespace kriegsspiel::drawing
