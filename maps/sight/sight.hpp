#pragma once

#include <optional>
#include <string>
#include <vector>

#include "maps/ground/terrain.hpp"

namespace kriegsspiel {

/// What it takes to see a man.
struct Optics {
  Height eye;
  Height target;
  Height wood;
  Height village;
  /// Sight passes through at most this much wood and village together, where it runs below their tops.
  Length through_cover;
};

/// Whether an eye at `from` has a line to a man at `to`, at any range.
bool in_line_of_sight(const Terrain& terrain, const Optics& optics, Point from, Point to);

struct ProfileSample {
  Length along;
  Height ground;
  /// The wood or village that stands here, and its top.
  std::optional<AreaKind> cover;
  Height top;
};

struct Obstruction {
  Length along;
  Point at;
  /// Nothing if it is the ground itself.
  std::optional<AreaKind> cover;
  std::string name;  ///< The wood's or village's, if it has one.
};

/// The ground between two points. It has an obstruction exactly when there is no line of sight.
struct SightProfile {
  std::vector<ProfileSample> samples;
  Height eye;  ///< Above sea level, as is `target`.
  Height target;
  std::optional<Obstruction> obstruction;
};

SightProfile sight_profile(const Terrain& terrain, const Optics& optics, Point from, Point to);

/// Where a man can be seen from the point, within the range. As fine as the heights, if the map has any.
Mask field_of_view(const Terrain& terrain, const Optics& optics, Point from, Length range);

}  // namespace kriegsspiel
