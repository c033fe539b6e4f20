#include "tests/gui/harness/classroom.hpp"

#include <gtest/gtest.h>
// After GoogleTest, whose names X's macros would rewrite.
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xfixes.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <span>
#include <stdexcept>
#include <utility>

namespace kriegsspiel::testing {
namespace {

using std::to_string;

std::string title_of(Display* display, Window window) {
  XTextProperty name{};
  if (!XGetTextProperty(display, window, &name, XInternAtom(display, "_NET_WM_NAME", False))) return "";
  std::string title(reinterpret_cast<const char*>(name.value), name.nitems);
  XFree(name.value);
  return title;
}

/// A window manager's frame has no title, and holds the window that has.
void gather_windows(Display* display, Window parent, int depth, std::vector<ShownWindow>& found) {
  Window unused = None;
  Window* children = nullptr;
  unsigned count = 0;
  if (!XQueryTree(display, parent, &unused, &unused, &children, &count)) return;
  for (const Window child : std::span(children, count)) {
    XWindowAttributes attributes{};
    if (!XGetWindowAttributes(display, child, &attributes) || attributes.map_state != IsViewable) continue;
    ShownWindow window{child,
                       title_of(display, child),
                       {0, 0, attributes.width, attributes.height},
                       attributes.override_redirect != 0};
    XTranslateCoordinates(display, child, attributes.root, 0, 0, &window.area.x, &window.area.y, &unused);
    if (window.title.empty()) {
      if (depth > 0) gather_windows(display, child, depth - 1, found);
    } else if (attributes.width > 1) {
      found.push_back(window);
    }
  }
  XFree(children);
}

/// The console only notes them, and goes on.
void expect_no_failed_assertion(const std::string& output) {
  EXPECT_EQ(output.find("wxWidgets assertion"), std::string::npos) << output;
}

std::string number_of(Button button) { return to_string(static_cast<int>(button)); }

}  // namespace

struct Classroom::Connection {
  explicit Connection(const std::string& name) : display(XOpenDisplay(name.c_str())) {
    if (display == nullptr) throw std::runtime_error("cannot open display " + name);
    // Windows come and go while they are being listed.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
  }
  ~Connection() { XCloseDisplay(display); }

  Display* display;
};

Classroom::Classroom() {
  const std::string home = (scratch_ / "home").string();
  std::filesystem::create_directory(home);
  environment_ = {"HOME=" + home,
                  "XDG_DATA_HOME=" + home + "/.local/share",
                  "XDG_CONFIG_HOME=" + home + "/.config",
                  "XDG_CACHE_HOME=" + home + "/.cache",
                  "DBUS_SESSION_BUS_ADDRESS=disabled:",
                  "GSETTINGS_BACKEND=memory",
                  "NO_AT_BRIDGE=1",
                  "GDK_SCALE=1",
                  "LANGUAGE=",
                  "LC_ALL=C.UTF-8"};
  // The server stays for as long as the file that names it does.
  const auto name = scratch_ / "display";
  const std::string hold = R"(printf %s "$DISPLAY" >"$1.new" && mv "$1.new" "$1"
                              while [ -e "$1" ] && kill -0 $PPID; do sleep 0.2; done)";
  server_ = std::make_unique<Process>(
      std::vector<std::string>{source_folder() / "tests/gui/three-screens", "sh", "-c", hold, "sh", name},
      environment_, scratch_ / "server.log");
  eventually([&] { return std::filesystem::exists(name) || server_->exit_status(); });
  if (!std::filesystem::exists(name))
    throw std::runtime_error("no X server: " + contents(scratch_ / "server.log"));
  environment_.push_back("DISPLAY=" + contents(name));
  connection_ = std::make_unique<Connection>(contents(name));
  move_pointer(laptop.at(0.999, 0.999));
}

Classroom::~Classroom() {
  expect_no_failed_assertion(console_output());
  console_.reset();
  connection_.reset();
  std::filesystem::remove(scratch_ / "display");
  eventually([&] { return server_->exit_status().has_value(); });
}

void Classroom::start(const std::vector<std::string>& arguments,
                      const std::vector<std::string>& environment) {
  if (console_) kill();
  expect_no_failed_assertion(console_output());
  std::vector<std::string> words{program("kriegsspiel")};
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<std::string> all = environment_;
  all.insert(all.end(), environment.begin(), environment.end());
  console_ = std::make_unique<Process>(words, all, scratch_ / "console.log");
}

void Classroom::kill() {
  console_->end(SIGKILL);
  if (!eventually([&] { return windows().empty(); })) throw std::runtime_error("windows outlive the console");
}

std::string Classroom::console_output() const { return console_ ? contents(scratch_ / "console.log") : ""; }

int Classroom::wait_for_exit() {
  wait_until("the console to end", [&] { return console_->exit_status().has_value(); });
  return *console_->exit_status();
}

void Classroom::wait_until(std::string_view what, const std::function<bool()>& condition) {
  bool held = false;
  eventually([&] {
    const bool ended = console_ && console_->exit_status();
    held = condition();
    return held || ended;
  });
  if (held) return;
  shot(desktop()).keep("waited-in-vain");
  const auto status = console_ ? console_->exit_status() : std::nullopt;
  throw std::runtime_error("waited in vain for " + std::string(what) +
                           (status ? "; the console ended with status " + to_string(*status) : "") + "\n" +
                           console_output());
}

void Classroom::wait_until_idle() {
  // Several quiet polls, since GTK waits up to a frame before it paints.
  constexpr int enough = 4;
  // A blinking caret or a spinner never stops, but takes less than this between two polls.
  constexpr double animation_seconds = 0.003;
  int quiet = 0;
  double used = 0;
  wait_until("the console to fall idle", [&] {
    if (console_->exit_status()) return false;
    XSync(connection_->display, False);
    const double before = std::exchange(used, console_->seconds_used());
    quiet = console_->is_asleep() && used - before < animation_seconds ? quiet + 1 : 0;
    return quiet == enough;
  });
}

std::vector<ShownWindow> Classroom::windows() const {
  std::vector<ShownWindow> found;
  gather_windows(connection_->display, DefaultRootWindow(connection_->display), 1, found);
  return found;
}

std::optional<ShownWindow> Classroom::find_window(std::string_view title_start) const {
  for (const ShownWindow& window : windows()) {
    if (window.title.starts_with(title_start)) return window;
  }
  return std::nullopt;
}

ShownWindow Classroom::wait_for_window(std::string_view title_start) {
  std::optional<ShownWindow> window;
  wait_until("the window \"" + std::string(title_start) + "\"", [&] {
    if (!find_window(title_start)) return false;
    // It may yet be moved or maximised.
    wait_until_idle();
    window = find_window(title_start);
    return window.has_value();
  });
  return *window;
}

void Classroom::wait_until_gone(std::string_view title_start) {
  wait_until("\"" + std::string(title_start) + "\" to go", [&] { return !find_window(title_start); });
}

bool Classroom::has_focus(const ShownWindow& window) const {
  Window focused = None;
  int revert = 0;
  XGetInputFocus(connection_->display, &focused, &revert);
  // GTK hands the focus on to a child of its window.
  Window root = None;
  Window parent = None;
  Window* children = nullptr;
  unsigned count = 0;
  if (XQueryTree(connection_->display, focused, &root, &parent, &children, &count)) XFree(children);
  return focused == window.id || parent == window.id;
}

void Classroom::focus(const ShownWindow& window) {
  if (!has_focus(window)) xdotool({"windowactivate", to_string(window.id)});
  wait_until("\"" + window.title + "\" to take the keyboard", [&] { return has_focus(window); });
}

bool Classroom::pointer_is_visible() const {
  XFixesCursorImage* image = XFixesGetCursorImage(connection_->display);
  const bool visible = std::ranges::any_of(std::span(image->pixels, image->width * image->height),
                                           [](unsigned long pixel) { return (pixel >> 24 & 255) != 0; });
  XFree(image);
  return visible;
}

void Classroom::run(const std::string& tool, const std::vector<std::string>& arguments) {
  std::vector<std::string> words{"env"};
  words.insert(words.end(), environment_.begin(), environment_.end());
  words.push_back(tool);
  words.insert(words.end(), arguments.begin(), arguments.end());
  const Finished finished = run_program(words);
  if (finished.status != 0) throw std::runtime_error(tool + " failed: " + finished.err);
}

void Classroom::xdotool(const std::vector<std::string>& arguments) { run("xdotool", arguments); }
void Classroom::xrandr(const std::vector<std::string>& arguments) { run("xrandr", arguments); }
void Classroom::move_pointer(Spot spot) { xdotool({"mousemove", to_string(spot.x), to_string(spot.y)}); }
void Classroom::press(const std::string& keys) { xdotool({"key", keys}); }
void Classroom::type(const std::string& text) { xdotool({"type", "--", text}); }

void Classroom::click(Spot spot, Button button) {
  move_pointer(spot);
  xdotool({"click", number_of(button)});
}

void Classroom::double_click(Spot spot) {
  move_pointer(spot);
  xdotool({"click", "--repeat", "2", "--delay", "1", "1"});
}

void Classroom::drag(Spot from, Spot to, Button button) {
  move_pointer(from);
  xdotool({"mousedown", number_of(button)});
  constexpr int steps = 4;
  for (int step = 1; step <= steps; ++step) {
    move_pointer({from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps});
  }
  xdotool({"mouseup", number_of(button)});
}

void Classroom::wheel(Spot spot, int notches) {
  move_pointer(spot);
  xdotool({"click", "--repeat", to_string(std::abs(notches)), "--delay", "20", notches > 0 ? "4" : "5"});
}

void Classroom::shrink_laptop() {
  xrandr({"--newmode", "small", "85.5", "1366", "1436", "1579", "1792", "768", "771", "774", "798"});
  xrandr({"--addmode", "DUMMY0", "small"});
  xrandr({"--output", "DUMMY0", "--mode", "small"});
}

Rect Classroom::desktop() const {
  XWindowAttributes root{};
  XGetWindowAttributes(connection_->display, DefaultRootWindow(connection_->display), &root);
  return {0, 0, root.width, root.height};
}

Shot Classroom::shot(Rect rect) const {
  XImage* image = XGetImage(connection_->display, DefaultRootWindow(connection_->display), rect.x, rect.y,
                            rect.width, rect.height, AllPlanes, ZPixmap);
  if (image == nullptr) throw std::out_of_range("the shot reaches outside the desktop");
  const auto* first = reinterpret_cast<const std::uint32_t*>(image->data);
  Shot taken{rect.width, rect.height, {first, first + static_cast<std::size_t>(rect.width) * rect.height}};
  XDestroyImage(image);
  for (std::uint32_t& pixel : taken.pixels) pixel &= 0xffffff;
  return taken;
}

Shot Classroom::steady_shot(Rect rect) {
  wait_until_idle();
  return shot(rect);
}

}  // namespace kriegsspiel::testing
