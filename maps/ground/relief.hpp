#pragma once

#include <optional>
#include <vector>

#include "maps/ground/map.hpp"

namespace kriegsspiel {

/// A drawn line of equal height. A closed one repeats its first point.
struct Contour {
  Height height;
  Polyline points;
};

/// Ground that rises from an outline to a rounded crest, where it is farthest from any edge.
struct Hill {
  /// Above the ground that it stands on.
  Height height;
  Area foot;
  /// From the foot to the crest. If not given, as far as any of it that is on the map lies from an edge.
  std::optional<Length> run;
};

/// Ground that rises from either side to a line.
struct Ridge {
  /// Above the ground that it stands on.
  Height height;
  /// From foot to foot.
  Length width;
  Polyline crest;
};

/// The smooth ground that passes through the contours and the map's spot heights, with the map's rivers and
/// streams on valley floors that fall one way. Empty if there are neither contours nor spot heights.
HeightGrid interpolate_relief(const Map& map, const std::vector<Contour>& contours);

/// The map's heights with the hills standing on them. The ground outside the hills stays as it was.
HeightGrid with_hills(const Map& map, const std::vector<Hill>& hills);
/// How far the hill's crest lies from its foot, on those heights.
Length run_of(const Hill& hill, const HeightGrid& heights);

/// The map's heights with the ridges standing on them. Each has its full height all along its crest, whatever
/// the size of the cells; where two meet, the higher counts. A small grid that is too coarse is divided.
HeightGrid with_ridges(const Map& map, const std::vector<Ridge>& ridges);
/// No ridge comes out narrower on those heights.
Length narrowest_ridge(const HeightGrid& heights);

}  // namespace kriegsspiel
