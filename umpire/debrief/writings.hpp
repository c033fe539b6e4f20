#pragma once

#include "umpire/debrief/chronicle.hpp"
#include "umpire/game/history.hpp"

namespace kriegsspiel::debriefing {

/// What the seats wrote, as it was before anybody meddled with it.
struct Writings {
  /// Earliest first. A command that was given to troops directly counts as their seat's order.
  std::vector<WrittenOrder> orders;
  /// Only those that the umpire entered as a seat's, and no forgery.
  std::vector<Dispatch> letters;
};

/// Of the commands that were given up to that turn. It moves the history.
Writings writings_in(History& history, Turn until);

/// The text of a dispatch, or what stands for it if it is on paper.
std::string words_of(const Dispatch& dispatch);

}  // namespace kriegsspiel::debriefing
