#pragma once

#include "umpire/referee/command.hpp"
#include "umpire/world/post.hpp"

// Orders that the umpire enters, or interprets, later than they were meant for.

namespace kriegsspiel {

/// The most turns that anything can be backdated, and so how long footsteps are kept.
inline constexpr int longest_backlog = 30;

inline Footing footing_of(const Unit& block) { return {block.id, block.at, block.facing}; }

/// The first and the last step of a turn, which between them note where those who moved began it.
void note_footsteps(Referee& referee);
void prune_footsteps(Referee& referee);

/// Says anew where a block began that turn, now that it has been caught up on another course.
void set_footstep(Referee& referee, Turn turn, const Footing& start);
/// Where the block stood at the end of that turn.
Point place_at(const Situation& situation, const Unit& block, Turn turn);

/// The turn of the call's time, which is named `written`, or else of the standing `backdate`, or else now.
/// While play is stopped, the players' now is the start of the step.
/// Throws Refused for a time that is to come, or too long ago.
Turn turn_written(const Situation& situation, const Call& call);

/// The order's blocks obey the line as if it had reached them in that turn: they go back to where they then
/// stood, and make up the march.
void obey_as_of(Referee& referee, const Dispatch& order, const std::string& line,
                const std::vector<UnitId>& ids, Turn then);

}  // namespace kriegsspiel
