#include "displays/drawing/ink/palette.hpp"

namespace kriegsspiel::drawing {

Palette palette_of(const Style& style) {
  if (!style.high_contrast) return {};
  return {.margin = white,
          .paper = rgb(0xfbfaf5),
          .sunlit = white,
          .shadow = rgb(0x77736a),
          .ink = rgb(0x000000),
          .faint_ink = rgb(0x262626),
          .halo = white,
          .grid = rgb(0x000000, 0.4),
          .contour = rgb(0x7a4210, 0.6),
          .index_contour = rgb(0x663305, 0.9),
          .height_ink = rgb(0x4d2400),
          .wood = rgb(0x3f9a3a, 0.55),
          .wood_edge = rgb(0x0c4010),
          .tree = rgb(0x9fd48a),
          .wood_ink = rgb(0x05300a),
          .village = rgb(0xd98a50, 0.4),
          .house = rgb(0x1a0a05),
          .marsh = rgb(0x30a8b8, 0.35),
          .rough = rgb(0x9a7040, 0.3),
          .water = rgb(0x6ab8ec),
          .water_edge = rgb(0x004c94),
          .water_ink = rgb(0x003570),
          .casing = rgb(0x000000),
          .highway = rgb(0xffa010),
          .road = white,
          .news = rgb(0xffc400)};
}

Palette palette_of(const Style& style, const Map& map) {
  Palette palette = palette_of(style);
  if (!is_table(map)) return palette;
  palette.paper = style.high_contrast ? rgb(0xdcecc4) : rgb(0xa9bb7e);
  palette.sunlit = mixed(palette.paper, rgb(0xfffbd0), 0.6);
  palette.shadow = rgb(0x4f6238);
  palette.wood = rgb(0x3c6a34, 0.6);
  palette.village = rgb(0xcdb890, 0.85);
  palette.rough = rgb(0x9a8058, 0.5);
  palette.highway = rgb(0xd2b683);
  palette.road = rgb(0xdfcca0);
  return palette;
}

bool is_table(const Map& map) { return map.look() == Look::table; }

}  // namespace kriegsspiel::drawing
