#pragma once

#include <string>

#include "umpire/game/game.hpp"

namespace kriegsspiel::console {

/// The length of a line of two points or more, and how long foot, horse and a rider take by their fastest
/// ways through its points. Unlike the command `measure` it leaves no step to undo, so it can follow the
/// pointer.
std::string ruler_reading(const Game& game, const Polyline& line);

}  // namespace kriegsspiel::console
