#include "maps/ground/buckets.hpp"

namespace kriegsspiel {
using namespace plane;

Tiling::Tiling(Point size, std::size_t cells) {
  constexpr double most_a_side = 512;
  const double longer = std::max({size.x, size.y, 1e-6});
  side_ = std::max(std::sqrt(size.x * size.y / static_cast<double>(cells + 1)), longer / most_a_side);
  per_side_ = 1 / side_;
  hair_ = longer * 1e-11;
  columns_ = std::max(1, static_cast<int>(std::ceil(size.x / side_)));
  rows_ = std::max(1, static_cast<int>(std::ceil(size.y / side_)));
}

Tiling Tiling::of_unit_squares(int columns, int rows) {
  Tiling tiling;
  tiling.hair_ = 1e-4;
  tiling.columns_ = columns;
  tiling.rows_ = rows;
  return tiling;
}

Buckets::Buckets(Point size, std::vector<Segment> segments)
    : tiling_(size, segments.size()), segments_(std::move(segments)) {
  std::vector<std::pair<std::size_t, std::uint32_t>> entries;
  for (std::uint32_t item = 0; item < segments_.size(); ++item) {
    tiling_.each_row(segments_[item], [&](int row, int first, int last) {
      for (int column = first; column <= last; ++column)
        entries.emplace_back(tiling_.index(column, row), item);
    });
  }
  lists_ = {tiling_.size(), entries};
}

std::vector<std::uint32_t> Buckets::within(Point point, double reach, const Filter& wanted) const {
  if (segments_.empty()) return {};
  std::vector<std::pair<double, std::uint32_t>> found;
  const int west = tiling_.column_of(point.x - reach);
  const int east = tiling_.column_of(point.x + reach);
  for (int row = tiling_.row_of(point.y - reach); row <= tiling_.row_of(point.y + reach); ++row) {
    for (const std::uint32_t item : lists_.in(tiling_.index(west, row), tiling_.index(east, row))) {
      if (wanted && !wanted(item)) continue;
      if (const double away = segments_[item].distance_to(point); away <= reach)
        found.emplace_back(away, item);
    }
  }
  std::ranges::sort(found);
  std::vector<std::uint32_t> items;
  for (const auto& [away, item] : found) {
    if (items.empty() || items.back() != item) items.push_back(item);
  }
  return items;
}

std::vector<std::uint32_t> Buckets::nearest(Point point, std::size_t count, const Filter& wanted) const {
  const double across = tiling_.side() * (tiling_.columns() + tiling_.rows());
  for (double reach = tiling_.side();; reach *= 2) {
    std::vector<std::uint32_t> items = within(point, reach < across ? reach : infinity, wanted);
    if (items.size() < count && reach < across) continue;
    items.resize(std::min(items.size(), count));
    return items;
  }
}

}  // namespace kriegsspiel
