#pragma once

#include <cmath>
#include <numbers>
#include <string>
#include <vector>

#include "maps/ground/map.hpp"
#include "tests/support/workspace.hpp"

// A surveyor's sums, which share nothing with the importer's tangent plane.

namespace kriegsspiel::testing {

/// Metres in a degree on WGS 84, by the usual cosine series.
inline double metres_a_degree_north(double latitude) {
  const double angle = latitude * std::numbers::pi / 180;
  return 111132.954 - 559.822 * std::cos(2 * angle) + 1.175 * std::cos(4 * angle);
}

inline double metres_a_degree_east(double latitude) {
  const double angle = latitude * std::numbers::pi / 180;
  return 111412.84 * std::cos(angle) - 93.5 * std::cos(3 * angle) + 0.118 * std::cos(5 * angle);
}

inline double metres_between(GeoPoint a, GeoPoint b) {
  const double middle = (a.latitude + b.latitude) / 2;
  return std::hypot((a.latitude - b.latitude) * metres_a_degree_north(middle),
                    (a.longitude - b.longitude) * metres_a_degree_east(middle));
}

inline double length_of(const Polyline& line) {
  double length = 0;
  for (std::size_t index = 1; index < line.size(); ++index)
    length += distance(line[index - 1], line[index]).value;
  return length;
}

inline Finished run_import(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), program("kriegsspiel-import"));
  return run_program(arguments);
}

}  // namespace kriegsspiel::testing
