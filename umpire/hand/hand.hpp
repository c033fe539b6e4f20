#pragma once

#include <memory>

#include "umpire/referee/rule.hpp"

namespace kriegsspiel::hand {

/// The umpire's improvising and the scenario's script, which every game has.
std::shared_ptr<const Rule> standing_rule();

}  // namespace kriegsspiel::hand
