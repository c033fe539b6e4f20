#pragma once

#include "umpire/referee/referee.hpp"

namespace kriegsspiel {

/// The step in which everything moves at once. Enemy blocks that touch stop there, and are listed in the
/// turn's happenings.
void move_everything(Referee& referee);

}  // namespace kriegsspiel
