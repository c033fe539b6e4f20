#include "displays/drawing/ink/box_index.hpp"

#include <numeric>

namespace kriegsspiel::drawing {

int BoxIndex::column_of(double x) const {
  return static_cast<int>(std::min(std::max(0.0, (x - extent_.left) * cells_a_pixel_.x), side_ - 1.0));
}

int BoxIndex::row_of(double y) const {
  return static_cast<int>(std::min(std::max(0.0, (y - extent_.top) * cells_a_pixel_.y), side_ - 1.0));
}

template <class Visit>
void BoxIndex::for_cells_of(const Box& box, Visit visit) const {
  const int left = column_of(box.left);
  const int right = column_of(box.right);
  const int bottom = row_of(box.bottom);
  for (int row = row_of(box.top); row <= bottom; ++row) {
    for (int column = left; column <= right; ++column) visit(row * side_ + column);
  }
}

BoxIndex::BoxIndex(std::vector<Box> boxes) : boxes_(std::move(boxes)) {
  if (boxes_.empty()) return;
  extent_ = boxes_.front();
  for (const Box& box : boxes_) extent_ = extent_.with({box.left, box.top}).with({box.right, box.bottom});
  side_ = std::clamp(static_cast<int>(std::sqrt(boxes_.size() / 2)), 1, 48);
  cells_a_pixel_ = {side_ / std::max(extent_.width(), 1e-9), side_ / std::max(extent_.height(), 1e-9)};
  starts_.resize(side_ * side_ + 1);
  for (const Box& box : boxes_) for_cells_of(box, [&](int cell) { ++starts_[cell + 1]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  members_.resize(starts_.back());
  std::vector<std::uint32_t> next = starts_;
  for (std::uint32_t i = 0; i < boxes_.size(); ++i)
    for_cells_of(boxes_[i], [&](int cell) { members_[next[cell]++] = i; });
}

std::vector<std::uint32_t> BoxIndex::meeting(const Box& box) const {
  std::vector<std::uint32_t> found;
  if (boxes_.empty() || !extent_.meets(box)) return found;
  for_cells_of(box, [&](int cell) {
    for (std::uint32_t i = starts_[cell]; i < starts_[cell + 1]; ++i) {
      const Box& other = boxes_[members_[i]];
      // Two boxes may share many cells, but only one has the corner of what they have in common.
      if (other.meets(box) &&
          row_of(std::max(other.top, box.top)) * side_ + column_of(std::max(other.left, box.left)) == cell)
        found.push_back(members_[i]);
    }
  });
  std::ranges::sort(found);
  return found;
}

}  // namespace kriegsspiel::drawing
