#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/numerals.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/rules/deployment-centres/position.hpp"

// Attacks, and the outcomes that the host game gives them.

namespace kriegsspiel::deployment_centres {
namespace {

using Type = ParameterType;

Objections objections_to_attack(const Position& position, const Unit& unit, Hex hex) {
  require_on_board(position, unit);
  if (position.enemies_in(hex, unit.side).empty() && position.enemy_centres_at(hex, unit.side).empty())
    throw Refused{tr("{} has no enemy and no centre of his; name a hex that has", position.name(hex))};
  if (position.hex_of(unit) == hex)
    throw Refused{tr("{} stands in {} itself; name a hex next to it", unit.name, position.name(hex))};
  Objections objections;
  if (position.phase() != Phase::combat || position.side_to_play() != unit.side)
    objections.push_back(
        tr("{} attacks only in its side's combat phase, and this is \"{}\"; play on with \"step\"", unit.name,
           position.stage()));
  if (const int apart = position.board.apart(position.hex_of(unit), hex); apart > 1)
    objections.push_back(
        tr("{} is {} hexes from {}; attack from the next hex", unit.name, apart, position.name(hex)));
  const auto& activity = position.world().get<Activity>(unit.id);
  if (activity.attacked)
    objections.push_back(tr("{} has attacked in this phase; choose another unit", unit.name));
  if (activity.must_attack && activity.must_attack != hex &&
      !position.enemies_in(*activity.must_attack, unit.side).empty())
    objections.push_back(
        tr("{} must attack {}; name that hex", unit.name, position.name(*activity.must_attack)));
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
    referee.log(tr("{} attacks {}: {} against {}.", unit->name, position.name(hex), numeral(fight.attack),
                   numeral(fight.defence)),
                true);
    if (fight.from.size() == 1)
      referee.bookmark(BookmarkKind::fight, tr("{} attacks {}.", unit->name, position.name(hex)),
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
      objections.push_back(tr("this is \"{}\", and no combat phase; use \"march\"", position.stage()));
    if (!position.board.costs.grounds.at(static_cast<std::size_t>(position.board.ground(hex))) &&
        !position.board.has_road(hex))
      objections.push_back(tr("{} is barred; choose another hex", position.name(hex)));
    if (!retreats && (!fought_for || !referee.world().get<Activity>(unit->id).attacked))
      objections.push_back(
          tr("{} has not attacked {} in this phase; attack first", unit->name, position.name(hex)));
    if (retreats && (position.controlled_against(unit->side).contains(hex) ||
                     !position.enemy_centres_at(hex, unit->side).empty()))
      objections.push_back(
          tr("{} is in an enemy's zone of control, or is a centre of his; choose another hex",
             position.name(hex)));
    check_room(position, *unit, hex, objections);
    object_to(referee, objections);
    put_on_map(referee, *unit, position.board.centre(hex));
    referee.log(retreats ? tr("{} retreats to {}.", unit->name, position.name(hex))
                         : tr("{} advances to {}.", unit->name, position.name(hex)));
  }
}

void eliminate(Referee& referee, const Position& position, const Call& call) {
  for (const Unit* unit : position.members(call.get<UnitId>("unit"))) {
    referee.log(tr("{} is eliminated.", unit->name), true);
    destroy_block(referee, *unit);
  }
}

}  // namespace

Prospect prospect_of_attack(const Position& position, const Call& call) {
  const Unit& unit = *position.members(call.get<UnitId>("unit")).front();
  const Hex hex = hex_in(position, call);
  if (const Objections objections = objections_to_attack(position, unit, hex); !objections.empty())
    throw Refused{objections.front()};
  return {{{.shape = MarkShape::arrow,
            .points = {unit.at, position.board.centre(hex)},
            .livery = position.situation.livery_of(unit.side),
            .tentative = true}},
          tr("{} attacks {}", unit.name, position.name(hex))};
}

std::vector<Command> fighting_commands(const Terms& terms) {
  const Parameter on_board =
      unit_where(terms, [](const Position&, const Unit& unit) { return unit.on_map(); });
  const Parameter playing = unit_to_play(terms);
  const Parameter to{"hex", Type::point, "to", tr("To which hex?")};
  return {
      board_command(
          terms,
          {.name = "attack",
           .title = tr("Attack a hex"),
           .help = tr("Adds a unit to the attack on a hex. A centre there puts all its units on the board."),
           .parameters = {playing, {"hex", Type::point, "", tr("Which hex?")}}},
          attack),
      board_command(terms,
                    {.name = "retreat",
                     .title = tr("Retreat"),
                     .help = tr("Moves a unit back, as the outcome of a combat."),
                     .parameters = {on_board, to}},
                    displace),
      board_command(terms,
                    {.name = "pursue",
                     .title = tr("Advance after combat"),
                     .help = tr("Moves an attacker into the hex that he has cleared."),
                     .parameters = {playing, to}},
                    displace),
      board_command(terms,
                    {.name = "eliminate",
                     .title = tr("Eliminate"),
                     .help = tr("Takes a unit off the board, as the outcome of a combat."),
                     .parameters = {on_board}},
                    eliminate),
  };
}

}  // namespace kriegsspiel::deployment_centres
