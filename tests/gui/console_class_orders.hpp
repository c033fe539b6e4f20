#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tests/gui/console_tally.hpp"

namespace kriegsspiel::testing {

/// What must be true when the clock shows that time.
struct Consequence {
  std::string time;
  std::string meaning;
  std::function<bool(const Game&)> holds;
};

/// What a player hands in, how the umpire enters it, and what has to come of it.
struct WrittenOrder {
  std::string handed_in;
  std::string prose;
  std::function<void(Tally&)> enter;
  std::vector<Consequence> consequences;
  /// For an order that rides in its own words: what the umpire does when it arrives.
  std::function<void(Tally&)> interpret;
  bool is_slip = false;
};

/// Six commanders' orders for "Two Roads to the Bridge". The first is the one that the manual counts.
std::vector<WrittenOrder> orders_of_the_class();

}  // namespace kriegsspiel::testing
