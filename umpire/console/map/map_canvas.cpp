#include "umpire/console/map/map_canvas.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "umpire/console/map/crowding.hpp"
#include "umpire/console/map/overlays.hpp"

namespace kriegsspiel::console {

MapCanvas::MapCanvas(wxWindow* parent) : CairoCanvas(parent, [this](cairo_t* cr, PixelSize) { paint(cr); }) {
  SetName("map");
  // Otherwise Windows takes the arrow keys to move the focus.
  SetWindowStyle(GetWindowStyle() | wxWANTS_CHARS);
  Bind(wxEVT_TIMER, [this](wxTimerEvent&) { Refresh(); });
}

Camera MapCanvas::camera() const {
  const PixelSize view{std::max(size().width, 1), std::max(size().height, 1)};
  if (!camera_) return camera_round(framed_, map(), view);
  return {camera_->centre, camera_->pixels_per_unit, view};
}

void MapCanvas::set_camera(std::optional<Camera> camera) {
  camera_ = camera;
  Refresh();
}

void MapCanvas::fit(Polyline places) {
  framed_ = std::move(places);
  set_camera(std::nullopt);
}

void MapCanvas::pan(double dx, double dy) { set_camera(panned(camera(), dx, dy, map())); }

void MapCanvas::zoom(double factor, std::optional<Pixel> fixed) {
  set_camera(zoomed(camera(), factor, fixed.value_or(to_pixel(camera().centre, camera())), map()));
}

void MapCanvas::bring_into_view(Point point) {
  constexpr int margin = 10;
  const Pixel at = to_pixel(point, camera());
  const double dx = std::round(size().width / 2.0 - at.x);
  const double dy = std::round(size().height / 2.0 - at.y);
  if ((camera_ || !framed_.empty()) &&
      (std::abs(dx) > size().width / 2.0 - margin || std::abs(dy) > size().height / 2.0 - margin)) {
    pan(dx, dy);
  }
}

void MapCanvas::point_out(Point point) {
  constexpr int milliseconds = 1500;
  bring_into_view(point);
  pointed_out_ = point;
  pointing_.StartOnce(milliseconds);
  Refresh();
}

void MapCanvas::set_style(const Style& style) {
  style_ = style;
  Refresh();
}

void MapCanvas::paint_pointing(cairo_t* cr) const {
  if (pointing_.IsRunning()) paint_spotlight(cr, to_pixel(pointed_out_, camera()));
}

Landmark MapCanvas::camera_landmark() const {
  const Camera view = camera();
  return {"camera", wxRect(GetSize()),
          fmt::format("{} {} {}", view.centre.x, view.centre.y, view.pixels_per_unit * GetDPIScaleFactor())};
}

}  // namespace kriegsspiel::console
