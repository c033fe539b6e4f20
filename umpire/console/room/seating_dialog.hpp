#pragma once

#include <functional>
#include <vector>

#include "displays/player/platform.hpp"
#include "displays/player/player_window.hpp"
#include "umpire/console/room/seating.hpp"

namespace kriegsspiel {

struct SeatingQuestion {
  std::vector<SeatName> seats;
  Layout layout;
  Seating proposal;
  /// It is asked because the screens changed, and not because the umpire wished it.
  bool after_change = false;
  bool console_concealed = false;
};

/// Each is called from one of the dialog's own events.
struct SeatingAnswers {
  std::function<void(const Seating&)> accept;
  std::function<void()> decline;
  std::function<void()> quit;
};

/// Asks who sits at which screen, while each projector shows its number. It holds no secret, so it is also
/// what stays up while the console is concealed.
OwnedWindow show_seating_dialog(SeatingQuestion question, SeatingAnswers answers, Guard& guard);

}  // namespace kriegsspiel
