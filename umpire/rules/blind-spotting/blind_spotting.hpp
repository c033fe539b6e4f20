#pragma once

#include "umpire/referee/rule.hpp"

// Spotting with shifting dice, after Allan Goodall's refereed play-by-e-mail rules for Stargrunt II.
//
// Ours are the target's die, the effect of spotting by fire, what ground is soft or hard cover, how mines are
// found, and when dummies come and go. The figures are in figures.xml.

namespace kriegsspiel::blind_spotting {

RuleListing listing();

}  // namespace kriegsspiel::blind_spotting
