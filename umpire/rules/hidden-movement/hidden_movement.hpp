#pragma once

#include "umpire/referee/rule.hpp"

// From a skirmish game of the New Zealand Wars. Everything stands on the table, except scouts, natives and
// those to whom the scenario grants it, who can move hidden.
//
// Ours are what shows a hidden unit (firing, fighting, or being seen in the open), when it can hide again,
// and that troops with a grant can start hidden anywhere. The figures are in figures.xml.

namespace kriegsspiel::hidden_movement {

RuleListing listing();

}  // namespace kriegsspiel::hidden_movement
