#pragma once

#include "umpire/referee/rule.hpp"

namespace kriegsspiel {

/// Every rule, in the order in which their hooks run.
const std::vector<RuleListing>& catalogue();

/// What every game has besides its scenario's rules: the umpire's own trade, on the same hooks.
std::vector<std::shared_ptr<const Rule>> standing_rules();

}  // namespace kriegsspiel
