#include "displays/drawing/ink/decal.hpp"

#include "displays/drawing/ink/hands.hpp"
#include "displays/drawing/ink/lanes.hpp"
#include "displays/drawing/ink/pen.hpp"

namespace kriegsspiel::drawing {
namespace {

void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__) || defined(__clang__)
  __builtin_prefetch(address);
#endif
}

template <class Item>
void prefetch(const std::vector<Item>& items, std::size_t first, std::size_t end) {
  constexpr std::size_t cache_line = 64;
  for (std::size_t i = first; i < end; i += cache_line / sizeof(Item)) prefetch(&items[i]);
}

}  // namespace

Decal::Decal(const Box& extent, double scale, const std::function<void(cairo_t*)>& draw) {
  const Pixel corner{std::floor(extent.left * scale), std::floor(extent.top * scale)};
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32,
                                                   static_cast<int>(extent.width() * scale) + 2,
                                                   static_cast<int>(extent.height() * scale) + 2));
  const Context cr(cairo_create(surface.get()));
  {
    const FreshPen pen(cr.get(), corner * -1, 0);
    cairo_scale(cr.get(), scale, scale);
    draw(cr.get());
  }
  const OpenImage image(cr.get());
  top_ = static_cast<int>(corner.y);
  for (int y = 0; y < image.clip().bottom; ++y) {
    const auto [left, right] = image.inked_columns(y);
    if (left == right && rows_.empty()) {
      ++top_;
      continue;
    }
    const int count = (right - left + lanes - 1) / lanes * lanes;
    const std::size_t first = pixels_.size();
    rows_.push_back({static_cast<std::uint32_t>(first), static_cast<std::int16_t>(left + corner.x),
                     static_cast<std::int16_t>(count)});
    pixels_.resize(first + count);
    std::copy(image.row(y) + left, image.row(y) + right, pixels_.data() + first);
  }
  while (!rows_.empty() && rows_.back().count == 0) rows_.pop_back();
  rows_.shrink_to_fit();
  pixels_.shrink_to_fit();
}

void Decal::fetch(const PixelRange& within, int y) const {
  const auto start_of = [&](int row) {
    const auto index = static_cast<std::size_t>(std::max(row - y - top_, 0));
    return index < rows_.size() ? std::size_t{rows_[index].first} : pixels_.size();
  };
  prefetch(pixels_, start_of(within.top), start_of(within.bottom));
}

void Decal::lay(const OpenImage& image, const PixelRange& within, int x, int y) const {
  const int top = y + top_;
  const int bottom = std::min(top + static_cast<int>(rows_.size()), within.bottom);
  in_widest_lanes([&] {
    for (int down = std::max(top, within.top); down < bottom; ++down) {
      const Row& row = rows_[down - top];
      const int start = x + row.left;
      const int left = std::max(start, within.left);
      const int right = std::min(start + row.count, within.right);
      if (left < right) lay_row(&pixels_[row.first + (left - start)], image.row(down) + left, right - left);
    }
  });
}

void Decal::lay_all(const std::vector<Placed>& decals, const OpenImage& image) {
  const PixelRange& clip = image.clip();
  if (clip.empty() || decals.empty()) return;
  // A band of the image stays in the processor's cache while all that falls on it is laid.
  constexpr int band_rows = 64;
  std::vector<std::vector<Placed>> bands((clip.bottom - clip.top - 1) / band_rows + 1);
  for (const Placed& placed : decals) {
    const int top = placed.y + placed.decal->top_;
    const int first = std::max(top, clip.top) - clip.top;
    const int last = std::min(top + static_cast<int>(placed.decal->rows_.size()), clip.bottom) - 1 - clip.top;
    if (first > last) continue;
    for (int band = first / band_rows; band <= last / band_rows; ++band) bands[band].push_back(placed);
  }
  constexpr std::size_t few = 600;
  share_out(
      bands.size(),
      [&](std::size_t band) {
        const int top = clip.top + static_cast<int>(band) * band_rows;
        const PixelRange within{clip.left, top, clip.right, std::min(top + band_rows, clip.bottom)};
        const std::vector<Placed>& list = bands[band];
        for (std::size_t i = 0; i < list.size(); ++i) {
          // Each is three reads from memory, one leading to the next. They are begun well ahead.
          const auto ahead = [&](std::size_t by) -> const Placed& {
            return list[std::min(i + by, list.size() - 1)];
          };
          prefetch(ahead(4).decal);
          prefetch(ahead(2).decal->rows_, 0, ahead(2).decal->rows_.size());
          ahead(1).decal->fetch(within, ahead(1).y);
          list[i].decal->lay(image, within, list[i].x, list[i].y);
        }
      },
      decals.size() < few ? bands.size() : 4);
}

}  // namespace kriegsspiel::drawing
