#pragma once

#include <cairo.h>

#include <functional>

#include "displays/drawing/camera.hpp"
#include "displays/picture/picture.hpp"

namespace kriegsspiel {

/// Paints a whole screen, in place of its seat's sheet.
using Exhibit = std::function<void(cairo_t* cr, PixelSize size)>;

/// Who looks at one of the screens in use.
struct Audience {
  SeatId seat;
  /// Among the screens in use, counting from 0.
  int place = 0;
  int screens = 1;
};

/// What each screen is to show. An empty exhibit leaves it its sheet.
using Presentation = std::function<Exhibit(const Audience&)>;

}  // namespace kriegsspiel
