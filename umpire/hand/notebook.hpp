#pragma once

#include "umpire/referee/command.hpp"

// What the umpire keeps for himself and for the debrief: throws, plans, bookmarks and notes.

namespace kriegsspiel::hand {

struct Dice {
  int count = 1;
  int faces = 6;
  int added = 0;
};

/// Reads `2d6+1`. Throws Refused.
Dice dice_named(const std::string& word);

std::vector<Command> notebook_commands();

}  // namespace kriegsspiel::hand
