#pragma once

#include <cairo.h>

#include <functional>

class wxWindow;

namespace kriegsspiel {

/// Inside a paint event: lends a Cairo context that covers the window.
void paint_with_cairo(wxWindow& window, const std::function<void(cairo_t*)>& paint);

/// Inside a wheel event: whether two fingers made it.
bool scroll_is_from_touchpad();

}  // namespace kriegsspiel
