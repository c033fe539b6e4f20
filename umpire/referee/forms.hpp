#pragma once

#include "umpire/referee/command_spec.hpp"

namespace kriegsspiel {

/// What has been filled in as a form's unit so far. It may be empty, or name nothing.
inline UnitId unit_on_form(const Wording& wording) {
  const auto named = wording.find("unit");
  return UnitId(named == wording.end() || named->second.empty() ? "" : named->second.front());
}

}  // namespace kriegsspiel
