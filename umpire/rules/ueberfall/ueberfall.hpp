#pragma once

#include "umpire/referee/rule.hpp"

// Reisswitz's surprise attack (1824). The victim throws once, and if he fails, each attacking block counts
// double for three turns.
//
// The book leaves open when an attack is a surprise. Here it is one when a block that is attacked had no
// sight of its attacker at the last sighting before they touched. The failing faces are ours, and so is that
// the doubling holds against any enemy, and only for choosing the die. The figures are in figures.xml.

namespace kriegsspiel::ueberfall {

RuleListing listing();

}  // namespace kriegsspiel::ueberfall
