#pragma once

#include <string>
#include <vector>

#include "displays/drawing/pieces/block.hpp"
#include "displays/drawing/pieces/labels.hpp"

namespace kriegsspiel::drawing {

/// A picture's troops, laid out for one view.
struct Pieces {
  /// From the lowest to the topmost.
  std::vector<Block> blocks;
  std::vector<PlacedLabel> labels;
};

Pieces lay_out(const Picture& picture, const Camera& camera, const Style& style,
               const GroundNames& ground = {});

/// Reported blocks of one side that lie together and were seen at one time.
struct AgeCaption {
  /// "seen 06:06, 14 min ago", then shorter forms.
  std::vector<std::string> wordings;
  /// The middlemost first.
  std::vector<Block> blocks;
};

/// Blocks lie together when each is within `reach` pixels of another.
std::vector<AgeCaption> age_captions(const std::vector<Block>& blocks, const Picture& picture, double reach);

}  // namespace kriegsspiel::drawing
