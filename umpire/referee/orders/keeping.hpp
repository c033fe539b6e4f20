#pragma once

#include "umpire/referee/referee.hpp"

namespace kriegsspiel {

/// The step, before the move, in which those who follow friends or shadow an enemy choose where to go.
void keep_up(Referee& referee);

/// The party marches behind those friends from now on.
void begin_following(Referee& referee, const Blocks& party, const UnitId& friends, Length behind,
                     Reaction on_sight);

}  // namespace kriegsspiel
