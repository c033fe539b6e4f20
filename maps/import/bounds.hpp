#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "maps/ground/map.hpp"
#include "maps/text/input_error.hpp"

namespace kriegsspiel {

/// In degrees. It starts out empty.
struct GeoBounds {
  double west = 180;
  double south = 90;
  double east = -180;
  double north = -90;

  bool empty() const { return west >= east || south >= north; }
  void add(GeoPoint point);
  void add(const GeoBounds& other);
  bool meets(const GeoBounds& other) const;
};

/// `W,S,E,N`. Throws std::invalid_argument, saying what would be right.
GeoBounds parse_bounds(std::string_view text);
std::string format_bounds(const GeoBounds& bounds);

/// An empty map in metres, as wide and as high as the bounds are through their middle. Throws InputError, at
/// `source`, if they are too large or too small to play on.
Map blank_map(const GeoBounds& bounds, const Where& source);

}  // namespace kriegsspiel
