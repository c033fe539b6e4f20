#include "umpire/editor/import/view/crop_view.hpp"

#include <fmt/core.h>
#include <pango/pangocairo.h>
#include <wx/cursor.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/editor/import/request.hpp"

namespace kriegsspiel::editor {
namespace {

using console::Tone;

/// In pixels.
constexpr double grip = 8;

void use(cairo_t* cr, Tone tone, double alpha = 1) {
  const Colour colour = console::colour_of(tone);
  cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, alpha);
}

/// Centred on `at`, and on a plate if it has a colour for one.
void write(cairo_t* cr, const std::string& text, const char* font, Pixel at, Tone ink,
           std::optional<Tone> plate = {}) {
  PangoLayout* layout = pango_cairo_create_layout(cr);
  PangoFontDescription* description = pango_font_description_from_string(font);
  pango_layout_set_font_description(layout, description);
  pango_font_description_free(description);
  pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
  pango_layout_set_text(layout, text.c_str(), -1);
  int width = 0;
  int height = 0;
  pango_layout_get_pixel_size(layout, &width, &height);
  const Pixel corner{std::round(at.x - width / 2.0), std::round(at.y - height / 2.0)};
  if (plate) {
    use(cr, *plate);
    cairo_rectangle(cr, corner.x - 8, corner.y - 3, width + 16, height + 6);
    cairo_fill(cr);
  }
  use(cr, ink);
  cairo_move_to(cr, corner.x, corner.y);
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
  g_object_unref(layout);
}

wxStockCursor cursor_for(const CropDrag& drag) {
  const bool across = drag.west || drag.east;
  const bool up = drag.south || drag.north;
  if (drag.is_new) return wxCURSOR_CROSS;
  if (across && up) return wxCURSOR_SIZING;
  return across ? wxCURSOR_SIZEWE : up ? wxCURSOR_SIZENS : wxCURSOR_HAND;
}

}  // namespace

std::string size_in_km(const Extent& box) {
  return fmt::format("{:.1f} × {:.1f} km", (box.north_east.x - box.south_west.x) / 1000,
                     (box.north_east.y - box.south_west.y) / 1000);
}

CropView::CropView(wxWindow* parent, std::function<void()> cropped)
    : CairoCanvas(parent, [this](cairo_t* cr, PixelSize view) { paint(cr, view); }),
      cropped_(std::move(cropped)) {
  SetName("import-preview");
  DisableFocusFromKeyboard();
  steer_with({.pan =
                  [this](double dx, double dy) {
                    if (map_) steered_ = panned(camera(), dx, dy, *map_);
                    Refresh();
                  },
              .zoom =
                  [this](double factor, Pixel fixed) {
                    if (map_) steered_ = zoomed(camera(), factor, fixed, *map_);
                    Refresh();
                  },
              .begins_pan = [](const wxMouseEvent& press) { return !press.LeftDown(); }});
  Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& event) {
    event.Skip();
    if (!map_ || drag_) return;
    drag_ = drag_from(event);
    box_before_ = box_;
    CaptureMouse();
  });
  Bind(wxEVT_MOTION, [this](wxMouseEvent& event) {
    event.Skip();
    follow(event);
  });
  Bind(wxEVT_LEFT_UP, [this](wxMouseEvent& event) {
    follow(event);
    let_go();
  });
  Bind(wxEVT_MOUSE_CAPTURE_LOST, [this](wxMouseCaptureLostEvent&) { let_go(); });
}

void CropView::show(std::shared_ptr<const Map> map, bool same_ground) {
  if (!same_ground) {
    let_go();
    box_.reset();
    steered_.reset();
  }
  map_ = std::move(map);
  Refresh();
}

void CropView::keep_all() {
  box_.reset();
  steered_.reset();
  Refresh();
  cropped_();
}

Camera CropView::camera() const {
  if (!steered_) return camera_on(*map_, size());
  return {steered_->centre, steered_->pixels_per_unit, size()};
}

CropDrag CropView::drag_from(const wxMouseEvent& event) const {
  return {box_, to_point(pixel_of(event), camera()), Length(grip / camera().pixels_per_unit), *map_};
}

void CropView::follow(const wxMouseEvent& event) {
  if (!map_) return;
  if (!drag_) {
    SetCursor(cursor_for(drag_from(event)));
    return;
  }
  box_ = drag_->box_at(to_point(pixel_of(event), camera()));
  Refresh();
}

void CropView::let_go() {
  if (HasCapture()) ReleaseMouse();
  if (!std::exchange(drag_, std::nullopt)) return;
  // A mere click changes nothing.
  const double least = std::max(2 * shortest_side.value, grip / camera().pixels_per_unit);
  if (box_ &&
      std::min(box_->north_east.x - box_->south_west.x, box_->north_east.y - box_->south_west.y) < least)
    box_ = box_before_;
  Refresh();
  cropped_();
}

void CropView::paint(cairo_t* cr, PixelSize view) {
  if (map_) {
    const Style style{.lettering = 0.85};
    painter_.paint_ground(cr, map_, camera(), style);
    if (box_) paint_box(cr, *box_);
    painter_.paint_margins(cr, *map_, camera(), style);
    return;
  }
  use(cr, Tone::panel);
  cairo_paint(cr);
  use(cr, Tone::rule);
  const double dash = 9;
  cairo_set_dash(cr, &dash, 1, 0);
  cairo_rectangle(cr, 30, 30, view.width - 60, view.height - 60);
  cairo_stroke(cr);
  const Pixel middle{view.width / 2.0, view.height / 2.0};
  write(cr, tr("Drop the downloaded files here"), "Linux Libertine O Bold 26px", {middle.x, middle.y - 36},
        Tone::ink);
  write(cr,
        tr("Roads, woods, villages, rivers and names come from OpenStreetMap,\nand the hills from tiles of "
           "heights. Either alone makes a map."),
        "Sans 14px", {middle.x, middle.y + 16}, Tone::faint);
}

void CropView::paint_box(cairo_t* cr, const Extent& box) const {
  const Camera view = camera();
  const Pixel first = to_pixel({box.south_west.x, box.north_east.y}, view);
  const Pixel last = to_pixel({box.north_east.x, box.south_west.y}, view);
  const auto trace = [&] {
    cairo_rectangle(cr, std::round(first.x), std::round(first.y), std::round(last.x) - std::round(first.x),
                    std::round(last.y) - std::round(first.y));
  };
  cairo_save(cr);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle(cr, 0, 0, view.size.width, view.size.height);
  trace();
  use(cr, Tone::panel, 0.62);
  cairo_fill(cr);
  cairo_set_line_width(cr, 2);
  use(cr, Tone::accent);
  trace();
  cairo_stroke(cr);
  for (const int handle : {0, 1, 2, 3, 5, 6, 7, 8}) {
    const int column = handle % 3;
    const int row = handle / 3;
    cairo_rectangle(cr, std::round(std::lerp(first.x, last.x, column / 2.0)) - 4,
                    std::round(std::lerp(first.y, last.y, row / 2.0)) - 4, 8, 8);
    use(cr, Tone::white);
    cairo_fill_preserve(cr);
    use(cr, Tone::accent);
    cairo_stroke(cr);
  }
  write(cr, size_in_km(box), "Sans Bold 13px",
        {(first.x + last.x) / 2, first.y > 60 ? first.y - 20 : std::max(first.y, 20.0) + 22}, Tone::white,
        Tone::accent);
  cairo_restore(cr);
}

std::vector<console::Landmark> CropView::landmarks() const {
  if (!map_) return {};
  const Camera view = camera();
  return {{"import-camera", wxRect(GetSize()),
           fmt::format("{} {} {}", view.centre.x, view.centre.y,
                       view.pixels_per_unit * GetContentScaleFactor())}};
}

}  // namespace kriegsspiel::editor
