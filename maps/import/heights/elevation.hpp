#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "maps/import/advance.hpp"
#include "maps/import/heights/placed_raster.hpp"

namespace kriegsspiel {

/// What the user knows of the heights and their files do not say, or say wrongly.
struct HeightHints {
  std::optional<double> metres_a_unit;
  /// Such as "EPSG:27700".
  std::string projection;
};

/// Rasters of heights, in any projection. All throws InputError, and tells what it had to assume in
/// `remarks`.
class Elevation {
 public:
  /// `ground`, if it is known, helps to place a raster that names no projection. Without OpenStreetMap data
  /// to fit, such a raster may also lie nowhere.
  Elevation(std::vector<Raster> rasters, const HeightHints& hints, const std::optional<GeoBounds>& ground,
            bool may_lie_nowhere, std::vector<std::string>& remarks);

  bool is_on_earth() const { return on_earth_; }
  /// The largest ground that they cover, and that a map can hold.
  GeoBounds bounds() const;
  std::string credit() const;
  /// The tiles of one degree in which they do not cover the land.
  std::vector<std::string> missing_tiles(const GeoBounds& bounds, const Map& map,
                                         const std::vector<Polyline>& sea) const;
  /// Square cells over the whole map. Where rasters overlap, the finest counts. The sea is level at 0. Voids
  /// are filled from their surroundings, or if that is not wanted, level with the lowest ground.
  HeightGrid heights_for(const Map& map, const std::vector<Polyline>& sea, bool fill,
                         const Advance& advance) const;

 private:
  bool covers(GeoPoint point, double grace) const;
  HeightGrid blank_grid(const Map& map) const;

  /// From coarse to fine, and those that share a grid together.
  std::vector<std::vector<PlacedRaster>> layers_;
  std::vector<std::string>& remarks_;
  bool on_earth_ = true;
};

}  // namespace kriegsspiel
