#include "displays/player/x11/desktop.hpp"

#include <X11/extensions/Xrandr.h>
#include <gdk/gdkx.h>

#include <memory>
#include <span>

namespace kriegsspiel::x11 {
namespace {

template <class T>
std::unique_ptr<T, void (*)(T*)> owned(T* value, void (*release)(T*)) {
  return {value, release};
}

}  // namespace

Display* main_connection() {
  GdkDisplay* display = gdk_display_get_default();
  return GDK_IS_X11_DISPLAY(display) ? gdk_x11_display_get_xdisplay(display) : nullptr;
}

int desktop_scale() { return gdk_window_get_scale_factor(gdk_get_default_root_window()); }

Screens read_screens(Display* connection, int scale) {
  const Window root = DefaultRootWindow(connection);
  int events = 0;
  int errors = 0;
  if (!XRRQueryExtension(connection, &events, &errors)) return {};
  const auto resources = owned(XRRGetScreenResourcesCurrent(connection, root), XRRFreeScreenResources);
  if (!resources) return {};
  const RROutput primary = XRRGetOutputPrimary(connection, root);
  Screens screens;
  for (const RROutput id : std::span(resources->outputs, resources->noutput)) {
    const auto output = owned(XRRGetOutputInfo(connection, resources.get(), id), XRRFreeOutputInfo);
    if (!output || output->crtc == None) continue;
    const auto crtc = owned(XRRGetCrtcInfo(connection, resources.get(), output->crtc), XRRFreeCrtcInfo);
    if (!crtc || crtc->mode == None) continue;
    screens.push_back({.output = output->name,
                       .area = {crtc->x / scale, crtc->y / scale, static_cast<int>(crtc->width) / scale,
                                static_cast<int>(crtc->height) / scale},
                       .primary = id == primary,
                       .connected = output->connection != RR_Disconnected});
  }
  return left_to_right(std::move(screens));
}

DesktopArea inside_frame(const DesktopArea& area) {
  return {area.x, area.y, area.width - 8, area.height - 48};
}

void move_onto(GtkWindow* window, const DesktopArea& area) {
  if (area.width == 0) return;
  DesktopArea now;
  gtk_window_get_size(window, &now.width, &now.height);
  if (gtk_widget_get_mapped(GTK_WIDGET(window))) {
    gdk_window_get_origin(gtk_widget_get_window(GTK_WIDGET(window)), &now.x, &now.y);
    if (holds(area, now)) return;
  }
  // A window manager does not move a maximised window.
  const bool maximised = gtk_window_is_maximized(window);
  if (maximised) gtk_window_unmaximize(window);
  const DesktopArea to = centred_in(inside_frame(area), now);
  if (to.width < now.width || to.height < now.height) gtk_window_resize(window, to.width, to.height);
  gtk_window_move(window, to.x, to.y);
  if (maximised) gtk_window_maximize(window);
}

}  // namespace kriegsspiel::x11
