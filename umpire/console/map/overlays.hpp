#pragma once

#include <cairo.h>
#include <wx/gdicmn.h>

#include <string>

#include "displays/drawing/camera.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/game/survey.hpp"

// What the console lays over its own map, and no player's.

namespace kriegsspiel::console {

/// A message across the top of the view, from `top` down. Gives the top for the next.
double paint_banner(cairo_t* cr, PixelSize view, double top, const std::string& text, Colour ground);
/// A button under the banner that ends at `top`. Gives its place.
wxRect paint_button(cairo_t* cr, PixelSize view, double top, const std::string& text);
/// A note beside the pointer, kept inside the view.
void paint_callout(cairo_t* cr, PixelSize view, Pixel pointer, const std::string& text, Tone ground);
void paint_box(cairo_t* cr, Pixel corner, Pixel opposite);
/// A ring that draws the eye to a place.
void paint_spotlight(cairo_t* cr, Pixel centre);

struct SightAnswer {
  std::string observer;
  std::string target;
  SightVerdict verdict;
};

/// The line of sight on the map, and the ground's profile on a card at the edge that hides less of it.
void paint_sight(cairo_t* cr, const Camera& camera, const SightAnswer& answer, const Scale& scale);

}  // namespace kriegsspiel::console
