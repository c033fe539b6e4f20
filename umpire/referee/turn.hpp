#pragma once

#include "umpire/referee/referee.hpp"

namespace kriegsspiel {

/// Runs the steps of one turn. It does not release.
void play_turn(Referee& referee);

/// Runs the steps that judge sight and pass on word, and releases.
void judge_and_release(Referee& referee);
/// For a change that the players must see at once. Under `hold` it waits like any other.
void release_at_once(Referee& referee);

/// Makes the world of turn 0, released. Throws InputError for what is wrong in the scenario's forces.
void deploy(Referee& referee, std::uint64_t seed);

}  // namespace kriegsspiel
