#pragma once

#include "umpire/referee/command.hpp"

// Changing and retracting what a seat believes of the enemy.

namespace kriegsspiel::hand {

std::vector<Command> second_thoughts_commands();

/// The step that keeps a seat mistaken about an enemy who is still being watched.
void keep_misreadings(Referee& referee);

}  // namespace kriegsspiel::hand
