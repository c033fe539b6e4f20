#include "displays/drawing/ink/open_image.hpp"

#include <cstring>
#include <optional>

namespace kriegsspiel::drawing {
namespace {

using Whole = std::array<std::uint32_t, lanes>;
/// The same pixels in halves of two channels each, since every processor can multiply many of those at once.
using Halves = std::array<std::uint16_t, std::size_t{2} * lanes>;

Halves halves_of(const std::uint32_t* pixels) {
  Halves halves;
  std::memcpy(halves.data(), pixels, sizeof halves);
  return halves;
}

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

std::uint32_t over(std::uint32_t upper, std::uint32_t lower) {
  const std::uint32_t clear = 256 - (upper >> 24) - (upper >> 31);
  constexpr std::uint32_t alternate = 0x00ff00ff;
  constexpr std::uint32_t half = 0x00800080;
  return upper + ((((lower & alternate) * clear + half) >> 8 & alternate) |
                  (((lower >> 8 & alternate) * clear + half) & ~alternate));
}

void lay_lanes(const std::uint32_t* upper, std::uint32_t* lower) {
  Whole clear;
  for (int i = 0; i < lanes; ++i) {
    const std::uint32_t share = 256 - (upper[i] >> 24) - (upper[i] >> 31);
    clear[i] = share | share << 16;
  }
  const Halves shares = halves_of(clear.data());
  const Halves top = halves_of(upper);
  Halves mixed = halves_of(lower);
  for (std::size_t i = 0; i < mixed.size(); ++i) {
    const auto low = static_cast<std::uint16_t>((mixed[i] & 255) * shares[i] + 128);
    const auto high = static_cast<std::uint16_t>((mixed[i] >> 8) * shares[i] + 128);
    mixed[i] = static_cast<std::uint16_t>(top[i] + (low >> 8 | (high & 0xff00)));
  }
  std::memcpy(lower, mixed.data(), sizeof mixed);
}

void dye_lanes(std::uint32_t* pixels, const Cover& cover, Dye with) {
  Whole covered;
  Whole colours;
  for (int i = 0; i < lanes; ++i) {
    const auto share =
        static_cast<std::uint16_t>(static_cast<std::uint16_t>(cover[i] * with.strength + 128) >> 8);
    const std::uint32_t full = share + (share >> 7);
    covered[i] = full | full << 16;
    colours[i] = with.colour;
  }
  const Halves shares = halves_of(covered.data());
  const Halves ink = halves_of(colours.data());
  Halves mixed = halves_of(pixels);
  for (std::size_t i = 0; i < mixed.size(); ++i) {
    const auto clear = static_cast<std::uint16_t>(256 - shares[i]);
    const auto low = static_cast<std::uint16_t>((mixed[i] & 255) * clear + (ink[i] & 255) * shares[i] + 128);
    const auto high = static_cast<std::uint16_t>((mixed[i] >> 8) * clear + (ink[i] >> 8) * shares[i] + 128);
    mixed[i] = static_cast<std::uint16_t>(low >> 8 | (high & 0xff00));
  }
  std::memcpy(pixels, mixed.data(), sizeof mixed);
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
  for (int y = range.top; y < range.bottom; ++y)
    lay_row(pixels + (y - top) * stride + (range.left - left), row(y) + range.left, range.right - range.left);
}

std::pair<int, int> OpenImage::inked_columns(int y) const {
  const std::uint32_t* pixels = row(y);
  int left = clip_.left;
  int right = clip_.right;
  while (left < right && pixels[left] == 0) ++left;
  while (left < right && pixels[right - 1] == 0) --right;
  return {left, right};
}

void lay_row(const std::uint32_t* upper, std::uint32_t* lower, int count) {
  int x = 0;
  for (; x + lanes <= count; x += lanes) lay_lanes(upper + x, lower + x);
  for (; x < count; ++x) lower[x] = over(upper[x], lower[x]);
}

void dye(std::uint32_t* pixels, int count, const Cover& cover, Dye with) {
  if (count == lanes) return dye_lanes(pixels, cover, with);
  Whole few{};
  std::copy_n(pixels, count, few.begin());
  dye_lanes(few.data(), cover, with);
  std::copy_n(few.begin(), count, pixels);
}

}  // namespace kriegsspiel::drawing
