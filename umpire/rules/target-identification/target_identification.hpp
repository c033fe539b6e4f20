#pragma once

#include "umpire/referee/rule.hpp"

// From a U-boat game on a board of spaces: a target's size is thrown for when a boat identifies it, and it
// may prove false.
//
// Ours are the table of larger dice with its least size, that squares meet at their corners, and how far
// vessels move. The figures are in figures.xml.

namespace kriegsspiel::target_identification {

RuleListing listing();

}  // namespace kriegsspiel::target_identification
