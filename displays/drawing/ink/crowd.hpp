#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "displays/drawing/ink/box.hpp"

namespace kriegsspiel::drawing {

/// The room that is taken, so that what comes later can stand clear of it.
class Crowd {
 public:
  /// Quickest when the boxes are about as large as `cell`.
  explicit Crowd(double cell = 64) : cell_(cell) {}

  bool has_room_for(const Box& box) const;
  void take(const Box& box);

 private:
  double cell_;
  std::unordered_map<std::int64_t, std::vector<Box>> cells_;
};

/// Where a label of that size can stand `gap` away from a thing: beside it, above, below, then at its
/// corners.
std::vector<Box> places_beside(const Box& thing, double width, double height, double gap);

}  // namespace kriegsspiel::drawing
