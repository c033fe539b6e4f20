#pragma once

#include <span>

#include "maps/import/advance.hpp"
#include "maps/import/heights/placed_raster.hpp"

namespace kriegsspiel {

/// Lays rasters that share one grid over the map's heights, interpolating across their seams. Cells that they
/// do not cover, or where they have a void, stay as they were. Throws InputError.
void lay_heights(std::span<const PlacedRaster> rasters, const Georeference& reference, HeightGrid& heights,
                 const Advance& advance);

}  // namespace kriegsspiel
