#include "umpire/console/start/thumbnail.hpp"

#include <algorithm>
#include <utility>

#include "displays/drawing/map_painter.hpp"
#include "displays/player/cairo_canvas.hpp"

namespace kriegsspiel::console {

wxWindow* make_thumbnail(wxWindow* parent, std::shared_ptr<const Map> map, wxSize size) {
  auto* canvas = new CairoCanvas(
      parent, [map = std::move(map), painter = std::make_shared<MapPainter>()](cairo_t* cr, PixelSize view) {
        const Camera filling{{map->width.value / 2, map->height.value / 2},
                             std::max(view.width / map->width.value, view.height / map->height.value),
                             view};
        painter->paint_ground(cr, map, filling, {.lettering = 0.85});
      });
  canvas->SetName("thumbnail");
  canvas->SetMinSize(parent->FromDIP(size));
  canvas->DisableFocusFromKeyboard();
  return canvas;
}

}  // namespace kriegsspiel::console
