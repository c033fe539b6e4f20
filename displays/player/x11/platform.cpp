#include "displays/player/platform.hpp"

#include <wx/dcclient.h>
#include <wx/gdicmn.h>
#include <wx/graphics.h>
#include <wx/popupwin.h>

#include <cmath>
#include <cstdlib>
#include <vector>

#include "displays/drawing/ink/pen.hpp"
#include "displays/player/x11/desktop.hpp"

namespace kriegsspiel {

void prepare_window_system() {
  XInitThreads();
  if (std::getenv("DISPLAY") != nullptr) setenv("GDK_BACKEND", "x11", 1);
  // Nothing here uses OpenGL, but GTK would load its driver to look at it, which takes some 50 MB.
  setenv("GDK_GL", "disable", 0);
}

void paint_with_cairo(wxWindow& window, const std::function<void(cairo_t*)>& paint) {
  const wxPaintDC dc(&window);
  auto* cr = static_cast<cairo_t*>(dc.GetGraphicsContext()->GetNativeContext());
  double scale = 1;
  cairo_surface_get_device_scale(cairo_get_group_target(cr), &scale, &scale);
  const wxSize size = window.GetClientSize();
  const int width = static_cast<int>(std::ceil(size.x * scale));
  const int height = static_cast<int>(std::ceil(size.y * scale));
  // Sending the server one image is far quicker than sending it every block and label. All windows use the
  // same memory in turn, so it is wiped first: nothing of one window may show in the next.
  static std::vector<std::uint32_t> pixels;
  pixels.assign(static_cast<std::size_t>(width) * height, 0);
  const drawing::Surface image(cairo_image_surface_create_for_data(
      reinterpret_cast<unsigned char*>(pixels.data()), CAIRO_FORMAT_RGB24, width, height, width * 4));
  cairo_surface_set_device_scale(image.get(), scale, scale);
  paint(drawing::Context(cairo_create(image.get())).get());
  cairo_save(cr);
  cairo_set_source_surface(cr, image.get(), 0, 0);
  cairo_paint(cr);
  cairo_restore(cr);
  cairo_surface_finish(image.get());
}

bool scroll_is_from_touchpad() {
  GdkEvent* event = gtk_get_current_event();
  if (event == nullptr) return false;
  GdkDevice* device = gdk_event_get_source_device(event);
  const bool touchpad = device != nullptr && gdk_device_get_source(device) == GDK_SOURCE_TOUCHPAD;
  gdk_event_free(event);
  return touchpad;
}

Screens current_screens() {
  Display* connection = x11::main_connection();
  Screens screens = connection != nullptr ? x11::read_screens(connection, x11::desktop_scale()) : Screens{};
  // Where outputs cannot be told apart there are no projectors, only windows for the umpire to drag.
  if (screens.empty()) {
    const wxSize size = wxGetDisplaySize();
    screens.push_back({.output = "desktop", .area = {0, 0, size.x, size.y}});
  }
  return screens;
}

wxWindow* make_cover(const std::string& title, const DesktopArea& area) {
  // A popup is override-redirect. A frame would be moved onto another projector when its own is unplugged.
  auto* cover = new wxPopupWindow(nullptr);
  GtkWindow* window = GTK_WINDOW(cover->GetHandle());
  gtk_window_set_title(window, title.c_str());
  // Compositors fade and shade the drop-down list that wxWidgets declares a popup to be.
  gtk_window_set_type_hint(window, GDK_WINDOW_TYPE_HINT_NORMAL);
  cover->SetSize(area.x, area.y, area.width, area.height, wxSIZE_ALLOW_MINUS_ONE);
  return cover;
}

void move_onto(wxWindow& window, const DesktopArea& area) {
  x11::move_onto(GTK_WINDOW(window.GetHandle()), area);
}

}  // namespace kriegsspiel
