#pragma once

#include <cairo.h>

#include <memory>
#include <optional>
#include <string>

#include "displays/drawing/map_painter.hpp"
#include "umpire/editor/draft/proof.hpp"

namespace kriegsspiel::editor::ground {

/// What can be seen from a spot, by the scenario's own figures.
class SightCheck {
 public:
  /// With a `target`, also the line to it and the ground's profile.
  void paint(cairo_t* cr, const Camera& camera, const Proof& proof, Point eye, std::optional<Point> target);

 private:
  MapPainter painter_;
  std::shared_ptr<const Setting> setting_;
  Point eye_;
  Mask seen_;
};

/// In a sentence.
std::string sight_between(const Proof& proof, Point eye, Point target);

}  // namespace kriegsspiel::editor::ground
