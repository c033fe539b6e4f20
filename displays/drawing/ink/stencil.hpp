#pragma once

#include <vector>

#include "displays/drawing/ink/lanes.hpp"
#include "displays/drawing/ink/open_image.hpp"

namespace kriegsspiel::drawing {

/// A straight piece of a path, in an image's pixels.
struct Stretch {
  Pixel from;
  Pixel to;
};

/// A stencil is cut for so many columns and rows at a time.
inline constexpr int stencil_side = 256;

/// Dyes what lies within half the width of any stretch, in one part of the image.
void dye_near(const std::vector<Stretch>& stretches, double width, const OpenImage& image,
              const PixelRange& part, Dye with);
/// Dyes what the stretches wind round, in one part of the image. They must form closed rings.
void dye_inside(const std::vector<Stretch>& stretches, const OpenImage& image, const PixelRange& part,
                Dye with);

}  // namespace kriegsspiel::drawing
