#pragma once

#include "maps/ground/map.hpp"

namespace kriegsspiel {

/// On a screen or a sheet, x right and y down. At 200% one of these is two of the screen's own.
struct Pixel {
  double x = 0;
  double y = 0;
};

struct PixelSize {
  int width = 0;
  int height = 0;
  bool operator==(const PixelSize&) const = default;
};

/// Which ground a view shows.
struct Camera {
  Point centre;
  double pixels_per_unit = 1;
  PixelSize size;
  bool operator==(const Camera&) const = default;
};

Pixel to_pixel(Point point, const Camera& camera);
Point to_point(Pixel pixel, const Camera& camera);

/// The whole map, with its margin.
Camera camera_on(const Map& map, PixelSize size);
/// The map follows the hand by (dx, dy), but never leaves the view.
Camera panned(Camera camera, double dx, double dy, const Map& map);
/// The ground under `fixed` stays there. The zoom keeps within useful limits.
Camera zoomed(Camera camera, double factor, Pixel fixed, const Map& map);

}  // namespace kriegsspiel
