#pragma once

#include "umpire/referee/command.hpp"

// Adding, removing and pinning units.

namespace kriegsspiel::hand {

inline constexpr int most_blocks_at_once = 50;

std::vector<Command> muster_commands();

/// The step that keeps pinned blocks from moving.
void hold_pinned(Referee& referee);
/// Throws Refused if the call is for troops that are no longer in the game.
void refuse_the_removed(const Situation& situation, const Call& call);
/// A report that was on the road would bring a removed unit back.
void leave_out_the_removed(const Situation& situation, Shown& shown);

}  // namespace kriegsspiel::hand
