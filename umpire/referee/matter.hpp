#pragma once

#include <optional>
#include <string>

#include "maps/measure/id.hpp"
#include "maps/measure/point.hpp"

namespace kriegsspiel {

/// Something on the umpire's attention list: a slip to hand over, a formation without orders.
struct Matter {
  std::string text;
  std::optional<Point> at;
  /// The unit or formation that it concerns, if any.
  UnitId unit;
  /// The command that settles it, and a word or two for its button. Both are empty if no one line does.
  std::string line;
  std::string button;
  /// Somebody is waiting for it.
  bool urgent = false;
};

}  // namespace kriegsspiel
