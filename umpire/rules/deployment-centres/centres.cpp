#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "displays/picture/terms.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/post.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/referee/telling.hpp"
#include "umpire/rules/deployment-centres/position.hpp"

// The units that are hidden in the centres and between them.

namespace kriegsspiel::deployment_centres {
namespace {

using Type = ParameterType;

void come_out(Referee& referee, const Position& position, const Unit& unit, Hex hex) {
  referee.change().erase<Hiding>(unit.id);
  put_on_map(referee, unit, position.board.centre(hex));
}

/// The nearest centre to which the unit can trace along its side's open lines.
std::optional<Hex> refuge_from(const Position& position, const SideId& side, Hex start) {
  std::map<Hexside, Cost> steps;
  for (const Communication& line : position.world().all<Communication>()) {
    for (std::size_t i = 1; line.side == side && i < line.way.hexes.size(); ++i)
      steps.try_emplace(side_between(line.way.hexes[i - 1], line.way.hexes[i]),
                        line.way.costs[i] - line.way.costs[i - 1]);
  }
  const std::set<Hex> controlled = position.controlled_against(side);
  const Reach reach(position.board, start, [&](Hex from, Hex to) {
    const auto step = steps.find(side_between(from, to));
    return step == steps.end() || controlled.contains(to) ? std::nullopt : std::optional(step->second);
  });
  const std::set<Hex> usable = position.usable_centres(side);
  std::optional<Hex> nearest;
  for (const Centre* centre : position.centres_of(side)) {
    const std::optional<Cost> cost = reach.cost_to(centre->hex);
    if (!cost || !usable.contains(centre->hex) || !position.enemies_in(centre->hex, side).empty()) continue;
    if (!nearest || cost < reach.cost_to(*nearest)) nearest = centre->hex;
  }
  return nearest;
}

void leave_cut_line(Referee& referee, const Position& position, const Unit& unit, Hex cut) {
  const Hex start = position.whereabouts(referee.world().get<Hiding>(unit.id));
  std::string outcome;
  if (const std::optional<Hex> refuge = refuge_from(position, unit.side, start)) {
    put_in_centre(referee, unit, *refuge);
    outcome = tr("{} goes to {}.", unit.name, position.name(*position.centre_at(*refuge, unit.side)));
  } else {
    const std::set<Hex> held = position.enemy_hexes(unit.side);
    const Reach reach = Reach::over_the_ground(position.board, start);
    const Hex hex = std::ranges::min(position.board.all(), {}, [&](Hex each) {
      const bool closed =
          !reach.cost_to(each) || held.contains(each) || !position.enemy_centres_at(each, unit.side).empty();
      return std::pair(closed, reach.cost_to(each));
    });
    come_out(referee, position, unit, hex);
    outcome = tr("{} can trace a line to no centre, and comes out in {}.", unit.name, position.name(hex));
  }
  const std::string news = tr("The line is cut in {}. {}", position.name(cut), outcome);
  referee.bookmark(BookmarkKind::ambush, news, position.board.centre(cut));
  tell(referee, unit.side, tr("Movement control"), news);
}

const Hiding& lodging_of(const Position& position, const Unit& unit) {
  const auto* hiding = position.world().find<Hiding>(unit.id);
  if (hiding == nullptr)
    throw Refused{tr("{} is in no centre; bring it to one, and use \"hide\"", unit.name)};
  if (hiding->in_transit()) {
    throw Refused{tr("{} is in transit; wait for {}", unit.name,
                     position.due_after(unit, hiding->way.cost() - hiding->travelled))};
  }
  return *hiding;
}

void hide(Referee& referee, const Position& position, const Call& call) {
  for (const Unit* unit : position.members(call.get<UnitId>("unit"))) {
    if (unit->off_map && !call.has("centre"))
      throw Refused{tr("{} is not on the board; at set-up, name a centre for it to start in", unit->name)};
    const Centre& centre = own_centre(
        position, unit->side, call.has("centre") ? hex_in(position, call, "centre") : position.hex_of(*unit));
    if (position.phase() != Phase::set_up) {
      if (!position.is_moving(unit->side))
        referee.object(
            tr("{} leaves the board in its side's movement phase, and this is \"{}\"; play on with \"step\"",
               unit->name, position.stage()));
      if (unit->off_map || position.hex_of(*unit) != centre.hex)
        referee.object(tr("{} does not stand on {}; move it there first", unit->name, position.name(centre)));
    } else if (const auto* waiting = referee.world().find<Reinforcement>(unit->id)) {
      referee.object(tr("{} is due in turn {}; use \"enter\" then", unit->name, waiting->due.number));
    }
    if (const auto target = referee.world().get<Activity>(unit->id).must_attack)
      referee.object(tr("{} must attack {}; keep it on the board", unit->name, position.name(*target)));
    referee.change().erase<Hiding>(unit->id);
    const Objections objections = objections_to_joining(position, centre);
    object_to(referee, objections);
    put_in_centre(referee, *unit, centre.hex, !objections.empty());
    referee.log(tr("{} goes into {}.", unit->name, position.name(centre)));
  }
}

void emerge(Referee& referee, const Position& position, const Call& call) {
  for (const Unit* unit : position.members(call.get<UnitId>("unit"))) {
    const Hiding hiding = lodging_of(position, *unit);
    if (!position.enemies_in(hiding.centre, unit->side).empty())
      throw Refused{tr("the enemy stands on {}; move him off first", position.name(hiding.centre))};
    if (position.phase() != Phase::set_up) {
      if (position.phase() != Phase::first_movement || position.side_to_play() != unit->side ||
          referee.world().get<Sequence>().anybody_moved)
        referee.object(tr("{} can return only before its side's first move of a turn; wait for the next turn",
                          unit->name));
      if (!hiding.rested)
        referee.object(tr("{} did not begin this turn in the centre; wait for the next turn", unit->name));
    }
    come_out(referee, position, *unit, hiding.centre);
    referee.log(tr("{} returns to the board at {}.", unit->name, position.name(hiding.centre)));
  }
}

struct Transfer {
  HexWay line;
  Objections objections;
};

Transfer plan_transfer(const Position& position, const Unit& unit, Hex goal) {
  const Hex start = lodging_of(position, unit).centre;
  const Centre& centre = own_centre(position, unit.side, goal);
  if (start == goal)
    throw Refused{tr("{} is in {} already; name another centre", unit.name, position.name(centre))};
  const std::optional<HexWay> line = position.line_between(unit.side, start, goal);
  if (!line)
    throw Refused{
        tr("no line joins {} and {}; name another centre", position.name(start), position.name(goal))};
  Objections objections;
  if (!position.is_moving(unit.side))
    objections.push_back(
        tr("{} sets out only in its side's movement phases, and this is \"{}\"; play on with \"step\"",
           unit.name, position.stage()));
  if (const Cost spent = position.world().get<Activity>(unit.id).spent; spent > Cost())
    objections.push_back(tr("{} has moved in this phase; wait for the next", unit.name));
  if (const std::optional<Hex> cut = cut_in(*line, position.controlled_against(unit.side)))
    objections.push_back(
        tr("the line to {} is cut in {}; open it first", position.name(centre), position.name(*cut)));
  std::ranges::copy(objections_to_joining(position, centre), std::back_inserter(objections));
  return {*line, objections};
}

std::string timetable_of(const Position& position, const Unit& unit, const HexWay& line) {
  return tr("{} at {} a phase is {}, there for {}", describe(line.cost()), describe(position.allowance(unit)),
            tr_n("{} phase", "{} phases", position.phases_for(unit, line.cost())),
            position.due_after(unit, line.cost()));
}

void transfer(Referee& referee, const Position& position, const Call& call) {
  const Hex goal = hex_in(position, call, "centre");
  for (const Unit* unit : position.members(call.get<UnitId>("unit"))) {
    const Transfer plan = plan_transfer(position, *unit, goal);
    object_to(referee, plan.objections);
    referee.change().put(
        Hiding{.id = unit->id,
               .centre = goal,
               .way = plan.line,
               .forced = cut_in(plan.line, position.controlled_against(unit->side)).has_value()});
    referee.log(tr("{} sets out for {}: {}.", unit->name,
                   position.name(*position.centre_at(goal, unit->side)),
                   timetable_of(position, *unit, plan.line)));
  }
}

void reconnoitre(Referee& referee, const Position& position, const Call& call) {
  const Hex hex = hex_in(position, call, "centre");
  const SideId& side = position.side_to_play();
  const std::vector<const Centre*> centres = position.enemy_centres_at(hex, side);
  if (centres.empty())
    throw Refused{
        tr("{} is no centre of an enemy of {}; name one that is", position.name(hex), referee.name_of(side))};
  if (!referee.world().get<Sequence>().may_fly)
    referee.object(
        tr("{} has no flight now; it takes a good throw at the start of the turn, and comes before any move",
           referee.name_of(side)));
  else if (referee.world().get<Sequence>().anybody_moved)
    referee.object(tr("the flight comes before any move; wait for the next turn"));
  referee.change().edit<Sequence>().may_fly = false;
  std::map<std::string, int> types;
  int count = 0;
  for (const Centre* centre : centres) {
    for (const Unit* unit : position.hidden_in(*centre)) {
      ++types[position.counter(*unit).sign];
      ++count;
    }
  }
  std::vector<std::string> parts;
  for (const auto& [sign, number] : types) parts.push_back(fmt::format("{} {}", number, term_for(sign)));
  const std::string name = capitalised(position.name(*centres.front()));
  const std::string news =
      count == 0 ? tr("{} is empty.", name)
                 : tr("{} holds {}: {}.", name, tr_n("{} unit", "{} units", count), listed(parts, "and"));
  referee.bookmark(BookmarkKind::sighting, tr("Air reconnaissance for {}: {}", referee.name_of(side), news),
                   position.board.centre(hex));
  tell(referee, side, tr("Air reconnaissance"), news);
}

}  // namespace

const Centre& own_centre(const Position& position, const SideId& side, Hex hex) {
  if (const Centre* centre = position.centre_at(hex, side)) return *centre;
  std::vector<std::string> names;
  for (const Centre* centre : position.centres_of(side)) names.push_back(position.board.name(centre->hex));
  throw Refused{tr("{} is no centre of {}; {}", position.name(hex), position.situation.name_of(side),
                   names.empty() ? tr("place one first") : tr("use {}", listed(names)))};
}

Objections objections_to_joining(const Position& position, const Centre& centre) {
  Objections objections;
  const std::string name = position.name(centre);
  if (!centre.held) {
    objections.push_back(tr("{} has not been taken; move a unit onto it first", name));
  } else if (!position.usable_centres(centre.side).contains(centre.hex)) {
    objections.push_back(tr("{} has no open line to a base; open one first", name));
  }
  if (const auto count = std::ssize(position.hidden_in(centre, true)); count >= position.terms.centre_stack)
    objections.push_back(tr("{} has {} units in it or bound for it, and holds {}; choose another centre",
                            name, count, position.terms.centre_stack));
  if (const Unit* watcher = position.watcher_of(centre))
    objections.push_back(
        tr("{} sees {}, at {}; choose another centre", watcher->name, name,
           tr_n("{} hex", "{} hexes", position.board.apart(position.hex_of(*watcher), centre.hex))));
  return objections;
}

void put_in_centre(Referee& referee, const Unit& unit, Hex hex, bool forced) {
  take_off_map(referee, unit);
  referee.change().erase<Reinforcement>(unit.id);
  referee.change().put(Hiding{.id = unit.id, .centre = hex, .forced = forced});
}

bool turn_out(Referee& referee, const Position& position, const Centre& centre, bool surprised) {
  const Blocks inside = position.hidden_in(centre);
  std::vector<std::string> names;
  for (const Unit* unit : inside) {
    come_out(referee, position, *unit, centre.hex);
    referee.change().edit<Activity>(unit->id).surprised = surprised;
    names.push_back(unit->name);
  }
  if (!inside.empty())
    referee.log(names.size() == 1
                    ? tr("{} appears on the board at {}.", names.front(), position.name(centre.hex))
                    : tr("{} appear on the board at {}.", listed(names, "and"), position.name(centre.hex)),
                true);
  return !inside.empty();
}

void take_hex(Referee& referee, const Position& position, const SideId& side, Hex hex) {
  for (const Centre& centre : referee.world().all<Centre>()) {
    const bool ours = centre.side == side;
    if (centre.hex != hex || centre.held == ours || referee.world().get<Army>(centre.side).bases.empty())
      continue;
    referee.change().edit<Centre>(centre.id).held = ours;
    const std::string& owner = referee.name_of(centre.side);
    referee.log(ours ? tr("{} has taken {}.", owner, position.name(centre))
                     : tr("{} has lost {}.", owner, position.name(centre)));
  }
}

void advance_transits(Referee& referee, const Position& position, const SideId& side) {
  for (const Unit* unit : referee.roster()) {
    if (unit->side != side || !referee.world().get<Hiding>(unit->id).in_transit()) continue;
    auto& hiding = referee.change().edit<Hiding>(unit->id);
    hiding.travelled = hiding.travelled + position.allowance(*unit);
    if (hiding.travelled < hiding.way.cost()) continue;
    hiding = {.id = unit->id, .centre = hiding.centre};
    referee.log(
        tr("{} arrives in {}.", unit->name, position.name(own_centre(position, side, hiding.centre))));
  }
}

void settle(Referee& referee, const Position& position) {
  const World& world = referee.world();
  const Blocks roster = referee.roster();
  for (const Unit& unit : world.all<Unit>()) {
    if (unit.alive() && unit.off_map) continue;
    referee.change().erase<Hiding>(unit.id);
    referee.change().erase<Reinforcement>(unit.id);
    if (!unit.alive()) continue;
    const Hex hex = position.hex_of(unit);
    if (unit.at != position.board.centre(hex)) referee.change(unit).at = position.board.centre(hex);
    take_hex(referee, position, unit.side, hex);
  }
  // A unit that comes out can cut another line, or see into another centre.
  for (std::size_t hidden = 0;
       std::exchange(hidden, world.all<Hiding>().size()) != world.all<Hiding>().size();) {
    for (const Unit* unit : roster) {
      const auto& hiding = world.get<Hiding>(unit->id);
      if (!hiding.in_transit() || hiding.forced) continue;
      if (const auto cut = cut_in(hiding.way, position.controlled_against(unit->side)))
        leave_cut_line(referee, position, *unit, *cut);
    }
    for (const Centre& centre : world.all<Centre>()) {
      const Unit* watcher = position.watcher_of(centre);
      const auto by_the_rules = [&](const Unit* unit) { return !world.get<Hiding>(unit->id).forced; };
      if (watcher == nullptr || position.hex_of(*watcher) == centre.hex ||
          std::ranges::none_of(position.hidden_in(centre), by_the_rules))
        continue;
      const std::string news = tr("{} sees into {}.", watcher->name, position.name(centre));
      referee.log(news, true);
      referee.bookmark(BookmarkKind::sighting, news, position.board.centre(centre.hex));
      turn_out(referee, position, centre, false);
    }
  }
}

Prospect prospect_of_transfer(const Position& position, const Call& call) {
  const Unit& unit = *position.members(call.get<UnitId>("unit")).front();
  const Transfer plan = plan_transfer(position, unit, hex_in(position, call, "centre"));
  if (!plan.objections.empty()) throw Refused{plan.objections.front()};
  return {{{.shape = MarkShape::arrow,
            .points = points_of(position.board, plan.line.hexes),
            .livery = position.situation.livery_of(unit.side),
            .tentative = true}},
          fmt::format("{}: {}", unit.name, timetable_of(position, unit, plan.line))};
}

std::vector<Command> centre_commands(const Terms& terms) {
  const Parameter lodged = unit_where(terms, [](const Position& position, const Unit& unit) {
    const auto* hiding = position.world().find<Hiding>(unit.id);
    return hiding != nullptr && !hiding->in_transit();
  });
  const Parameter at_the_door = unit_where(terms, [](const Position& position, const Unit& unit) {
    return position.phase() == Phase::set_up ||
           (unit.on_map() && position.centre_at(position.hex_of(unit), unit.side) != nullptr);
  });
  std::vector<Command> commands{
      board_command(terms,
                    {.name = "hide",
                     .title = tr("Go into a centre"),
                     .help = tr("Takes a unit off the board, into the centre that it stands on. At set-up it "
                                "can start in any."),
                     .parameters = {at_the_door, centre_parameter(terms, "in", true)}},
                    hide),
      board_command(terms,
                    {.name = "transfer",
                     .title = tr("Transfer between centres"),
                     .help = tr("Sends a unit unseen from its centre to another, and notes when it arrives."),
                     .parameters = {lodged, centre_parameter(terms, "to", false)}},
                    transfer),
      board_command(
          terms,
          {.name = "emerge",
           .title = tr("Return to the board"),
           .help = tr("Puts a unit that began the turn in a centre back on the board, before movement."),
           .parameters = {lodged}},
          emerge),
  };
  if (terms.air) {
    Parameter target{"centre", Type::point, "", tr("Over which centre?")};
    target.offers = [&terms](const Situation& situation, const Wording&) {
      const Position position(situation, terms);
      std::vector<Offer> offers;
      for (const SideEntry& side : situation.scenario().sides) {
        if (side.id == position.side_to_play()) continue;
        for (const Centre* centre : position.centres_of(side.id))
          offers.push_back({position.board.name(centre->hex), capitalised(position.name(*centre))});
      }
      return offers;
    };
    commands.push_back(board_command(
        terms,
        {.name = "reconnoitre",
         .title = tr("Air reconnaissance"),
         .help = tr("Tells the side to play the number and types of the units in one enemy centre."),
         .parameters = {target}},
        reconnoitre));
  }
  return commands;
}

}  // namespace kriegsspiel::deployment_centres
