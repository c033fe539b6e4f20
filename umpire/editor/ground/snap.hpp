#pragma once

#include <optional>
#include <string>

#include "umpire/editor/ground/features.hpp"

namespace kriegsspiel::editor::ground {

/// Where a point that the hand offers really goes.
struct Snap {
  enum class To { nothing, landmark, end, point, line, crossing, edge };

  Point at;
  To to = To::nothing;
  std::optional<NodeId> target;
};

/// To about a hundred-thousandth of the map, which keeps its file readable.
Point rounded(Point point, Point map_size);

/// Roads snap to bridges and places, then to the ends and points of roads, then along them. Rivers snap to
/// rivers and bridges; bridges to where a road crosses water, or else to the water; places to roads. Lines
/// also snap to the edge of the map. What is `left_out` is being moved.
Snap snapped(const Features& features, Point map_size, Sort sort, Point point, Length reach,
             const std::vector<NodeId>& left_out = {});

}  // namespace kriegsspiel::editor::ground
