#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "umpire/game/game.hpp"

namespace kriegsspiel {

/// Runs a script's bytes line by line; rulings take their proposed answer. The first refused command throws
/// InputError with `file` and its line, and the commands before it stand.
void run_script(Game& game, std::string_view bytes, const std::string& file,
                const std::function<void(const Done&)>& each_done, int first_line = 1);

}  // namespace kriegsspiel
