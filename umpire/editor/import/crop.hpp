#pragma once

#include <optional>

#include "maps/ground/map.hpp"

namespace kriegsspiel::editor {

/// A drag that draws a box on a map, moves it, or moves its sides.
class CropDrag {
 public:
  /// A side within `reach` of the press is taken hold of. Inside the box, all of it is; elsewhere a new one
  /// begins.
  CropDrag(const std::optional<Extent>& box, Point pressed, Length reach, const Map& map);

  /// Always on the map, and the right way round.
  Extent box_at(Point pointer) const;

  bool is_new = true;
  bool west = false;
  bool east = false;
  bool south = false;
  bool north = false;

 private:
  Extent box_;
  Point pressed_;
  Point size_;
};

}  // namespace kriegsspiel::editor
