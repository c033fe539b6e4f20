#pragma once

#include "umpire/referee/rule.hpp"

// From medieval games on the table: one ward of a host lies in ambush, while the enemy sees a Reserve chit.
//
// Ours are that none lies in the far third, the cards, how far buildings hide, that troops find what they
// walk into, and where the chit lies. The figures are in figures.xml.

namespace kriegsspiel::bushment {

RuleListing listing();

}  // namespace kriegsspiel::bushment
