#pragma once

#include "umpire/referee/command.hpp"

// New files from a game, which stays as it is. Neither overwrites a file. Both throw Refused.

namespace kriegsspiel::mending {

/// Each returns what to tell the umpire.
std::vector<std::string> fork_game(const Situation& situation, const Call& call);
std::vector<std::string> save_position(const Situation& situation, const Call& call);

}  // namespace kriegsspiel::mending
