#pragma once

#include <map>

#include "umpire/referee/skirmish.hpp"

// The option by which each hidden unit is a counter among dummies.

namespace kriegsspiel::blind_spotting {

struct Counters {
  bool in_use = false;
  int dummies = 0;
  int mine_dummies = 0;

  int dummies_of(const Situation& situation, const Unit& unit) const {
    return situation.kind_of(unit).fixed ? mine_dummies : dummies;
  }

  /// A unit that becomes hidden gets back the dummies that it has lost. They start with it, or at its
  /// `places`.
  void lay(Referee& referee, std::map<UnitId, Polyline> places) const;
};

/// The piece that stands for the unit while it is hidden.
std::string look_of(const Situation& situation, const Unit& unit);

}  // namespace kriegsspiel::blind_spotting
