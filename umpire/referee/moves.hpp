#pragma once

#include "umpire/referee/referee.hpp"

namespace kriegsspiel {

/// What one block would do in this turn if it met no enemy.
struct Move {
  const Unit* unit = nullptr;
  Duty duty = Duty::march;
  Route route;
  Progress start;
  Stride stride;
  Travelled done;

  /// Cuts the move short at that time of the turn.
  void stop_at(double time);
  /// In the turn's own time. A block that is held back by its column spreads its move over the whole turn.
  Track track() const;

  double pace = 1;
};

/// The moves of all blocks that have somewhere to go. An attack with nobody to attack ends here.
std::map<UnitId, Move> intended_moves(Referee& referee);

}  // namespace kriegsspiel
