#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "maps/ground/map.hpp"
#include "maps/text/input_error.hpp"

namespace kriegsspiel {

/// In degrees. It starts out empty. West is less than east even across the 180th meridian, where one of them
/// runs on beyond ±180.
struct GeoBounds {
  double west = 180;
  double south = 90;
  double east = -180;
  double north = -90;

  bool empty() const { return west > east || south > north; }
  GeoPoint middle() const;
  /// Each reaches out the shorter way round the Earth.
  void add(GeoPoint point);
  void add(const GeoBounds& other);
  bool meets(const GeoBounds& other) const;
};

/// `W,S,E,N`. Throws std::invalid_argument, saying what would be right.
GeoBounds parse_bounds(std::string_view text);
std::string format_bounds(const GeoBounds& bounds, int decimals = 4);

/// The bounds from which `blank_map` makes a map of that size.
GeoBounds bounds_round(GeoPoint middle, Length width, Length height);
/// The bounds from which it makes a map of that part of another.
GeoBounds bounds_of(const Extent& part, const Georeference& reference);
/// Meridians are not parallel on a map, so its corners are not quite its bounds'. This is wide enough that
/// its map holds all of `bounds`, with a little room.
GeoBounds with_margin(const GeoBounds& bounds);
/// And this holds all of the map.
GeoBounds reach_of(const Map& map);

/// In the corners of a larger map, a length would be short by more than 0.5%.
inline constexpr Length longest_diagonal{1'250'000};
inline constexpr Length shortest_side{50};
bool is_too_large(const GeoBounds& bounds);

/// An empty map in metres, as wide and as high as the bounds are through their middle. Throws InputError, at
/// `source`, if they are too large or too small to play on.
Map blank_map(const GeoBounds& bounds, const Where& source);

}  // namespace kriegsspiel
