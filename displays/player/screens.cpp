#include "displays/player/screens.hpp"

#include <algorithm>
#include <tuple>

namespace kriegsspiel {
namespace {

template <class Test>
const Screen* first_that(const Screens& screens, Test test) {
  const auto found = std::ranges::find_if(screens, test);
  return found == screens.end() ? nullptr : &*found;
}

bool is_built_in(const Screen& screen) {
  return screen.output.starts_with("eDP") || screen.output.starts_with("LVDS") ||
         screen.output.starts_with("DSI");
}

}  // namespace

bool overlap(const DesktopArea& a, const DesktopArea& b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

bool holds(const DesktopArea& area, const DesktopArea& window) {
  return window.x >= area.x && window.y >= area.y && window.x + window.width <= area.x + area.width &&
         window.y + window.height <= area.y + area.height;
}

bool holds_centre_of(const DesktopArea& area, const DesktopArea& window) {
  return overlap(area, {window.x + window.width / 2, window.y + window.height / 2, 1, 1});
}

DesktopArea centred_in(const DesktopArea& area, const DesktopArea& window) {
  const int width = std::min(window.width, area.width);
  const int height = std::min(window.height, area.height);
  return {area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height};
}

Screens left_to_right(Screens screens) {
  std::ranges::sort(screens, {}, [](const Screen& screen) {
    return std::tuple(screen.area.x, screen.area.y, !is_built_in(screen), !screen.primary, screen.output);
  });
  return screens;
}

const Screen* find_screen(const Screens& screens, const std::string& output) {
  return first_that(screens, [&](const Screen& screen) { return screen.output == output; });
}

int number_of(const Screen& screen, const Screens& screens) {
  return static_cast<int>(std::ranges::find(screens, screen.output, &Screen::output) - screens.begin()) + 1;
}

const Screen* mirror_of(const Screen& screen, const Screens& screens) {
  return first_that(screens, [&](const Screen& other) {
    return other.output != screen.output && overlap(other.area, screen.area);
  });
}

Screen umpires_screen(const Screens& screens, const std::string& usual) {
  for (const Screen* screen : {first_that(screens, is_built_in), find_screen(screens, usual),
                               first_that(screens, [](const Screen& any) { return any.primary; })}) {
    if (screen != nullptr) return *screen;
  }
  return screens.empty() ? Screen{} : screens.front();
}

bool exposes_console(const Screens& now, const Screen& home, const std::vector<DesktopArea>& windows) {
  const Screen* still = find_screen(now, home.output);
  if (still == nullptr || still->area != home.area || still->connected != home.connected) return true;
  return std::ranges::any_of(now, [&](const Screen& screen) {
    const auto reaches = [&](const DesktopArea& window) { return overlap(window, screen.area); };
    return mirror_of(screen, now) != nullptr || (&screen != still && std::ranges::any_of(windows, reaches));
  });
}

}  // namespace kriegsspiel
