#include "displays/drawing/ground/line.hpp"

#include <limits>

namespace kriegsspiel::drawing {
namespace {

/// A long line is taken in runs of so many steps, most of which can be passed over unread.
constexpr std::size_t run_length = 160;

/// Douglas and Peucker's simplification, run once for every tolerance.
std::vector<float> weights_of(const Polyline& points) {
  std::vector<float> weights(points.size(), std::numeric_limits<float>::infinity());
  std::vector<std::pair<std::size_t, std::size_t>> stretches;
  for (std::size_t first = 0; first + 2 < points.size(); first += run_length) {
    stretches.emplace_back(first, std::min(first + run_length, points.size() - 1));
  }
  while (!stretches.empty()) {
    const auto [first, last] = stretches.back();
    stretches.pop_back();
    std::size_t farthest = (first + last) / 2;
    Length stray;
    for (std::size_t i = first + 1; i < last; ++i) {
      const Length off = distance(points[i], nearest_on_segment(points[i], points[first], points[last]));
      if (off > stray) std::tie(stray, farthest) = std::pair(off, i);
    }
    weights[farthest] = std::min({static_cast<float>(stray.value), weights[first], weights[last]});
    if (farthest > first + 1) stretches.emplace_back(first, farthest);
    if (last > farthest + 1) stretches.emplace_back(farthest, last);
  }
  return weights;
}

}  // namespace

Line::Line(Polyline points) : points_(std::move(points)), weights_(weights_of(points_)) {
  if (points_.empty()) return;
  bounds_ = Box::round(on_plate(points_.front(), 1), 0, 0);
  for (std::size_t i = 1; i < points_.size(); ++i) {
    if ((i - 1) % run_length == 0) runs_.push_back(Box::round(on_plate(points_[i - 1], 1), 0, 0));
    runs_.back() = runs_.back().with(on_plate(points_[i], 1));
    bounds_ = bounds_.with(on_plate(points_[i], 1));
    length_ += distance(points_[i - 1], points_[i]);
  }
}

Line Line::ring(Polyline points) {
  if (!points.empty()) points.push_back(points.front());
  return Line(std::move(points));
}

std::vector<Pixel> Line::pixels(double zoom, double stray) const {
  std::vector<Pixel> shown;
  for (std::size_t i = 0; i < points_.size(); ++i) {
    if (weights_[i] * zoom >= stray) shown.push_back(on_plate(points_[i], zoom));
  }
  return shown;
}

std::vector<Station> Line::stations(double zoom, const Box& box, double every) const {
  std::vector<Station> found;
  if (!bounds(zoom).meets(box)) return found;
  const std::vector<Pixel> course = pixels(zoom);
  double along = 0;
  for (std::size_t i = 1; i < course.size(); ++i) {
    if (!Box::spanning(course[i - 1], course[i]).meets(box)) continue;
    const Pixel step = course[i] - course[i - 1];
    const double length = length_of(step);
    for (; along < length; along += every) {
      const Pixel at = course[i - 1] + step * (along / length);
      if (box.contains(at)) found.push_back({at, angle_of(step)});
    }
    along -= length;
  }
  return found;
}

void Line::trace_within(cairo_t* cr, double zoom, const Box& box) const {
  if (points_.empty() || !bounds(zoom).meets(box)) return;
  Pixel from = on_plate(points_.front(), zoom);
  bool pen_down = false;
  for (std::size_t i = 1; i < points_.size(); ++i) {
    if ((i - 1) % run_length == 0 && !runs_[(i - 1) / run_length].scaled(zoom).meets(box)) {
      i = std::min(i - 1 + run_length, points_.size() - 1);
    }
    if (weights_[i] * zoom < unseen) continue;
    const Pixel to = on_plate(points_[i], zoom);
    const bool touches = Box::spanning(from, to).meets(box);
    if (touches && !pen_down) cairo_move_to(cr, from.x, from.y);
    if (touches) cairo_line_to(cr, to.x, to.y);
    pen_down = touches;
    from = to;
  }
}

Polyline rounded(const Polyline& line, Length most) {
  if (line.size() < 3) return line;
  Polyline cut{line.front()};
  for (std::size_t i = 1; i < line.size(); ++i) {
    const double share = most / std::max(distance(line[i - 1], line[i]), most * 4);
    cut.push_back(between(line[i - 1], line[i], share));
    cut.push_back(between(line[i], line[i - 1], share));
  }
  cut.push_back(line.back());
  return cut;
}

double signed_area(const std::vector<Pixel>& ring) {
  double sum = 0;
  for (std::size_t i = 1; i < ring.size(); ++i) sum += ring[i - 1].x * ring[i].y - ring[i].x * ring[i - 1].y;
  return sum / 2;
}

Shape::Shape(const std::vector<Line>& rings, double zoom) {
  for (const Line& ring : rings) rings_.push_back(ring.pixels(zoom));
}

std::vector<double> Shape::crossings(double y) const {
  std::vector<double> found;
  for (const std::vector<Pixel>& ring : rings_) {
    for (std::size_t i = 1; i < ring.size(); ++i) {
      const Pixel a = ring[i - 1];
      const Pixel b = ring[i];
      if ((a.y > y) != (b.y > y)) found.push_back(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y));
    }
  }
  std::ranges::sort(found);
  return found;
}

bool Shape::contains(Pixel pixel) const {
  return std::ranges::count_if(crossings(pixel.y), [&](double x) { return x < pixel.x; }) % 2 == 1;
}

Walk::Walk(std::vector<Pixel> pixels) : pixels_(std::move(pixels)) {
  for (std::size_t i = 0; i < pixels_.size(); ++i) {
    reached_.push_back(i == 0 ? 0 : reached_.back() + length_of(pixels_[i] - pixels_[i - 1]));
  }
}

Pixel Walk::at(double along) const {
  if (along <= 0) return pixels_.front();
  if (along >= length()) return pixels_.back();
  const auto next = static_cast<std::size_t>(std::ranges::upper_bound(reached_, along) - reached_.begin());
  const double share = (along - reached_[next - 1]) / (reached_[next] - reached_[next - 1]);
  return pixels_[next - 1] + (pixels_[next] - pixels_[next - 1]) * share;
}

double scatter(std::int64_t a, std::int64_t b, std::int64_t c) {
  std::uint64_t bits = 0;
  for (const std::int64_t part : {a, b, c}) {
    bits = (bits + static_cast<std::uint64_t>(part) + 1) * 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 29) * 0xbf58476d1ce4e5b9;
    bits ^= bits >> 32;
  }
  return static_cast<double>(bits >> 11) * 0x1p-53;
}

}  // namespace kriegsspiel::drawing
