#pragma once

#include "umpire/world/forces.hpp"

// The records by which the umpire keeps up with the players' paper, and with who is in the room.

namespace kriegsspiel {

/// There is one, with an empty id.
struct Postbag {
  static constexpr const char* table = "postbag";
  Id<Postbag> id;
  /// When the orders and letters that are now entered were written. It lapses when the clock moves.
  std::optional<Turn> backdated_to;
  /// Play has stopped for an order in prose, and was to go on to this turn.
  std::optional<Turn> stopped_short_of;
};

struct Footing {
  UnitId unit;
  Point at;
  Bearing facing;
};

/// Where the blocks that moved in one turn began it. It is kept for as long as an order can be backdated.
struct Footsteps {
  static constexpr const char* table = "footsteps";
  Id<Footsteps> id;
  Turn turn;
  std::vector<Footing> starts;
};

/// A seat whose player is or was absent.
struct Merger {
  static constexpr const char* table = "mergers";
  SeatId id;
  /// Empty once he is back.
  SeatId into;
  /// The units and formations that answered to him.
  std::vector<UnitId> forces;
};

}  // namespace kriegsspiel
