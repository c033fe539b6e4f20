#pragma once

#include "umpire/referee/command.hpp"

namespace kriegsspiel {

/// Those of `commands_of` and then some more, all as the scenario's rules have amended them.
std::vector<Command> commands_with(const Setting& setting, std::vector<Command> others);

}  // namespace kriegsspiel
