#include "umpire/console/start/thumbnail.hpp"

#include <algorithm>
#include <utility>

#include "displays/drawing/map_painter.hpp"
#include "displays/player/cairo_canvas.hpp"

namespace kriegsspiel::console {

wxWindow* make_thumbnail(wxWindow* parent, std::shared_ptr<const Map> map, wxSize size, int earlier_views) {
  auto* canvas = new CairoCanvas(parent, [map = std::move(map), closer = 1 + 0.8 * earlier_views,
                                          painter = std::make_shared<MapPainter>()](cairo_t* cr,
                                                                                    PixelSize view) {
    const Camera filling{{map->width.value / 2, map->height.value / 2},
                         closer * std::max(view.width / map->width.value, view.height / map->height.value),
                         view};
    painter->paint_ground(cr, map, filling, {.lettering = 0.75});
  });
  canvas->SetName("thumbnail");
  canvas->SetMinSize(size);
  canvas->DisableFocusFromKeyboard();
  return canvas;
}

}  // namespace kriegsspiel::console
