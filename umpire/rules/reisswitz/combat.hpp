#pragma once

#include "umpire/rules/reisswitz/tables.hpp"

namespace kriegsspiel::reisswitz {

/// The step in which blocks that touch fight.
void fight_close_combats(Referee& referee, const Tables& tables);

}  // namespace kriegsspiel::reisswitz
