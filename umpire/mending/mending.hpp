#pragma once

#include "umpire/referee/rule.hpp"

namespace kriegsspiel {

/// The standing rule that keeps the commands on offer after a rewind, and the sightings that a mend found.
std::shared_ptr<const Rule> mending_rule();

/// The commands on a game's past and on files. They are not among `commands_of`, so that no scenario can
/// give them. Those without an act change nothing in the game, which runs them itself.
std::vector<Command> mending_commands();

}  // namespace kriegsspiel
