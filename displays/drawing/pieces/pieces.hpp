#pragma once

#include <map>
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

/// A picture's troops at one zoom, on the plate. It holds all that a pan does not change.
class Muster {
 public:
  Muster(const Picture& picture, double zoom, const Style& style);

  /// Whether it is what those would give.
  bool is_of(const Picture& picture, double zoom, const Style& style) const;
  /// The camera must have its zoom.
  Pieces in_view(const Camera& camera, const std::vector<Mark>& marks, GroundNames ground) const;
  /// Of those units and pieces, in the view, each once.
  std::vector<Block> blocks_with(const std::vector<UnitId>& ids, const Camera& camera) const;

 private:
  void word_units(const std::vector<KnownUnit>& shown);
  void word_contacts();

  /// Only what the rest is made from.
  Picture troops_;
  double zoom_;
  Style style_;
  /// As `blocks_of` gives them.
  std::vector<Block> blocks_;
  std::map<UnitId, std::size_t> by_id_;
  /// The numbers of the blocks from the lowest to the topmost, with the room that each needs to be seen.
  std::vector<std::pair<std::size_t, Box>> pile_;
  std::vector<Box> obstacles_;
  // The labels, in the order in which they choose their room.
  std::vector<Label> holdings_;
  std::vector<Label> in_fans_;
  std::vector<Label> ages_;
  std::vector<Label> contact_labels_;
  std::vector<Label> unit_labels_;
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
