#pragma once

#include "umpire/referee/command.hpp"

namespace kriegsspiel::mending {

/// Brings the troops that a unit command or an order names to where they would now be, and to what they would
/// be doing, had it been entered in that turn. Everybody else moves as the game's file says that he did. An
/// order that would not yet have arrived is left on the road. It logs the fights and sightings that it finds.
/// It must come between turns, and refuses before it changes anything.
void mend(Referee& referee, Turn since, const std::string& line);
Command mend_command();

}  // namespace kriegsspiel::mending
