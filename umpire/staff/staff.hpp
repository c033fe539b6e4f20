#pragma once

#include "umpire/referee/rule.hpp"

// The paperwork of every game: slips, orders in prose, the chain of command, and the umpire's hand in the
// post.

namespace kriegsspiel::staff {

std::shared_ptr<const Rule> rule();

}  // namespace kriegsspiel::staff
