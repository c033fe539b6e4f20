#pragma once

#include "umpire/referee/rule.hpp"

// After Fred T. Jane's naval war game: an enemy ship is never named, and may wear a disguise that was
// recorded beforehand.
//
// Ours are the silhouettes and their ranges, the recognition sheet, the guesses, and how ships steer. The
// figures are in figures.xml.

namespace kriegsspiel::naval_recognition {

RuleListing listing();

}  // namespace kriegsspiel::naval_recognition
