#pragma once

#include <set>

#include "umpire/referee/referee.hpp"
#include "umpire/world/post.hpp"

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

/// Where some troops began each turn of their mended course. An order that is backdated later starts from
/// there.
class NewFootsteps {
 public:
  /// For the turn that has just been played.
  void note(const Situation& situation, const std::set<UnitId>& ids);
  void replace_old(Referee& referee) const;

 private:
  std::map<Turn, std::set<UnitId>> troops_;
  std::vector<Footsteps> footsteps_;
};

}  // namespace kriegsspiel::mending
