#pragma once

#include "maps/roads/walker.hpp"

namespace kriegsspiel {

enum class RoadSteps { may_be_cut, are_kept };

/// Pulls a path found on a lattice of that spacing taut against the true ground. It never gets dearer.
Path tightened(Path path, const Walker& walker, double spacing, RoadSteps roads = RoadSteps::may_be_cut);

}  // namespace kriegsspiel
