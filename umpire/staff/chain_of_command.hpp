#pragma once

#include "umpire/referee/command.hpp"

namespace kriegsspiel::staff {

/// The commands that forward what a seat knows, and that merge and restore seats.
std::vector<Command> chain_of_command();

/// Tells a seat whose troops he has taken over, or who has taken over his.
void show_mergers(const Situation& situation, const SeatId& seat, Shown& shown);

}  // namespace kriegsspiel::staff
