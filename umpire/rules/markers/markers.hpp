#pragma once

#include "umpire/referee/rule.hpp"

// A unit that no enemy has seen stands on the table as a numbered marker, among dummies.
//
// Ours are that dummies go when sighted, that numbers are dealt at random, and that a dummy added in play
// parts from a marker that is already there. The figures are in figures.xml.

namespace kriegsspiel::markers {

RuleListing listing();

}  // namespace kriegsspiel::markers
