#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "displays/drawing/debrief/figures.hpp"

namespace kriegsspiel {

/// What a slide has besides maps.
enum class Tableau { none, plans, timeline, plots, order };

/// All that one screen shows at one point of a debrief.
struct Slide {
  std::shared_ptr<const Story> story;
  Turn turn;
  /// Small, above the heading.
  std::string chapter;
  std::string heading;

  Tableau board = Tableau::none;
  Lanes lanes;
  /// Among the story's orders, for that board.
  std::size_t order = 0;

  std::vector<Picture> maps;
  Lens lens;
  std::optional<Point> ringed;

  std::string caption;
  /// Beside the caption: a question for the class, or a dispatch's fate.
  std::string aside;
};

struct SlideParts {
  Easel easel;
  drawing::Box header;
  drawing::Box board;
  drawing::Box maps;
  drawing::Box caption;
  /// The time slider.
  drawing::Box ribbon;
};

SlideParts parts_of(const Slide& slide, PixelSize size, const Style& style);

/// The painter keeps the ground between slides, so give each screen its own.
void paint_slide(cairo_t* cr, MapPainter& painter, const Slide& slide, PixelSize size, const Style& style);

/// Where the slider has a turn, and the reverse.
double ribbon_place(const SlideParts& parts, const Story& story, Turn turn);
Turn ribbon_turn(const SlideParts& parts, const Story& story, double x);
/// Where each of the story's landmarks stands on the slider. Of those at one turn, the weightiest is on top.
std::vector<drawing::Box> ribbon_flags(const SlideParts& parts, const Story& story);
/// The landmark that is drawn at that pixel.
std::optional<std::size_t> flag_at(const SlideParts& parts, const Story& story, Pixel pixel);

/// For a heading: "An ambush", "A rider is lost".
std::string title_of(const Landmark& landmark);

}  // namespace kriegsspiel
