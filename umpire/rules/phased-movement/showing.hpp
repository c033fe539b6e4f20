#pragma once

#include <string>
#include <vector>

#include "umpire/referee/rule.hpp"
#include "umpire/rules/phased-movement/declarations.hpp"

namespace kriegsspiel::phased_movement {

/// What both sides may know: the declarations of the stages that are over, and the sums.
void show_to_all(const Declarations& said, Shown& shown);
/// The same marks, with what is being entered.
void show_to_umpire(const Declarations& said, Picture& picture);
std::vector<Matter> matters_of(const Declarations& said);

std::string stage_in_words(const Declarations& said);
std::string test_in_words(const MoraleTest& test);
/// The caption of the button that goes on.
std::string next_step(const Declarations& said);

}  // namespace kriegsspiel::phased_movement
