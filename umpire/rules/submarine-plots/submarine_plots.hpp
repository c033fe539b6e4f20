#pragma once

#include "umpire/referee/rule.hpp"

// After Fred T. Jane's naval war game: a submarine is plotted in secret, and the surface players are told
// neither that she is there nor that she is lost.
//
// Ours are the periscope, the track and the hit that they can see, how torpedoes run, and every figure. Those
// are in figures.xml.

namespace kriegsspiel::submarine_plots {

RuleListing listing();

}  // namespace kriegsspiel::submarine_plots
