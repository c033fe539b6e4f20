#pragma once

#include "umpire/referee/rule.hpp"
#include "umpire/rules/secret-setup/throws.hpp"

namespace kriegsspiel::secret_setup {

/// They refer to the tables, which must outlive them.
std::vector<Command> throwing_commands(const Throws& throws);

/// Nothing if the unit has no choice of place.
std::optional<Shading> ground_to_set_up(const Throws& throws, const Situation& situation, const Unit& unit);
/// Throws Refused if `set-up` would be.
Prospect prospect_of_setting_up(const Throws& throws, const Situation& situation, const Call& call);

}  // namespace kriegsspiel::secret_setup
