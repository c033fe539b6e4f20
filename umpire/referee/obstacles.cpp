#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/prose.hpp"

namespace kriegsspiel {
namespace {

using Type = ParameterType;

/// Those who made or cleared it need no rider to know.
void tell_builders(Referee& referee, const Call& call, const BridgeState& state) {
  for (const SeatId& seat : call.all<SeatId>("seat")) {
    merge_news(referee.change().edit<Knowledge>(seat).bridges, {state});
    for (const Unit* block : referee.living()) {
      if (block->seat == seat) merge_news(referee.change(*block).bridges, {state});
    }
  }
}

CrossingId unused_id(const Situation& situation) {
  for (std::size_t number = 1;; ++number) {
    CrossingId id(fmt::format("obstacle-{}", number));
    if (situation.world().find<Obstacle>(id) == nullptr &&
        std::ranges::count(situation.map().crossings, id, &Crossing::id) == 0)
      return id;
  }
}

void place_obstacle(Referee& referee, const Call& call) {
  Polyline line = call.all<Point>("line");
  line.erase(std::unique(line.begin(), line.end()), line.end());
  if (line.size() < 2)
    throw Refused{
        tr("an obstacle is a line; give at least two different points, one on each side of what it blocks")};
  const std::string name = call.maybe<std::string>("name").value_or(tr("obstacle"));
  if (name.empty()) throw Refused{tr("\"\" is no name; give a word such as abatis")};
  const Obstacle& obstacle = referee.change().put(Obstacle{unused_id(referee), name, std::move(line)});
  tell_builders(referee, call, referee.change().put(BridgeState{obstacle.id, true, 1}));
  referee.log(tr("The umpire places {}, as {}. Troops learn of it when they come to it.",
                 bridge_phrase(referee, obstacle.id), obstacle.id.text));
}

std::vector<Offer> standing_obstacles(const Situation& situation, const Wording& /*wording*/) {
  std::vector<Offer> offers;
  for (const Obstacle& obstacle : situation.world().all<Obstacle>()) {
    if (situation.world().get<BridgeState>(obstacle.id).down)
      offers.push_back({obstacle.id.text, capitalised(bridge_phrase(situation, obstacle.id))});
  }
  return offers;
}

void clear_obstacle(Referee& referee, const Call& call) {
  const CrossingId id(lowered(call.get<std::string>("obstacle")));
  std::vector<std::string> ids;
  for (const Offer& offer : standing_obstacles(referee, {})) ids.push_back(offer.value);
  if (std::ranges::count(ids, id.text) == 0)
    throw Refused{tr("there is no obstacle \"{}\"; {}", id.text,
                     ids.empty() ? tr("none stands") : suggestion(id.text, ids))};
  tell_builders(referee, call, referee.change().put(BridgeState{id, false, 2}));
  referee.log(
      tr("{} is cleared. Troops learn it when they come to it.", capitalised(bridge_phrase(referee, id))));
}

}  // namespace

std::vector<Command> obstacle_commands() {
  const Parameter known{"seat", Type::seat, "known-to", tr("Known at once to"), true, true};
  return {
      umpires_edit({.name = "obstacle",
                    .title = tr("Place an obstacle"),
                    .help = tr("Lays a line that no troops or riders can cross. They find it when they come "
                               "to it, report it, and seek a way round."),
                    .parameters = {{"line", Type::point, "", tr("Along which line?"), false, true},
                                   {"name", Type::word, "called", tr("What is it?"), true},
                                   known}},
                   place_obstacle),
      umpires_edit(
          {.name = "clear-obstacle",
           .title = tr("Clear an obstacle"),
           .help = tr("Takes an obstacle away."),
           .parameters = {{.name = "obstacle", .prompt = tr("Which obstacle?"), .offers = standing_obstacles},
                          known}},
          clear_obstacle)};
}

}  // namespace kriegsspiel
