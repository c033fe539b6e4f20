#pragma once

#include <string>
#include <vector>

#include "umpire/game/game.hpp"
#include "umpire/handouts/handout.hpp"

// The umpire's side of the handouts: who is to get what.

namespace kriegsspiel {

/// The seats that have not been merged into others.
std::vector<SeatId> seats_in_play(const Game& game);

Handout slip_for(const Game& game, const SeatId& seat);
/// Those of the seats that have had news since their last slip.
std::vector<SeatId> due_a_slip(const Game& game, std::vector<SeatId> seats);
/// The command that ticks their slips off.
std::string news_given_line(const std::vector<SeatId>& seats);

/// For the umpire alone, when he takes up a game again: his notes, and what he still has to hand over.
std::vector<Section> umpires_recap(const Game& game, const std::vector<SeatId>& served_by_slip);

}  // namespace kriegsspiel
