#pragma once

#include "displays/drawing/ground/plate.hpp"

// A board game's map: a tint and a few signs to each hex, rivers on the hexsides, roads from centre to
// centre.

namespace kriegsspiel::drawing {

/// All but the names of places.
void paint_board(cairo_t* cr, const Plate& plate, const Box& patch);
/// The names of the columns and rows, round as much of the board as is in view.
void paint_board_letters(cairo_t* cr, const Map& map, const Camera& camera, const Style& style);

}  // namespace kriegsspiel::drawing
