#pragma once

#include "umpire/referee/rule.hpp"

// The sides take a fixed number of activations in turn, so that neither can count the other's units. After
// Allan Goodall's refereed play-by-e-mail rules for Stargrunt II.
//
// Ours are that ties are thrown again, who throws for a fallen leader, and passing the rest of a turn at
// once. The figures are in figures.xml.

namespace kriegsspiel::blind_activations {

RuleListing listing();

}  // namespace kriegsspiel::blind_activations
