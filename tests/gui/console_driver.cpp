#include "tests/gui/console_driver.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "umpire/game/survey.hpp"

namespace kriegsspiel::testing {
namespace {

std::filesystem::path report_of(const Classroom& room) { return room.scratch() / "layout"; }

}  // namespace

void ConsoleDriver::start(const std::vector<std::string>& arguments, std::vector<std::string> environment,
                          std::string_view title_start) {
  std::filesystem::remove(report_of(room_));
  environment.push_back("KRIEGSSPIEL_LAYOUT=" + report_of(room_).string());
  room_.start(arguments, environment);
  room_.wait_for_window(title_start);
  wait_for("console");
}

void ConsoleDriver::start_bundled(const std::string& scenario, const std::string& first,
                                  const std::string& second) {
  start();
  click("play/" + scenario);
  click("confirm-seating");
  for (const auto& [seat, projector] :
       {std::pair(first, first_projector), std::pair(second, second_projector)}) {
    if (room_.wait_for_window(seat + " – ").area != projector)
      throw std::runtime_error(seat + " does not fill the right projector");
  }
  room_.focus(room_.wait_for_window("Umpire – " + game().name()));
}

std::vector<Control> ConsoleDriver::controls() const {
  std::vector<Control> all;
  std::ifstream report(report_of(room_));
  for (Control control; std::getline(report, control.name, '\t');) {
    Rect& area = control.area;
    report >> area.x >> area.y >> area.width >> area.height >> control.enabled;
    std::getline(report.ignore(), control.text);
    all.push_back(control);
  }
  return all;
}

std::optional<Control> ConsoleDriver::find(std::string_view name) const {
  const std::vector<Control> all = controls();
  const auto found = std::ranges::find(all, name, &Control::name);
  return found == all.end() ? std::nullopt : std::optional(*found);
}

Control ConsoleDriver::wait_for(std::string_view name) {
  std::optional<Control> control;
  room_.wait_until(name, [&] { return (control = find(name)).has_value(); });
  return *control;
}

void ConsoleDriver::wait_for_text(std::string_view name, std::string_view part) {
  room_.wait_until(std::string(name) + " to say " + std::string(part), [&] {
    const std::optional<Control> control = find(name);
    return control && control->text.find(part) != std::string::npos;
  });
  room_.wait_until_idle();
}

void ConsoleDriver::click(std::string_view name) {
  wait_for(name);
  room_.wait_until_idle();
  const Control control = wait_for(name);
  if (!control.enabled) throw std::runtime_error(control.name + " is disabled");
  room_.click(control.area.centre());
  room_.wait_until_idle();
}

void ConsoleDriver::press(const std::string& keys) {
  room_.press(keys);
  room_.wait_until_idle();
}

void ConsoleDriver::type(const std::string& text) {
  room_.type(text);
  room_.wait_until_idle();
}

ConsoleDriver::View ConsoleDriver::view() {
  const Control camera = wait_for("camera");
  View view{.area = camera.area};
  std::istringstream(camera.text) >> view.centre.x >> view.centre.y >> view.pixels_per_unit;
  return view;
}

Spot ConsoleDriver::spot_of(Point point) {
  const auto [centre, pixels_per_unit, area] = view();
  const Spot spot{area.centre().x + static_cast<int>(std::lround((point.x - centre.x) * pixels_per_unit)),
                  area.centre().y - static_cast<int>(std::lround((point.y - centre.y) * pixels_per_unit))};
  if (!area.contains(spot)) throw std::out_of_range("that ground is out of view");
  return spot;
}

Length ConsoleDriver::pixel_length() { return Length(1 / view().pixels_per_unit); }

void ConsoleDriver::click_map(Point point, Button button) {
  room_.click(spot_of(point), button);
  room_.wait_until_idle();
}

// A hand comes to rest before it lets go. GTK drops a last movement that is only as old as the release.
void ConsoleDriver::drag(Spot from, Spot to, Button button) {
  const std::string number = std::to_string(static_cast<int>(button));
  room_.move_pointer(from);
  room_.xdotool({"mousedown", number});
  room_.wait_until_idle();
  room_.move_pointer(to);
  room_.wait_until_idle();
  room_.xdotool({"mouseup", number});
  room_.wait_until_idle();
}

void ConsoleDriver::drag_on_map(Point from, Point to) { drag(spot_of(from), spot_of(to)); }

void ConsoleDriver::command(const std::string& line) {
  click("command-line");
  type(line);
  press("Return");
  if (!text("command-line").empty()) throw std::runtime_error(line + ": " + text("refusal"));
  press("Escape");
}

void ConsoleDriver::play(std::string_view button) {
  const std::string before = text("turn");
  click(button);
  room_.wait_until("a turn or a ruling", [&] { return text("turn") != before || find("ruling"); });
  if (find("ruling")) click("accept-all");
  room_.wait_until("the turn to end", [&] { return text("turn") != before; });
  room_.wait_until_idle();
}

std::filesystem::path ConsoleDriver::game_file() const {
  std::string latest;
  std::getline(std::ifstream(room_.scratch() / "home/.local/share/kriegsspiel/recent.txt"), latest);
  return latest;
}

KnownUnit ConsoleDriver::unit(const std::string& id) const {
  const Picture truth = truth_picture(game());
  const auto found = std::ranges::find(truth.units, UnitId(id), &KnownUnit::id);
  if (found == truth.units.end()) throw std::out_of_range("no unit " + id);
  return *found;
}

}  // namespace kriegsspiel::testing
