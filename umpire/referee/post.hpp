#pragma once

#include "umpire/referee/command.hpp"

// Writing, sending and delivering dispatches.

namespace kriegsspiel {

/// Hands a dispatch to the rule that carries it. If none does, it arrives at once.
DispatchId send(Referee& referee, Dispatch dispatch);
/// A report or a letter joins its seat's knowledge and inbox. An order is obeyed, or the unit writes back.
void deliver(Referee& referee, const DispatchId& id);

/// What the umpire calls a dispatch: they count from 1, as they were entered. No seat ever sees it.
int number_of(const Situation& situation, const DispatchId& id);

/// A report from a party to its seat, written at `writer`: the sentences, and then where the party stands.
Dispatch report_from(const Situation& situation, const Blocks& party, const Unit& writer, Report report,
                     std::vector<std::string> sentences);
/// Sends such a report at once, without sightings. Where news does not have to travel, every seat of the side
/// has it.
void write_back(Referee& referee, const Blocks& party, const std::vector<std::string>& sentences);
/// The order for one party of the blocks that the call names.
Dispatch order_for(const Situation& situation, Call call, const Blocks& party);

/// What has befallen the party in this turn, including those of its formation who fell beside it.
std::vector<Occurrence> occurrences_of(Referee& referee, const Blocks& party);

/// The step in which, where news does not have to travel, parties tell their seats what has befallen them.
void tell_occurrences(Referee& referee);

}  // namespace kriegsspiel
