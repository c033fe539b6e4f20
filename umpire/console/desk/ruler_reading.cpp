#include "umpire/console/desk/ruler_reading.hpp"

#include <optional>
#include <vector>

#include "maps/hexes/board.hpp"
#include "maps/text/language.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/ways.hpp"

namespace kriegsspiel::console {
namespace {

std::vector<BridgeState> true_bridges(const Situation& situation) {
  const auto bridges = situation.world().all<BridgeState>();
  return {bridges.begin(), bridges.end()};
}

std::optional<int> turns_marching(const Situation& situation, const Kind& kind, const Polyline& line) {
  const Traveller traveller =
      traveller_with(situation, kind.mobility, kind.rates.march, true_bridges(situation));
  double turns = 0;
  for (std::size_t index = 1; index < line.size(); ++index) {
    const std::optional<Route> route = situation.router().fastest(line[index - 1], line[index], traveller);
    if (!route) return std::nullopt;
    turns += turns_along(*route, {}, kind.rates.march, situation.figures().wading);
  }
  return whole_turns(turns);
}

// Riders go from block to block, so the rules are asked in a world that holds only two.
std::optional<int> turns_riding(const Situation& situation, Point from, Point to) {
  World world;
  declare_core_tables(world);
  for (const auto& rule : situation.setting().rules) rule->declare_tables(world);
  const Dispatch letter{.kind = DispatchKind::letter,
                        .origin = UnitId("from"),
                        .destination = UnitId("to"),
                        .report = {.bridges = true_bridges(situation)}};
  world.put(Unit{.id = letter.origin, .kind = KindId("commander"), .at = from});
  world.put(Unit{.id = letter.destination, .kind = KindId("commander"), .at = to});
  const Situation apart(situation.setting(), world);
  for (const auto& rule : situation.setting().rules) {
    if (const std::optional<Journey> journey = rule->foresee(apart, letter))
      return journey->arrives ? std::optional(*journey->arrives - apart.now()) : std::nullopt;
  }
  return 0;
}

}  // namespace

std::string ruler_reading(const Game& game, const Polyline& line) {
  const Situation& situation = game.situation();
  const auto in_words = [&](std::optional<int> turns) {
    return turns ? describe(situation.scenario().timetable.turn_length * *turns) : tr("no way");
  };
  const auto marching = [&](const char* kind) {
    return in_words(turns_marching(situation, situation.figures().kind(KindId(kind)), line));
  };
  Length length;
  for (std::size_t index = 1; index < line.size(); ++index)
    length += distance_on(situation.map(), line[index - 1], line[index]);
  if (situation.map().board) return situation.describe(length);
  std::string reading = situation.describe(length) + "\n" +
                        tr("Foot {} · horse {}", marching("infantry"), marching("light-cavalry"));
  if (word_travels(situation))
    reading += " · " + tr("rider {}", in_words(turns_riding(situation, line.front(), line.back())));
  return reading;
}

}  // namespace kriegsspiel::console
