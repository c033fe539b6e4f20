#include <fmt/core.h>

#include <algorithm>

#include "displays/picture/terms.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/ships.hpp"
#include "umpire/referee/sighting.hpp"

namespace kriegsspiel {
namespace {

std::string activity_of(const Situation& situation, const Unit& unit) {
  constexpr std::array duties{for_tr("marching"),    for_tr("attacking"),    for_tr("in ambush"),
                              for_tr("withdrawing"), for_tr("falling back"), for_tr("forming")};
  if (unit.alive() ? unit.off_map : situation.is_false(unit)) return tr("off the map");
  if (unit.state != UnitState::ready) return term_for(state_names()[static_cast<std::size_t>(unit.state)]);
  const Task* task = situation.task_of(situation.bearer_of(unit));
  if (task != nullptr && task->keeping)
    return task->keeping->friends.empty() ? tr("shadowing") : tr("following");
  if (task != nullptr) return tr(duties.at(static_cast<std::size_t>(task->duty)));
  for (const Waiting& waiting : situation.world().all<Waiting>()) {
    if (std::ranges::count(waiting.blocks, unit.id) > 0)
      return tr("sets off {}", situation.when(waiting.from));
  }
  return "";
}

std::string task_phrase(const Situation& situation, const Unit& unit) {
  const Task* task = situation.task_of(situation.bearer_of(unit));
  if (task != nullptr && task->keeping && !task->keeping->friends.empty())
    return tr("following {}", situation.name_of(task->keeping->friends));
  if (task != nullptr && task->duty == Duty::march && !task->keeping)
    return tr("marching {}", to_phrase(situation, *task->place));
  if (task != nullptr && task->duty == Duty::fall_back)
    return tr("falling back until {}", situation.when(task->until));
  if (unit.ready_at) return tr("ready at {}", situation.when(*unit.ready_at));
  const std::string activity = activity_of(situation, unit);
  if (activity.empty() && is_vessel(situation, unit)) return tr("afloat");
  return activity.empty() ? tr("halted") : activity;
}

/// Finds or makes the entry of each formation on the way down, so that the tree keeps the scenario's order.
void enter(const Situation& situation, const Unit& unit, std::vector<RosterEntry>& top) {
  std::vector<RosterEntry>* level = &top;
  const std::vector<UnitId> formations = situation.formations_of(unit.id);
  for (const UnitId& formation : formations | std::views::reverse) {
    auto entry = std::ranges::find(*level, formation, &RosterEntry::id);
    if (entry == level->end()) {
      entry = level->insert(entry, {formation, situation.name_of(formation), true,
                                    tr_n("{} block", "{} blocks", situation.blocks_of(formation).size())});
    }
    level = &entry->members;
  }
  const std::string activity = activity_of(situation, unit);
  const std::string strength = situation.is_false(unit) ? tr_in("a piece", "false")
                               : unit.strength > 0      ? std::to_string(unit.strength)
                                                        : "";
  level->push_back(
      {unit.id, unit.name, false, strength + (strength.empty() || activity.empty() ? "" : " · ") + activity});
}

Detail seat_detail(const Situation& situation, const UnitId& id) {
  Detail detail{tr("Answers to"), situation.seat_of(id).text};
  for (const SeatEntry& seat : situation.scenario().seats) {
    if (seat.side == situation.side_of(id)) detail.choices.push_back(seat.id.text);
  }
  if (!detail.choices.empty()) detail.command = fmt::format("set {} seat", as_word(id.text));
  return detail;
}

}  // namespace

std::vector<SideRoster> orders_of_battle(const Game& game) {
  const Situation& situation = game.situation();
  std::vector<SideRoster> sides;
  for (const SideEntry& side : situation.scenario().sides) {
    SideRoster& roster = sides.emplace_back(SideRoster{side.id, side.name, situation.livery_of(side.id)});
    for (const Unit* unit : situation.roster()) {
      if (unit->side == side.id) enter(situation, *unit, roster.members);
    }
  }
  return sides;
}

std::vector<Detail> details(const Game& game, const UnitId& id) {
  const Situation& situation = game.situation();
  const auto set = [&](std::string_view field) { return fmt::format("set {} {}", as_word(id.text), field); };
  const Unit* unit = situation.world().find<Unit>(id);
  const Blocks blocks = unit != nullptr ? Blocks{unit} : situation.blocks_of(id);
  std::vector<Detail> all{{tr("Name"), situation.name_of(id), set("name")}, {tr("Id"), id.text}};
  if (blocks.empty()) return all;
  const Unit& first = *blocks.front();
  if (unit != nullptr) {
    all.push_back({tr("Kind"), unit->kind.text, set("kind"), situation.figures().kind_names()});
    all.push_back({tr("Strength"), std::to_string(unit->strength), set("strength")});
    all.push_back(
        {tr("State"), state_names()[static_cast<std::size_t>(unit->state)], set("state"), state_names()});
  } else {
    const int parts = static_cast<int>(situation.parties_in(situation.bearers_of(blocks)).size());
    all.push_back(
        {tr("Blocks"), fmt::format("{}, {}", blocks.size(),
                                   parts == 1 ? tr("together") : tr_n("{} part", "{} parts", parts))});
  }
  all.push_back({tr_in("where a unit is", "Place"),
                 first.off_map
                     ? tr("off the map")
                     : fmt::format("{},{}", format_number(first.at.x, 1), format_number(first.at.y, 1)),
                 fmt::format("place {} at", as_word(id.text))});
  all.push_back({tr("Facing"), format_number(first.facing.degrees, 0), set("facing")});
  all.push_back(seat_detail(situation, id));
  const bool concealed =
      std::ranges::all_of(blocks, [&](const Unit* block) { return is_concealed(situation, *block); });
  const std::string doing = task_phrase(situation, first);
  all.push_back({tr("Now"), concealed && first.alive() ? tr("{}, concealed", doing) : doing});
  if (const Blind* blind = situation.blind_over(first)) {
    const std::string piece = blind->number.empty()
                                  ? tr_in("a piece", "{} of {}", blind->look, situation.name_of(blind->id))
                                  : blind->look + " " + blind->number;
    all.push_back({tr("Piece"), blind->is_false ? tr("false {}", piece) : tr("real {}", piece)});
  }
  if (unit == nullptr) return all;
  for (const auto& rule : situation.setting().rules) {
    for (const Particular& each : rule->particulars(situation, *unit))
      all.push_back({each.label, each.words.empty() ? each.value : each.words, each.command, each.choices});
  }
  return all;
}

}  // namespace kriegsspiel
