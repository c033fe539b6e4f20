#pragma once

#include <cairo.h>

#include <functional>
#include <memory>
#include <string>

#include "displays/player/screens.hpp"

class wxWindow;

// All that wxWidgets cannot do alike everywhere. x11/ has it for GTK on X11, and portable/ has what is
// possible with wxWidgets alone.

namespace kriegsspiel {

/// To be called before wxWidgets starts. Wayland lets no program place a window, so XWayland is preferred.
void prepare_window_system();

/// Inside a paint event: lends a Cairo context that covers the window.
void paint_with_cairo(wxWindow& window, const std::function<void(cairo_t*)>& paint);

/// Inside a wheel event: whether two fingers made it.
bool scroll_is_from_touchpad();

Screens current_screens();

/// A hidden window without a frame that will cover exactly this area, above the ordinary windows. The window
/// manager never moves it.
wxWindow* make_cover(const std::string& title, const DesktopArea& area);

/// Brings a top-level window to the middle of the area, unless all of it is there already.
void move_onto(wxWindow& window, const DesktopArea& area);

/// Takes windows off the screens the moment that the outputs change, even while the program is busy. Every
/// window of the program that it has not been told about counts as the console's: dialogs, menus and
/// tooltips. Those open on the console's screen, and never above a player's window.
class Guard {
 public:
  /// `tripped` is called on the main thread after a change. The players' windows are off the screens by then,
  /// and are of no further use.
  Guard(wxWindow& console, std::function<void()> tripped);
  ~Guard();

  /// Both are for windows that have not yet been shown, which then take their own input even while a dialog
  /// of the console is modal. A spared window holds no secret.
  void watch(wxWindow& players_window);
  void spare(wxWindow& harmless);

  void set_home(const Screen& consoles_screen);
  /// A console without secrets is left alone at a change.
  void set_secret(bool secret);

  void conceal_console();
  void reveal_console();
  bool console_is_concealed() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace kriegsspiel
