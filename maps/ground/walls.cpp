#include "maps/ground/walls.hpp"

#include <algorithm>
#include <cmath>

#include "maps/ground/plane.hpp"

namespace kriegsspiel {

using namespace plane;

namespace {

Segment edge_of(const Polyline& ring, std::size_t index) {
  return {ring[index], ring[(index + 1) % ring.size()]};
}

}  // namespace

Length thickest_wall(const Map& map) { return std::max(map.width, map.height) / 60; }

Area wall_along(const Polyline& line, Length thickness) {
  Area wall{.kind = AreaKind::mountain};
  Polyline other_face;
  const double half = thickness.value / 2;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const bool last = i + 1 == line.size();
    const Point in = unit(i == 0 ? line[1] - line[0] : line[i] - line[i - 1]);
    const Point out = last ? in : unit(line[i + 1] - line[i]);
    // The ends run on a little, so that walls which meet at a point leave no notch.
    const Point at = line[i] + in * (i == 0 ? -half : last ? half : 0);
    const Point mitre = left_of(in + out) * (half / std::max(1 + dot(in, out), 0.25));
    wall.outline.push_back(at + mitre);
    other_face.push_back(at - mitre);
  }
  wall.outline.insert(wall.outline.end(), other_face.rbegin(), other_face.rend());
  return wall;
}

Polyline line_of_wall(const Map& map, const Area& area) {
  const Polyline& faces = area.outline;
  if (area.kind != AreaKind::mountain || faces.size() < 4 || faces.size() % 2 != 0) return {};
  const auto across = [&](std::size_t i) { return distance(faces[i], faces[faces.size() - 1 - i]).value; };
  // No hand draws two ends of just the same width.
  const double thickness = across(0);
  if (!within(Length(thickness), thickest_wall(map)) ||
      std::abs(across(faces.size() / 2 - 1) - thickness) > thickness * 1e-6)
    return {};
  Polyline line;
  for (std::size_t i = 0; i < faces.size() / 2; ++i) {
    // The sharpest mitre is under three times as wide.
    if (across(i) > 3 * thickness) return {};
    line.push_back(between(faces[i], faces[faces.size() - 1 - i], 0.5));
  }
  return line;
}

bool is_wall(const Map& map, const Area& area) {
  if (area.kind != AreaKind::mountain || map.look() != Look::table) return false;
  double twice_surface = 0;
  double perimeter = 0;
  for (std::size_t i = 0; i < area.outline.size(); ++i) {
    const Segment edge = edge_of(area.outline, i);
    twice_surface += cross(edge.a, edge.b);
    perimeter += edge.length();
  }
  return std::abs(twice_surface) <= perimeter * thickest_wall(map).value;
}

bool is_walled(const Map& map, const Area& area) {
  const auto on_a_wall = [&](Point corner) {
    return std::ranges::any_of(map.areas, [&](const Area& wall) {
      for (std::size_t i = 0; wall.kind == AreaKind::mountain && i < wall.outline.size(); ++i) {
        if (edge_of(wall.outline, i).distance_to(corner) <= thickest_wall(map).value)
          return is_wall(map, wall);
      }
      return false;
    });
  };
  return area.kind == AreaKind::village && map.look() == Look::table &&
         std::ranges::all_of(area.outline, on_a_wall);
}

}  // namespace kriegsspiel
