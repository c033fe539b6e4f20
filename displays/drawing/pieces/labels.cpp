#include "displays/drawing/pieces/labels.hpp"

namespace kriegsspiel::drawing {
namespace {

class Room {
 public:
  Room(const std::vector<Box>& obstacles, const Box& view, const GroundNames& ground)
      : view_(view), ground_(ground) {
    for (const Box& obstacle : obstacles) {
      if (obstacle.meets(view)) taken_.take(obstacle.within(view));
    }
  }

  std::optional<PlacedLabel> place(const Label& label) {
    if (std::ranges::none_of(label.things, [&](const Box& thing) { return thing.meets(view_); }))
      return std::nullopt;
    const Pixel subject = label.things.front().centre();
    const double line = label.wordings.front().height() / label.wordings.front().lines();
    const bool gives_way = !label.essential && !label.clings;
    if (gives_way && labelled_.has_any_near(subject, line * 1.3)) return std::nullopt;

    // Near is better than full, and full is better than sparing the ground's names.
    const std::array<std::array<double, 2>, 3> rounds{
        {{label.in_crowd && !label.clings ? 0.55 : 0.24, 0.85}, {1.8, 2.6}, {3.6, 5}}};
    for (const auto& gaps : rounds) {
      for (const Text& text : label.wordings) {
        was_kept_off_ground_ = false;
        for (const bool spare_ground : {true, false}) {
          if (!spare_ground && !was_kept_off_ground_ && !label.clings) break;
          for (const double gap : gaps) {
            if (auto placed = place(label, text, gap * line, spare_ground)) {
              if (gives_way) labelled_.take(Box::round(subject, 0, 0));
              return placed;
            }
          }
        }
      }
      if (!label.essential) break;
    }
    return std::nullopt;
  }

 private:
  std::optional<PlacedLabel> place(const Label& label, const Text& text, double gap, bool spare_ground) {
    const double line = text.height() / text.lines();
    const double width = text.width() + (label.on_slip ? line * 0.5 : 0);
    const double height = text.height() * (label.on_slip ? 1.05 : 0.85);
    const bool adjoins = label.clings && (spare_ground || !label.essential);
    if (adjoins && gap > line * 0.5) return std::nullopt;
    for (const Box& thing : label.things) {
      if (!thing.meets(view_)) continue;
      const std::array places = places_beside(thing, width, height, gap);
      // Beside other names, one set off at a corner would seem to belong to the next block.
      const auto stands_square = [&] {
        return adjoins || (label.in_crowd && labelled_.has_any_near(thing.centre(), width));
      };
      for (const Box& box : places) {
        if (!view_.contains(box) || !taken_.has_room_for(box)) continue;
        if (&box >= &places[4] && stands_square()) break;
        if (spare_ground && !ground_.are_spared_by(box)) {
          was_kept_off_ground_ = true;
          continue;
        }
        PlacedLabel placed{text, label.ink, label.on_slip, box};
        if (gap > line * 0.5) {
          const Pixel end = box.nearest_to(thing.centre());
          placed.tied_to = thing.nearest_to(end);
          const Box tie = Box::spanning(*placed.tied_to, end);
          if (!words_.has_room_for(tie)) continue;
          taken_.take(tie.grown(2));
        }
        words_.take(box);
        taken_.take(Box::round(box.centre(), width + height * 0.7, height * 1.25));
        return placed;
      }
    }
    return std::nullopt;
  }

  Box view_;
  const GroundNames& ground_;
  Crowd taken_{40};
  /// The labels alone, which no tie may cross.
  Crowd words_;
  /// The middles of the things whose labels would give way.
  Crowd labelled_;
  /// Whether the latest wording had room somewhere but for the ground's names.
  bool was_kept_off_ground_ = false;
};

}  // namespace

std::vector<PlacedLabel> place_labels(const std::vector<const Label*>& labels,
                                      const std::vector<Box>& obstacles, const Box& view,
                                      const GroundNames& ground) {
  if (labels.empty()) return {};
  Room room(obstacles, view, ground);
  std::vector<PlacedLabel> placed;
  for (const Label* label : labels) {
    if (auto one = room.place(*label)) placed.push_back(std::move(*one));
  }
  return placed;
}

void paint_labels(cairo_t* cr, const std::vector<PlacedLabel>& labels) {
  const FreshPen pen(cr);
  for (const PlacedLabel& label : labels) {
    if (!label.tied_to) continue;
    trace(cr, {*label.tied_to, label.box.nearest_to(*label.tied_to)});
    stroke_and_keep(cr, faded(label.ink.halo, 0.6), 3);
    stroke(cr, label.ink.colour, 1.1);
  }
  for (const PlacedLabel& label : labels) {
    if (label.on_slip) {
      trace_box(cr, label.box.in_whole_pixels().grown(-0.5));
      fill_and_keep(cr, label.ink.halo);
      stroke(cr, faded(label.ink.colour, 0.55), 1);
    }
    label.text.paint_centred(cr, label.box.centre(), label.on_slip ? Ink{label.ink.colour} : label.ink);
  }
}

}  // namespace kriegsspiel::drawing
