#pragma once

#include "umpire/referee/command.hpp"
#include "umpire/referee/matter.hpp"

// Entering again the commands that a rewind took back.

namespace kriegsspiel::mending {

void reenter(Referee& referee, const Call& call);
void leave_out(Referee& referee, const Call& call);
/// The first step of a turn. What it enters has the effect that it had when it was typed before that turn.
void enter_those_due(Referee& referee);

std::vector<Offer> offers_open(const Situation& situation, const Wording& wording);
std::vector<Matter> offers_to_settle(const Situation& situation);

}  // namespace kriegsspiel::mending
