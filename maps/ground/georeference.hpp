#pragma once

#include "maps/measure/point.hpp"

namespace kriegsspiel {

/// WGS 84, in degrees.
struct GeoPoint {
  double latitude = 0;
  double longitude = 0;
};

/// Ties a map to the Earth: the map is the plane that touches the ellipsoid at `origin`, which lies at `at`.
struct Georeference {
  GeoPoint origin;
  Point at;
  double metres_per_unit = 1;
};

Point to_point(GeoPoint geo, const Georeference& reference);
GeoPoint to_geo(Point point, const Georeference& reference);

}  // namespace kriegsspiel
