#include "umpire/editor/import/crop.hpp"

#include <algorithm>

namespace kriegsspiel::editor {

CropDrag::CropDrag(const std::optional<Extent>& box, Point pressed, Length reach, const Map& map)
    : box_{pressed, pressed}, pressed_(pressed), size_{map.width.value, map.height.value} {
  if (!box) return;
  const auto [low, high] = *box;
  const double near = reach.value;
  if (!Extent{{low.x - near, low.y - near}, {high.x + near, high.y + near}}.contains(pressed)) return;
  is_new = false;
  box_ = *box;
  west = pressed.x < low.x + near;
  east = !west && pressed.x > high.x - near;
  south = pressed.y < low.y + near;
  north = !south && pressed.y > high.y - near;
}

Extent CropDrag::box_at(Point pointer) const {
  auto [low, high] = box_;
  double across = pointer.x - pressed_.x;
  double up = pointer.y - pressed_.y;
  const bool whole = !is_new && !west && !east && !south && !north;
  if (whole) {
    across = std::clamp(across, -low.x, size_.x - high.x);
    up = std::clamp(up, -low.y, size_.y - high.y);
  }
  low = {low.x + (whole || west ? across : 0), low.y + (whole || south ? up : 0)};
  high = {high.x + (whole || east || is_new ? across : 0), high.y + (whole || north || is_new ? up : 0)};
  const auto on_map = [&](double x, double y) {
    return Point{std::clamp(x, 0.0, size_.x), std::clamp(y, 0.0, size_.y)};
  };
  return {on_map(std::min(low.x, high.x), std::min(low.y, high.y)),
          on_map(std::max(low.x, high.x), std::max(low.y, high.y))};
}

}  // namespace kriegsspiel::editor
