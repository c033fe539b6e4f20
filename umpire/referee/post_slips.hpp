#pragma once

#include "umpire/referee/command.hpp"

// Dispatches whose words are on a numbered piece of paper, which the umpire holds meanwhile.

namespace kriegsspiel {

/// Whether the umpire has still to hand its slip over, withhold it or interpret it.
bool is_outstanding(const Situation& situation, const Dispatch& dispatch);

/// Gives the dispatch the call's `text`, or else its `slip`, or else a slip with a number of its own.
/// Throws Refused.
void put_in_words(Referee& referee, const Call& call, Dispatch& dispatch);

}  // namespace kriegsspiel
