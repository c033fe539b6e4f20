#include "tests/sandbox/sandbox.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/input_error.hpp"
#include "umpire/game/script.hpp"
#include "umpire/game/survey.hpp"

namespace kriegsspiel::testing {
namespace {

KnownUnit unit_in(const Picture& picture, const std::string& id) {
  const auto found = std::ranges::find(picture.units, UnitId(id), &KnownUnit::id);
  if (found == picture.units.end()) throw std::runtime_error(id + " is not in the picture");
  return *found;
}

std::string side(const std::string& id, const std::string& name, Point commander, const std::string& forces) {
  return fmt::format(
      "<side id=\"{0}\" name=\"{1}\"><seat id=\"{0}\" name=\"{1}\" unit=\"{0}-hq\"/>{2}\n{3}</side>\n", id,
      name, unit(id + "-hq", "commander", commander.x, commander.y), forces);
}

}  // namespace

std::string unit(const std::string& id, const std::string& kind, double x, double y,
                 const std::string& attributes) {
  return fmt::format(R"(<unit id="{}" kind="{}" x="{}" y="{}" {}/>)", id, kind, x, y, attributes);
}

std::string formation(const std::string& id, const std::string& units) {
  return fmt::format(R"(<formation id="{}">{}</formation>)", id, units);
}

std::string area(const std::string& kind, double west, double south, double east, double north) {
  return fmt::format(R"(<area kind="{0}" points="{1},{2} {3},{2} {3},{4} {1},{4}"/>)", kind, west, south,
                     east, north);
}

std::filesystem::path write_scenario(const Scratch& folder, const Layout& layout) {
  if (!layout.heights.empty()) folder.write("heights.asc", layout.heights);
  folder.write(
      "map.xml",
      fmt::format(R"(<map format="1" name="Sandbox" {}>{}{}</map>)", layout.map_attributes,
                  layout.heights.empty() ? "" : R"(<elevation file="heights.asc"/>)", layout.ground));
  // The rules are on line 2, Blue's forces on line 4, Red's on line 6, and the rest on line 7.
  return folder.write(
      "scenario.xml",
      fmt::format("<scenario format=\"1\" name=\"Sandbox\" map=\"map.xml\" start=\"06:00\" "
                  "{}>\n<rules>{}</rules>\n{}{}{}</scenario>",
                  layout.attributes, layout.rules, side("blue", "Blue", layout.blue_commander, layout.blue),
                  side("red", "Red", layout.red_commander, layout.red), layout.more));
}

Sandbox::Sandbox(const Layout& layout)
    : game_(Game::start(write_scenario(Scratch(), layout), layout.seed, std::nullopt)) {}

std::string Sandbox::play(const std::string& script) {
  std::string log;
  run_script(game_, script, "script", [&](const Done& done) {
    for (const LogLine& line : done.log) log += line.text + "\n";
  });
  return log;
}

std::string Sandbox::refusal(const std::string& line) {
  const Outcome outcome = game_.run(line);
  return std::holds_alternative<Refusal>(outcome) ? std::get<Refusal>(outcome).reason : "not refused";
}

std::string Sandbox::show(const std::string& whose) {
  return std::get<Done>(game_.run("show " + whose)).printed;
}

KnownUnit Sandbox::truth(const std::string& id) const { return unit_in(truth_picture(game_), id); }

KnownUnit Sandbox::known(const std::string& id, const std::string& seat) const {
  return unit_in(picture(seat), id);
}

std::vector<Contact> Sandbox::contacts(const std::string& seat) const {
  std::vector<Contact> all = picture(seat).contacts;
  std::erase_if(all, [](const Contact& contact) { return contact.gone; });
  return all;
}

std::string Sandbox::everything() {
  std::string all = show("truth");
  for (const Picture& each : game_.pictures()) all += show(each.seat.text);
  return all;
}

std::string load_error(const Layout& layout) {
  try {
    const Sandbox game(layout);
  } catch (const InputError& error) {
    return error.what();
  }
  return "loaded";
}

::testing::AssertionResult holds(const std::string& text, const std::string& part) {
  if (text.find(part) != std::string::npos)
    return ::testing::AssertionSuccess() << "\"" << part << "\" is in:\n" << text;
  return ::testing::AssertionFailure() << "\"" << part << "\" is not in:\n" << text;
}

::testing::AssertionResult is_at(Point point, double x, double y, double tolerance) {
  return ::testing::AssertionResult(distance(point, {x, y}).value <= tolerance)
         << "it is at " << point.x << "," << point.y;
}

}  // namespace kriegsspiel::testing
