#pragma once

#include <cstdint>
#include <vector>

#include "maps/measure/point.hpp"

namespace kriegsspiel {

/// Finds the points that are near a place without looking at all the others.
class Vicinity {
 public:
  Vicinity(const std::vector<Point>& points, Length range);

  /// The indices, in rising order, of the points that are `within` the range.
  std::vector<std::size_t> near(Point place) const;

 private:
  /// A row and a column of squares that are a little wider than the range.
  using Square = std::pair<std::int64_t, std::int64_t>;
  struct Filed {
    Square square;
    Point at;
    std::size_t index = 0;
  };
  Square square_of(Point point) const;

  Length range_;
  std::vector<Filed> filed_;
};

}  // namespace kriegsspiel
