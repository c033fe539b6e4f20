#pragma once

#include "displays/picture/picture.hpp"

namespace kriegsspiel {

struct Style {
  /// For a washed-out projector.
  bool high_contrast = false;
  bool nato_symbols = false;
  /// Enlarges lettering and the smallest block: 1 on a laptop, more for the back of a room.
  double lettering = 1;
  bool operator==(const Style&) const = default;
};

/// Each from 0 to 1.
struct Colour {
  double red = 0;
  double green = 0;
  double blue = 0;
  double alpha = 1;
};

Colour colour_of(Livery livery, const Style& style = {});

}  // namespace kriegsspiel
