#include "maps/scans/placement.hpp"

namespace kriegsspiel {
namespace {

/// The points' means, and the sums of products about them, of column c, row r, x and y.
struct Moments {
  ControlPoint mean;
  double cc = 0, cr = 0, rr = 0;
  double cx = 0, cy = 0, rx = 0, ry = 0;

  explicit Moments(const std::vector<ControlPoint>& points) {
    const auto count = static_cast<double>(points.size());
    for (const auto& [scan, ground] : points) {
      mean.on_scan = {mean.on_scan.column + scan.column / count, mean.on_scan.row + scan.row / count};
      mean.on_ground = {mean.on_ground.x + ground.x / count, mean.on_ground.y + ground.y / count};
    }
    for (const auto& [scan, ground] : points) {
      const double c = scan.column - mean.on_scan.column;
      const double r = scan.row - mean.on_scan.row;
      const double x = ground.x - mean.on_ground.x;
      const double y = ground.y - mean.on_ground.y;
      cc += c * c, cr += c * r, rr += r * r;
      cx += c * x, cy += c * y, rx += r * x, ry += r * y;
    }
  }

  double determinant() const { return cc * rr - cr * cr; }
  /// The left side is about the square of the points' breadth over their length.
  bool is_broad() const { return determinant() > 0.03 * 0.03 * (cc + rr) * (cc + rr); }
};

}  // namespace

Point to_point(ScanPoint point, const ScanPlacement& placement) {
  const auto& [corner, right, down] = placement;
  return {corner.x + point.column * right.x + point.row * down.x,
          corner.y + point.column * right.y + point.row * down.y};
}

ScanPoint to_scan(Point point, const ScanPlacement& placement) {
  const auto& [corner, right, down] = placement;
  const Point off{point.x - corner.x, point.y - corner.y};
  const double area = right.x * down.y - right.y * down.x;
  return {(off.x * down.y - off.y * down.x) / area, (right.x * off.y - right.y * off.x) / area};
}

bool fix_a_stretch(const std::vector<ControlPoint>& points) { return Moments(points).is_broad(); }

std::optional<ScanPlacement> fit_placement(const std::vector<ControlPoint>& points) {
  const Moments m(points);
  const double spread = m.cc + m.rr;
  if (spread < 1e-6) return std::nullopt;
  // Rows run down and y runs up, so a scan that is not mirrored has `down` a right turn from `right`.
  ScanPlacement placement{.right = {(m.cx - m.ry) / spread, (m.cy + m.rx) / spread}};
  placement.down = {placement.right.y, -placement.right.x};
  if (m.is_broad()) {
    const double d = m.determinant();
    placement.right = {(m.cx * m.rr - m.rx * m.cr) / d, (m.cy * m.rr - m.ry * m.cr) / d};
    placement.down = {(m.rx * m.cc - m.cx * m.cr) / d, (m.ry * m.cc - m.cy * m.cr) / d};
  }
  const double longest = std::max(distance({}, placement.right), distance({}, placement.down)).value;
  if (longest < 1e-9 || placement.pixel().value < longest * 0.05) return std::nullopt;
  const Point middle = to_point(m.mean.on_scan, placement);
  placement.top_left = {m.mean.on_ground.x - middle.x, m.mean.on_ground.y - middle.y};
  return placement;
}

Length residual(const ControlPoint& point, const ScanPlacement& placement) {
  return distance(to_point(point.on_scan, placement), point.on_ground);
}

}  // namespace kriegsspiel
