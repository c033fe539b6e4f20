#include "umpire/game/library.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <map>

#include "maps/xml/map_file.hpp"
#include "scenarios/scenario.hpp"
#include "umpire/record/game_file.hpp"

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

}  // namespace

FileKind kind_of_file(const fs::path& file) {
  constexpr std::string_view sqlite = "SQLite format 3";
  std::string start(sqlite.size(), ' ');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  if (start == sqlite) return FileKind::game;
  Files files = Files::on_disk(file);
  const Element root = parse_xml(files.read(files.first()), files.shown_name(files.first()));
  if (root.name == "map") return FileKind::map;
  if (root.name == "scenario") return FileKind::scenario;
  if (root.name == "lesson") {
    throw InputError(
        root.where,
        "is an instructor's sheet; name its scenario, or read the sheet with \"Open a lesson\" on "
        "the start page or with kriegsspiel-cli lesson");
  }
  throw InputError(root.where,
                   fmt::format("begins with <{}>; name a <map>, a <scenario> or a game", root.name));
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
  const GameFile game = GameFile::open(file, true);
  const ClockTime time = game.timetable().time_of(game.turn());
  return {game.name(), game.turn(), time, format_time(game.timetable(), time)};
}

}  // namespace kriegsspiel
