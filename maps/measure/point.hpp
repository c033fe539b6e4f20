#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <functional>
#include <numbers>
#include <vector>

#include "maps/measure/length.hpp"

// The coordinate spaces:
//   Point     on the map, in its unit: x east and y north from the south-west corner.
//   Pixel     on a screen or sheet: x right and y down (displays/drawing/camera.hpp).
//   GeoPoint  WGS 84 latitude and longitude (maps/ground/georeference.hpp).
// A conversion is named for its target: to_point, to_pixel, to_geo.

namespace kriegsspiel {

struct Point {
  double x = 0;
  double y = 0;
  auto operator<=>(const Point&) const = default;
};

using Polyline = std::vector<Point>;

/// Degrees clockwise from north, from 0 up to 360.
struct Bearing {
  double degrees = 0;

  Bearing() = default;
  explicit Bearing(double any) : degrees(std::fmod(std::fmod(any, 360) + 360, 360)) {}
  double radians() const { return degrees * std::numbers::pi / 180; }
  auto operator<=>(const Bearing&) const = default;
};

inline Length distance(Point a, Point b) {
  return Length(std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)));
}

/// The point that lies `share` of the way from `a` to `b`.
inline Point between(Point a, Point b, double share) {
  return {a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

/// The mean of where the things are. It is summed in an order of its own, so that theirs, which may be a
/// secret, does not reach the last digit.
template <class Things, class Place>
Point mean_of(const Things& things, Place place_of) {
  Polyline places;
  for (const auto& thing : things) places.push_back(std::invoke(place_of, thing));
  std::sort(places.begin(), places.end());
  Point sum;
  for (const Point place : places) sum = {sum.x + place.x, sum.y + place.y};
  return {sum.x / static_cast<double>(places.size()), sum.y / static_cast<double>(places.size())};
}

inline Bearing bearing(Point from, Point to) {
  return Bearing(std::atan2(to.x - from.x, to.y - from.y) * 180 / std::numbers::pi);
}

inline Point moved(Point from, Bearing towards, Length by) {
  return {from.x + by.value * std::sin(towards.radians()), from.y + by.value * std::cos(towards.radians())};
}

/// From 0 to 180.
inline Degrees angle_between(Bearing a, Bearing b) {
  return Degrees(std::abs(std::remainder(a.degrees - b.degrees, 360)));
}

inline Point nearest_on_segment(Point point, Point a, Point b) {
  const double squared = (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
  if (squared == 0) return a;
  const double share = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / squared;
  return share <= 0 ? a : share >= 1 ? b : between(a, b, share);
}

}  // namespace kriegsspiel
