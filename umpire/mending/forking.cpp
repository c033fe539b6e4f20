#include "umpire/mending/forking.hpp"

#include <fmt/core.h>

#include "maps/text/language.hpp"
#include "umpire/mending/rewinding.hpp"
#include "umpire/record/recorder.hpp"
#include "umpire/referee/core_commands.hpp"

namespace kriegsspiel::mending {
namespace {

constexpr int greatest_seed = 2'000'000'000;

void change_seed(const Setting& setting, GameFile& file, int seed) {
  World world = world_for(setting);
  file.load(world);
  Desk& desk = world.edit<Desk>();
  desk.seed = static_cast<std::uint64_t>(seed);
  const LogLine said{setting.scenario.timetable.time_of(desk.turn),
                     tr("The game goes on with seed {}.", seed)};
  file.append({fmt::format("fork seed {}", seed), {}, {said}, world.edits(), desk.turn});
}

}  // namespace

std::vector<std::string> fork_game(const Situation& situation, const Call& call) {
  const auto& name = call.get<std::string>("file");
  if (name.empty()) throw Refused{tr("\"fork\" lacks its file; name one that does not exist yet")};
  const Turn turn = call.has("time") ? turn_gone_by(situation, call, "time") : situation.now();
  try {
    GameFile fork = recorder_of(situation).file().copy_in_memory();
    const Past past = recorder_of(situation).file().past();
    fork.cut_off(call.has("time") ? past.first_of(turn) : past.present());
    if (call.has("seed"))
      change_seed(situation.setting(), fork, whole_number(call, "seed", 0, 0, greatest_seed));
    fork.save_copy(name);
  } catch (const InputError& error) {
    throw Refused{error.what()};
  }
  return {tr("The game as it stood at {} is forked to \"{}\". Open that to play it.", situation.when(turn),
             name)};
}

}  // namespace kriegsspiel::mending
