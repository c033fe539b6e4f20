#pragma once

#include "umpire/referee/rule.hpp"

// After an article in The Courier (1980): both sides move at once without written orders. One states two
// options for each unit, the other answers each, and a chart says who acts first.
//
// Ours are the ranges, what is assumed where nothing is declared, and the readings that the manual marks
// House. The figures are in figures.xml.

namespace kriegsspiel::phased_movement {

RuleListing listing();

}  // namespace kriegsspiel::phased_movement
