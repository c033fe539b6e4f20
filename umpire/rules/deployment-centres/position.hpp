#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "umpire/referee/rule.hpp"
#include "umpire/rules/deployment-centres/records.hpp"

namespace kriegsspiel::deployment_centres {

/// What is printed on the counters of one kind.
struct Counter {
  std::string sign;
  int allowance = 0;
  bool has_zone = true;
};

struct Terms {
  int centres = 0;
  int stack = 0;
  int centre_stack = 0;
  double surprised = 0;
  bool tactical = false;
  int sight = 0;
  bool air = false;
  int air_chance = 0;
  /// One for every kind of the scenario.
  std::map<KindId, Counter> counters;
};

enum class Phase { set_up, first_movement, combat, second_movement };

/// The board game as it stands.
class Position {
 public:
  Position(const Situation& of, const Terms& under) : situation(of), terms(under), board(*of.map().board) {}

  const Situation& situation;
  const Terms& terms;
  const Board& board;

  const World& world() const { return situation.world(); }
  Phase phase() const;
  const SideId& side_to_play() const;
  bool is_moving(const SideId& side) const;
  /// "Allies: first movement".
  std::string stage() const;

  Hex hex_of(const Unit& unit) const { return board.hex_at(unit.at); }
  /// "Bayeux (GG7)", or only the hex.
  std::string name(Hex hex) const;
  /// "centre 7, Bayeux (GG7)".
  std::string name(const Centre& centre) const;
  const Counter& counter(const Unit& unit) const { return terms.counters.at(unit.kind); }
  Cost allowance(const Unit& unit) const { return Cost::of(counter(unit).allowance); }
  /// The living units of a unit or a formation, on the board or off it. Throws Refused if there is none.
  Blocks members(const UnitId& id) const;
  Blocks standing_in(Hex hex, const SideId& side) const;
  Blocks enemies_in(Hex hex, const SideId& side) const;
  /// The hexes that a side's enemies hold, and those with their zones of control.
  std::set<Hex> enemy_hexes(const SideId& side) const;
  std::set<Hex> controlled_against(const SideId& side) const;

  /// By their numbers.
  std::vector<const Centre*> centres_of(const SideId& side) const;
  const Centre* centre_at(Hex hex, const SideId& side) const;
  std::vector<const Centre*> enemy_centres_at(Hex hex, const SideId& side) const;
  Blocks hidden_in(const Centre& centre, bool and_bound_for_it = false) const;
  std::optional<HexWay> line_between(const SideId& side, Hex from, Hex to) const;
  /// Those that the side can use now: all of them, unless it is an invader.
  std::set<Hex> usable_centres(const SideId& side) const;
  /// With the tactical option, an enemy who sees into the centre.
  const Unit* watcher_of(const Centre& centre) const;

  /// The last hex that a hidden unit has reached.
  Hex whereabouts(const Hiding& hiding) const;
  int phases_for(const Unit& unit, Cost cost) const;
  /// "turn 4, phase 1": the first of its side's movement phases that finds the unit so far on.
  std::string due_after(const Unit& unit, Cost cost) const;
};

/// The first hex of the line that is among those.
std::optional<Hex> cut_in(const HexWay& line, const std::set<Hex>& controlled);

/// One that only the umpire can overrule, collected so that it can be shown before the click.
using Objections = std::vector<std::string>;
void object_to(Referee& referee, const Objections& objections);

// moving.cpp

std::vector<Command> moving_commands(const Terms& terms);
/// Where a unit can go in this phase. Empty if nowhere.
std::vector<Hex> reach_of(const Position& position, const Unit& unit);
/// Whether a reinforcement could get to the hex in its first movement phase.
bool comes_within_reach(const Position& position, const Unit& unit, Hex hex);
Prospect prospect_of_move(const Position& position, const Call& call);
/// These two throw Refused.
void require_on_board(const Position& position, const Unit& unit);
void require_no_enemy(const Position& position, const Unit& unit, Hex hex);
void check_room(const Position& position, const Unit& unit, Hex hex, Objections& objections);
/// Whether the unit finds an enemy's centre there occupied.
bool makes_contact(Referee& referee, const Position& position, const Unit& unit, Hex hex);

// fighting.cpp

std::vector<Command> fighting_commands(const Terms& terms);
Prospect prospect_of_attack(const Position& position, const Call& call);

// placing.cpp

/// The umpire's hand makes no contact, so it would shut in whoever is in an enemy's centre.
void object_to_placing(Referee& referee, const Position& position, const Call& call);
std::vector<Command> placing_commands(const Terms& terms);
bool suits_a_centre(const Position& position, const SideId& side, Hex hex);
Objections objections_to_centre(const Position& position, const SideId& side, Hex hex);
void found_centre(Referee& referee, const Position& position, const SideId& side, Hex hex);

// centres.cpp

std::vector<Command> centre_commands(const Terms& terms);
Objections objections_to_joining(const Position& position, const Centre& centre);
void put_in_centre(Referee& referee, const Unit& unit, Hex hex, bool forced = false);
/// Puts all its units on the board. False if it has none.
bool turn_out(Referee& referee, const Position& position, const Centre& centre, bool surprised);
void take_hex(Referee& referee, const Position& position, const SideId& side, Hex hex);
/// At the end of each of the side's movement phases.
void advance_transits(Referee& referee, const Position& position, const SideId& side);
/// What follows at once from any change on the board: hexes taken, lines cut, centres seen into.
void settle(Referee& referee, const Position& position);
Prospect prospect_of_transfer(const Position& position, const Call& call);
/// Throws Refused, with the centres that there are.
const Centre& own_centre(const Position& position, const SideId& side, Hex hex);

// showing.cpp

Listing transit_table(const Position& position, const SideId& side);
std::string figures_on(const Position& position, const Unit& unit);
void show_side(const Position& position, const SideId& side, Shown& shown);
void show_all(const Position& position, Picture& picture);
std::vector<Matter> matters_in(const Position& position);
/// What the side to play must see to before the phase ends.
std::vector<Matter> unfinished_in(const Position& position);
Polyline points_of(const Board& board, const std::vector<Hex>& hexes);

// What the commands share, in position.cpp

using Move = std::function<void(Referee&, const Position&, const Call&)>;
/// A command of the Orders menu. As on a real board, the players see its effect at once.
Command board_command(const Terms& terms, CommandSpec spec, Move move);
/// The first parameter, which offers the units of which that holds.
Parameter unit_where(const Terms& terms, std::function<bool(const Position&, const Unit&)> holds);
/// It offers those on the board whose side is to play.
Parameter unit_to_play(const Terms& terms);
/// It offers the centres of the unit's side.
Parameter centre_parameter(const Terms& terms, std::string keyword, bool optional);
Hex hex_in(const Position& position, const Call& call, const std::string& name = "hex");

}  // namespace kriegsspiel::deployment_centres
