#pragma once

#include "umpire/referee/command.hpp"
#include "umpire/referee/situation.hpp"

// New files from a game, which stays as it is. Neither overwrites a file. Both throw Refused.

namespace kriegsspiel::mending {

/// Reads a scenario with its rules, which only the game can do, since the catalogue lists this rule too.
using ReadSetting = std::function<Setting(Files&)>;

/// Each returns what to tell the umpire.
std::vector<std::string> fork_game(const Situation& situation, const Call& call);
std::vector<std::string> save_position(const Situation& situation, const Call& call, const ReadSetting& read);

}  // namespace kriegsspiel::mending
