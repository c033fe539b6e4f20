#include "displays/drawing/ink/pen.hpp"

#include "displays/drawing/ink/burin.hpp"
#include "displays/drawing/ink/lanes.hpp"
#include "displays/drawing/ink/open_image.hpp"

namespace kriegsspiel::drawing {
namespace {

double device_scale(cairo_t* cr) {
  double x = 1;
  double y = 1;
  cairo_surface_get_device_scale(cairo_get_group_target(cr), &x, &y);
  return x;
}

void dip(cairo_t* cr, Colour colour) {
  cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, colour.alpha);
}

/// All of the image that is not clear.
PixelRange inked_part(cairo_surface_t* image) {
  const OpenImage open(Context(cairo_create(image)).get());
  PixelRange inked{open.clip().right, open.clip().bottom, 0, 0};
  for (int y = 0; y < open.clip().bottom; ++y) {
    const auto [left, right] = open.inked_columns(y);
    if (left < right)
      inked = {std::min(inked.left, left), std::min(inked.top, y), std::max(inked.right, right), y + 1};
  }
  return inked.empty() ? PixelRange{0, 0, 1, 1} : inked;
}

}  // namespace

FreshPen::FreshPen(cairo_t* cr) : cr_(cr) {
  cairo_save(cr);
  cairo_new_path(cr);
  cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
  cairo_set_tolerance(cr, 0.2);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
}

FreshPen::FreshPen(cairo_t* cr, const Box& clip) : FreshPen(cr) {
  trace_box(cr, clip);
  cairo_clip(cr);
}

FreshPen::FreshPen(cairo_t* cr, Pixel origin, double angle) : FreshPen(cr) {
  cairo_translate(cr, origin.x, origin.y);
  cairo_rotate(cr, angle);
}

std::uint32_t packed(Colour colour) {
  const auto byte = [&](double share) {
    return static_cast<std::uint32_t>(std::lrint(std::clamp(share * colour.alpha, 0.0, 1.0) * 255));
  };
  return byte(1) << 24 | byte(colour.red) << 16 | byte(colour.green) << 8 | byte(colour.blue);
}

void use_quick_ends(cairo_t* cr) {
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
}

void trace(cairo_t* cr, const std::vector<Pixel>& line) {
  cairo_new_sub_path(cr);
  for (const Pixel& pixel : line) cairo_line_to(cr, pixel.x, pixel.y);
}

void trace_polygon(cairo_t* cr, const std::vector<Pixel>& corners) {
  trace(cr, corners);
  cairo_close_path(cr);
}

void trace_box(cairo_t* cr, const Box& box) {
  cairo_rectangle(cr, box.left, box.top, box.width(), box.height());
}

void trace_circle(cairo_t* cr, Pixel centre, double radius) {
  cairo_new_sub_path(cr);
  cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * std::numbers::pi);
  cairo_close_path(cr);
}

void fill_and_keep(cairo_t* cr, Colour colour) {
  if (colour.alpha <= 0 || engrave_fill(cr, colour)) return;
  dip(cr, colour);
  cairo_fill_preserve(cr);
}

void stroke_and_keep(cairo_t* cr, Colour colour, double width, std::initializer_list<double> dashes) {
  if (colour.alpha <= 0 || engrave_stroke(cr, colour, width, dashes)) return;
  dip(cr, colour);
  cairo_set_line_width(cr, width);
  cairo_set_dash(cr, dashes.begin(), static_cast<int>(dashes.size()), 0);
  cairo_stroke_preserve(cr);
}

void fill(cairo_t* cr, Colour colour) {
  fill_and_keep(cr, colour);
  cairo_new_path(cr);
}

void stroke(cairo_t* cr, Colour colour, double width, std::initializer_list<double> dashes) {
  stroke_and_keep(cr, colour, width, dashes);
  cairo_new_path(cr);
}

std::optional<double> raster_scale(cairo_t* cr) {
  const cairo_surface_type_t type = cairo_surface_get_type(cairo_get_target(cr));
  if (type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_SVG || type == CAIRO_SURFACE_TYPE_PS) {
    return std::nullopt;
  }
  cairo_matrix_t matrix;
  cairo_get_matrix(cr, &matrix);
  const bool upright = matrix.xy == 0 && matrix.yx == 0 && matrix.xx > 0;
  if (!upright || std::abs(matrix.yy / matrix.xx - 1) > 1e-4) return std::nullopt;
  return matrix.xx * device_scale(cr);
}

DevicePixels::DevicePixels(cairo_t* cr, Pixel origin) : pen_(cr), cr_(cr) {
  const double scale = device_scale(cr);
  cairo_user_to_device(cr, &origin.x, &origin.y);
  cairo_identity_matrix(cr);
  cairo_scale(cr, 1 / scale, 1 / scale);
  cairo_translate(cr, nearest_pixel(origin.x * scale), nearest_pixel(origin.y * scale));
}

void DevicePixels::copy(cairo_surface_t* image, double x, double y) const {
  cairo_set_source_surface(cr_, image, x, y);
  cairo_pattern_set_filter(cairo_get_source(cr_), CAIRO_FILTER_NEAREST);
  cairo_paint(cr_);
}

Sprite::Sprite(const Box& extent, double scale, const std::function<void(cairo_t*)>& draw)
    : corner_{std::floor(extent.left * scale), std::floor(extent.top * scale)},
      image_(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, static_cast<int>(extent.width() * scale) + 2,
                                        static_cast<int>(extent.height() * scale) + 2)) {
  {
    const Context cr(cairo_create(image_.get()));
    const FreshPen pen(cr.get(), corner_ * -1, 0);
    cairo_scale(cr.get(), scale, scale);
    draw(cr.get());
  }
  const PixelRange inked = inked_part(image_.get());
  Surface trimmed(cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, (inked.right - inked.left + lanes - 1) / lanes * lanes, inked.bottom - inked.top));
  OpenImage(Context(cairo_create(trimmed.get())).get()).lay(image_.get(), -inked.left, -inked.top);
  corner_ = corner_ + Pixel{1.0 * inked.left, 1.0 * inked.top};
  image_ = std::move(trimmed);
}

void Sprite::stamp(cairo_t* cr, Pixel at) const {
  if (const OpenImage image(cr); image && cairo_get_operator(cr) == CAIRO_OPERATOR_OVER) {
    const Pixel origin = image.to_image(at);
    constexpr double far_off = 1e6;
    if (std::abs(origin.x) < far_off && std::abs(origin.y) < far_off) {
      image.lay(image_.get(), static_cast<int>(nearest_pixel(origin.x) + corner_.x),
                static_cast<int>(nearest_pixel(origin.y) + corner_.y));
    }
    return;
  }
  DevicePixels(cr, at).copy(image_.get(), corner_.x, corner_.y);
}

void paint_raster(cairo_t* cr, const Raster& raster, const Box& box) {
  if (raster.pixels.empty() || box.width() <= 0 || box.height() <= 0) return;
  // Cairo only reads a source, but has no way to say so.
  auto* bytes = reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(raster.pixels.data()));
  const Surface image(
      cairo_image_surface_create_for_data(bytes, raster.opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
                                          raster.columns, raster.rows, raster.columns * 4));
  {
    const FreshPen pen(cr);
    trace_box(cr, box);
    if (raster_scale(cr)) cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    cairo_translate(cr, box.left, box.top);
    cairo_scale(cr, box.width() / raster.columns, box.height() / raster.rows);
    cairo_set_source_surface(cr, image.get(), 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    // SVG has no padding, and would make Cairo turn the whole page into an image.
    if (raster_scale(cr)) cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_fill(cr);
  }
  // A document that is still to be written takes its own copy now.
  cairo_surface_finish(image.get());
}

}  // namespace kriegsspiel::drawing
