#pragma once

#include "umpire/referee/situation.hpp"

// The umpire's maps of survey.hpp, for any moment of a game.

namespace kriegsspiel {

Picture truth_picture(const Situation& situation);
Picture belief_overlay(const Situation& situation, const SeatId& seat);

}  // namespace kriegsspiel
