#pragma once

#include <chrono>
#include <functional>
#include <string>

namespace kriegsspiel {

/// The real-time clock. Each beat gives the players time for their orders, and then the umpire an interval
/// for the step and its rulings, at whose end the screens move. It is told the time and nothing of the game,
/// so neither its words nor the moment of a release can betray a ruling.
class Beat {
 public:
  using Span = std::chrono::milliseconds;

  struct Calls {
    /// The interval begins.
    std::function<void()> play;
    /// It is nearly over: what is still open must take its proposal, in time for the release.
    std::function<void()> settle;
    std::function<void()> release;
  };

  Beat(Span pace, Calls calls);

  /// That much real time has gone by. However much it is, no more than one call comes of it.
  void pass(Span elapsed);
  /// Gives the players their whole time again, unless the orders are in.
  void restart();
  /// From the next beat or restart on.
  void set_pace(Span pace) { pace_ = pace; }

  bool orders_are_in() const { return phase_ != Phase::orders; }
  /// Until the next call.
  Span left() const { return left_; }
  /// Until the next call or the next change of words.
  Span until_change() const;
  /// For the players' screens.
  std::string words(bool paused) const;

 private:
  enum class Phase { orders, rulings, settled };

  Span interval() const;
  Span settling() const;

  Span pace_;
  Calls calls_;
  Phase phase_ = Phase::orders;
  Span left_;
};

/// "2:05", rounded up.
std::string minutes_and_seconds(Beat::Span span);

}  // namespace kriegsspiel
