#pragma once

#include <set>

#include "umpire/referee/referee.hpp"

namespace kriegsspiel::mending {

/// Some blocks, lifted out of one world with all that they are doing, to be set down in another.
struct Troops {
  std::vector<Unit> units;
  /// With no members but these.
  std::vector<Task> tasks;
  std::vector<Waiting> waiting;
  std::vector<Way> ways;
  std::vector<Trail> trails;
  std::vector<View> views;
};

Troops lift(const Situation& situation, const std::set<UnitId>& ids);
/// They take the places of the same blocks there, whose names, kinds, seats, formations and pieces they keep.
void set_down(Referee& referee, const Troops& troops);

}  // namespace kriegsspiel::mending
