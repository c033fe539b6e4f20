#include "displays/drawing/ink/crowd.hpp"

namespace kriegsspiel::drawing {
namespace {

/// Whether `holds` is true of every cell that the box touches.
template <class Test>
bool all_cells(const Box& box, double cell, Test holds) {
  const auto index = [&](double pixels) { return static_cast<std::int64_t>(std::floor(pixels / cell)); };
  for (std::int64_t row = index(box.top); row <= index(box.bottom); ++row) {
    for (std::int64_t column = index(box.left); column <= index(box.right); ++column) {
      if (!holds(row * 1'000'003 + column)) return false;
    }
  }
  return true;
}

}  // namespace

bool Crowd::has_room_for(const Box& box) const {
  return all_cells(box, cell_, [&](std::int64_t key) {
    const auto cell = cells_.find(key);
    return cell == cells_.end() ||
           std::ranges::none_of(cell->second, [&](const Box& taken) { return taken.meets(box); });
  });
}

void Crowd::take(const Box& box) {
  all_cells(box, cell_, [&](std::int64_t key) {
    cells_[key].push_back(box);
    return true;
  });
}

std::vector<Box> places_beside(const Box& thing, double width, double height, double gap) {
  const double x = (thing.width() + width) / 2;
  const double y = (thing.height() + height) / 2;
  const double slant = gap * 0.7;
  std::vector<Box> places;
  for (const Pixel step : {Pixel{x + gap, 0}, Pixel{-x - gap, 0}, Pixel{0, -y - gap}, Pixel{0, y + gap},
                           Pixel{x + slant, -y - slant}, Pixel{x + slant, y + slant},
                           Pixel{-x - slant, -y - slant}, Pixel{-x - slant, y + slant}}) {
    places.push_back(Box::round(thing.centre() + step, width, height));
  }
  return places;
}

}  // namespace kriegsspiel::drawing
