#pragma once

#include "umpire/referee/rule.hpp"

// Each brigade is a counter, and a side has dummies in proportion. One that is scouted is discarded until the
// next campaigning season.
//
// Ours are the proportion, the distance of scouting, and that a dummy comes back with the nearest real
// brigade. The figures are in figures.xml.

namespace kriegsspiel::campaign_dummies {

RuleListing listing();

}  // namespace kriegsspiel::campaign_dummies
