#pragma once

#include <cairo.h>

#include "displays/drawing/camera.hpp"
#include "displays/drawing/ink/pen.hpp"
#include "umpire/editor/draft/proof.hpp"
#include "umpire/editor/ground/toolbox.hpp"

// What the ground's tools lay over the map.

namespace kriegsspiel::editor::ground {

/// The lines that the map itself does not show: those of the relief, and over a scan all of them.
class Tracing {
 public:
  void paint(cairo_t* cr, const Camera& camera, const Easel& easel, bool over_scan);

 private:
  /// Many lines are kept as an image, since each move of the pointer repaints the map.
  struct Kept {
    Camera camera;
    Node map;
    drawing::Sprite image;
  };
  std::optional<Kept> kept_;
};

/// From a flaw's spot to the badge that mends it.
inline constexpr Pixel badge_offset{13, -13};
void paint_flaw(cairo_t* cr, Pixel at);
/// The selection, its handles, what is in hand and where it would snap.
void paint_tools(cairo_t* cr, const Camera& camera, const Toolbox& tools);

/// For beside the pointer: the length in hand, and what it snaps to. Often empty.
std::string readout(const Toolbox& tools);

}  // namespace kriegsspiel::editor::ground
