#include "umpire/console/start/thumbnail.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <tuple>
#include <utility>

#include "displays/drawing/map_painter.hpp"
#include "displays/player/cairo_canvas.hpp"
#include "umpire/console/widgets/look.hpp"

namespace kriegsspiel::console {
namespace {

using SharedSurface = std::shared_ptr<cairo_surface_t>;

std::shared_ptr<const Map> ground_for_all_eyes(const BundledScenario& scenario) {
  if (std::ranges::count(scenario.rules, "exploration") == 0) return scenario.map;
  auto blank = std::make_shared<Map>();
  blank->scale = scenario.map->scale;
  blank->width = scenario.map->width;
  blank->height = scenario.map->height;
  blank->chosen_look = scenario.map->chosen_look;
  return blank;
}

SharedSurface drawn_ground(const std::shared_ptr<const Map>& map, double closer, PixelSize view,
                           double scale) {
  const auto pixels = [&](int length) { return static_cast<int>(std::ceil(length * scale)); };
  SharedSurface image(cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels(view.width), pixels(view.height)),
                      cairo_surface_destroy);
  cairo_surface_set_device_scale(image.get(), scale, scale);
  const std::shared_ptr<cairo_t> cr(cairo_create(image.get()), cairo_destroy);
  const Camera filling{{map->width.value / 2, map->height.value / 2},
                       closer * std::max(view.width / map->width.value, view.height / map->height.value),
                       view};
  MapPainter().paint_ground(cr.get(), map, filling, {.lettering = 0.75});
  return image;
}

class Thumbnail : public CairoCanvas {
 public:
  Thumbnail(wxWindow* parent, Sideline& sideline, std::shared_ptr<const Map> map, double closer)
      : CairoCanvas(parent, [this](cairo_t* cr, PixelSize view) { paint(cr, view); }),
        sideline_(sideline),
        map_(std::move(map)),
        closer_(closer) {}

 private:
  void paint(cairo_t* cr, PixelSize view) {
    const Colour paper = colour_of(Tone::paper);
    cairo_set_source_rgb(cr, paper.red, paper.green, paper.blue);
    cairo_paint(cr);
    if (image_) {
      cairo_set_source_surface(cr, image_.get(), 0, 0);
      cairo_paint(cr);
    }
    double scale = 1;
    cairo_surface_get_device_scale(cairo_get_target(cr), &scale, &scale);
    const std::tuple wanted(view.width, view.height, scale);
    if (std::exchange(asked_for_, wanted) == wanted) return;
    sideline_.add(*this, [this, map = map_, closer = closer_, view, scale] {
      return [this, image = drawn_ground(map, closer, view, scale)] {
        image_ = image;
        Refresh();
      };
    });
  }

  Sideline& sideline_;
  std::shared_ptr<const Map> map_;
  double closer_;
  /// Width, height and scale.
  std::tuple<int, int, double> asked_for_;
  SharedSurface image_;
};

}  // namespace

wxWindow* make_thumbnail(wxWindow* parent, Sideline& sideline, const BundledScenario& scenario, wxSize size,
                         int earlier_views) {
  auto* canvas = new Thumbnail(parent, sideline, ground_for_all_eyes(scenario), 1 + 0.8 * earlier_views);
  canvas->SetName(to_wx("thumbnail/" + short_name(scenario.file)));
  canvas->SetMinSize(size);
  canvas->DisableFocusFromKeyboard();
  return canvas;
}

}  // namespace kriegsspiel::console
