#pragma once

#include <cairo.h>

#include <filesystem>
#include <optional>
#include <string>

#include "displays/drawing/map_painter.hpp"

// A sheet is all that a player sees: the map, the clock, a legend and the latest dispatches. A projector, its
// preview on the laptop and an exported file all show the same sheet.

namespace kriegsspiel {

/// The map fills this much of a sheet, from its top left corner.
PixelSize map_area(PixelSize sheet);

/// `camera.size` is the sheet's map area. The lettering grows with the sheet.
void paint_sheet(cairo_t* cr, MapPainter& painter, const Picture& picture, PixelSize sheet,
                 const Camera& camera, const Style& style);

/// Whether the sheet's panel has room for every row of the picture's listings.
bool listings_fit(const Picture& picture, PixelSize sheet, const Style& style);

/// Covers a screen. It shows nothing of the game.
void paint_curtain(cairo_t* cr, PixelSize size, const std::string& heading, const std::string& note = "");

/// A plate at the foot of a sheet or a curtain, in the middle of its first `width` pixels.
void paint_countdown(cairo_t* cr, PixelSize sheet, int width, const std::string& words);

/// The bytes of the PNG that `write_sheet` would write.
std::string sheet_as_png(const Picture& picture, const Style& style = {});

/// Writes a sheet of the whole map as PNG, PDF or SVG, by the file's extension. In a PDF the listings follow
/// on pages of their own; otherwise they stand below the sheet unless they fit in its panel. Throws
/// InputError.
void write_sheet(const Picture& picture, const std::filesystem::path& file, const Style& style = {});

/// Writes the map as a PNG, with the cells of the mask tinted and a ring at `focus`. Throws InputError.
void write_shaded_map(const std::shared_ptr<const Map>& map, const Mask& mask, Point focus,
                      const std::filesystem::path& file);

}  // namespace kriegsspiel
