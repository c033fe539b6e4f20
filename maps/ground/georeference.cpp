#include "maps/ground/georeference.hpp"

#include <algorithm>

namespace kriegsspiel {
namespace {

constexpr double equator_radius = 6378137;
constexpr double flattening = 1 / 298.257223563;
/// The square of the polar radius over that of the equator's.
constexpr double squash = (1 - flattening) * (1 - flattening);
constexpr double degree = std::numbers::pi / 180;

/// Metres from the Earth's centre: out under the origin's meridian, east of that, and towards the pole.
struct Spatial {
  double out;
  double east;
  double polar;
};

Spatial to_spatial(double latitude, double longitude_from_origin) {
  const double sine = std::sin(latitude * degree);
  const double normal = equator_radius / std::sqrt(1 - (1 - squash) * sine * sine);
  const double from_axis = normal * std::cos(latitude * degree);
  return {from_axis * std::cos(longitude_from_origin * degree),
          from_axis * std::sin(longitude_from_origin * degree), normal * squash * sine};
}

}  // namespace

Point to_point(GeoPoint geo, const Georeference& reference) {
  const double tilt = reference.origin.latitude * degree;
  const Spatial origin = to_spatial(reference.origin.latitude, 0);
  const Spatial there = to_spatial(geo.latitude, geo.longitude - reference.origin.longitude);
  const double north =
      (there.polar - origin.polar) * std::cos(tilt) - (there.out - origin.out) * std::sin(tilt);
  return {reference.at.x + there.east / reference.metres_per_unit,
          reference.at.y + north / reference.metres_per_unit};
}

GeoPoint to_geo(Point point, const Georeference& reference) {
  const double sine = std::sin(reference.origin.latitude * degree);
  const double cosine = std::cos(reference.origin.latitude * degree);
  const double north = (point.y - reference.at.y) * reference.metres_per_unit;
  Spatial there = to_spatial(reference.origin.latitude, 0);
  there.out -= north * sine;
  there.east = (point.x - reference.at.x) * reference.metres_per_unit;
  there.polar += north * cosine;

  // Drop from the plane, square to it, until the ellipsoid is met.
  const double a = cosine * cosine + sine * sine / squash;
  const double b = there.out * cosine + there.polar * sine / squash;
  const double c = there.out * there.out + there.east * there.east + there.polar * there.polar / squash -
                   equator_radius * equator_radius;
  const double drop = c / (b + std::sqrt(std::max(0.0, b * b - a * c)));
  there.out -= drop * cosine;
  there.polar -= drop * sine;
  return {std::atan2(there.polar, squash * std::hypot(there.out, there.east)) / degree,
          std::remainder(reference.origin.longitude + std::atan2(there.east, there.out) / degree, 360)};
}

}  // namespace kriegsspiel
