#pragma once

#include "umpire/referee/command.hpp"
#include "umpire/referee/matter.hpp"

namespace kriegsspiel::staff {

/// The slips that the umpire must now hand over or withhold, each with the line that ticks it off.
std::vector<Matter> slips_due(const Situation& situation);

Command handed_command();

}  // namespace kriegsspiel::staff
