#include "displays/drawing/ink/crowd.hpp"

namespace kriegsspiel::drawing {

template <class Test>
bool Crowd::any_list(const Box& box, Test holds) const {
  // Dropping the fraction makes the cells at 0 twice as wide, which does no harm.
  const auto index = [&](double pixels) { return static_cast<std::int64_t>(pixels * cells_a_pixel_); };
  const std::int64_t left = index(box.left);
  const std::int64_t right = index(box.right);
  const std::int64_t bottom = index(box.bottom);
  for (std::int64_t row = index(box.top); row <= bottom; ++row) {
    for (std::int64_t column = left; column <= right; ++column) {
      if (holds(static_cast<std::size_t>(row * 40'503 + column) & (lists_.size() - 1))) return true;
    }
  }
  return false;
}

template <class Test>
bool Crowd::any_taken(const Box& near, Test holds) const {
  return !boxes_.empty() && any_list(near, [&](std::size_t list) {
    for (std::uint32_t at = lists_[list]; at != 0; at = links_[at - 1].before) {
      if (holds(boxes_[links_[at - 1].box - 1])) return true;
    }
    return false;
  });
}

bool Crowd::has_room_for(const Box& box) const {
  return !any_taken(box, [&](const Box& taken) {
    // One test, where four would each be hard for the processor to foresee.
    return std::max(std::max(taken.left - box.right, box.left - taken.right),
                    std::max(taken.top - box.bottom, box.top - taken.bottom)) <= 0;
  });
}

bool Crowd::has_any_near(Pixel pixel, double reach) const {
  return any_taken(Box::round(pixel, 0, 0).grown(reach),
                   [&](const Box& taken) { return length_of(taken.centre() - pixel) < reach; });
}

void Crowd::link(std::uint32_t box) {
  any_list(boxes_[box - 1], [&](std::size_t list) {
    links_.push_back({box, lists_[list]});
    lists_[list] = static_cast<std::uint32_t>(links_.size());
    return false;
  });
}

void Crowd::take(const Box& box) {
  if (links_.size() >= lists_.size()) {
    lists_.assign(std::max<std::size_t>(lists_.size() * 8, 1024), 0);
    links_.clear();
    for (std::uint32_t earlier = 1; earlier <= boxes_.size(); ++earlier) link(earlier);
  }
  boxes_.push_back(box);
  link(static_cast<std::uint32_t>(boxes_.size()));
}

std::array<Box, 8> places_beside(const Box& thing, double width, double height, double gap) {
  const double x = (thing.width() + width) / 2;
  const double y = (thing.height() + height) / 2;
  const double slant = gap * 0.7;
  const auto at = [&](double right, double down) {
    return Box::round(thing.centre() + Pixel{right, down}, width, height);
  };
  return {at(x + gap, 0),
          at(-x - gap, 0),
          at(0, -y - gap),
          at(0, y + gap),
          at(x + slant, -y - slant),
          at(x + slant, y + slant),
          at(-x - slant, -y - slant),
          at(-x - slant, y + slant)};
}

}  // namespace kriegsspiel::drawing
