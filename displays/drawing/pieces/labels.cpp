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
    const Pixel subject = label.things.front().centre();
    const double line = label.wordings.front().height() / label.wordings.front().lines();
    const bool gives_way = !label.essential && !label.clings;
    if (gives_way && has_named_neighbour(subject, line * 1.3)) return std::nullopt;

    // Near is better than full, and full is better than sparing the ground's names.
    const std::vector<std::vector<double>> rounds{
        {label.in_crowd && !label.clings ? 0.55 : 0.24, 0.85}, {1.8, 2.6}, {3.6, 5}};
    for (const std::vector<double>& gaps : rounds) {
      for (const Text& text : label.wordings) {
        for (const bool spare_ground : {true, false}) {
          for (const double gap : gaps) {
            if (auto placed = place(label, text, gap * line, spare_ground)) {
              if (gives_way) labelled_.push_back(subject);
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
  bool has_named_neighbour(Pixel subject, double reach) const {
    return std::ranges::any_of(labelled_, [&](Pixel other) { return length_of(other - subject) < reach; });
  }

  std::optional<PlacedLabel> place(const Label& label, const Text& text, double gap, bool spare_ground) {
    const double line = text.height() / text.lines();
    const double width = text.width() + (label.on_slip ? line * 0.5 : 0);
    const double height = text.height() * (label.on_slip ? 1.05 : 0.85);
    const bool adjoins = label.clings && (spare_ground || !label.essential);
    if (adjoins && gap > line * 0.5) return std::nullopt;
    for (const Box& thing : label.things) {
      if (!thing.meets(view_)) continue;
      std::vector<Box> places = places_beside(thing, width, height, gap);
      // Beside other names, one set off at a corner would seem to belong to the next block.
      if (adjoins || (label.in_crowd && has_named_neighbour(thing.centre(), width))) places.resize(4);
      for (const Box& box : places) {
        if (!view_.contains(box) || !taken_.has_room_for(box)) continue;
        if (spare_ground && !ground_.are_spared_by(box)) continue;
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
  Crowd taken_;
  /// The labels alone, which no tie may cross.
  Crowd words_;
  std::vector<Pixel> labelled_;
};

}  // namespace

std::vector<PlacedLabel> place_labels(const std::vector<Label>& labels, const std::vector<Box>& obstacles,
                                      const Box& view, const GroundNames& ground) {
  Room room(obstacles, view, ground);
  std::vector<PlacedLabel> placed;
  for (const Label& label : labels) {
    if (auto one = room.place(label)) placed.push_back(std::move(*one));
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
