#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "displays/drawing/ink/box.hpp"

namespace kriegsspiel::drawing {

/// The room that is taken, so that what comes later can stand clear of it.
class Crowd {
 public:
  /// Quickest when the boxes are about as large as `cell`.
  explicit Crowd(double cell = 64) : cells_a_pixel_(1 / cell) {}

  bool has_room_for(const Box& box) const;
  /// Whether the middle of any box that is taken is nearer than `reach`.
  bool has_any_near(Pixel pixel, double reach) const;
  void take(const Box& box);

 private:
  /// A box, and the one before it in the same list. Both count from 1.
  struct Link {
    std::uint32_t box = 0;
    std::uint32_t before = 0;
  };

  /// Whether `holds` is true of the list of any cell that the box touches.
  template <class Test>
  bool any_list(const Box& box, Test holds) const;
  template <class Test>
  bool any_taken(const Box& near, Test holds) const;
  void link(std::uint32_t box);

  double cells_a_pixel_;
  std::vector<Box> boxes_;
  std::vector<Link> links_;
  /// The last link of each list. Cells far apart share a list, which costs only a little time.
  std::vector<std::uint32_t> lists_;
};

/// Where a label of that size can stand `gap` away from a thing: beside it, above, below, then at its
/// corners.
std::array<Box, 8> places_beside(const Box& thing, double width, double height, double gap);

}  // namespace kriegsspiel::drawing
