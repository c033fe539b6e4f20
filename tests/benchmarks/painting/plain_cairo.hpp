#pragma once

#include <vector>

#include "displays/drawing/ink/typesetting.hpp"
#include "displays/picture/picture.hpp"

// The baselines: what a programmer who knows Cairo and Pango would write in an afternoon.

namespace kriegsspiel::bench {

/// Hill shading on the map's own grid of heights, woods, and roads by class, the larger ones cased.
void paint_plain_ground(cairo_t* cr, const Map& map, const Camera& camera);

/// A turned rectangle and a name for each unit in view. The names are laid out once.
class PlainBlocks {
 public:
  PlainBlocks(cairo_t* cr, std::vector<KnownUnit> units);
  void paint(cairo_t* cr, const Camera& camera) const;

 private:
  std::vector<KnownUnit> units_;
  std::vector<drawing::Owned<PangoLayout>> names_;
};

}  // namespace kriegsspiel::bench
