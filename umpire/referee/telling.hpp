#pragma once

#include "umpire/referee/referee.hpp"

namespace kriegsspiel {

/// Puts word that needs no rider in the inbox of each of the side's seats.
void tell(Referee& referee, const SideId& side, const std::string& from, const std::string& text);

}  // namespace kriegsspiel
