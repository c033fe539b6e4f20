#pragma once

#include "umpire/mending/troops.hpp"

namespace kriegsspiel::mending {

/// The fights that some troops would have had.
struct Fights {
  std::set<UnitId> troops;
  Troops after_moving;
  /// By what they are about, so that each is said once.
  std::set<std::string> said;
  std::vector<std::string> sentences;
};

/// A setting in which those fights are noted and their results taken back, because the enemy's side of a
/// fight cannot be put into the past. `fights` must outlive it.
Setting with_truce(const Setting& setting, Fights& fights);

}  // namespace kriegsspiel::mending
