#pragma once

#include <optional>
#include <vector>

#include "maps/measure/point.hpp"

namespace kriegsspiel {

/// On a scan as it is seen upright, in its pixels: right and down from the top left corner.
struct ScanPoint {
  double column = 0;
  double row = 0;
  auto operator<=>(const ScanPoint&) const = default;
};

/// Where a scan lies on the map: an affine mapping.
struct ScanPlacement {
  Point top_left;
  /// How far one pixel to the right, and one down, lead on the map.
  Point right;
  Point down;

  /// Whether the scan would read as in a mirror.
  bool is_mirrored() const { return right.x * down.y - right.y * down.x > 0; }
  /// The side of a square as large as one pixel.
  Length pixel() const { return Length(std::sqrt(std::abs(right.x * down.y - right.y * down.x))); }
};

Point to_point(ScanPoint point, const ScanPlacement& placement);
ScanPoint to_scan(Point point, const ScanPlacement& placement);

/// One spot, as found on the scan and on the ground.
struct ControlPoint {
  ScanPoint on_scan;
  Point on_ground;
  bool operator==(const ControlPoint&) const = default;
};

/// Whether the points lie far enough off one line to fix how the scan is stretched across it.
bool fix_a_stretch(const std::vector<ControlPoint>& points);
/// By least squares: affine if the points fix a stretch, and otherwise only moved, turned and scaled.
/// Nothing unless they include two different spots, both on the scan and on the ground.
std::optional<ScanPlacement> fit_placement(const std::vector<ControlPoint>& points);
/// How far from its spot on the ground the placement puts the point.
Length residual(const ControlPoint& point, const ScanPlacement& placement);

}  // namespace kriegsspiel
