#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "maps/ground/georeference.hpp"

// Distances and positions as they are copied from a map's margin or from a website.

namespace kriegsspiel::editor::scan {

struct GroundUnit {
  std::string_view plural;
  /// Other words for it, between spaces.
  std::string_view also;
  double metres = 1;
};

inline constexpr std::array<GroundUnit, 6> ground_units{
    {{"metres", "m metre meter meters", 1},
     {"kilometres", "km kilometre kilometer kilometers", 1000},
     {"paces", "pace schritt schritte", 0.75},
     {"yards", "yd yds yard", 0.9144},
     {"miles", "mi mile meile meilen", 1609.344},
     {"feet", "ft foot fuß fuss", 0.3048}}};

struct TypedDistance {
  double number = 0;
  /// Among `ground_units`.
  std::size_t unit = 0;

  double metres() const { return number * ground_units.at(unit).metres; }
};

/// `800`, `1,000`, `1 000 yd`, `2,5 km`, `1/2`, `1½ miles`. More than 0; a bare number is in `unit`.
std::optional<TypedDistance> typed_distance(std::string_view text, std::size_t unit);

/// `39.831, -77.231`, `geo:39.831,-77.231`, `49,98 11,57` or `39°49'51"N 77°13'52"W`.
std::optional<GeoPoint> typed_position(std::string_view text);

}  // namespace kriegsspiel::editor::scan
