#pragma once

#include "umpire/referee/situation.hpp"

// The chain of command, as it stands with the players who are present.

namespace kriegsspiel {

/// Its player is absent, and another seat has its troops.
bool is_merged(const Situation& situation, const SeatId& seat);
/// The seat itself, or the one that now plays it.
SeatId acting_seat(const Situation& situation, const SeatId& seat);
/// The nearest above it who is played by somebody else. Empty if there is none.
SeatId superior_of(const Situation& situation, const SeatId& seat);
/// Whether `senior` plays `junior`, or any seat above him.
bool has_command_over(const Situation& situation, const SeatId& senior, const SeatId& junior);

}  // namespace kriegsspiel
