#include <gtk/gtk.h>
#include <wx/dcclient.h>
#include <wx/graphics.h>
#include <wx/window.h>

#include "displays/player/platform.hpp"

namespace kriegsspiel {

void paint_with_cairo(wxWindow& window, const std::function<void(cairo_t*)>& paint) {
  const wxPaintDC dc(&window);
  auto* cr = static_cast<cairo_t*>(dc.GetGraphicsContext()->GetNativeContext());
  cairo_save(cr);
  paint(cr);
  cairo_restore(cr);
}

bool scroll_is_from_touchpad() {
  GdkEvent* event = gtk_get_current_event();
  if (event == nullptr) return false;
  GdkDevice* device = gdk_event_get_source_device(event);
  const bool touchpad = device != nullptr && gdk_device_get_source(device) == GDK_SOURCE_TOUCHPAD;
  gdk_event_free(event);
  return touchpad;
}

}  // namespace kriegsspiel
