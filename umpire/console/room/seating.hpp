#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "displays/picture/picture.hpp"
#include "displays/player/screens.hpp"
#include "umpire/console/room/set_up.hpp"

namespace kriegsspiel {

/// What the room needs to know of a seat. None of it is secret.
struct SeatName {
  SeatId id;
  std::string name;
  Livery livery = Livery::blue;
  /// It answers to another seat.
  bool junior = false;
  /// Another seat plays it.
  bool absent = false;
  /// A seat without a briefing is taken for the umpire's own.
  bool briefed = true;
};

struct Seating {
  /// By output. An empty id says that the screen was left to nobody on purpose.
  std::map<std::string, SeatId> screens;
  /// The seats that have an ordinary window.
  std::set<SeatId> windows;
  RoomKind set_up = RoomKind::teams;
  bool operator==(const Seating&) const = default;
};

/// The screens as they now stand, and which is the umpire's.
struct Layout {
  Screens screens;
  Screen home;
  /// The umpire's usual screen has gone, and `home` is some other, perhaps a projector.
  bool displaced = false;
};

/// Whether the class may be looking at whatever is on the umpire's screen.
bool home_is_public(const Layout& layout);

/// Why no seat can have this screen, to follow "screen 2 "; nothing if one can.
std::optional<std::string> why_unusable(const Screen& screen, const Layout& layout);

/// What suits these seats and screens.
RoomKind usual_set_up(const std::vector<SeatName>& seats, const Layout& layout);

/// Each usable screen keeps the seat that it had `before`. As far as the set-up allows, one that is new gets
/// the senior seat of a side that has no screen, or else any seat that has none.
Seating proposed_seating(const std::vector<SeatName>& seats, const Layout& layout, const Seating& before);

/// Gives the screen to the seat. If the seat had another, the two screens change places. Players who take
/// turns have only one screen.
Seating reseated(Seating seating, const std::string& output, const SeatId& seat);

/// The players who see no screen, and so get their news on slips.
std::vector<SeatId> served_by_slip(const std::vector<SeatName>& seats, const Seating& seating);

/// The next seat that has a player. Empty after the last, and the first after an empty one.
SeatId player_after(const std::vector<SeatName>& seats, const SeatId& seat);

}  // namespace kriegsspiel
