#pragma once

#include "umpire/referee/rule.hpp"

// From a campaign game of Jackson in the Shenandoah Valley. A side has as many decoys as real counters. One
// that is touched is shown up and put with the nearest real force, and can move off again unless that force
// is in contact.
//
// Ours are the distance of contact, that nearest is by road, and that a decoy scouts nothing. The figures are
// in figures.xml.

namespace kriegsspiel::decoys {

RuleListing listing();

}  // namespace kriegsspiel::decoys
