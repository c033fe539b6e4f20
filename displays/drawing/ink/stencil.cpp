#include "displays/drawing/ink/stencil.hpp"

#include <cstring>
#include <memory>
#include <utility>

namespace kriegsspiel::drawing {
namespace {

/// With room for lanes that begin in the last column.
constexpr int columns = stencil_side + 2 * lanes;

// Unlike std::min and std::max, these become single vector instructions.
float lesser(float a, float b) { return a < b ? a : b; }
float greater(float a, float b) { return a > b ? a : b; }

/// The share is from 0 to 1.
std::uint8_t level_of(float share) { return static_cast<std::uint8_t>(static_cast<int>(share * 255.99F)); }
std::uint8_t level_inside(float windings) { return level_of(lesser(std::abs(windings), 1)); }

/// The part of a stencil that has been cut.
struct Used : PixelRange {
  Used() : PixelRange{columns, stencil_side, 0, 0} {}
  void add(const PixelRange& more) {
    left = std::min(left, more.left);
    top = std::min(top, more.top);
    right = std::max(right, more.right);
    bottom = std::max(bottom, more.bottom);
  }
};

/// Leaves of the stretch what lies between two values of one coordinate. False if that is nothing.
bool cut_to(Stretch& stretch, double Pixel::* axis, double least, double most) {
  auto& [from, to] = stretch;
  if (!(std::max(from.*axis, to.*axis) > least && std::min(from.*axis, to.*axis) < most)) return false;
  const Stretch whole = stretch;
  for (Pixel* end : {&from, &to}) {
    const double bound = std::clamp(end->*axis, least, most);
    if (bound == end->*axis) continue;
    *end = whole.from +
           (whole.to - whole.from) * ((bound - whole.from.*axis) / (whole.to.*axis - whole.from.*axis));
    end->*axis = bound;
  }
  return true;
}

/// Holds for each pixel how well the nearest stretch covers it. It is blank between uses.
class LineStencil {
 public:
  [[gnu::always_inline]] void cut(const Stretch& stretch, float width, int across, int down) {
    const Pixel step = stretch.to - stretch.from;
    const double length = length_of(step);
    const Pixel way = length > 1e-6 ? step * (1 / length) : Pixel{1, 0};
    // Counted so that the centres of the pixels are whole numbers.
    const Pixel middle = (stretch.from + stretch.to) * 0.5 - Pixel{0.5, 0.5};
    const Nib nib{static_cast<float>(way.x), static_cast<float>(way.y), static_cast<float>(length / 2),
                  width / 2 + 0.5F, lesser(width, 1)};
    const auto index = [](double pixels, int most) {
      return static_cast<int>(std::clamp(pixels + 1, 0.0, 1.0 * most));
    };
    const Box near = Box::round(middle, std::abs(step.x), std::abs(step.y)).grown(nib.reach);
    const PixelRange range{index(near.left, across), index(near.top, down), index(near.right, across),
                           index(near.bottom, down)};
    if (range.empty()) return;
    used_.add(range);
    const bool slants = range.right - range.left > lanes && std::abs(way.y) > 1e-3;
    const double run = slants ? way.x / way.y : 0;
    const double breadth = slants ? nib.reach / std::abs(way.y) : 0;
    for (int y = range.top; y < range.bottom; ++y) {
      const double below = y - middle.y;
      int x = range.left;
      int end = range.right;
      if (slants) {
        x = std::max(x, index(middle.x + below * run - breadth, across));
        end = std::min(end, index(middle.x + below * run + breadth, across));
      }
      for (; x < end; x += lanes)
        cut_lanes(&cover_[y][x], nib, static_cast<float>(x - middle.x), static_cast<float>(below));
    }
  }

  [[gnu::always_inline]] void print(const OpenImage& image, const PixelRange& part, Dye with) {
    const int across = part.right - part.left;
    for (int y = used_.top; y < used_.bottom; ++y) {
      std::uint32_t* pixels = image.row(part.top + y) + part.left;
      for (int x = used_.left; x < used_.right + lanes; x += lanes) {
        std::uint64_t any = 0;
        std::memcpy(&any, &cover_[y][x], lanes);
        if (any == 0) continue;
        Coverage cover;
        std::memcpy(cover.data(), &any, lanes);
        std::memset(&cover_[y][x], 0, lanes);
        if (x < across) dye(pixels + x, std::min(lanes, across - x), cover, with);
      }
    }
    used_ = {};
  }

 private:
  struct Nib {
    float way_x;
    float way_y;
    float half_length;
    /// How far from the stretch a pixel's centre can be, and get any ink.
    float reach;
    /// A line narrower than a pixel covers none wholly.
    float most;
  };

  /// The first pixel lies so far to the right of the stretch's middle, and so far below it.
  [[gnu::always_inline]] static void cut_lanes(std::uint8_t* cells, const Nib nib, float right, float below) {
    constexpr std::array<float, lanes> offsets{0, 1, 2, 3, 4, 5, 6, 7};
    Coverage cover;
    std::memcpy(cover.data(), cells, lanes);
    const float first_aside = right * nib.way_y - below * nib.way_x;
    const float first_along = right * nib.way_x + below * nib.way_y;
    for (int i = 0; i < lanes; ++i) {
      const float aside = std::abs(first_aside + offsets[i] * nib.way_y);
      const float beyond = greater(std::abs(first_along + offsets[i] * nib.way_x) - nib.half_length, 0);
      // Exact beside the stretch, and within 2% round its ends, with no square root.
      const float longer = greater(aside, beyond);
      const float off = greater(longer, 0.898F * longer + 0.485F * lesser(aside, beyond));
      const std::uint8_t share = level_of(lesser(greater(nib.reach - off, 0), nib.most));
      cover[i] = share > cover[i] ? share : cover[i];
    }
    std::memcpy(cells, cover.data(), lanes);
  }

  std::array<std::array<std::uint8_t, columns>, stencil_side> cover_{};
  Used used_;
};

/// Holds for each pixel how much more of it is inside than of its left neighbour. It is blank between uses.
class AreaStencil {
 public:
  void cut(Stretch edge, int across, int down) {
    if (edge.from.y == edge.to.y || !cut_to(edge, &Pixel::y, 0, down)) return;
    // What runs beside the stencil still winds round what is in it, as if along its side.
    Stretch inner = edge;
    if (!cut_to(inner, &Pixel::x, 0, across))
      return cut_beside(edge.from.x + edge.to.x <= 0, edge.from.y, edge.to.y, across);
    for (Pixel* end : {&inner.from, &inner.to}) end->y = std::clamp(end->y, 0.0, 1.0 * down);
    cut_beside(edge.from.x < 0, edge.from.y, inner.from.y, across);
    cut_within(inner.from, inner.to);
    cut_beside(edge.to.x < 0, inner.to.y, edge.to.y, across);
  }

  [[gnu::always_inline]] void print(const OpenImage& image, const PixelRange& part, Dye with) {
    const int across = part.right - part.left;
    for (int y = used_.top; y < used_.bottom; ++y) {
      std::uint32_t* pixels = image.row(part.top + y) + part.left;
      float inside = std::exchange(at_the_left_[y], 0.0F);
      std::uint8_t level = level_inside(inside);
      for (int x = used_.left / lanes * lanes; x < used_.right; x += lanes) {
        Coverage cover;
        if (bool& touched = touched_[y][x / lanes]) {
          touched = false;
          std::array<float, lanes> sums;
          for (int i = 0; i < lanes; ++i) sums[i] = inside += change_[y][x + i];
          std::fill_n(&change_[y][x], lanes, 0.0F);
          for (int i = 0; i < lanes; ++i) cover[i] = level_inside(sums[i]);
          level = cover.back();
        } else if (level == 0) {
          continue;
        } else {
          cover.fill(level);
        }
        if (x < across) dye(pixels + x, std::min(lanes, across - x), cover, with);
      }
    }
    used_ = {};
  }

 private:
  void cut_beside(bool on_the_left, double from, double to, int across) {
    if (from == to) return;
    const double top = std::min(from, to);
    const double bottom = std::max(from, to);
    const int side = on_the_left ? 0 : across;
    const PixelRange rows{side, static_cast<int>(top), side + 1, static_cast<int>(std::ceil(bottom))};
    for (int y = rows.top; on_the_left && y < rows.bottom; ++y) {
      const double fall = std::min(y + 1.0, bottom) - std::max(1.0 * y, top);
      at_the_left_[y] += static_cast<float>(from < to ? fall : -fall);
    }
    used_.add(rows);
  }

  void cut_within(Pixel from, Pixel to) {
    if (std::abs(from.y - to.y) < 1e-9) return;
    const double sense = from.y < to.y ? 1 : -1;
    if (sense < 0) std::swap(from, to);
    const double run = (to.x - from.x) / (to.y - from.y);
    const double least = std::max(std::min(from.x, to.x), 0.0);
    const double most = std::max({from.x, to.x, least});
    int y = static_cast<int>(from.y);
    const int top = y;
    for (double x = std::clamp(from.x, least, most); y < to.y; ++y) {
      const double fall = std::min(y + 1.0, to.y) - std::max(1.0 * y, from.y);
      const double next = std::clamp(x + run * fall, least, most);
      cut_row(y, std::min(x, next), std::max(x, next), sense * fall);
      x = next;
    }
    used_.add({static_cast<int>(least), top, static_cast<int>(most) + 2, y});
  }

  /// An edge crosses the row between `left` and `right`. In each pixel, what is to its right is inside.
  void cut_row(int y, double left, double right, double fall) {
    const int first = static_cast<int>(left);
    const int last = static_cast<int>(right);
    const auto add = [&](int x, double from, double to, double share) {
      const double outside = (from + to) / 2 - x;
      change_[y][x] += static_cast<float>(share * (1 - outside));
      change_[y][x + 1] += static_cast<float>(share * outside);
      touched_[y][x / lanes] = touched_[y][(x + 1) / lanes] = true;
    };
    if (first == last) return add(first, left, right, fall);
    const double each = fall / (right - left);
    for (int x = first; x <= last; ++x) {
      const double from = std::max(left, 1.0 * x);
      const double to = std::min(right, x + 1.0);
      add(x, from, to, each * (to - from));
    }
  }

  std::array<std::array<float, columns>, stencil_side> change_{};
  /// How much is inside just before each row.
  std::array<float, stencil_side> at_the_left_{};
  /// Whether there is any change in each run of lanes.
  std::array<std::array<bool, columns / lanes>, stencil_side> touched_{};
  Used used_;
};

Stretch counted_from(const PixelRange& part, const Stretch& stretch) {
  const Pixel corner{1.0 * part.left, 1.0 * part.top};
  return {stretch.from - corner, stretch.to - corner};
}

}  // namespace

void dye_near(const std::vector<Stretch>& stretches, double width, const OpenImage& image,
              const PixelRange& part, Dye with) {
  thread_local const auto own = std::make_unique<LineStencil>();
  LineStencil& stencil = *own;
  const int across = part.right - part.left;
  const int down = part.bottom - part.top;
  const double reach = width / 2 + 1;
  for (const Stretch& whole : stretches) {
    Stretch stretch = counted_from(part, whole);
    if (cut_to(stretch, &Pixel::x, -reach, across + reach) &&
        cut_to(stretch, &Pixel::y, -reach, down + reach))
      in_widest_lanes([&] { stencil.cut(stretch, static_cast<float>(width), across, down); });
  }
  in_widest_lanes([&] { stencil.print(image, part, with); });
}

void dye_inside(const std::vector<Stretch>& stretches, const OpenImage& image, const PixelRange& part,
                Dye with) {
  thread_local const auto own = std::make_unique<AreaStencil>();
  AreaStencil& stencil = *own;
  for (const Stretch& edge : stretches)
    stencil.cut(counted_from(part, edge), part.right - part.left, part.bottom - part.top);
  in_widest_lanes([&] { stencil.print(image, part, with); });
}

}  // namespace kriegsspiel::drawing
