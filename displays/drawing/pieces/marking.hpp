#pragma once

#include <string>

#include "displays/drawing/ink/pen.hpp"

namespace kriegsspiel::drawing {

/// For a sample that stands for every arm.
inline constexpr const char* no_marking = "none";

/// Draws the sign of an arm on a block's face, which lies about the origin with its front at the top.
void paint_marking(cairo_t* cr, const std::string& marking, const Box& face, Colour colour,
                   const Style& style);

}  // namespace kriegsspiel::drawing
