#pragma once

#include "umpire/referee/rule.hpp"

namespace kriegsspiel {

/// Every rule, in the order in which their hooks run.
const std::vector<RuleListing>& catalogue();

/// Whether two rules can be in one scenario. A rule combines with none until the catalogue says that it does.
bool combine(std::string_view one, std::string_view other);

/// What every game has besides its scenario's rules: the umpire's own trade, on the same hooks.
std::vector<std::shared_ptr<const Rule>> standing_rules();

}  // namespace kriegsspiel
