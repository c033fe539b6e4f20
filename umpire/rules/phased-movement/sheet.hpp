#pragma once

#include "umpire/referee/worksheet.hpp"
#include "umpire/rules/phased-movement/declarations.hpp"

namespace kriegsspiel::phased_movement {

/// The console's sheet for the stage that the bound is in.
Worksheet sheet_of(const Declarations& said);

}  // namespace kriegsspiel::phased_movement
