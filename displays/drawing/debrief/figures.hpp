#pragma once

#include <cairo.h>

#include <optional>
#include <vector>

#include "displays/drawing/ink/box.hpp"
#include "displays/drawing/map_painter.hpp"
#include "displays/story/story.hpp"

// The parts of a debrief, each drawn into a box in dark ink, for a screen or for paper.

namespace kriegsspiel {

struct Easel {
  /// 1 on a projector of 1920 × 1080, where running text is 30 pixels high.
  double size = 1;
  Style style;
};

/// The ground that a map must show, whatever its shape. By default it is the whole map.
struct Lens {
  Point centre;
  /// Shares of the map's own.
  double width = 1;
  double height = 1;
  bool operator==(const Lens&) const = default;
};

/// It shows no more of the margin than it must.
Camera camera_through(const Lens& lens, const Map& map, PixelSize size);
/// All these points and some ground round them.
Lens lens_on(const std::vector<Point>& points, const Map& map);

/// Where so many maps lie in the box, each without the title above it. All are of one size.
std::vector<drawing::Box> map_panes(const drawing::Box& box, std::size_t count, const Map& map,
                                    const Easel& easel);
/// Beliefs and the truth side by side, through one lens, each under its title.
void paint_maps(cairo_t* cr, MapPainter& painter, const drawing::Box& box, const Story& story,
                const std::vector<Picture>& maps, const Lens& lens, std::optional<Point> ringed,
                const Easel& easel);

/// The seats that have a lane or a card, and what is marked among them.
struct Lanes {
  std::vector<SeatId> seats;
  std::optional<Turn> now;
  /// Among the story's passages.
  std::optional<std::size_t> passage;
};

void paint_plans(cairo_t* cr, const drawing::Box& box, const Story& story, const Lanes& lanes,
                 const Easel& easel);

/// Every dispatch, from its writing to its effect.
void paint_timeline(cairo_t* cr, const drawing::Box& box, const Story& story, const Lanes& lanes,
                    const Easel& easel);

struct PassageBar {
  std::size_t passage = 0;
  drawing::Box box;
  /// Of the name of its sender or reader, beside it. 0 if there is no room for one.
  double lettering = 0;
};

/// Where the timeline has each dispatch.
std::vector<PassageBar> passage_bars(const drawing::Box& box, const Story& story, const Lanes& lanes,
                                     const Easel& easel);

/// How old and how wrong each seat's picture was, and how much it lacked.
void paint_plots(cairo_t* cr, const drawing::Box& box, const Story& story, const Lanes& lanes,
                 const Easel& easel);

/// What the author knew, what was true and what was on its way, in columns.
void paint_order_card(cairo_t* cr, const drawing::Box& box, const Story& story, const OrderReview& order,
                      const Easel& easel);

}  // namespace kriegsspiel
