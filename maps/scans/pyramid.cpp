#include "maps/scans/pyramid.hpp"

#include <algorithm>

namespace kriegsspiel {
namespace {

int brightness_of(std::uint32_t pixel) {
  return static_cast<int>(((pixel >> 16 & 255) * 77 + (pixel >> 8 & 255) * 150 + (pixel & 255) * 29) >> 8);
}

/// Two channels at a time, each with room to carry.
std::uint32_t mean_of(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
  constexpr std::uint32_t alternate = 0x00ff00ff;
  const auto half = [&](int shift) {
    return ((a >> shift & alternate) + (b >> shift & alternate) + (c >> shift & alternate) +
            (d >> shift & alternate) + 0x00020002) >>
               2 &
           alternate;
  };
  return half(8) << 8 | half(0);
}

std::vector<std::uint32_t> halved(PixelRow upper, PixelRow lower) {
  std::vector<std::uint32_t> row((upper.size() + 1) / 2);
  for (std::size_t i = 0; i < upper.size() / 2; ++i)
    row[i] = mean_of(upper[2 * i], upper[2 * i + 1], lower[2 * i], lower[2 * i + 1]);
  if (upper.size() % 2 == 1) row.back() = mean_of(upper.back(), upper.back(), lower.back(), lower.back());
  return row;
}

std::uint32_t with_brightness(std::uint32_t pixel, int brightness) {
  const int more = brightness - brightness_of(pixel);
  const int alpha = static_cast<int>(pixel >> 24);
  const auto channel = [&](int shift) {
    return static_cast<std::uint32_t>(std::clamp(static_cast<int>(pixel >> shift & 255) + more, 0, alpha))
           << shift;
  };
  return (pixel & 0xff000000) | channel(16) | channel(8) | channel(0);
}

}  // namespace

Pyramid::Pyramid(std::string_view bytes, const ShareDone& report, std::int64_t in_full_up_to) {
  const auto begin = [&](const ImageHeader& header) {
    levels_.push_back({header.columns, header.rows});
    while (levels_.size() < 2 || std::max(levels_.back().columns, levels_.back().rows) > 16)
      levels_.push_back({(levels_.back().columns + 1) / 2, (levels_.back().rows + 1) / 2});
    in_full_ = std::int64_t{header.columns} * header.rows <= in_full_up_to;
    for (Level& level : levels_) {
      const std::size_t count = static_cast<std::size_t>(level.columns) * level.rows;
      in_full_ || &level != &levels_.front() ? level.pixels.reserve(count) : brightness_.reserve(count);
    }
    return true;
  };
  const auto add = [&](PixelRow row) {
    std::uint32_t common = ~0U;
    for (const std::uint32_t pixel : row) common &= pixel;
    opaque_ = opaque_ && common >> 24 == 255;
    add_row(0, row);
    if (report && levels_[0].filled % 64 == 0) report(1.0 * levels_[0].filled / levels_[0].rows);
  };
  decode_image(bytes, {begin, add});
}

void Pyramid::add_row(std::size_t level, PixelRow row) {
  Level& here = levels_[level];
  if (level > 0 || in_full_) {
    here.pixels.insert(here.pixels.end(), row.begin(), row.end());
  } else {
    brightness_.resize(brightness_.size() + row.size());
    std::ranges::transform(row, brightness_.end() - std::ssize(row), brightness_of);
  }
  ++here.filled;
  if (level + 1 == levels_.size()) return;
  if (here.filled % 2 == 0) return add_row(level + 1, halved(here.waiting, row));
  if (here.filled == here.rows) return add_row(level + 1, halved(row, row));
  here.waiting.assign(row.begin(), row.end());
}

std::vector<std::uint32_t> Pyramid::pixels(int level, const PixelWindow& window) const {
  std::vector<std::uint32_t> part(static_cast<std::size_t>(window.columns()) * window.rows());
  const Level& from = levels_[level];
  std::uint32_t* next = part.data();
  for (std::size_t row = window.top; row < static_cast<std::size_t>(window.bottom); ++row) {
    if (level > 0 || in_full_) {
      next = std::copy_n(from.pixels.data() + row * from.columns + window.left, window.columns(), next);
      continue;
    }
    const std::uint32_t* colours = levels_[1].pixels.data() + row / 2 * levels_[1].columns;
    const std::uint8_t* brightness = brightness_.data() + row * from.columns;
    // Colours are doubled first, so that the second loop can use vector instructions.
    for (int column = window.left; column < window.right; ++column)
      next[column - window.left] = colours[column / 2];
    for (int i = 0, count = window.columns(); i < count; ++i)
      next[i] = with_brightness(next[i], brightness[window.left + i]);
    next += window.columns();
  }
  return part;
}

}  // namespace kriegsspiel
