#pragma once

#include "umpire/referee/rule.hpp"

namespace kriegsspiel {

/// Every rule, in the order in which their hooks run.
const std::vector<RuleListing>& catalogue();

}  // namespace kriegsspiel
