#include <fmt/core.h>

#include <algorithm>

#include "maps/text/words.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/rules/deployment-centres/position.hpp"

// Moving and fighting on the board. No route and no objection here depends on what an enemy's centre holds.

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

void require_on_board(const Position& position, const Unit& unit) {
  if (!unit.off_map) return;
  throw Refused{fmt::format("{} is not on the board; use {}", unit.name,
                            position.world().find<Hiding>(unit.id) != nullptr ? R"("emerge" or "transfer")"
                                                                              : R"("enter" or "place")")};
}

void require_no_enemy(const Position& position, const Unit& unit, Hex hex) {
  if (const Blocks enemies = position.enemies_in(hex, unit.side); !enemies.empty()) {
    throw Refused{fmt::format("{} is held by {}; attack it from the next hex, in the combat phase",
                              position.name(hex), enemies.front()->name)};
  }
}

void check_room(const Position& position, const Unit& unit, Hex hex, Objections& objections) {
  Blocks there = position.standing_in(hex, unit.side);
  std::erase(there, &unit);
  if (std::ssize(there) < position.terms.stack) return;
  objections.push_back(
      fmt::format("{} already holds {}, and the limit is {}; choose another hex", position.name(hex),
                  counted(static_cast<int>(there.size()), "unit", "units"), position.terms.stack));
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
        fmt::format("{} moves only in its side's movement phases, and this is \"{}\"; play on with \"step\"",
                    unit.name, position.stage()));
  }
  if (position.world().get<Activity>(unit.id).stopped)
    plan.objections.push_back(
        fmt::format("{} has met the enemy, and has stopped for this phase; move another unit", unit.name));
  std::optional<HexWay> way = lawful_ways(position, unit.side, start).way_to(goal);
  if (!way) {
    plan.objections.push_back(
        fmt::format("every way from {} to {} is stopped by a zone of control; choose a shaded hex",
                    position.name(start), position.name(goal)));
    const std::set<Hex> held = position.enemy_hexes(unit.side);
    way = Reach(position.board, start, [&](Hex from, Hex to) {
            return held.contains(to) ? std::nullopt : position.board.step_cost(from, to);
          }).way_to(goal);
  }
  if (!way) {
    throw Refused{fmt::format("{} has no way to {}; barred hexes or the enemy lie between", unit.name,
                              position.name(goal))};
  }
  if (way->cost() > points_left(position, unit)) {
    plan.objections.push_back(fmt::format("the way to {} costs {}, and {} has {} left; choose a shaded hex",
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
    throw Refused{fmt::format("{} is in {} already; choose another hex", unit.name, position.name(goal))};
  return plan_move(position, unit, position.hex_of(unit), goal);
}

/// Whether the unit finds an enemy's centre there occupied.
bool makes_contact(Referee& referee, const Position& position, const Unit& unit, Hex hex) {
  bool occupied = false;
  for (const Centre* centre : position.enemy_centres_at(hex, unit.side)) {
    const bool found = turn_out(referee, position, *centre, true);
    occupied = occupied || found;
    const std::string news =
        fmt::format("{} finds {} {}.", unit.name, position.name(*centre), found ? "occupied" : "empty");
    referee.log(news, found);
    if (found) referee.bookmark(BookmarkKind::ambush, news, position.board.centre(hex));
  }
  return occupied;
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
    return referee.log(fmt::format("{} goes back to {}, and must attack in the combat phase.", unit.name,
                                   position.name(end)),
                       true);
  }
  referee.log(fmt::format("{} moves to {} for {}, {}.", unit.name, position.name(end), describe(way.cost()),
                          activity.stopped ? "and stops in a zone of control"
                                           : "with " + describe(points_left(position, unit)) + " left"));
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
  throw Refused{fmt::format("{} is no reinforcement that has yet to come; name one that has", unit.name)};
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
    referee.object(
        fmt::format("{} arrives in its side's movement phase, and this is \"{}\"; play on with \"step\"",
                    unit.name, position.stage()));
  const std::optional<Cost> cost = cost_from_entry(position, unit, centre.hex);
  if (!cost || *cost > position.allowance(unit)) {
    referee.object(
        fmt::format("{} cannot reach {} in one phase: {}, and its allowance is {}; choose a nearer centre",
                    unit.name, position.name(centre), cost ? "it costs " + describe(*cost) : "no way is open",
                    describe(position.allowance(unit))));
  }
  if (!position.enemy_centres_at(centre.hex, unit.side).empty() &&
      position.standing_in(centre.hex, unit.side).empty())
    referee.object(fmt::format("{} is the enemy's centre too, and no friend stands on it; enter on the board",
                               position.name(centre.hex)));
  const Objections objections = objections_to_joining(position, centre);
  object_to(referee, objections);
  put_in_centre(referee, unit, centre.hex, !objections.empty());
  referee.change().edit<Activity>(unit.id).spent = std::max(cost.value_or(Cost()), Cost{1});
  referee.log(fmt::format("{} arrives unseen in {}.", unit.name, position.name(centre)));
}

void enter(Referee& referee, const Position& position, const Call& call) {
  if (call.has("hex") && call.has("centre")) throw Refused{R"("enter" takes a hex or a centre, not both)"};
  for (const Unit* unit : position.members(call.get<UnitId>("unit"))) {
    const Reinforcement waiting = reinforcement_of(position, *unit);
    if (referee.now() < waiting.due)
      referee.object(fmt::format("{} is due in turn {}, and this is turn {}; wait for it", unit->name,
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
      referee.log(unit->name + " cannot enter while the enemy holds that hex.", true);
      continue;
    }
    referee.log(fmt::format("{} enters at {}.", unit->name, position.name(waiting.entry)));
    take_hex(referee, position, unit->side, waiting.entry);
    follow_way(referee, position, *unit, plan.way);
  }
}

Objections objections_to_attack(const Position& position, const Unit& unit, Hex hex) {
  require_on_board(position, unit);
  if (position.enemies_in(hex, unit.side).empty() && position.enemy_centres_at(hex, unit.side).empty())
    throw Refused{
        fmt::format("{} has no enemy and no centre of his; name a hex that has", position.name(hex))};
  if (position.hex_of(unit) == hex)
    throw Refused{
        fmt::format("{} stands in {} itself; name a hex next to it", unit.name, position.name(hex))};
  Objections objections;
  if (position.phase() != Phase::combat || position.side_to_play() != unit.side)
    objections.push_back(
        fmt::format("{} attacks only in its side's combat phase, and this is \"{}\"; play on with \"step\"",
                    unit.name, position.stage()));
  if (const int apart = position.board.apart(position.hex_of(unit), hex); apart > 1)
    objections.push_back(fmt::format("{} is {} hexes from {}; attack from the next hex", unit.name, apart,
                                     position.name(hex)));
  const auto& activity = position.world().get<Activity>(unit.id);
  if (activity.attacked) objections.push_back(unit.name + " has attacked in this phase; choose another unit");
  if (activity.must_attack && activity.must_attack != hex &&
      !position.enemies_in(*activity.must_attack, unit.side).empty())
    objections.push_back(
        fmt::format("{} must attack {}; name that hex", unit.name, position.name(*activity.must_attack)));
  return objections;
}

void attack(Referee& referee, const Position& position, const Call& call) {
  const Hex hex = hex_in(position, call);
  for (const Unit* unit : position.members(call.get<UnitId>("unit"))) {
    object_to(referee, objections_to_attack(position, *unit, hex));
    if (position.enemies_in(hex, unit->side).empty() ||
        std::ranges::any_of(position.enemy_centres_at(hex, unit->side),
                            [&](const Centre* centre) { return !position.hidden_in(*centre).empty(); })) {
      makes_contact(referee, position, *unit, hex);
    }
    auto& activity = referee.change().edit<Activity>(unit->id);
    activity.attacked = true;
    activity.must_attack.reset();
    std::vector<Fight>& fights = referee.change().edit<Sequence>().fights;
    const auto begun = std::ranges::find(fights, hex, &Fight::hex);
    Fight& fight = begun != fights.end() ? *begun : fights.emplace_back(Fight{hex});
    fight.from.push_back(position.hex_of(*unit));
    fight.attack += unit->strength;
    fight.defence = 0;
    const Blocks defenders = position.enemies_in(hex, unit->side);
    for (const Unit* enemy : defenders)
      fight.defence += enemy->strength *
                       (referee.world().get<Activity>(enemy->id).surprised ? position.terms.surprised : 1);
    if (defenders.empty()) continue;
    referee.log(fmt::format("{} attacks {}: {} against {}.", unit->name, position.name(hex),
                            format_number(fight.attack), format_number(fight.defence)),
                true);
    if (fight.from.size() == 1)
      referee.bookmark(BookmarkKind::fight, fmt::format("{} attacks {}.", unit->name, position.name(hex)),
                       position.board.centre(hex));
  }
}

/// A retreat, or an advance after combat. How far it goes is for the host game to say.
void displace(Referee& referee, const Position& position, const Call& call) {
  const Hex hex = hex_in(position, call);
  const bool retreats = call.command->spec.name == "retreat";
  for (const Unit* unit : position.members(call.get<UnitId>("unit"))) {
    require_on_board(position, *unit);
    require_no_enemy(position, *unit, hex);
    const bool fought_for = std::ranges::count(referee.world().get<Sequence>().fights, hex, &Fight::hex) > 0;
    Objections objections;
    if (position.phase() != Phase::combat)
      objections.push_back(
          fmt::format("this is \"{}\", and no combat phase; use \"march\"", position.stage()));
    if (!position.board.costs.grounds.at(static_cast<std::size_t>(position.board.ground(hex))) &&
        !position.board.has_road(hex))
      objections.push_back(position.name(hex) + " is barred; choose another hex");
    if (!retreats && (!fought_for || !referee.world().get<Activity>(unit->id).attacked))
      objections.push_back(
          fmt::format("{} has not attacked {} in this phase; attack first", unit->name, position.name(hex)));
    if (retreats && (position.controlled_against(unit->side).contains(hex) ||
                     !position.enemy_centres_at(hex, unit->side).empty()))
      objections.push_back(position.name(hex) +
                           " is in an enemy's zone of control, or is a centre of his; choose another hex");
    check_room(position, *unit, hex, objections);
    object_to(referee, objections);
    put_on_map(referee, *unit, position.board.centre(hex));
    referee.log(
        fmt::format("{} {} to {}.", unit->name, retreats ? "retreats" : "advances", position.name(hex)));
  }
}

void eliminate(Referee& referee, const Position& position, const Call& call) {
  for (const Unit* unit : position.members(call.get<UnitId>("unit"))) {
    referee.log(unit->name + " is eliminated.", true);
    destroy_block(referee, *unit);
  }
}

}  // namespace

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
  if (call.command->spec.name == "attack") {
    if (const Objections objections = objections_to_attack(position, unit, hex); !objections.empty())
      throw Refused{objections.front()};
    arrow.points = {unit.at, position.board.centre(hex)};
    return {{arrow}, fmt::format("{} attacks {}", unit.name, position.name(hex))};
  }
  const Plan plan = call.command->spec.name == "enter"
                        ? plan_move(position, unit, reinforcement_of(position, unit).entry, hex)
                        : plan_march(position, unit, hex);
  if (!plan.objections.empty()) throw Refused{plan.objections.front()};
  arrow.points = points_of(position.board, plan.way.hexes);
  return {{arrow},
          fmt::format("{} to {}: {} of {}", unit.name, position.name(hex), describe(plan.way.cost()),
                      describe(points_left(position, unit)))};
}

std::vector<Command> moving_commands(const Terms& terms) {
  const Parameter on_board =
      unit_where(terms, [](const Position&, const Unit& unit) { return unit.on_map(); });
  const Parameter playing = unit_where(terms, [](const Position& position, const Unit& unit) {
    return unit.on_map() && unit.side == position.side_to_play();
  });
  const Parameter coming = unit_where(terms, [](const Position& position, const Unit& unit) {
    return position.world().find<Reinforcement>(unit.id) != nullptr;
  });
  const Parameter to{"hex", Type::point, "to", "To which hex?"};
  return {
      board_command(
          terms,
          {.name = "march",
           .title = "Move",
           .help =
               "Moves a unit at once, by the cheapest way. It can go on while it has movement points left.",
           .parameters = {playing, to}},
          march),
      board_command(
          terms,
          {.name = "enter",
           .title = "Bring on a reinforcement",
           .help =
               "Brings a reinforcement on at its hex of entry, and on to another, or unseen into a centre.",
           .parameters = {coming,
                          {"hex", Type::point, "to", "On to which hex?", true},
                          centre_parameter(terms, "into", true)}},
          enter),
      board_command(
          terms,
          {.name = "attack",
           .title = "Attack a hex",
           .help = "Adds a unit to the attack on a hex. A centre there puts all its units on the board.",
           .parameters = {playing, {"hex", Type::point, "", "Which hex?"}}},
          attack),
      board_command(terms,
                    {.name = "retreat",
                     .title = "Retreat",
                     .help = "Moves a unit back, as the outcome of a combat.",
                     .parameters = {on_board, to}},
                    displace),
      board_command(terms,
                    {.name = "pursue",
                     .title = "Advance after combat",
                     .help = "Moves an attacker into the hex that he has cleared.",
                     .parameters = {playing, to}},
                    displace),
      board_command(terms,
                    {.name = "eliminate",
                     .title = "Eliminate",
                     .help = "Takes a unit off the board, as the outcome of a combat.",
                     .parameters = {on_board}},
                    eliminate),
  };
}

}  // namespace kriegsspiel::deployment_centres
