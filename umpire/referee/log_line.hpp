#pragma once

#include <string>

#include "maps/measure/time.hpp"

namespace kriegsspiel {

/// A sentence of the umpire's log. It tells the truth, so no player may see it.
struct LogLine {
  ClockTime time;
  std::string text;
  /// A fight, a surprise, a lost rider: worth the umpire's eye.
  bool notable = false;
};

}  // namespace kriegsspiel
