#pragma once

#include "umpire/referee/rule.hpp"

// The explorers march into country that they do not know, and their chart holds only what they have seen. The
// umpire adds ground as it comes into view, and the table scrolls under the column.
//
// Ours are that the chart starts blank but for a sketch, that troops know the ground within a turn's move
// whether they see it or not, that they plan as if unseen ground were open, and that the table scrolls by
// itself.

namespace kriegsspiel::exploration {

RuleListing listing();

}  // namespace kriegsspiel::exploration
