#include "umpire/referee/vicinity.hpp"

#include <algorithm>

namespace kriegsspiel {

Vicinity::Vicinity(const std::vector<Point>& points, Length range) : range_(range) {
  filed_.reserve(points.size());
  for (const Point point : points) filed_.push_back({square_of(point), point, filed_.size()});
  std::ranges::sort(filed_, {}, &Filed::square);
}

Vicinity::Square Vicinity::square_of(Point point) const {
  const double side = range_.value * 1.001 + 1e-3;
  const auto along = [&](double value) {
    return static_cast<std::int64_t>(std::clamp(std::floor(value / side), -1e15, 1e15));
  };
  return {along(point.y), along(point.x)};
}

std::vector<std::size_t> Vicinity::near(Point place) const {
  std::vector<std::size_t> found;
  const auto [row, column] = square_of(place);
  for (const std::int64_t each_row : {row - 1, row, row + 1}) {
    auto each = std::ranges::lower_bound(filed_, Square{each_row, column - 1}, {}, &Filed::square);
    for (; each != filed_.end() && each->square <= Square{each_row, column + 1}; ++each) {
      if (within(distance(place, each->at), range_)) found.push_back(each->index);
    }
  }
  std::ranges::sort(found);
  return found;
}

}  // namespace kriegsspiel
