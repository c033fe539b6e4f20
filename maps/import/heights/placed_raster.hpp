#pragma once

#include "maps/import/heights/raster.hpp"

namespace kriegsspiel {

/// A raster whose projection is known. A Point here is in the projection's coordinates, or in cells.
class PlacedRaster {
 public:
  /// Throws InputError if the projection does not lead to the Earth.
  explicit PlacedRaster(Raster raster);

  const Raster& raster() const { return raster_; }
  /// Not finite where the projection does not reach.
  Point to_projected(GeoPoint geo) const;
  Point to_cell(Point projected) const;
  /// How far east the projection runs before it repeats itself. 0 if it does not.
  double period() const { return period_; }
  /// With so many cells' grace.
  bool covers(GeoPoint geo, double grace) const;
  GeoBounds outer_bounds() const;
  /// The shorter side of a cell, on the ground.
  Length cell_size() const { return cell_size_; }
  /// Whether its cells would continue the other's.
  bool shares_grid_with(const PlacedRaster& other) const;

 private:
  GeoPoint to_geo(Point cell) const;

  Raster raster_;
  std::shared_ptr<OGRCoordinateTransformation> to_earth_;
  std::shared_ptr<OGRCoordinateTransformation> from_earth_;
  std::array<double, 6> to_cell_{};
  double period_ = 0;
  Length cell_size_;
};

/// Whether a raster that names no projection can only be in degrees.
bool looks_like_degrees(const Raster& raster);
/// The one of the usual projections of that ground in which the raster lies on it.
std::optional<PlacedRaster> placed_by_guess(Raster raster, const GeoBounds& ground);
/// For a grid in metres that lies nobody knows where: in the sea at 0° N 0° E, where it is not distorted.
PlacedRaster placed_nowhere(Raster raster, Point middle);

}  // namespace kriegsspiel
