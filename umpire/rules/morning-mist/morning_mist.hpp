#pragma once

#include "umpire/referee/rule.hpp"

// After Brian Ború's variant for DBA. A scouting throw says how much of an army must stand on the table. The
// rest waits in a hidden pool, and comes out bound by bound.
//
// Ours are the deployment zones, who has the first bound, the limits of a landing, the distance of command,
// and how "behind", "earlier", "ahead" and a crest are measured. The figures are in figures.xml.

namespace kriegsspiel::morning_mist {

RuleListing listing();

}  // namespace kriegsspiel::morning_mist
