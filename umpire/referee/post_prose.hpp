#pragma once

#include "umpire/referee/command.hpp"

// Orders in prose, which the umpire interprets when they arrive.

namespace kriegsspiel {

/// The kind of ruling that, once accepted, no longer stops play.
inline constexpr const char* prose_ruling = "prose";

/// Those that have reached living troops and wait for the umpire. While play is stopped for one it can take
/// any number of commands, and so stays in the list.
std::vector<const Dispatch*> prose_in_hand(const Situation& situation);
/// Those of them that any of the blocks have.
std::vector<const Dispatch*> prose_in_hand(const Situation& situation, const Blocks& blocks);

/// Those of the blocks that have the order obey the unit command, as from its arrival.
void interpret(Referee& referee, const Dispatch& order, Call call, const Blocks& blocks);

/// Plays turns until that one, or until an order in prose arrives.
void play_until(Referee& referee, Turn goal);
/// Play has stopped short for such an order, and nothing may be released.
bool is_stopped(const Situation& situation);
/// The end of the step that was stopped, or else of the next one.
Turn end_of_step(const Situation& situation);

}  // namespace kriegsspiel
