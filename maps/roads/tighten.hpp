#pragma once

#include "maps/roads/mesh.hpp"

namespace kriegsspiel {

enum class RoadSteps { may_be_cut, are_kept };

/// Pulls a path that was found on the mesh taut against the true ground. It never gets dearer.
Path tightened(Path path, const Walker& walker, const Mesh& mesh, RoadSteps roads = RoadSteps::may_be_cut);

}  // namespace kriegsspiel
