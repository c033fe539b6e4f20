#pragma once

#include "maps/measure/id.hpp"

namespace kriegsspiel {

/// A seat of which the other players are not to know. No screen is proposed for it, no curtain names it, and
/// the clock does not stop for its news. Its player gets slips.
struct UnannouncedSeat {
  static constexpr const char* table = "unannounced_seats";
  SeatId id;
};

}  // namespace kriegsspiel
