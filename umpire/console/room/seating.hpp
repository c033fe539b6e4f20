#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "displays/picture/picture.hpp"
#include "displays/player/screens.hpp"

namespace kriegsspiel {

/// What the room needs to know of a seat. None of it is secret.
struct SeatName {
  SeatId id;
  std::string name;
  Livery livery = Livery::blue;
};

struct Seating {
  /// By output. An empty id says that the screen was left to nobody on purpose.
  std::map<std::string, SeatId> screens;
  /// The seats that have an ordinary window.
  std::set<SeatId> windows;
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

/// Each usable screen keeps the seat that it had `before`. One that is new gets the first seat of a side that
/// has no screen.
Seating proposed_seating(const std::vector<SeatName>& seats, const Layout& layout, const Seating& before);

/// Gives the screen to the seat. If the seat had another, the two screens change places.
Seating reseated(Seating seating, const std::string& output, const SeatId& seat);

}  // namespace kriegsspiel
