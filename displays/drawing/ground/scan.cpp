#include "displays/drawing/ground/scan.hpp"

#include "maps/scans/image_file.hpp"

namespace kriegsspiel::drawing {
namespace {

std::vector<Pixel> outline_of(const Image& image, double zoom) {
  const Pixel right = on_plate(image.top_right, zoom);
  const Pixel bottom = on_plate(image.bottom_left, zoom);
  const Pixel corner = on_plate(image.top_left, zoom);
  return {corner, right, right + bottom - corner, bottom};
}

/// The pixels of a level that reach the patch, with a rim for smoothing.
PixelWindow window_on(const Box& patch, double zoom, const ScanPlacement& level, const PixelWindow& whole) {
  std::optional<Box> seen;
  for (const double x : {patch.left, patch.right}) {
    for (const double y : {patch.top, patch.bottom}) {
      const auto [column, row] = to_scan({x / zoom, -y / zoom}, level);
      seen = seen.value_or(Box::round({column, row}, 0, 0)).with({column, row});
    }
  }
  const Box part = seen->grown(3).within(Box::of({whole.right, whole.bottom}));
  return {static_cast<int>(part.left), static_cast<int>(part.top), static_cast<int>(part.right),
          static_cast<int>(part.bottom)};
}

void fade_into(Colour paper, double share, std::vector<std::uint32_t>& pixels) {
  const std::uint32_t veil = packed(faded(paper, share));
  const auto kept = static_cast<std::uint32_t>((1 - share) * 256);
  for (std::uint32_t& pixel : pixels) {
    const std::uint32_t alpha = pixel >> 24;
    const auto channel = [&](int shift) {
      return std::min(alpha, ((pixel >> shift & 255) * kept + (veil >> shift & 255) * (alpha + 1)) >> 8)
             << shift;
    };
    pixel = alpha << 24 | channel(16) | channel(8) | channel(0);
  }
}

/// A PDF or SVG takes this in place of the pixels, and is a tenth of the size.
void attach_jpeg(cairo_surface_t* surface, const std::vector<std::uint32_t>& pixels,
                 const PixelWindow& window) {
  auto jpeg = std::make_unique<std::string>(
      encode_jpeg({.columns = window.columns(), .rows = window.rows()}, 85, [&](const auto& add) {
        for (std::size_t at = 0; at < pixels.size(); at += window.columns())
          add(PixelRow(pixels).subspan(at, window.columns()));
      }));
  const cairo_status_t status = cairo_surface_set_mime_data(
      surface, CAIRO_MIME_TYPE_JPEG, reinterpret_cast<const unsigned char*>(jpeg->data()), jpeg->size(),
      [](void* bytes) { delete static_cast<std::string*>(bytes); }, jpeg.get());
  if (status == CAIRO_STATUS_SUCCESS) static_cast<void>(jpeg.release());
}

}  // namespace

Scan::Scan(Image image) : image_(std::move(image)), bounds_(Box::round(on_plate(image_.top_left, 1), 0, 0)) {
  for (const Pixel corner : outline_of(image_, 1)) bounds_ = bounds_.with(corner);
}

bool Scan::is_readable() const { return image_.file->is_readable(); }

void Scan::paint(cairo_t* cr, double zoom, const Box& patch, Colour paper) const {
  const Box whole = bounds(zoom);
  if (!whole.meets(patch) || whole.width() < 1 || whole.height() < 1 || !is_readable()) return;
  const ImageFile& file = *image_.file;
  const std::optional<double> scale = raster_scale(cr);
  constexpr double print_scale = 2;
  ScanPlacement lying = stored_placement_of(image_);
  int level = 0;
  for (; level + 1 < file.levels() && 2 * lying.pixel().value * zoom * scale.value_or(print_scale) <= 1.25;
       ++level) {
    lying.right = {2 * lying.right.x, 2 * lying.right.y};
    lying.down = {2 * lying.down.x, 2 * lying.down.y};
  }
  const PixelWindow window = window_on(patch, zoom, lying, file.whole(level));
  if (window.columns() <= 0 || window.rows() <= 0) return;

  std::vector<std::uint32_t> pixels = file.pixels(level, window);
  if (image_.replaces_drawing && image_.fade > 0) fade_into(paper, image_.fade, pixels);
  const Surface surface(
      cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(pixels.data()),
                                          file.is_opaque() ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
                                          window.columns(), window.rows(), window.columns() * 4));
  if (!scale && file.is_opaque()) attach_jpeg(surface.get(), pixels, window);
  {
    const FreshPen pen(cr, patch.grown(1));
    // Only a slanting edge needs smoothing, which is slower.
    if (scale && lying.right.x * lying.right.y == 0) cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    trace_polygon(cr, outline_of(image_, zoom));
    cairo_clip(cr);
    const Pixel right = on_plate(lying.right, zoom);
    const Pixel down = on_plate(lying.down, zoom);
    const Pixel corner = on_plate(to_point({1.0 * window.left, 1.0 * window.top}, lying), zoom);
    const cairo_matrix_t matrix{right.x, right.y, down.x, down.y, corner.x, corner.y};
    const double strength = image_.replaces_drawing ? 1 : 1 - image_.fade;
    // In an SVG, Cairo fades an image through a mask that ends after as many of its pixels as the page has.
    const bool grouped = !scale && strength < 1;
    if (grouped) cairo_push_group(cr);
    cairo_transform(cr, &matrix);
    cairo_set_source_surface(cr, surface.get(), 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    // SVG has no padding, and would make Cairo turn the whole page into an image.
    if (scale) cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    if (grouped) {
      cairo_paint(cr);
      cairo_pop_group_to_source(cr);
    }
    cairo_paint_with_alpha(cr, strength);
  }
  // A document that is still to be written takes its own copy now.
  cairo_surface_finish(surface.get());
}

}  // namespace kriegsspiel::drawing
