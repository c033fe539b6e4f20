#include "umpire/game/library.hpp"

#include <algorithm>
#include <fstream>
#include <map>

#include "maps/text/language.hpp"
#include "maps/xml/map_file.hpp"
#include "scenarios/scenario.hpp"
#include "umpire/record/game_file.hpp"
#include "umpire/record/vetting.hpp"

namespace kriegsspiel {

namespace fs = std::filesystem;

namespace {

using MapsRead = std::map<fs::path, std::shared_ptr<const Map>>;

fs::path library_folder() { return share_folder() / "kriegsspiel/scenarios/library"; }

BundledScenario described(const fs::path& file, MapsRead& maps) {
  Files files = Files::on_disk(file);
  const Scenario scenario = read_scenario(files);
  std::shared_ptr<const Map>& map = maps[(file.parent_path() / scenario.map).lexically_normal()];
  if (!map) map = std::make_shared<const Map>(read_map(files, scenario.map, scenario.where()));
  BundledScenario entry{file, scenario.name, scenario.summary, scenario.playing_time, map};
  for (const RuleEntry& rule : scenario.rules) entry.rules.push_back(rule.id);
  return entry;
}

/// A game whose first bytes are spoilt should not be called bad XML.
bool is_wreck_of_game(const fs::path& file) {
  std::error_code ignored;
  if (file.extension() != game_extension || !fs::is_regular_file(file, ignored)) return false;
  std::string start(16, ' ');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return start.find('<') == std::string::npos;
}

Element root_of_file(const fs::path& file) try {
  Files files = Files::on_disk(file);
  return parse_xml(files.read(files.first()), files.shown_name(files.first()));
} catch (const InputError&) {
  if (is_wreck_of_game(file)) throw damaged_game(file.string(), tr("it does not begin as a game does"));
  throw;
}

}  // namespace

FileKind kind_of_file(const fs::path& file) {
  if (is_database(file)) return FileKind::game;
  const Element root = root_of_file(file);
  if (root.name == "map") return FileKind::map;
  if (root.name == "scenario") return FileKind::scenario;
  if (root.name == "lesson") {
    throw InputError(
        root.where,
        tr("is an instructor's sheet; name its scenario, or read the sheet with \"Open a lesson\" on "
           "the start page or with kriegsspiel-cli lesson"));
  }
  throw InputError(root.where, tr("begins with <{}>; name a <map>, a <scenario> or a game", root.name));
}

std::string short_name(const fs::path& scenario) {
  return (scenario.stem() == "scenario" ? fs::absolute(scenario).parent_path().filename() : scenario.stem())
      .string();
}

std::vector<BundledScenario> bundled_scenarios() {
  std::vector<BundledScenario> bundled;
  std::error_code missing;
  MapsRead maps;
  for (const fs::directory_entry& folder : fs::directory_iterator(library_folder(), missing)) {
    const fs::path file = folder.path() / "scenario.xml";
    if (!fs::exists(file)) continue;
    bundled.push_back(described(file, maps));
    if (const fs::path sheet = folder.path() / lesson_file_name; fs::exists(sheet))
      bundled.back().lesson = read_lesson(sheet);
  }
  std::ranges::sort(bundled, {}, &BundledScenario::file);
  return bundled;
}

BundledScenario scenario_of_lesson(const fs::path& sheet) {
  const Lesson lesson = read_lesson(sheet);
  MapsRead maps;
  BundledScenario entry = described(lesson.scenario, maps);
  entry.lesson = lesson;
  return entry;
}

ExampleGame example_game() {
  const fs::path folder = library_folder() / "stale-report";
  return {folder / "example.xml", folder / "example.txt"};
}

GameHeading heading_of_game(const fs::path& file) {
  const auto [name, timetable, turn] = GameFile::heading(file);
  const ClockTime time = timetable.time_of(turn);
  return {name, turn, time, format_time(timetable, time)};
}

}  // namespace kriegsspiel
