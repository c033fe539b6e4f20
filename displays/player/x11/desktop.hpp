#pragma once

#include <X11/Xlib.h>
#include <gtk/gtk.h>

#include "displays/player/screens.hpp"

// Xlib has a Screen of its own in the global namespace; inside ours the word keeps our meaning.

namespace kriegsspiel::x11 {

/// GTK's own connection, for the main thread only. Null under Wayland.
Display* main_connection();

/// How many of X's pixels make one of GTK's. X11 has one factor for all screens.
int desktop_scale();

/// Safe on any thread that owns the connection.
Screens read_screens(Display* connection, int scale);

/// What is left of an area for a window once the window manager has added its title bar and borders.
DesktopArea inside_frame(const DesktopArea& area);

void move_onto(GtkWindow* window, const DesktopArea& area);

}  // namespace kriegsspiel::x11
