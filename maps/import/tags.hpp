#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "maps/ground/map.hpp"

// What OpenStreetMap's tags mean on a staff map.

namespace kriegsspiel {

/// The value of a key, or "" if the object has none.
using Tags = std::function<std::string_view(const char* key)>;

std::optional<RoadClass> road_class_of(const Tags& tags);
std::optional<RiverKind> river_kind_of(const Tags& tags);
std::optional<AreaKind> area_kind_of(const Tags& tags);
std::optional<PlaceKind> place_kind_of(const Tags& tags);
/// How a road, or one of its nodes, says that it crosses water.
std::optional<CrossingKind> crossing_kind_of(const Tags& tags);
bool is_underground(const Tags& tags);

}  // namespace kriegsspiel
