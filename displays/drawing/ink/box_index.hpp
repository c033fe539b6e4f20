#pragma once

#include <cstdint>
#include <vector>

#include "displays/drawing/ink/box.hpp"

namespace kriegsspiel::drawing {

/// Finds among many boxes the few that lie in one place.
class BoxIndex {
 public:
  BoxIndex() = default;
  explicit BoxIndex(std::vector<Box> boxes);

  /// The numbers of those that meet the box, in their order.
  std::vector<std::uint32_t> meeting(const Box& box) const;

 private:
  int column_of(double x) const;
  int row_of(double y) const;
  template <class Visit>
  void for_cells_of(const Box& box, Visit visit) const;

  std::vector<Box> boxes_;
  Box extent_;
  /// So many columns and as many rows of cells cover the extent.
  int side_ = 0;
  Pixel cells_a_pixel_;
  /// Where each cell's boxes begin in `members_`, and where the last one's end.
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> members_;
};

}  // namespace kriegsspiel::drawing
