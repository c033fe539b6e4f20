#include "umpire/game/library.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "maps/xml/map_file.hpp"
#include "scenarios/scenario.hpp"
#include "umpire/record/game_file.hpp"

namespace kriegsspiel {

namespace fs = std::filesystem;

FileKind kind_of_file(const fs::path& file) {
  constexpr std::string_view sqlite = "SQLite format 3";
  std::string start(sqlite.size(), ' ');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  if (start == sqlite) return FileKind::game;
  const Element root = parse_xml(read_file(file), file.string());
  if (root.name == "map") return FileKind::map;
  if (root.name == "scenario") return FileKind::scenario;
  throw InputError(root.where,
                   fmt::format("begins with <{}>; name a <map>, a <scenario> or a game", root.name));
}

fs::path program_folder() { return fs::read_symlink("/proc/self/exe").parent_path(); }

std::vector<BundledScenario> bundled_scenarios() {
  std::vector<BundledScenario> bundled;
  std::error_code missing;
  for (const fs::directory_entry& folder : fs::directory_iterator(
           program_folder().parent_path() / "share/kriegsspiel/scenarios/library", missing)) {
    const fs::path file = folder.path() / "scenario.xml";
    if (!fs::exists(file)) continue;
    Files files = Files::on_disk(file);
    const Scenario scenario = read_scenario(files);
    bundled.push_back({file, scenario.name, scenario.summary, scenario.playing_time,
                       std::make_shared<const Map>(read_map(files, scenario.map, scenario.where()))});
  }
  std::ranges::sort(bundled, {}, &BundledScenario::file);
  return bundled;
}

GameHeading heading_of_game(const fs::path& file) {
  const GameFile game = GameFile::open(file, true);
  const ClockTime time = game.timetable().time_of(game.turn());
  return {game.name(), game.turn(), time, format_time(game.timetable(), time)};
}

}  // namespace kriegsspiel
