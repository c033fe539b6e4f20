#pragma once

#include <memory>
#include <tuple>
#include <vector>

#include "displays/drawing/ground/engraving.hpp"
#include "displays/drawing/ink/crowd.hpp"
#include "displays/drawing/ink/text.hpp"

namespace kriegsspiel::drawing {

struct ContourLevel {
  int metres = 0;
  /// Every fifth is bolder, and labelled.
  bool index = false;
  const std::vector<Line>* lines = nullptr;
};

struct Name {
  std::string words;
  Text text;
  Ink ink;
  Pixel centre;
  double angle = 0;
  double sag = 0;
  /// What it covers: one box if it is level, else a chain of small ones.
  std::vector<Box> boxes;
  /// On a campaign map or a table, pieces stand on the places. The name of a place is then left off the
  /// plate, and lettered with the pieces, near this pixel.
  std::optional<Pixel> place;
  /// Of a town or a village. These are set before all other places.
  bool is_great = false;
};

/// A small sign that goes with a name.
struct Landmark {
  enum Kind { summit, spot_height, site, dwelling, town, village, hamlet };
  Kind kind = summit;
  Pixel at;
};

/// All that the map says in words at one zoom. No two names overlap.
struct Names {
  std::vector<Name> names;
  /// Of each of the names.
  BoxIndex extents;
  std::vector<Landmark> landmarks;
  Crowd all;
  /// Of the names that the troops' labels should leave readable.
  Crowd prominent;
};

/// The whole map at one zoom and in one style, with all chosen that is to show. Any number of threads may
/// paint patches of it.
struct Plate {
  Plate(std::shared_ptr<const Engraving> from, double pixels_per_unit, const Style& in_style);

  std::shared_ptr<const Engraving> engraving;
  const Map& map;
  double zoom;
  Style style;
  Palette palette;
  Gauge gauge;
  Box bounds;
  std::vector<ContourLevel> contours;
  const Raster& shading;
  const std::vector<House>& houses;
  /// Lesser roads are left out, where they would be a tangle.
  RoadClass least_road;
  Names names;
  /// Blank paper where the chart is not explored. It only tidies the edge, as nothing true lies under it.
  Raster blank;
  /// The signs of the textures, by their area, their variant and the device's scale.
  std::unique_ptr<Memo<std::tuple<AreaKind, int, double>, Sprite>> signs;

  /// Fills the patch, which is in the plate's pixels, as the context must be.
  void paint(cairo_t* cr, const Box& patch) const;
};

}  // namespace kriegsspiel::drawing
