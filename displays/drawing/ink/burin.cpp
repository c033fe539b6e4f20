#include "displays/drawing/ink/burin.hpp"

#include <numbers>

#include "displays/drawing/ink/stencil.hpp"

namespace kriegsspiel::drawing {
namespace {

/// The context's path as straight stretches on the image.
struct Course {
  std::vector<Stretch> stretches;
  /// Where each of its separate lines ends, among the stretches.
  std::vector<std::size_t> ends;
  bool has_loose_ends = false;

  /// With `closing`, every line returns to its start.
  Course(cairo_t* cr, const OpenImage& image, bool closing)
      : tolerance_(cairo_get_tolerance(cr)), closing_(closing) {
    const Path path(cairo_copy_path(cr));
    stretches.reserve(path->num_data / 2 + 1);
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
      const auto point = [&](int n) {
        return image.to_image({path->data[i + n].point.x, path->data[i + n].point.y});
      };
      switch (path->data[i].header.type) {
        case CAIRO_PATH_MOVE_TO:
          end_line(false);
          start_ = pen_ = point(1);
          break;
        case CAIRO_PATH_LINE_TO:
          line_to(point(1));
          break;
        case CAIRO_PATH_CURVE_TO:
          curve_to(point(1), point(2), point(3));
          break;
        case CAIRO_PATH_CLOSE_PATH:
          end_line(true);
          break;
      }
    }
    end_line(false);
  }

 private:
  void line_to(Pixel to) {
    stretches.push_back({pen_, to});
    pen_ = to;
  }

  void curve_to(Pixel b, Pixel c, Pixel d) {
    const Pixel a = pen_;
    // Equal steps stray from a cubic by no more than three quarters of its bend over their number squared.
    const double bend = std::max(length_of(a - b * 2 + c), length_of(b - c * 2 + d));
    const int steps = 1 + static_cast<int>(std::min(std::sqrt(0.75 * bend / tolerance_), 1000.0));
    for (int step = 1; step < steps; ++step) {
      const double t = 1.0 * step / steps;
      const double s = 1 - t;
      line_to(a * (s * s * s) + b * (3 * s * s * t) + c * (3 * s * t * t) + d * (t * t * t));
    }
    line_to(d);
  }

  void end_line(bool closed) {
    if (stretches.size() == (ends.empty() ? 0 : ends.back())) return;
    if (closed || closing_) line_to(start_);
    has_loose_ends = has_loose_ends || !closed;
    ends.push_back(stretches.size());
  }

  double tolerance_;
  bool closing_;
  Pixel start_;
  Pixel pen_;
};

Box box_of(const PixelRange& range) {
  return {1.0 * range.left, 1.0 * range.top, 1.0 * range.right, 1.0 * range.bottom};
}

/// Each line has a dash from `first` to `last` in every period of its length. Only those near the box are
/// given.
std::vector<Stretch> dashes_of(const Course& course, double first, double last, double period,
                               const Box& box) {
  std::vector<Stretch> dashes;
  std::size_t next = 0;
  for (const std::size_t end : course.ends) {
    for (double reached = 0; next < end; ++next) {
      const auto [from, to] = course.stretches[next];
      const double length = length_of(to - from);
      if (length > 0 && Box::spanning(from, to).meets(box)) {
        const Pixel way = (to - from) * (1 / length);
        for (double start = -std::fmod(reached, period); start + first <= length; start += period) {
          if (start + last < 0) continue;
          dashes.push_back(
              {from + way * std::max(start + first, 0.0), from + way * std::min(start + last, length)});
        }
      }
      reached += length;
    }
  }
  return dashes;
}

/// Calls `work` for each part, no larger than a stencil, of what the stretches can reach within the clip.
template <class Work>
void in_parts(const std::vector<Stretch>& stretches, double reach, const OpenImage& image, Work work) {
  if (stretches.empty()) return;
  Box extent = Box::round(stretches.front().from, 0, 0);
  for (const Stretch& stretch : stretches) extent = extent.with(stretch.from).with(stretch.to);
  extent = extent.grown(reach + 1).within(box_of(image.clip()));
  const PixelRange all{static_cast<int>(extent.left), static_cast<int>(extent.top),
                       static_cast<int>(extent.right), static_cast<int>(extent.bottom)};
  for (int top = all.top; top < all.bottom; top += stencil_side) {
    for (int left = all.left; left < all.right; left += stencil_side)
      work({left, top, std::min(left + stencil_side, all.right), std::min(top + stencil_side, all.bottom)});
  }
}

Dye dye_of(Colour colour) {
  return {packed({colour.red, colour.green, colour.blue}),
          static_cast<std::uint16_t>(std::lrint(std::clamp(colour.alpha, 0.0, 1.0) * 256))};
}

bool is_plain_ink(cairo_t* cr) {
  return cairo_get_operator(cr) == CAIRO_OPERATOR_OVER && cairo_get_antialias(cr) != CAIRO_ANTIALIAS_NONE;
}

/// Nothing if the matrix would make a round nib oval.
std::optional<double> even_scale(const cairo_matrix_t& matrix) {
  const double scale = length_of({matrix.xx, matrix.yx});
  const bool even = length_of({matrix.xx - matrix.yy, matrix.xy + matrix.yx}) <= scale * 1e-3;
  return even ? std::optional(scale) : std::nullopt;
}

bool is_upright_box(const Course& course) {
  return course.stretches.size() <= 5 && std::ranges::all_of(course.stretches, [](const Stretch& stretch) {
           return stretch.from.x == stretch.to.x || stretch.from.y == stretch.to.y;
         });
}

}  // namespace

bool engrave_stroke(cairo_t* cr, Colour colour, double width, std::span<const double> dashes) {
  const cairo_line_join_t join = cairo_get_line_join(cr);
  const bool round_ends = cairo_get_line_cap(cr) == CAIRO_LINE_CAP_ROUND;
  // Whoever asks for quick ends does not mind which he gets.
  const bool any_ends = join == CAIRO_LINE_JOIN_BEVEL;
  if (!is_plain_ink(cr) || join == CAIRO_LINE_JOIN_MITER) return false;
  if (!dashes.empty() && (dashes.size() != 2 || !(round_ends || any_ends))) return false;
  const OpenImage image(cr);
  const std::optional<double> scale = image ? even_scale(image.matrix()) : std::nullopt;
  // The ends of anything broader would show their facets.
  constexpr double broadest = 28;
  if (!scale || !(width > 0) || width * *scale > broadest) return false;
  Course course(cr, image, false);
  if (course.has_loose_ends && !round_ends && !any_ends) return false;

  width *= *scale;
  if (!dashes.empty()) {
    const double dash = dashes[0] * *scale;
    const double period = dash + dashes[1] * *scale;
    if (!(period >= 1)) return false;
    // Round ends in place of square ones must not add to the ink.
    const double end = round_ends ? 0 : std::min(std::max(width, 1.0) * std::numbers::pi / 8, dash / 2);
    course.stretches = dashes_of(course, end, dash - end, period, box_of(image.clip()).grown(width + 1));
  }
  in_parts(course.stretches, width / 2 + 1, image,
           [&](const PixelRange& part) { dye_near(course.stretches, width, image, part, dye_of(colour)); });
  return true;
}

bool engrave_fill(cairo_t* cr, Colour colour) {
  if (!is_plain_ink(cr) || cairo_get_fill_rule(cr) != CAIRO_FILL_RULE_WINDING) return false;
  const OpenImage image(cr);
  if (!image) return false;
  const Course course(cr, image, true);
  if (course.stretches.empty()) return true;
  if (is_upright_box(course)) return false;
  in_parts(course.stretches, 0, image,
           [&](const PixelRange& part) { dye_inside(course.stretches, image, part, dye_of(colour)); });
  return true;
}

}  // namespace kriegsspiel::drawing
