#pragma once

#include "umpire/referee/command.hpp"
#include "umpire/rules/phased-movement/declarations.hpp"

// The acts of the commands that enter options, answers and the choice between them.

namespace kriegsspiel::phased_movement {

void state_option(Referee& referee, const Declarations& said, const Call& call);
void reply(Referee& referee, const Declarations& said, const Call& call);
void watch(Referee& referee, const Declarations& said, const Call& call);
void take(Referee& referee, const Declarations& said, const Call& call);
void again(Referee& referee, const Declarations& said, const Call& call);

/// At the end of a stage, so that what the screens show is what is played.
void write_down_assumptions(Referee& referee, const Declarations& said);

}  // namespace kriegsspiel::phased_movement
