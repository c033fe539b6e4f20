#pragma once

#include <memory>
#include <vector>

#include "umpire/editor/draft/proof.hpp"

namespace kriegsspiel::editor::ground {

/// Roads that a river cuts, bridges that span nothing, roads that stop just short of another and pieces that
/// are cut off from the rest, as the router sees them, each with its remedies. `map` is what was read from
/// `tree`. The dead ends of imported roads are taken to be true.
std::vector<Problem> flaws_of(const Node& tree, const Map& map);

}  // namespace kriegsspiel::editor::ground
