#pragma once

#include "displays/drawing/pieces/block.hpp"
#include "displays/picture/tile.hpp"

namespace kriegsspiel::drawing {

/// It fits its hex, unless it could not then be read.
Block tile_of(const Symbol& symbol, Livery livery, Point at, const Camera& camera, const Style& style);
/// Sets the tiles of one hex side by side, so that each can be read and clicked.
void spread_tiles(std::vector<Block>& blocks);
void paint_tile(cairo_t* cr, const Block& block, const Style& style);

}  // namespace kriegsspiel::drawing
