#pragma once

#include <functional>
#include <vector>

#include "umpire/referee/referee.hpp"
#include "umpire/rules/phased-movement/declarations.hpp"

// What happens on the table once a phase has been settled.

namespace kriegsspiel::phased_movement {

/// What one unit does in the phase.
struct Deed {
  const Unit* unit = nullptr;
  Intent intent;
  Point end;
  /// It and its enemy fight each other.
  bool mutual = false;
  /// A charge has reached it before it could act.
  bool caught = false;
  bool charged = false;
  /// What the earlier chart has made of it.
  bool rallies = false;
  bool flees = false;
};

/// Moves the units and changes their order. `march` moves those who only go on with a task.
void carry_out(Referee& referee, const Declarations& said, const std::vector<Deed>& deeds,
               const std::function<void(Referee&)>& march);

/// Goes on from a morale test that the players have thrown. Throws Refused if the unit has none to take.
void finish_test(Referee& referee, const Chart& chart, const UnitId& id, bool passed);

}  // namespace kriegsspiel::phased_movement
