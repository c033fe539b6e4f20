#include "displays/drawing/ground/scan.hpp"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "maps/scans/image_file.hpp"

namespace kriegsspiel::drawing {
namespace {

/// The caller owns the result, which is null for an unreadable file.
GdkPixbuf* decoded(const std::string& bytes) {
  GInputStream* stream =
      g_memory_input_stream_new_from_data(bytes.data(), static_cast<gssize>(bytes.size()), nullptr);
  GdkPixbuf* stored = gdk_pixbuf_new_from_stream(stream, nullptr, nullptr);
  g_object_unref(stream);
  if (stored == nullptr) return nullptr;
  GdkPixbuf* upright = gdk_pixbuf_apply_embedded_orientation(stored);
  g_object_unref(stored);
  return upright;
}

}  // namespace

struct Scan::Reduction {
  std::unique_ptr<GdkPixbuf, void (*)(gpointer)> pixbuf;
  int columns;
  int rows;

  explicit Reduction(GdkPixbuf* owned)
      : pixbuf(owned, g_object_unref),
        columns(gdk_pixbuf_get_width(owned)),
        rows(gdk_pixbuf_get_height(owned)) {}

  Raster part(int left, int top, int right, int bottom) const {
    const int channels = gdk_pixbuf_get_n_channels(pixbuf.get());
    const std::ptrdiff_t stride = gdk_pixbuf_get_rowstride(pixbuf.get());
    const guint8* bytes = gdk_pixbuf_read_pixels(pixbuf.get());
    Raster raster{right - left, bottom - top, channels == 3};
    raster.pixels.reserve(static_cast<std::size_t>(raster.columns) * raster.rows);
    for (int row = top; row < bottom; ++row) {
      for (int column = left; column < right; ++column) {
        const guint8* pixel = bytes + row * stride + column * channels;
        const std::uint32_t alpha = raster.opaque ? 255 : pixel[3];
        raster.pixels.push_back(alpha << 24 | pixel[0] * alpha / 255 << 16 | pixel[1] * alpha / 255 << 8 |
                                pixel[2] * alpha / 255);
      }
    }
    return raster;
  }
};

Scan::Scan(const Image& image)
    : bounds_(Box::spanning(on_plate(image.bottom_left, 1), on_plate(image.top_right, 1))),
      replaces_drawing_(image.replaces_drawing) {
  for (GdkPixbuf* next = decoded(image.file->bytes()); next != nullptr;) {
    const Reduction& last = *reductions_.emplace_back(std::make_shared<Reduction>(next));
    if (std::min(last.columns, last.rows) < 128) break;
    next = gdk_pixbuf_scale_simple(next, last.columns / 2, last.rows / 2, GDK_INTERP_BILINEAR);
  }
}

void Scan::paint(cairo_t* cr, double zoom, const Box& patch) const {
  const Box whole = bounds(zoom);
  if (!is_readable() || !whole.meets(patch) || whole.width() < 1 || whole.height() < 1) return;
  constexpr double print_scale = 2;
  const double wanted = whole.width() * raster_scale(cr).value_or(print_scale);
  std::size_t level = 0;
  while (level + 1 < reductions_.size() && reductions_[level + 1]->columns >= wanted * 0.8) ++level;
  const Reduction& image = *reductions_[level];

  const Pixel dot{whole.width() / image.columns, whole.height() / image.rows};
  const auto index = [](double dots, int most) {
    return static_cast<int>(std::clamp(dots, 0.0, 1.0 * most));
  };
  const int left = index((patch.left - whole.left) / dot.x - 2, image.columns);
  const int right = index((patch.right - whole.left) / dot.x + 3, image.columns);
  const int top = index((patch.top - whole.top) / dot.y - 2, image.rows);
  const int bottom = index((patch.bottom - whole.top) / dot.y + 3, image.rows);
  paint_raster(
      cr, image.part(left, top, right, bottom),
      Box{left * dot.x, top * dot.y, right * dot.x, bottom * dot.y}.shifted({whole.left, whole.top}));
}

}  // namespace kriegsspiel::drawing
