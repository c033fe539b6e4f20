#pragma once

#include "umpire/referee/skirmish.hpp"

// What a unit can do in a skirmish.

namespace kriegsspiel::blind_spotting {

struct Odds {
  /// Across.
  Length area;
  Length range_step;
  int target_die = 0;
  int soft_cover = 0;
  int hard_cover = 0;
  int in_position = 0;
  int most_suppression = 0;
};

struct PlannedMove {
  Route route;
  int actions = 0;
  /// "5 inches (like 10 inches in the open)".
  std::string measure;
};

std::vector<Command> action_commands(const Odds& odds);

/// How far one action takes the unit over open ground.
Length one_move(const Situation& situation, const Unit& unit);
/// The way of a `march`. Throws Refused if there is none.
PlannedMove move_of(const Situation& situation, const Call& call, const Unit& unit);
/// Adds a marker, and tells both sides the total. `target` is what the enemy calls the unit.
void suppress(Referee& referee, const Odds& odds, const Unit& unit, const std::string& target);
/// Makes a sighting tell what has been spotted of the unit, and no more.
void depict_spotted(const Situation& situation, const Unit& unit, Sighting& sighting);

}  // namespace kriegsspiel::blind_spotting
