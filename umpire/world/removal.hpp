#pragma once

#include "maps/measure/id.hpp"
#include "maps/measure/time.hpp"

namespace kriegsspiel {

/// A unit that the umpire has taken out of the game. Its own record stays, as that of a destroyed one,
/// because dispatches and sightings still name it. It is on no roster, so nobody reports it fallen.
struct Removal {
  static constexpr const char* table = "removals";
  UnitId id;
  Turn turn;
};

}  // namespace kriegsspiel
