#pragma once

#include "umpire/referee/situation.hpp"

namespace kriegsspiel {

/// A model that stands on the table shows which way it faces. On other maps a heading would be read as a
/// move.
inline void show_facing(const Situation& situation, const Unit& enemy, Sighting& sighting) {
  if (sighting.on_table && sighting.look.empty() && situation.map().look() == Look::table)
    sighting.heading = enemy.facing;
}

}  // namespace kriegsspiel
