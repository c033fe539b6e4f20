#pragma once

#include "displays/drawing/pieces/block.hpp"

namespace kriegsspiel::drawing {

/// Moves blinds that would hide one another side by side, in the order given, and commanders from under
/// blinds. Each is tied to its true place. They keep to the map's box, if there is one.
void fan_out(std::vector<Block>& blocks, const std::optional<Box>& map);
void paint_ties(cairo_t* cr, const std::vector<Block>& blocks, const Style& style);

}  // namespace kriegsspiel::drawing
