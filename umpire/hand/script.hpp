#pragma once

#include "umpire/referee/referee.hpp"

namespace kriegsspiel::hand {

/// Claims a scenario's events, and throws for their options. Throws InputError, with the line of the fault.
void read_script(Referee& referee, Reader& scenario);

}  // namespace kriegsspiel::hand
