#pragma once

#include <functional>
#include <vector>

#include "displays/drawing/ink/open_image.hpp"

namespace kriegsspiel::drawing {

/// A small drawing about the origin, kept as only the inked part of each row. Laying thousands takes as long
/// as reading them from memory does, so they hold no more than they must.
class Decal {
 public:
  Decal() = default;
  Decal(const Box& extent, double scale, const std::function<void(cairo_t*)>& draw);

  std::size_t bytes() const { return pixels_.size() * sizeof pixels_[0] + rows_.size() * sizeof rows_[0]; }

  /// With its origin at that pixel of an image.
  struct Placed {
    const Decal* decal = nullptr;
    int x = 0;
    int y = 0;
  };
  /// Later ones lie on earlier ones.
  static void lay_all(const std::vector<Placed>& decals, const OpenImage& image);

 private:
  struct Row {
    std::uint32_t first = 0;
    std::int16_t left = 0;
    std::int16_t count = 0;
  };

  /// Has the processor start to read the rows that fall in the range.
  void fetch(const PixelRange& within, int y) const;
  void lay(const OpenImage& image, const PixelRange& within, int x, int y) const;

  int top_ = 0;
  std::vector<Row> rows_;
  std::vector<std::uint32_t> pixels_;
};

}  // namespace kriegsspiel::drawing
