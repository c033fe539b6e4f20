#pragma once

#include "umpire/referee/situation.hpp"

namespace kriegsspiel {

/// Reads a scenario with its map, figures and rules. `figures` stands in for the built-in ones, as a game
/// file holds them. The map, terrain and router of `same_ground` save reading the map again. Throws
/// InputError.
Setting read_setting(Files& files, const std::map<std::string, std::string>& figures,
                     const Setting* same_ground = nullptr);

/// The core's own figures on a map, for questions that are asked outside a game.
Figures usual_figures(const Map& map, const Where& where);

}  // namespace kriegsspiel
