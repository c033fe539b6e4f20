#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "maps/ground/map.hpp"

// What OpenStreetMap's tags mean on a staff map.

namespace kriegsspiel {

/// Those of an object's tags that could matter.
class Tags {
 public:
  void add(std::string_view key, std::string_view value);
  /// The value, or "" if there is none.
  std::string_view operator()(std::string_view key) const;
  bool empty() const { return tags_.empty(); }

 private:
  std::vector<std::pair<std::string_view, std::string>> tags_;
};

/// What a period look asks of a road.
enum class Vintage {
  old,
  /// Old in an old core or the open country, and new among suburbs.
  street,
  lane,
  /// Car parks, driveways, pavements and cycleways.
  sprawl,
  motorway
};

std::string name_of(const Tags& tags);
std::optional<RoadClass> road_class_of(const Tags& tags);
Vintage vintage_of(const Tags& tags);
/// Above 0 on a bridge, and below it in a tunnel.
int level_of(const Tags& tags);
std::optional<RiverKind> river_kind_of(const Tags& tags);
std::optional<AreaKind> area_kind_of(const Tags& tags);
std::optional<PlaceKind> place_kind_of(const Tags& tags);
/// How far a place's houses reached from its middle, before the suburbs. 0 if it had none.
Length core_radius_of(const Tags& tags);
/// How a road, or one of its nodes, says that it crosses water.
std::optional<CrossingKind> crossing_kind_of(const Tags& tags);
bool is_underground(const Tags& tags);
bool is_church(const Tags& tags);
/// What a route or a waterway says of those of its ways that come without tags of their own.
Tags tags_for_members(const Tags& relation);

}  // namespace kriegsspiel
