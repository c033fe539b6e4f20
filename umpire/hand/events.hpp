#pragma once

#include "umpire/hand/records.hpp"
#include "umpire/referee/command.hpp"
#include "umpire/referee/matter.hpp"

// Commands that wait for a time, for something to happen, or for the umpire.

namespace kriegsspiel::hand {

std::vector<Command> event_commands();

/// In the order in which they were made.
std::vector<const Event*> pending_events(const Situation& situation);
/// These throw Refused.
const Event& event_named(const Situation& situation, const std::string& word);
int option_named(const Event& event, const std::string& word);
/// The turn after which the clock shows that time, which was written as `word` and must not be past.
Turn turn_to_come(const Situation& situation, ClockTime time, const std::string& word);

/// The steps in which events happen. The first looks only at the clock.
void run_events_due(Referee& referee);
void run_events_cued(Referee& referee);

std::vector<Matter> event_matters(const Situation& situation);
/// Rings the places that events wait for troops to reach.
void mark_cues(const Situation& situation, std::vector<Mark>& marks);

}  // namespace kriegsspiel::hand
