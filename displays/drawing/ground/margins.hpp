#pragma once

#include <optional>

#include "displays/drawing/ink/pen.hpp"

namespace kriegsspiel::drawing {

struct ScaleBar {
  /// 1, 2 or 5 times a power of ten.
  Length length;
  int divisions = 0;
};

/// The longest that fits in so many pixels.
ScaleBar scale_bar(double pixels_per_unit, double most_pixels);

/// The grid's letters and numbers stand outside the neat-line, or at the view's edge when that is out of
/// view.
void paint_grid_letters(cairo_t* cr, const Map& map, const Camera& camera, const Style& style);
/// Along the foot of the map or the view: the scale bar, the credit and, if there is room, the map's name and
/// the metres between its contours.
void paint_footing(cairo_t* cr, const Map& map, std::optional<int> contour_interval, const Camera& camera,
                   const Style& style);

}  // namespace kriegsspiel::drawing
