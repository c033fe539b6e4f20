#pragma once

#include <string>
#include <variant>
#include <vector>

#include "displays/drawing/pieces/block.hpp"

namespace kriegsspiel::drawing {

struct LegendEntry {
  std::string meaning;
  /// Drawn about the origin. A mark's points are in pixels.
  std::variant<Block, Mark> sample;
};

/// Explains what the picture holds, and nothing else.
std::vector<LegendEntry> legend_of(const Picture& picture, const Style& style);

}  // namespace kriegsspiel::drawing
