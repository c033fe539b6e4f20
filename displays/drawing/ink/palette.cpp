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
          .hachure = rgb(0x2a1804),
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
  if (map.look() == Look::strategic && !style.high_contrast) {
    palette.paper = rgb(0xf2e8cc);
    palette.shadow = rgb(0x9a7d52);
    palette.grid = faded(palette.grid, 0.6);
    palette.highway = rgb(0xdf9a3e);
    palette.casing = rgb(0x6b3d26);
    palette.halo = faded(palette.paper, 0.9);
    palette.height_ink = rgb(0x40240c);
  }
  if (map.look() == Look::sea && !style.high_contrast) {
    palette.paper = rgb(0xecd9a0);
    palette.sunlit = rgb(0xf8eec8);
    palette.water = rgb(0x93c4dc);
    palette.grid = rgb(0x30506a, 0.3);
    palette.halo = rgb(0xffffff, 0.55);
  }
  // What is traced must be told from a dense engraving. Real heights are left faint, since their contours
  // cover the whole sheet.
  if (!map.images.empty() && !style.high_contrast) {
    palette.road = rgb(0xffc23d);
    palette.highway = rgb(0xf2792b);
    palette.casing = rgb(0x3a1d0c);
    palette.wood = rgb(0x4f9a4a, 0.5);
    palette.wood_edge = rgb(0x17451a);
    if (!map.georeference) palette.contour = palette.index_contour = rgb(0xb03a10);
  }
  // A chart's captions name waters.
  if (map.look() == Look::sea) palette.height_ink = palette.water_ink;
  if (!is_table(map)) return palette;
  palette.wood = rgb(0x2c4a22, 0.62);
  palette.village = rgb(0xbfae88, 0.92);
  palette.rough = rgb(0xa08850, 0.75);
  palette.marsh = rgb(0x7fb0a4, 0.75);
  palette.highway = rgb(0xcbb080);
  palette.road = rgb(0xd5bd90);
  if (style.high_contrast) {
    palette.paper = rgb(0xd3e8b4);
    palette.shadow = rgb(0x8aa868);
    palette.sunlit = rgb(0xf4f0c0);
    return palette;
  }
  palette.paper = is_lawn(map) ? rgb(0x74a24e) : rgb(0x7a9a58);
  palette.sunlit = rgb(0xc4cc84);
  palette.shadow = rgb(0x456434);
  palette.water = rgb(0x6aa6c8);
  palette.grid = rgb(0xffffff, 0.13);
  palette.ink = palette.faint_ink = palette.wood_ink = rgb(0xfffbe8);
  palette.water_ink = rgb(0xdff2ff);
  palette.halo = rgb(0x1c2c14, 0.72);
  return palette;
}

bool is_table(const Map& map) { return map.look() == Look::table; }

}  // namespace kriegsspiel::drawing
