#include "displays/drawing/camera.hpp"

#include <algorithm>

namespace kriegsspiel {
namespace {

/// Near enough to tell the houses of a street apart, unless the map is so large that Cairo's fixed-point
/// coordinates would overflow.
double closest_zoom(const Map& map, double whole_map) {
  constexpr double pixels_per_metre = 3;
  return std::clamp(pixels_per_metre * metres_per_unit(map.scale), whole_map * 8, whole_map * 100);
}

Camera over_the_map(Camera camera, const Map& map) {
  camera.centre = on_the_map(map, camera.centre);
  return camera;
}

}  // namespace

Pixel to_pixel(Point point, const Camera& camera) {
  return {camera.size.width / 2.0 + (point.x - camera.centre.x) * camera.pixels_per_unit,
          camera.size.height / 2.0 - (point.y - camera.centre.y) * camera.pixels_per_unit};
}

Point to_point(Pixel pixel, const Camera& camera) {
  return {camera.centre.x + (pixel.x - camera.size.width / 2.0) / camera.pixels_per_unit,
          camera.centre.y - (pixel.y - camera.size.height / 2.0) / camera.pixels_per_unit};
}

Camera camera_on(const Map& map, PixelSize size) {
  const double shorter = std::min(size.width, size.height);
  const double rim = map.look() == Look::table ? std::min(10 + shorter * 0.012, shorter * 0.04) : 0;
  const double side_margin = std::min(14 + shorter * 0.024, shorter * 0.06) + rim;
  // The scale bar and the credit stand below the map.
  const double foot_margin = side_margin * 1.5 - rim / 2;
  const auto [low, high] = map.table.value_or(Extent{{}, {map.width.value, map.height.value}});
  const double zoom = std::min(std::max(size.width - 2 * side_margin, 1.0) / (high.x - low.x),
                               std::max(size.height - side_margin - foot_margin, 1.0) / (high.y - low.y));
  const double lift = std::min((foot_margin - side_margin) / 2 / zoom, (high.y - low.y) / 2);
  return {{(low.x + high.x) / 2, (low.y + high.y) / 2 - lift}, zoom, size};
}

Camera panned(Camera camera, double dx, double dy, const Map& map) {
  camera.centre.x -= dx / camera.pixels_per_unit;
  camera.centre.y += dy / camera.pixels_per_unit;
  return over_the_map(camera, map);
}

Camera zoomed(Camera camera, double factor, Pixel fixed, const Map& map) {
  const Point held = to_point(fixed, camera);
  const double whole_map = camera_on(map, camera.size).pixels_per_unit;
  camera.pixels_per_unit =
      std::clamp(camera.pixels_per_unit * factor, whole_map * 0.75, closest_zoom(map, whole_map));
  const Pixel slipped = to_pixel(held, camera);
  return panned(camera, fixed.x - slipped.x, fixed.y - slipped.y, map);
}

}  // namespace kriegsspiel
