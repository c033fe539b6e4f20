#pragma once

#include "displays/drawing/ground/plate.hpp"

// A wargames table from above, lit from the north-west.

namespace kriegsspiel::drawing {

/// In pixels, of the wooden edge.
inline double rim_width(const Style& style) { return std::round(19 * style.lettering); }
/// Where the shadow of something so many pixels tall falls.
inline Pixel shadow_of(double height) { return {height * 0.8, height}; }
inline constexpr Colour model_shadow = rgb(0x10180a, 0.36);

/// Covers the whole map.
Raster cloth(const Map& map, const Palette& palette);

void paint_terraces(cairo_t* cr, const Plate& plate, const Box& patch);
/// Rivers and roads as strips of felt, with their bridges and fords.
void paint_felt(cairo_t* cr, const Plate& plate, const Box& patch);
/// Trees, hedges and houses.
void paint_models(cairo_t* cr, const Plate& plate, const Box& patch);
/// The wooden edge round `edge`, ruled in the map's unit.
void paint_rim(cairo_t* cr, const Plate& plate, const Box& edge, const Box& patch);

}  // namespace kriegsspiel::drawing
