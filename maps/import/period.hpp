#pragma once

#include "maps/import/ground.hpp"

namespace kriegsspiel {

struct PeriodLook {
  bool without_motorways = false;
  bool without_sprawl = false;
};

/// Leaves out what is modern. Where that would cut a place off from the others, the least of it that keeps
/// the link stays, as a plain road.
void give_period_look(OsmGround& ground, const Map& map, PeriodLook look);

}  // namespace kriegsspiel
