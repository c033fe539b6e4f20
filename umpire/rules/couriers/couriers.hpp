#pragma once

#include "umpire/referee/rule.hpp"

// Reisswitz's messengers (1824). A commander knows what he sees himself and what riders bring him, and his
// orders ride the same way.
//
// Ours are: when a unit reports again; that word passes at once within 100 paces; that a rider's rate changes
// at the 2,000th pace even in mid-turn; and the capture of riders. The figures are in figures.xml.

namespace kriegsspiel::couriers {

RuleListing listing();

}  // namespace kriegsspiel::couriers
