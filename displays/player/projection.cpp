#include "displays/player/projection.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "displays/drawing/sheet.hpp"
#include "maps/text/language.hpp"

namespace kriegsspiel {
namespace {

/// Where a sheet lies on a canvas of other proportions.
struct Fit {
  Pixel corner;
  double scale = 1;

  Fit(PixelSize sheet, PixelSize canvas)
      : scale(std::min(1.0 * canvas.width / sheet.width, 1.0 * canvas.height / sheet.height)) {
    corner = {std::round((canvas.width - sheet.width * scale) / 2),
              std::round((canvas.height - sheet.height * scale) / 2)};
  }
};

template <class Paint>
std::shared_ptr<cairo_surface_t> painted(PixelSize size, Paint paint) {
  std::shared_ptr<cairo_surface_t> surface(
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.width, size.height), cairo_surface_destroy);
  cairo_t* cr = cairo_create(surface.get());
  paint(cr);
  cairo_destroy(cr);
  return surface;
}

PixelSize size_of(cairo_surface_t* surface) {
  return {cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface)};
}

/// Bilinear filtering is ten times quicker than Cairo's best, and as good down to half the size.
void stretch(cairo_t* cr, cairo_surface_t* source, double width, double height) {
  const PixelSize size = size_of(source);
  cairo_rectangle(cr, 0, 0, width, height);
  cairo_scale(cr, width / size.width, height / size.height);
  cairo_set_source_surface(cr, source, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_fill(cr);
}

bool same_ground(const Map& a, const Map& b) {
  return a.name == b.name && a.width == b.width && a.height == b.height;
}

}  // namespace

Projection::Projection(Picture picture, const Style& style, bool curtained)
    : picture_(std::move(picture)), style_(style), curtained_(curtained) {}

void Projection::show(Picture picture) {
  if (picture == picture_) return;
  if (!same_ground(*picture.chart, *picture_.chart)) steered_.reset();
  picture_ = std::move(picture);
  changed();
}

void Projection::exhibit(Exhibit exhibit) {
  if (!exhibit && !exhibit_) return;
  exhibit_ = std::move(exhibit);
  changed();
}

void Projection::set_style(const Style& style) {
  if (std::exchange(style_, style) != style) changed();
}

void Projection::set_curtain(bool down) {
  if (std::exchange(curtained_, down) == down) return;
  changed();
  // Whatever the program does next, the curtain must not wait for it.
  for (const auto& viewer : viewers_) viewer->Update();
}

void Projection::set_called(bool called) {
  if (std::exchange(called_, called) != called) changed();
}

void Projection::set_countdown(const std::string& words) {
  if (std::exchange(countdown_, words) == words) return;
  refresh_viewers();
  for (const auto& viewer : viewers_) viewer->Update();
}

void Projection::resize(PixelSize size) {
  if (std::exchange(size_, size) == size) return;
  if (steered_) steered_->size = map_area(size_);
  changed();
}

Camera Projection::camera() const {
  return steered_ ? *steered_ : camera_on(*picture_.chart, map_area(size_));
}

void Projection::steer(std::optional<Camera> camera) {
  if (curtained_ || camera == steered_) return;
  steered_ = camera;
  changed();
}

void Projection::steer_from(CairoCanvas& canvas, const std::shared_ptr<Projection>& projection) {
  const auto pan = [&canvas, projection](double dx, double dy) {
    const Fit fit(projection->size_, canvas.size());
    projection->steer(panned(projection->camera(), std::round(dx / fit.scale), std::round(dy / fit.scale),
                             *projection->picture_.chart));
  };
  const auto zoom = [&canvas, projection](double factor, Pixel fixed) {
    const Fit fit(projection->size_, canvas.size());
    const Pixel on_sheet{(fixed.x - fit.corner.x) / fit.scale, (fixed.y - fit.corner.y) / fit.scale};
    projection->steer(zoomed(projection->camera(), factor, on_sheet, *projection->picture_.chart));
  };
  canvas.steer_with({.pan = pan, .zoom = zoom});
  canvas.Bind(wxEVT_LEFT_DCLICK, [projection](wxMouseEvent&) { projection->steer(std::nullopt); });
}

void Projection::add_viewer(wxWindow& window) { viewers_.emplace_back(&window); }

void Projection::changed() {
  sheets_.clear();
  refresh_viewers();
}

void Projection::refresh_viewers() {
  std::erase_if(viewers_, [](const auto& viewer) { return !viewer; });
  for (const auto& viewer : viewers_) viewer->Refresh(false);
}

cairo_surface_t* Projection::sheet_for(double width) {
  if (sheets_.empty()) {
    sheets_.push_back(painted(size_, [&](cairo_t* cr) {
      if (curtained_) {
        paint_curtain(cr, size_, picture_.title,
                      called_ ? tr("may look next. Everybody else, please look away")
                              : tr("Please wait for the umpire"));
      } else if (exhibit_) {
        exhibit_(cr, size_);
      } else {
        paint_sheet(cr, painter_, picture_, size_, camera(), style_);
      }
    }));
  }
  for (std::size_t level = 0;; ++level) {
    cairo_surface_t* sheet = sheets_[level].get();
    const PixelSize half{size_of(sheet).width / 2, size_of(sheet).height / 2};
    if (half.width < width || half.height == 0) return sheet;
    if (level + 1 == sheets_.size()) {
      sheets_.push_back(painted(half, [&](cairo_t* cr) { stretch(cr, sheet, half.width, half.height); }));
    }
  }
}

void Projection::paint(cairo_t* cr, PixelSize canvas) {
  const Fit fit(size_, canvas);
  double density = 1;
  cairo_surface_get_device_scale(cairo_get_group_target(cr), &density, &density);
  cairo_set_source_rgb(cr, 0, 0, 0);
  cairo_paint(cr);
  cairo_translate(cr, fit.corner.x, fit.corner.y);
  const double width = size_.width * fit.scale;
  cairo_save(cr);
  stretch(cr, sheet_for(width * density), width, size_.height * fit.scale);
  cairo_restore(cr);
  if (countdown_.empty()) return;
  cairo_scale(cr, fit.scale, fit.scale);
  paint_countdown(cr, size_, curtained_ ? size_.width : map_area(size_).width, countdown_);
}

}  // namespace kriegsspiel
