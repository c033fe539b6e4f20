#pragma once

#include "umpire/rules/blind-spotting/actions.hpp"

// The attempts to spot, and what they share with fire.

namespace kriegsspiel::blind_spotting {

bool sees_well(const Situation& situation, const Unit& observer, const Unit& target);
/// These two throw Refused: for a dummy, and for a unit off the table.
void require_troops(const Situation& situation, const Unit& unit);
void require_on_table(const Unit& unit);
/// Returns whether the enemy sees who fires.
bool open_fire(Referee& referee, const Unit& unit);

void spot(Referee& referee, const Odds& odds, const Call& call, const Unit& unit);
/// To every enemy who has the unit in sight. Returns whether any of them has found something.
bool give_free_attempts(Referee& referee, const Odds& odds, const Unit& unit);

}  // namespace kriegsspiel::blind_spotting
