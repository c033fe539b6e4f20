#pragma once

#include <memory>
#include <vector>

#include "maps/ground/map.hpp"

namespace kriegsspiel {

class AreaIndex;

/// A map indexed for quick questions. Safe to share between threads.
class Terrain {
 public:
  explicit Terrain(std::shared_ptr<const Map> map);
  ~Terrain();

  const Map& map() const { return *map_; }
  const AreaIndex& areas() const { return *areas_; }
  /// Whether the point lies in an area of that kind, its edge included.
  bool is_in(Point point, AreaKind kind) const;
  /// How much of the straight line lies in areas of any of those kinds.
  Length length_in(Point from, Point to, const std::vector<AreaKind>& kinds) const;
  /// The cells that lie in areas of any of those kinds, fine enough to shade the map with.
  Mask mask_of(const std::vector<AreaKind>& kinds) const;

 private:
  std::shared_ptr<const Map> map_;
  std::unique_ptr<const AreaIndex> areas_;
};

}  // namespace kriegsspiel
