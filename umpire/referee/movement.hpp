#pragma once

#include "umpire/referee/moves.hpp"

namespace kriegsspiel {

/// The step in which everything moves at once. Enemy blocks that touch stop there, and are listed in the
/// turn's happenings.
void move_everything(Referee& referee);
/// Puts one block where its move ends, with all that the move costs it. It meets nobody.
void make_move(Referee& referee, const Move& move);

}  // namespace kriegsspiel
