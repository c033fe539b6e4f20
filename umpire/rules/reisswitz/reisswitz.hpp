#pragma once

#include "umpire/referee/rule.hpp"

// Fire and close combat from Reisswitz's Kriegsspiel of 1824, second-hand from a public transcription.
//
// Ours are: die IV and the numbering of all faces; one throw for all blocks linked by touch; the shifts for
// flank, rear and cover; the losses of all but infantry and losing squadrons; and the gun ranges and their
// multiples. The figures are in figures.xml.

namespace kriegsspiel::reisswitz {

RuleListing listing();

}  // namespace kriegsspiel::reisswitz
