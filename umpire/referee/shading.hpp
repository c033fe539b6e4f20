#pragma once

#include <string>

#include "maps/ground/grid.hpp"

namespace kriegsspiel {

/// Ground to tint while the umpire fills in a command.
struct Shading {
  Mask mask;
  std::string meaning;
};

}  // namespace kriegsspiel
