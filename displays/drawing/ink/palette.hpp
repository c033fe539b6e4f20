#pragma once

#include "displays/drawing/ink/pen.hpp"

namespace kriegsspiel::drawing {

/// The colours of everything but the troops. The defaults are those of a hand-coloured staff map.
struct Palette {
  Colour margin = rgb(0xf6efdc);
  Colour paper = rgb(0xf0e5c6);
  Colour unexplored = rgb(0xcfc9bd);
  Colour sunlit = rgb(0xfffbea);
  Colour shadow = rgb(0x8a7555);
  Colour ink = rgb(0x2b2219);
  Colour faint_ink = rgb(0x66573f);
  Colour halo = rgb(0xf8f1dc, 0.72);
  Colour grid = rgb(0x4a4030, 0.22);
  Colour contour = rgb(0x9a6a35, 0.42);
  Colour index_contour = rgb(0x8c5a28, 0.66);
  Colour hachure = rgb(0x4e3620, 0.82);
  Colour height_ink = rgb(0x663c14);
  Colour wood = rgb(0x7fa05a, 0.46);
  Colour wood_edge = rgb(0x4c6636, 0.75);
  Colour tree = rgb(0xa9c080);
  Colour wood_ink = rgb(0x1f3515);
  Colour village = rgb(0xd4a070, 0.3);
  Colour house = rgb(0x664334);
  Colour marsh = rgb(0x8fb8b0, 0.3);
  Colour rough = rgb(0xb99c78, 0.22);
  Colour water = rgb(0xa9cbd8);
  Colour water_edge = rgb(0x40799b);
  Colour water_ink = rgb(0x235a80);
  Colour casing = rgb(0x4b3a29);
  Colour highway = rgb(0xe2a657);
  Colour road = rgb(0xfdf6e0);
  /// Behind what has just become known.
  Colour news = rgb(0xffcf2e);
};

Palette palette_of(const Style& style);
/// In the map's own look.
Palette palette_of(const Style& style, const Map& map);

bool is_table(const Map& map);
/// A game in feet is played on grass, with a river of chalk.
inline bool is_lawn(const Map& map) { return map.scale.unit == LengthUnit::foot; }

}  // namespace kriegsspiel::drawing
