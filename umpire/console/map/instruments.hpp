#pragma once

#include "umpire/console/map/map_hand.hpp"

// Questions that the umpire puts to his own map. They change nothing, so no player can come to see them.

namespace kriegsspiel::console {

/// Measures from the first click, through the later ones, to the pointer.
Pick ruler(const Desk& desk, MapHand& hand, const MapView& view);
/// Rings round the last click, or at first round the selected block.
Pick range_rings(const Desk& desk, MapHand& hand, const MapView& view);

}  // namespace kriegsspiel::console
