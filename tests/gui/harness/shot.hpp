#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

namespace kriegsspiel::testing {

/// A pixel of the desktop or of a shot.
struct Spot {
  int x = 0;
  int y = 0;
};

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  /// Each share runs from 0 at the top left to 1 at the bottom right.
  Spot at(double across, double down) const {
    return {x + static_cast<int>(width * across), y + static_cast<int>(height * down)};
  }
  Spot centre() const { return at(0.5, 0.5); }
  bool contains(Spot spot) const {
    return spot.x >= x && spot.y >= y && spot.x < x + width && spot.y < y + height;
  }
  bool operator==(const Rect&) const = default;
};

/// Each from 0 to 255.
struct Rgb {
  int red = 0;
  int green = 0;
  int blue = 0;
  bool operator==(const Rgb&) const = default;
};

/// Whether no channel differs by more than the tolerance.
bool alike(Rgb a, Rgb b, int tolerance);

/// A screenshot.
struct Shot {
  int width = 0;
  int height = 0;
  /// 0xRRGGBB, row by row from the top.
  std::vector<std::uint32_t> pixels;

  Rgb at(Spot spot) const;
  Shot part(Rect rect) const;
  /// Each new pixel is the mean of those that it covers.
  Shot shrunk_to(int new_width, int new_height) const;
  int count(const std::function<bool(Rgb)>& wanted) const;
  /// Writes build/screenshots/NAME.png.
  const Shot& keep(std::string_view name) const;
};

/// How many pixels are not alike. The shots must be of one size.
int pixels_differing(const Shot& a, const Shot& b, int tolerance = 0);

}  // namespace kriegsspiel::testing
