#pragma once

#include "umpire/referee/rule.hpp"

// From Second World War games on the table: teams that have no position until their owner reveals them.
//
// Ours are that a recon team reveals an enemy who appears in its sight, that its check is a d6, and how it
// acts again. The figures are in figures.xml.

namespace kriegsspiel::hidden_teams {

RuleListing listing();

}  // namespace kriegsspiel::hidden_teams
