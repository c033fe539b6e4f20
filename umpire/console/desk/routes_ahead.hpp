#pragma once

#include <future>

#include "umpire/game/game.hpp"

namespace kriegsspiel::console {

/// Has the router make its mesh in the background, which the umpire's first march would otherwise wait for.
/// The work needs nothing of the game once this has returned.
std::future<void> prepare_routes(const Game& game);

}  // namespace kriegsspiel::console
