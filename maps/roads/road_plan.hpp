#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "maps/roads/going.hpp"

namespace kriegsspiel {

/// A straight piece of road, or a deck, between two nodes.
struct MeshWay {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  /// The index of the map's road. Nothing for a deck.
  std::optional<std::uint32_t> road;
};

/// The roads that lie on the map, as ways that meet only at their ends.
struct RoadPlan {
  Polyline nodes;
  /// The nodes before this are bends, junctions, banks and the edges of areas. The rest only keep ways short.
  std::uint32_t notable = 0;
  std::vector<MeshWay> ways;
};

RoadPlan plan_roads(const Going& going, double longest_way);

}  // namespace kriegsspiel
