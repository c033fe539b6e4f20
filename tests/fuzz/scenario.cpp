#include "tests/fuzz/readers.hpp"
#include "tests/support/workspace.hpp"
#include "umpire/game/setting_file.hpp"
#include "umpire/record/recorder.hpp"
#include "umpire/referee/turn.hpp"

namespace kriegsspiel::fuzzing {
namespace {

namespace fs = std::filesystem;

/// The bundled scenarios, by the names of their maps. They lend their ground, which is slow to read.
std::map<std::string, Setting> bundled_grounds() {
  std::map<std::string, Setting> grounds;
  for (const auto& folder : fs::directory_iterator(testing::source_folder() / "scenarios/library")) {
    Files files = Files::on_disk(folder.path() / "scenario.xml");
    const std::string map = read_scenario(files).map;
    if (!grounds.contains(map)) grounds.emplace(map, read_setting(files, {}));
  }
  return grounds;
}

}  // namespace

void try_scenario(std::string_view bytes) {
  static const std::map<std::string, Setting> grounds = bundled_grounds();
  Files files = Files::in_memory("scenario.xml", {{"scenario.xml", std::string(bytes)}});
  const auto ground = grounds.find(read_scenario(files).map);
  if (ground == grounds.end()) return;
  const Setting setting = read_setting(files, {}, &ground->second);
  World world = world_for(setting);
  const Answers proposed;
  Referee referee(setting, world, proposed);
  deploy(referee, 1);
  try {
    play_turn(referee);
  } catch (const Refused&) {
    // Some rules want a command before the first turn.
  }
}

}  // namespace kriegsspiel::fuzzing
