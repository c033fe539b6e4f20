#pragma once

#include "umpire/hand/records.hpp"
#include "umpire/referee/command.hpp"

// What an event can wait for.

namespace kriegsspiel::hand {

/// Those that spell a cue: `red reaches mill within 300`.
std::vector<Parameter> cue_parameters();
/// From a call with those parameters. Throws Refused.
Cue cue_of(const Situation& situation, const Call& call);
/// Whether it holds after the steps just run.
bool has_come(Referee& referee, const Cue& cue);
/// "Red reaches the Old Mill".
std::string cue_phrase(const Situation& situation, const Cue& cue);

}  // namespace kriegsspiel::hand
