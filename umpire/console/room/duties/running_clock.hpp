#pragma once

#include <wx/timer.h>

#include <chrono>
#include <optional>
#include <vector>

#include "umpire/console/desk/desk.hpp"
#include "umpire/console/room/beat.hpp"
#include "umpire/console/room/room.hpp"
#include "umpire/console/widgets/actions.hpp"

namespace kriegsspiel::console {

/// Plays the desk's steps to a beat, and keeps the room's screens to the same. While it is off or paused, no
/// timer runs.
class RunningClock : private wxTimer {
 public:
  RunningClock(Desk& desk, Room& room);

  std::vector<Action> actions();
  void set_pace(Beat::Span pace);
  void game_changed();

 private:
  void tick();
  void start_or_pause();
  void switch_off();
  void show_and_wait();
  void play();
  void settle();
  bool step_is_played() const;

  Desk& desk_;
  Room& room_;
  Beat::Span pace_ = std::chrono::minutes(3);
  std::optional<Beat> beat_;
  bool paused_ = true;
  std::chrono::steady_clock::time_point last_tick_;
  Turn step_from_;
  Turn released_;
};

}  // namespace kriegsspiel::console
