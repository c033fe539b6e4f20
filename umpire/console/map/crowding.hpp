#pragma once

#include "displays/drawing/camera.hpp"
#include "umpire/console/desk/selection.hpp"

// Dozens of blocks on a laptop's screen.

namespace kriegsspiel::console {

bool is_crowded(const Picture& truth);

/// Closer than the whole map, by at most twice, with all those places in view.
Camera camera_round(const Polyline& places, const Map& map, PixelSize size);

/// Where a formation's blocks are drawn too close to tell apart, its name takes the place of theirs. Blocks
/// that are selected keep their own, unless all of the formation is.
void name_formations(Picture& truth, const Rosters& rosters, const Camera& camera,
                     const Selection& selection);

}  // namespace kriegsspiel::console
