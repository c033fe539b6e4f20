#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "maps/scans/codecs.hpp"

namespace kriegsspiel {

/// Is told the share of some work that is done, and may throw to stop it.
using ShareDone = std::function<void(double)>;

/// Columns and rows of one level of a pyramid. The right and bottom ones are not part of it.
struct PixelWindow {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  int columns() const { return right - left; }
  int rows() const { return bottom - top; }
};

/// An image as it is stored, and halved again and again. A pixel of level n is the mean of 2^n by 2^n.
class Pyramid {
 public:
  /// Of a larger image, level 0 has only its own brightness, and takes the colour of level 1. That needs
  /// 2.3 bytes a pixel in all rather than 5.3, and is what most JPEGs do anyway.
  static constexpr std::int64_t most_pixels_in_full = 16'000'000;

  /// Throws UnreadableImage.
  explicit Pyramid(std::string_view bytes, const ShareDone& report = {},
                   std::int64_t in_full_up_to = most_pixels_in_full);

  int levels() const { return static_cast<int>(levels_.size()); }
  PixelWindow whole(int level) const { return {0, 0, levels_[level].columns, levels_[level].rows}; }
  bool is_opaque() const { return opaque_; }
  /// Premultiplied 0xAARRGGBB, row by row. The window must lie in the level.
  std::vector<std::uint32_t> pixels(int level, const PixelWindow& window) const;

 private:
  struct Level {
    int columns = 0;
    int rows = 0;
    std::vector<std::uint32_t> pixels;
    /// An even row that waits for the next, to be halved with it.
    std::vector<std::uint32_t> waiting;
    int filled = 0;
  };

  void add_row(std::size_t level, PixelRow row);

  std::vector<Level> levels_;
  std::vector<std::uint8_t> brightness_;
  bool in_full_ = true;
  bool opaque_ = true;
};

}  // namespace kriegsspiel
