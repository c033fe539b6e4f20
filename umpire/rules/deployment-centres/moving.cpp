
#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/rules/deployment-centres/position.hpp"

// Moving on the board. No route and no objection here depends on what an enemy's centre holds.

namespace kriegsspiel::deployment_centres {
namespace {

using Type = ParameterType;

/// A unit stops on entering a zone of control, and cannot step straight from one such hex into another.
Reach lawful_ways(const Position& position, const SideId& side, Hex start, bool shuns_centres = false) {
  std::set<Hex> barred = position.enemy_hexes(side);
  for (const Centre& centre : position.world().all<Centre>()) {
    if (shuns_centres && centre.side != side && position.centre_at(centre.hex, side) == nullptr)
      barred.insert(centre.hex);
  }
  const std::set<Hex> controlled = position.controlled_against(side);
  return {
      position.board, start, [&](Hex from, Hex to) -> std::optional<Cost> {
        if (barred.contains(to) || (controlled.contains(from) && (from != start || controlled.contains(to))))
          return std::nullopt;
        return position.board.step_cost(from, to);
      }};
}

Cost points_left(const Position& position, const Unit& unit) {
  return std::max(Cost(), position.allowance(unit) - position.world().get<Activity>(unit.id).spent);
}

struct Plan {
  HexWay way;
  Objections objections;
};

Plan plan_move(const Position& position, const Unit& unit, Hex start, Hex goal) {
  require_no_enemy(position, unit, goal);
  Plan plan;
  if (!position.is_moving(unit.side)) {
    plan.objections.push_back(
        tr("{} moves only in its side's movement phases, and this is \"{}\"; play on with \"step\"",
           unit.name, position.stage()));
  }
  if (position.world().get<Activity>(unit.id).stopped)
    plan.objections.push_back(
        tr("{} has met the enemy, and has stopped for this phase; move another unit", unit.name));
  std::optional<HexWay> way = lawful_ways(position, unit.side, start).way_to(goal);
  if (!way) {
    plan.objections.push_back(
        tr("every way from {} to {} is stopped by a zone of control; choose a shaded hex",
           position.name(start), position.name(goal)));
    const std::set<Hex> held = position.enemy_hexes(unit.side);
    way = Reach(position.board, start, [&](Hex from, Hex to) {
            return held.contains(to) ? std::nullopt : position.board.step_cost(from, to);
          }).way_to(goal);
  }
  if (!way) {
    throw Refused{
        tr("{} has no way to {}; barred hexes or the enemy lie between", unit.name, position.name(goal))};
  }
  if (way->cost() > points_left(position, unit)) {
    plan.objections.push_back(tr("the way to {} costs {}, and {} has {} left; choose a shaded hex",
                                 position.name(goal), describe(way->cost()), unit.name,
                                 describe(points_left(position, unit))));
  }
  check_room(position, unit, goal, plan.objections);
  plan.way = std::move(*way);
  return plan;
}

Plan plan_march(const Position& position, const Unit& unit, Hex goal) {
  require_on_board(position, unit);
  if (position.hex_of(unit) == goal)
    throw Refused{tr("{} is in {} already; choose another hex", unit.name, position.name(goal))};
  return plan_move(position, unit, position.hex_of(unit), goal);
}

void follow_way(Referee& referee, const Position& position, const Unit& unit, const HexWay& way) {
  std::size_t reached = 0;
  std::optional<Hex> met;
  while (!met && reached + 1 < way.hexes.size()) {
    const Hex next = way.hexes[reached + 1];
    if (makes_contact(referee, position, unit, next)) {
      met = next;
    } else {
      take_hex(referee, position, unit.side, way.hexes[++reached]);
    }
  }
  const Hex end = way.hexes[reached];
  put_on_map(referee, unit, position.board.centre(end));
  referee.change().edit<Sequence>().anybody_moved = true;
  auto& activity = referee.change().edit<Activity>(unit.id);
  activity.spent = activity.spent + way.costs[reached];
  activity.stopped = met || position.controlled_against(unit.side).contains(end);
  if (met) {
    activity.must_attack = met;
    return referee.log(
        tr("{} goes back to {}, and must attack in the combat phase.", unit.name, position.name(end)), true);
  }
  const std::string cost = describe(way.cost());
  referee.log(activity.stopped ? tr("{} moves to {} for {}, and stops in a zone of control.", unit.name,
                                    position.name(end), cost)
                               : tr("{} moves to {} for {}, with {} left.", unit.name, position.name(end),
                                    cost, describe(points_left(position, unit))));
}

void march(Referee& referee, const Position& position, const Call& call) {
  for (const Unit* unit : position.members(call.get<UnitId>("unit"))) {
    const Plan plan = plan_march(position, *unit, hex_in(position, call));
    object_to(referee, plan.objections);
    follow_way(referee, position, *unit, plan.way);
  }
}

const Reinforcement& reinforcement_of(const Position& position, const Unit& unit) {
  if (const auto* waiting = position.world().find<Reinforcement>(unit.id)) return *waiting;
  throw Refused{tr("{} is no reinforcement that has yet to come; name one that has", unit.name)};
}

/// Only a way that passes no enemy's centre will do, since the unit is never on the board to find one
/// occupied.
std::optional<Cost> cost_from_entry(const Position& position, const Unit& unit, Hex hex) {
  const Hex entry = reinforcement_of(position, unit).entry;
  if (position.enemy_hexes(unit.side).contains(entry)) return std::nullopt;
  return lawful_ways(position, unit.side, entry, true).cost_to(hex);
}

void enter_centre(Referee& referee, const Position& position, const Unit& unit, const Centre& centre) {
  if (!position.is_moving(unit.side))
    referee.object(tr("{} arrives in its side's movement phase, and this is \"{}\"; play on with \"step\"",
                      unit.name, position.stage()));
  const std::optional<Cost> cost = cost_from_entry(position, unit, centre.hex);
  if (!cost || *cost > position.allowance(unit)) {
    referee.object(tr("{} cannot reach {} in one phase: {}, and its allowance is {}; choose a nearer centre",
                      unit.name, position.name(centre),
                      cost ? tr("it costs {}", describe(*cost)) : tr("no way is open"),
                      describe(position.allowance(unit))));
  }
  if (!position.enemy_centres_at(centre.hex, unit.side).empty() &&
      position.standing_in(centre.hex, unit.side).empty())
    referee.object(tr("{} is the enemy's centre too, and no friend stands on it; enter on the board",
                      position.name(centre.hex)));
  const Objections objections = objections_to_joining(position, centre);
  object_to(referee, objections);
  put_in_centre(referee, unit, centre.hex, !objections.empty());
  referee.change().edit<Activity>(unit.id).spent = std::max(cost.value_or(Cost()), Cost{1});
  referee.log(tr("{} arrives unseen in {}.", unit.name, position.name(centre)));
}

void enter(Referee& referee, const Position& position, const Call& call) {
  if (call.has("hex") && call.has("centre"))
    throw Refused{tr(R"("enter" takes a hex or a centre, not both)")};
  for (const Unit* unit : position.members(call.get<UnitId>("unit"))) {
    const Reinforcement waiting = reinforcement_of(position, *unit);
    if (referee.now() < waiting.due)
      referee.object(tr("{} is due in turn {}, and this is turn {}; wait for it", unit->name,
                        waiting.due.number, referee.now().number));
    if (call.has("centre")) {
      enter_centre(referee, position, *unit,
                   own_centre(position, unit->side, hex_in(position, call, "centre")));
      continue;
    }
    require_no_enemy(position, *unit, waiting.entry);
    const Plan plan =
        plan_move(position, *unit, waiting.entry, call.has("hex") ? hex_in(position, call) : waiting.entry);
    object_to(referee, plan.objections);
    if (makes_contact(referee, position, *unit, waiting.entry)) {
      referee.log(tr("{} cannot enter while the enemy holds that hex.", unit->name), true);
      continue;
    }
    referee.log(tr("{} enters at {}.", unit->name, position.name(waiting.entry)));
    take_hex(referee, position, unit->side, waiting.entry);
    follow_way(referee, position, *unit, plan.way);
  }
}

}  // namespace

void require_on_board(const Position& position, const Unit& unit) {
  if (!unit.off_map) return;
  throw Refused{position.world().find<Hiding>(unit.id) != nullptr
                    ? tr(R"({} is not on the board; use "emerge" or "transfer")", unit.name)
                    : tr(R"({} is not on the board; use "enter" or "place")", unit.name)};
}

void require_no_enemy(const Position& position, const Unit& unit, Hex hex) {
  if (const Blocks enemies = position.enemies_in(hex, unit.side); !enemies.empty()) {
    throw Refused{tr("{} is held by {}; attack it from the next hex, in the combat phase", position.name(hex),
                     enemies.front()->name)};
  }
}

void check_room(const Position& position, const Unit& unit, Hex hex, Objections& objections) {
  Blocks there = position.standing_in(hex, unit.side);
  std::erase(there, &unit);
  if (std::ssize(there) < position.terms.stack) return;
  objections.push_back(tr("{} already holds {}, and the limit is {}; choose another hex", position.name(hex),
                          tr_n("{} unit", "{} units", static_cast<int>(there.size())), position.terms.stack));
}
bool makes_contact(Referee& referee, const Position& position, const Unit& unit, Hex hex) {
  bool occupied = false;
  for (const Centre* centre : position.enemy_centres_at(hex, unit.side)) {
    const bool found = turn_out(referee, position, *centre, true);
    occupied = occupied || found;
    const std::string news = found ? tr("{} finds {} occupied.", unit.name, position.name(*centre))
                                   : tr("{} finds {} empty.", unit.name, position.name(*centre));
    referee.log(news, found);
    if (found) referee.bookmark(BookmarkKind::ambush, news, position.board.centre(hex));
  }
  return occupied;
}

std::vector<Hex> reach_of(const Position& position, const Unit& unit) {
  const auto* waiting = position.world().find<Reinforcement>(unit.id);
  if ((unit.off_map && waiting == nullptr) || position.world().get<Activity>(unit.id).stopped) return {};
  return lawful_ways(position, unit.side, unit.off_map ? waiting->entry : position.hex_of(unit))
      .within(points_left(position, unit));
}

bool comes_within_reach(const Position& position, const Unit& unit, Hex hex) {
  const std::optional<Cost> cost = cost_from_entry(position, unit, hex);
  return cost && *cost <= position.allowance(unit);
}

Prospect prospect_of_move(const Position& position, const Call& call) {
  const Unit& unit = *position.members(call.get<UnitId>("unit")).front();
  const Hex hex = hex_in(position, call);
  Mark arrow{.shape = MarkShape::arrow, .livery = position.situation.livery_of(unit.side), .tentative = true};
  const Plan plan = call.command->spec.name == "enter"
                        ? plan_move(position, unit, reinforcement_of(position, unit).entry, hex)
                        : plan_march(position, unit, hex);
  if (!plan.objections.empty()) throw Refused{plan.objections.front()};
  arrow.points = points_of(position.board, plan.way.hexes);
  return {{arrow},
          tr("{} to {}: {} of {}", unit.name, position.name(hex), describe(plan.way.cost()),
             describe(points_left(position, unit)))};
}

std::vector<Command> moving_commands(const Terms& terms) {
  const Parameter playing = unit_to_play(terms);
  const Parameter coming = unit_where(terms, [](const Position& position, const Unit& unit) {
    return position.world().find<Reinforcement>(unit.id) != nullptr;
  });
  const Parameter to{"hex", Type::point, "to", tr("To which hex?")};
  return {
      board_command(
          terms,
          {.name = "march",
           .title = tr_in("a unit", "Move"),
           .help = tr(
               "Moves a unit at once, by the cheapest way. It can go on while it has movement points left."),
           .parameters = {playing, to}},
          march),
      board_command(
          terms,
          {.name = "enter",
           .title = tr("Bring on a reinforcement"),
           .help = tr(
               "Brings a reinforcement on at its hex of entry, and on to another, or unseen into a centre."),
           .parameters = {coming,
                          {"hex", Type::point, "to", tr("On to which hex?"), true},
                          centre_parameter(terms, "into", true)}},
          enter),
  };
}

}  // namespace kriegsspiel::deployment_centres
