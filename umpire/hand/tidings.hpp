#pragma once

#include "umpire/referee/command.hpp"
#include "umpire/referee/matter.hpp"

// Word that the umpire makes up: messages, rumours and intelligence.

namespace kriegsspiel::hand {

std::vector<Command> tidings_commands();

/// Who signs such word.
Parameter sender_parameter();
/// Gives a seat a dispatch that is dated now, signed as the call's `who`, and delayed by its `delay`.
void post_word(Referee& referee, const Call& call, const SeatId& seat, std::string text,
               std::vector<Sighting> enemies = {});

/// The step, just before sight is judged, that puts false troops before a unit's eyes.
void conjure_phantoms(Referee& referee);
/// The step in which delayed word arrives.
void deliver_postings(Referee& referee);

void mark_phantoms(const Situation& situation, std::vector<Mark>& marks);
std::vector<Matter> posting_matters(const Situation& situation);

}  // namespace kriegsspiel::hand
