#pragma once

#include <string>
#include <vector>

namespace kriegsspiel {

/// A rectangle of the desktop, in the pixels by which windows are placed.
struct DesktopArea {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  bool operator==(const DesktopArea&) const = default;
};

bool overlap(const DesktopArea& a, const DesktopArea& b);
bool holds(const DesktopArea& area, const DesktopArea& window);
bool holds_centre_of(const DesktopArea& area, const DesktopArea& window);
/// The window in the middle of the area, shrunk to fit if need be.
DesktopArea centred_in(const DesktopArea& area, const DesktopArea& window);

/// An output that is switched on: the laptop's panel or a projector.
struct Screen {
  /// The socket's name, such as HDMI-1. Unlike a screen's number, it outlasts a pulled cable.
  std::string output;
  DesktopArea area;
  bool primary = false;
  /// An output can stay on after its cable has gone.
  bool connected = true;
  bool operator==(const Screen&) const = default;
};

/// From left to right, so that the first is screen 1.
using Screens = std::vector<Screen>;

Screens left_to_right(Screens screens);
const Screen* find_screen(const Screens& screens, const std::string& output);
int number_of(const Screen& screen, const Screens& screens);

/// Another screen that shows some of the same desktop, if there is one.
const Screen* mirror_of(const Screen& screen, const Screens& screens);

/// Where the console belongs: a built-in panel, else the `usual` output, else the primary, else the first.
/// With no screens at all it is a nameless one.
Screen umpires_screen(const Screens& screens, const std::string& usual = "");

/// Whether, after a change to `now`, players might see the console: outputs overlap, its `home` has gone or
/// moved, or one of its windows reaches onto another screen.
bool exposes_console(const Screens& now, const Screen& home, const std::vector<DesktopArea>& windows);

}  // namespace kriegsspiel
