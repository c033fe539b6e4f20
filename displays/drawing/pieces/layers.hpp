#pragma once

#include "displays/drawing/pieces/block.hpp"

namespace kriegsspiel::drawing {

/// Each layer of every block lies under the next layer of any.
enum class BlockLayer { glow, trimmings, body };

/// In lines, at any size.
void draw_layer(cairo_t* cr, const Block& block, BlockLayer layer, const Style& style);
/// No ink of any layer lies outside it.
Box inked_bounds(const Block& block);

/// Every block is drawn afresh when it is next painted.
void forget_blocks();

}  // namespace kriegsspiel::drawing
