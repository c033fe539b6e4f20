#pragma once

#include "displays/drawing/ink/pen.hpp"

namespace kriegsspiel::drawing {

/// The side of a sheet: seat, clock, notices, dispatches, briefing, listings and legend. `size` is 1 at 1920
/// × 1080. False if the listings could not be shown in full.
bool paint_panel(cairo_t* cr, const Picture& picture, const Box& panel, double size, const Style& style);

}  // namespace kriegsspiel::drawing
