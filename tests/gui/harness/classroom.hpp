#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/gui/harness/process.hpp"
#include "tests/gui/harness/shot.hpp"
#include "tests/support/workspace.hpp"

namespace kriegsspiel::testing {

/// Where `three-screens` puts DUMMY0, DUMMY1 and DUMMY2.
inline constexpr Rect laptop{0, 0, 1920, 1080};
inline constexpr Rect small_laptop{0, 0, 1366, 768};
inline constexpr Rect first_projector{1920, 0, 1920, 1080};
inline constexpr Rect second_projector{3840, 0, 1920, 1080};

/// A window that is on the desktop, though perhaps under another.
struct ShownWindow {
  unsigned long id = 0;
  std::string title;
  /// Without the window manager's frame.
  Rect area;
  bool override_redirect = false;
};

enum class Button { left = 1, middle = 2, right = 3 };

/// A private X server with a laptop and two projectors, an empty home folder, and a hand on the mouse and
/// keyboard. What cannot be done, or never happens, throws with the console's output.
class Classroom {
 public:
  Classroom();
  ~Classroom();

  const Scratch& scratch() const { return scratch_; }

  /// Starts the console, in place of any earlier one. Each of `environment` is NAME=value.
  void start(const std::vector<std::string>& arguments = {},
             const std::vector<std::string>& environment = {});
  /// As a power cut would.
  void kill();
  Process& console() { return *console_; }
  std::string console_output() const;
  int wait_for_exit();
  /// Until the console has dealt with all that was done to it, and has painted the result.
  void wait_until_idle();
  /// `what` names the condition if it never holds.
  void wait_until(std::string_view what, const std::function<bool()>& condition);

  /// From the bottom of the stack to the top.
  std::vector<ShownWindow> windows() const;
  std::optional<ShownWindow> find_window(std::string_view title_start) const;
  ShownWindow wait_for_window(std::string_view title_start);
  void wait_until_gone(std::string_view title_start);
  /// Gives the window the keyboard, and waits until it has it.
  void focus(const ShownWindow& window);
  bool has_focus(const ShownWindow& window) const;
  bool pointer_is_visible() const;

  void move_pointer(Spot spot);
  void click(Spot spot, Button button = Button::left);
  void double_click(Spot spot);
  void drag(Spot from, Spot to, Button button = Button::left);
  /// Away from the hand if positive.
  void wheel(Spot spot, int notches);
  /// As xdotool names keys: "Return", "ctrl+z".
  void press(const std::string& keys);
  void type(const std::string& text);
  void xdotool(const std::vector<std::string>& arguments);
  void xrandr(const std::vector<std::string>& arguments);

  /// Makes the laptop's screen `small_laptop`.
  void shrink_laptop();

  /// The whole desktop as it now is.
  Rect desktop() const;
  Shot shot(Rect rect) const;
  /// Once the console is idle.
  Shot steady_shot(Rect rect);

 private:
  struct Connection;

  void run(const std::string& tool, const std::vector<std::string>& arguments);

  Scratch scratch_;
  std::vector<std::string> environment_;
  std::unique_ptr<Process> server_;
  std::unique_ptr<Connection> connection_;
  std::unique_ptr<Process> console_;
};

}  // namespace kriegsspiel::testing
