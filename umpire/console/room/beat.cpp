#include "umpire/console/room/beat.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "maps/text/language.hpp"

namespace kriegsspiel {

using namespace std::chrono_literals;

Beat::Beat(Span pace, Calls calls) : pace_(pace), calls_(std::move(calls)), left_(pace - interval()) {}

Beat::Span Beat::interval() const { return std::min<Span>(pace_ / 4, 45s); }
Beat::Span Beat::settling() const { return std::min<Span>(interval() / 4, 3s); }

void Beat::pass(Span elapsed) {
  left_ -= elapsed;
  if (left_ > 0s) return;
  // Lateness is not made up for: after the laptop has slept, the umpire still gets his interval.
  if (phase_ == Phase::orders) {
    phase_ = Phase::rulings;
    left_ = interval() - settling();
    calls_.play();
  } else if (phase_ == Phase::rulings) {
    phase_ = Phase::settled;
    left_ = settling();
    calls_.settle();
  } else {
    phase_ = Phase::orders;
    restart();
    calls_.release();
  }
}

void Beat::restart() {
  if (phase_ == Phase::orders) left_ = pace_ - interval();
}

Beat::Span Beat::until_change() const { return (left_ - 1ms) % 1s + 1ms; }

// No digits run during the interval, since a long step would make them stumble.
std::string Beat::words(bool paused) const {
  if (orders_are_in()) return tr("Orders are in");
  return paused ? tr("Clock stopped at {}", minutes_and_seconds(left_))
                : tr("Orders due in {}", minutes_and_seconds(left_));
}

std::string minutes_and_seconds(Beat::Span span) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(span).count();
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace kriegsspiel
