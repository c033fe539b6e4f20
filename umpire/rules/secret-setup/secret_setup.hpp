#pragma once

#include "umpire/referee/rule.hpp"

// A throw before the game that only one side sees, read on a table that the scenario supplies. An entry can
// change what a unit is, fix it in place, limit where it starts, and hide it.
//
// Ours are that the enemy is not told the throw, and how he finds a hidden unit: by entering its room.

namespace kriegsspiel::secret_setup {

RuleListing listing();

}  // namespace kriegsspiel::secret_setup
