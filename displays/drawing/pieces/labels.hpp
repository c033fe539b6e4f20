#pragma once

#include <string>
#include <vector>

#include "displays/drawing/ink/crowd.hpp"
#include "displays/drawing/ink/text.hpp"

namespace kriegsspiel::drawing {

/// Words that belong beside something on the map.
struct Label {
  /// It may stand by any of these, by the first if it can.
  std::vector<Box> things;
  /// The fullest first.
  std::vector<Text> wordings;
  Ink ink;
  /// An essential label goes farther afield for room. Others give way in a crowd.
  bool essential = false;
  /// On a slip of paper, rather than straight on the map.
  bool on_slip = false;
  /// Among close neighbours it stands off, so that a line can show which it means.
  bool in_crowd = false;
  /// It would mislead anywhere but close by, and so does not go out of its way for the ground's names. Unless
  /// it is essential, it stands square to its thing or not at all.
  bool clings = false;
};

struct PlacedLabel {
  Text text;
  Ink ink;
  bool on_slip = false;
  Box box;
  /// What a thin line ties it to, if it stands apart.
  std::optional<Pixel> tied_to;
};

/// The ground's own names, on a plate whose origin lies at `origin` in the view.
struct GroundNames {
  const Crowd* crowd = nullptr;
  Pixel origin;
  /// Of the map on the plate. The margin round it has the grid's letters.
  std::optional<Box> bounds;
  /// Those that are not yet on the plate, where they would stand in the view, each tied to its place.
  std::vector<PlacedLabel> movable;
  /// So many of the first of them are towns and villages, which go farther for room.
  std::size_t great = 0;

  bool are_spared_by(const Box& in_view) const {
    const Box box = in_view.shifted(origin * -1);
    return (!bounds || bounds->contains(box)) && (crowd == nullptr || crowd->has_room_for(box));
  }
};

/// Finds room in the view for as many labels as can have it, earlier ones first. None covers an obstacle or
/// another label, and they keep off the ground's names where they can.
std::vector<PlacedLabel> place_labels(const std::vector<const Label*>& labels,
                                      const std::vector<Box>& obstacles, const Box& view,
                                      const GroundNames& ground = {});
void paint_labels(cairo_t* cr, const std::vector<PlacedLabel>& labels);

}  // namespace kriegsspiel::drawing
