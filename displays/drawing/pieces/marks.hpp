#pragma once

#include "displays/drawing/pieces/labels.hpp"

namespace kriegsspiel::drawing {

/// Riders, crosses and clashes are tokens: small signs at one point.
bool is_token(const Mark& mark);
/// Without its text. A stroke is a ring if it has one point, a broad arrow if it has more and a radius, and a
/// shaded area if it ends where it began.
void paint_mark(cairo_t* cr, const Mark& mark, const Camera& camera, const Style& style);
/// Adds the texts of the marks to the labels, and their tokens to the obstacles.
void label_marks(const std::vector<Mark>& marks, const Camera& camera, const Style& style,
                 std::vector<Label>& labels, std::vector<Box>& obstacles);

}  // namespace kriegsspiel::drawing
