#pragma once

#include <vector>

#include "umpire/referee/command.hpp"
#include "umpire/rules/phased-movement/declarations.hpp"

namespace kriegsspiel::phased_movement {

/// They refer to the chart, which must outlive them.
std::vector<Command> bound_commands(const Chart& chart);

/// The morale tests that have yet to be entered.
Blocks waiting_on_morale(const Situation& situation);
/// Whether the next `proceed` throws for the initiative.
bool needs_initiative(const Declarations& said);
/// Each unit's two options or answers as they stand, for `again`.
std::vector<Slate> slates_for_next_phase(const Declarations& said);

}  // namespace kriegsspiel::phased_movement
