#include "displays/drawing/ink/open_image.hpp"

#include <optional>

#include "displays/drawing/ink/lanes.hpp"

namespace kriegsspiel::drawing {
namespace {

/// In the device's coordinates.
std::optional<Box> only_clip(cairo_t* cr, const cairo_matrix_t& matrix) {
  cairo_identity_matrix(cr);
  cairo_rectangle_list_t* list = cairo_copy_clip_rectangle_list(cr);
  cairo_set_matrix(cr, &matrix);
  std::optional<Box> clip;
  if (list->status == CAIRO_STATUS_SUCCESS && list->num_rectangles == 1) {
    const cairo_rectangle_t& only = *list->rectangles;
    clip = {only.x, only.y, only.x + only.width, only.y + only.height};
  }
  cairo_rectangle_list_destroy(list);
  return clip;
}

}  // namespace

OpenImage::OpenImage(cairo_t* cr) : surface_(cairo_get_group_target(cr)) {
  if (cairo_surface_get_type(surface_) != CAIRO_SURFACE_TYPE_IMAGE) return;
  const cairo_format_t format = cairo_image_surface_get_format(surface_);
  if (format != CAIRO_FORMAT_RGB24 && format != CAIRO_FORMAT_ARGB32) return;
  cairo_get_matrix(cr, &matrix_);
  const std::optional<Box> clip = only_clip(cr, matrix_);
  if (!clip) return;

  cairo_matrix_t device{};
  cairo_surface_get_device_scale(surface_, &device.xx, &device.yy);
  cairo_surface_get_device_offset(surface_, &device.x0, &device.y0);
  cairo_matrix_multiply(&matrix_, &matrix_, &device);
  const auto within = [](double pixels, int most) {
    return static_cast<int>(std::clamp(pixels + 0.5, 0.0, 1.0 * most));
  };
  const int width = cairo_image_surface_get_width(surface_);
  const int height = cairo_image_surface_get_height(surface_);
  clip_ = {within(clip->left * device.xx + device.x0, width),
           within(clip->top * device.yy + device.y0, height),
           within(clip->right * device.xx + device.x0, width),
           within(clip->bottom * device.yy + device.y0, height)};
  cairo_surface_flush(surface_);
  first_ = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface_));
  stride_ = cairo_image_surface_get_stride(surface_) / 4;
}

OpenImage::~OpenImage() {
  if (first_ != nullptr) cairo_surface_mark_dirty(surface_);
}

void OpenImage::lay(cairo_surface_t* image, int left, int top) const {
  const auto* pixels = reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(image));
  const std::ptrdiff_t stride = cairo_image_surface_get_stride(image) / 4;
  const PixelRange range{std::max(left, clip_.left), std::max(top, clip_.top),
                         std::min(left + cairo_image_surface_get_width(image), clip_.right),
                         std::min(top + cairo_image_surface_get_height(image), clip_.bottom)};
  if (range.empty()) return;
  in_widest_lanes([&] {
    for (int y = range.top; y < range.bottom; ++y)
      lay_row(pixels + (y - top) * stride + (range.left - left), row(y) + range.left,
              range.right - range.left);
  });
}

std::pair<int, int> OpenImage::inked_columns(int y) const {
  const std::uint32_t* pixels = row(y);
  int left = clip_.left;
  int right = clip_.right;
  while (left < right && pixels[left] == 0) ++left;
  while (left < right && pixels[right - 1] == 0) --right;
  return {left, right};
}

}  // namespace kriegsspiel::drawing
