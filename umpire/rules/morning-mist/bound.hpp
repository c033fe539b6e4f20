#pragma once

#include <optional>
#include <string>
#include <vector>

#include "umpire/referee/rule.hpp"

// The sequence of play: scouting, deployment, and then the bounds, each of which is one turn of the clock.

namespace kriegsspiel::morning_mist {

enum class Stage { scouting, deploying, exchanging, throwing, appearing, moving, fighting };

/// The three ways out of the pool.
enum class Entrance { by_a_friend, landing, ahead };

struct Arrival {
  UnitId unit;
  Entrance entrance = Entrance::ahead;
};

/// There is one, with an empty id.
struct Bound {
  static constexpr const char* table = "mist_bound";
  Id<Bound> id;
  Stage stage = Stage::scouting;
  /// Who is to act. The enemy of whoever has scouted deploys.
  SideId side;
  /// The scouting dice, lowest first, or the PIP die.
  std::vector<int> dice;
  bool rethrown = false;
  int pips = 0;
  std::vector<Arrival> arrivals;
  std::vector<UnitId> movers;
  int returned = 0;
};

struct Traits {
  static constexpr const char* table = "mist_traits";
  UnitId id;
  bool general = false;
  /// Nothing leaves it to the kind.
  std::optional<bool> fast;
};

/// The rule's figures.
struct Terms {
  SideId attacker;
  SideId defender;
  SideId first;
  Bearing attack;
  bool deployed = false;
  int scouting_dice = 0;
  int faces = 0;
  std::vector<std::string> light;
  std::vector<std::string> fast;
  std::vector<std::string> mounted;
  std::vector<AreaKind> bad_going;
  Length from_centre;
  Length fast_ahead;
  Length slow_ahead;
  Length slow_ahead_bad;
  Length from_enemy;
  Length surprise;
  Length shore;
  Length command;
  Length contact;
  Length snap;
  int landing = 0;
  int cost = 0;
  int returns = 0;

  const SideId& enemy_of(const SideId& side) const { return side == attacker ? defender : attacker; }
  /// Away from the side's own table edge.
  Bearing forward(const SideId& side) const { return Bearing(attack.degrees + (side == attacker ? 0 : 180)); }
};

inline const Bound& bound_in(const Situation& situation) { return situation.world().get<Bound>(); }

/// The side's living units, on the table or in the pool. A `commander` is only a seat's eyes, and no element.
Blocks elements_of(const Situation& situation, const SideId& side);
Blocks visible_of(const Situation& situation, const SideId& side);
bool is_among(const Situation& situation, const Unit& unit, const std::vector<std::string>& kinds);
bool is_fast(const Situation& situation, const Terms& terms, const Unit& unit);
bool can_return(const Situation& situation, const Terms& terms, const Unit& unit);
bool has_appeared(const Situation& situation, const Unit& unit);
/// Why a move of the elements costs a PIP more, or nothing if they are in command.
std::optional<std::string> out_of_command(const Situation& situation, const Terms& terms,
                                          const Blocks& group);

/// How many the side that is deploying must put on the table.
int must_deploy(const Situation& situation);
/// Why the side that has just scouted cannot throw a die again, or nothing if it can.
std::optional<std::string> bar_to_rethrow(const Situation& situation, const Terms& terms);
/// "free", "1 PIP".
std::string price(int pips);

/// What has to happen before the game can go on.
Matter next_matter(const Situation& situation, const Terms& terms);
void begin_next_bound(Referee& referee, const Terms& terms);

/// They refer to the terms, which must outlive them.
std::vector<Command> sequence_commands(const Terms& terms);
std::vector<Command> element_commands(const Terms& terms);
/// For `deploy`, `appear` and `move`.
std::optional<Prospect> prospect_of(const Situation& situation, const Terms& terms, const Call& call);

/// A command whose effect is on the table for all to see, and so is released at once.
Command played_openly(CommandSpec spec, const Terms& terms, void (*act)(Referee&, const Terms&, const Call&));
/// Offers those for whom `counts` holds, of the side that is to act.
Parameter element_parameter(std::string name, std::string prompt, bool (*counts)(const Unit&));
/// Throws Refused unless it is one living element.
const Unit& element_named(const Situation& situation, const UnitId& id);
/// Objects unless the side is to act, in one of the stages from `first` to `last`.
void expect(Referee& referee, const Terms& terms, const SideId& side, Stage first, Stage last);

}  // namespace kriegsspiel::morning_mist
