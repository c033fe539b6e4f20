#pragma once

#include "umpire/referee/rule.hpp"

// Real and dummy minefields, which a stand can tell apart only by getting out of one; and stands that are
// recorded in secret.
//
// Ours are the rounding of the dummies, the d20 of the cohesion roll, and that a field is round. The figures
// are in figures.xml.

namespace kriegsspiel::minefields {

RuleListing listing();

}  // namespace kriegsspiel::minefields
