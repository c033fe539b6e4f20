#pragma once

#include "umpire/referee/referee.hpp"
#include "umpire/referee/visibility.hpp"

// What each party sees in a turn, frozen as a report.

namespace kriegsspiel {

/// What can be told of an enemy from that far.
Sighting sighting_of(const Situation& situation, const Unit& enemy, Length from);
UnitNews news_of(const Situation& situation, const Unit& unit);

/// The parties that each send one rider: the blocks of a formation that are together and answer to one seat.
/// Commanders are in none.
std::vector<Blocks> reporting_parties(const Situation& situation);

/// The step that judges who sees whom. It leaves each party's outlook in the turn's happenings, and tells
/// each seat what its own eyes see.
void judge_sight(Referee& referee);

}  // namespace kriegsspiel
