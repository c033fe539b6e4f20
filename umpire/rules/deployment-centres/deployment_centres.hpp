#pragma once

#include "umpire/referee/rule.hpp"

// Phillip D. Gray's hidden movement for hex board games: units vanish into centres behind their own lines,
// and travel between them unseen.
//
// Ours are the board game round it (zones of control, stacking, the phases), that a line is fixed at set-up
// and a unit advances along it, that an invader traces his line to where he landed, and that a unit which can
// trace none comes out on the board. The figures are in figures.xml.

namespace kriegsspiel::deployment_centres {

RuleListing listing();

}  // namespace kriegsspiel::deployment_centres
