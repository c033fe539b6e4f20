#pragma once

#include "umpire/referee/rule.hpp"

// After H. G. Wells, Little Wars (1913): deployment behind a curtain, and troops that travel in closed boxes
// until a scout comes near.
//
// Ours are that a box opens even in mid-move, and that all boxes move alike, whatever they hold. The figures
// are in figures.xml.

namespace kriegsspiel::boxes {

RuleListing listing();

}  // namespace kriegsspiel::boxes
