#pragma once

#include <string>
#include <vector>

#include "umpire/referee/worksheet.hpp"
#include "umpire/rules/phased-movement/declarations.hpp"

namespace kriegsspiel::phased_movement {

/// What both sides may know: the declarations of the stages that are over, and the sums.
void show_to_all(const Declarations& said, Shown& shown);
/// The same marks, with what is being entered.
void show_to_umpire(const Declarations& said, Picture& picture);
std::vector<Matter> matters_of(const Declarations& said);
Worksheet sheet_of(const Declarations& said);

}  // namespace kriegsspiel::phased_movement
