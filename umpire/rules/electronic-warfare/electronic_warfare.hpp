#pragma once

#include "umpire/referee/rule.hpp"

// Sets that spot from afar, check their side's cover and hide it again, after Allan Goodall's refereed
// play-by-e-mail rules for Stargrunt II.
//
// Ours are a set's markers and dice, what a task costs, and what the defender's markers shift. The figures
// are in figures.xml.

namespace kriegsspiel::electronic_warfare {

RuleListing listing();

}  // namespace kriegsspiel::electronic_warfare
