#include "displays/drawing/ground/line.hpp"

#include <limits>

namespace kriegsspiel::drawing {
namespace {

/// A long line is taken in runs of so many steps, most of which can be passed over unread.
constexpr std::size_t run_length = 48;

/// Douglas and Peucker's simplification, run once for every tolerance.
std::vector<float> weights_of(const Polyline& points) {
  std::vector<float> weights(points.size(), std::numeric_limits<float>::infinity());
  std::vector<std::pair<std::size_t, std::size_t>> stretches;
  stretches.reserve(points.size() / run_length + 16);
  for (std::size_t first = 0; first + 2 < points.size(); first += run_length) {
    stretches.emplace_back(first, std::min(first + run_length, points.size() - 1));
  }
  while (!stretches.empty()) {
    const auto [first, last] = stretches.back();
    stretches.pop_back();
    std::size_t farthest = (first + last) / 2;
    const Point start = points[first];
    const Point chord{points[last].x - start.x, points[last].y - start.y};
    const double squared = std::max(chord.x * chord.x + chord.y * chord.y, 1e-30);
    // Squared, and times the chord's own square.
    double stray = 0;
    for (std::size_t i = first + 1; i < last; ++i) {
      const Point to{points[i].x - start.x, points[i].y - start.y};
      const double aside = to.x * chord.y - to.y * chord.x;
      const double along = to.x * chord.x + to.y * chord.y;
      const double beyond = std::max(along - squared, 0.0);
      const double off = along <= 0 ? (to.x * to.x + to.y * to.y) * squared : aside * aside + beyond * beyond;
      farthest = off > stray ? i : farthest;
      stray = std::max(off, stray);
    }
    weights[farthest] =
        std::min({static_cast<float>(std::sqrt(stray / squared)), weights[first], weights[last]});
    if (farthest > first + 1) stretches.emplace_back(first, farthest);
    if (last > farthest + 1) stretches.emplace_back(farthest, last);
  }
  return weights;
}

}  // namespace

Line::Line(Polyline points) {
  Course course{.weights = weights_of(points)};
  double twice_area = 0;
  for (std::size_t first = 0; first + 1 < points.size(); first += run_length) {
    Box run = Box::round(on_plate(points[first], 1), 0, 0);
    for (std::size_t i = first + 1; i <= std::min(first + run_length, points.size() - 1); ++i) {
      run = run.with(on_plate(points[i], 1));
      length_ += distance(points[i - 1], points[i]);
      twice_area += points[i].x * points[i - 1].y - points[i - 1].x * points[i].y;
    }
    course.runs.push_back(run);
  }
  if (!points.empty()) bounds_ = Box::round(on_plate(points.front(), 1), 0, 0);
  for (const Box& run : course.runs)
    bounds_ = bounds_.with({run.left, run.top}).with({run.right, run.bottom});
  course.clockwise = twice_area > 0;
  course.points = std::move(points);
  course_ = std::make_shared<Course>(std::move(course));
}

Line Line::ring(Polyline points) {
  if (!points.empty()) points.push_back(points.front());
  return Line(std::move(points));
}

std::vector<Pixel> Line::pixels(double zoom, double stray) const {
  std::vector<Pixel> shown;
  for (std::size_t i = 0; i < course_->points.size(); ++i) {
    if (course_->weights[i] * zoom >= stray) shown.push_back(on_plate(course_->points[i], zoom));
  }
  return shown;
}

template <class Visit>
void Line::for_each_step(double zoom, const Box& box, Visit visit) const {
  const auto& [points, weights, runs, clockwise] = *course_;
  const auto least = static_cast<float>(unseen / zoom);
  for (std::size_t run = 0; run < runs.size(); ++run) {
    const std::size_t first = run * run_length;
    const std::size_t last = std::min(first + run_length, points.size() - 1);
    Pixel from = on_plate(points[first], zoom);
    for (std::size_t i = runs[run].scaled(zoom).meets(box) ? first + 1 : last; i <= last; ++i) {
      if (weights[i] < least) continue;
      const Pixel to = on_plate(points[i], zoom);
      visit(from, to);
      from = to;
    }
  }
}

std::vector<Pixel> Line::pixels_for(double zoom, const Box& box) const {
  std::vector<Pixel> shown;
  // The run of steps that is being gathered into one, all of which lies clear of the box.
  std::optional<Box> clear;
  for_each_step(zoom, box, [&](Pixel from, Pixel to) {
    if (shown.empty()) shown.push_back(from);
    if (clear && !(clear = clear->with(to))->meets(box)) {
      shown.back() = to;
      return;
    }
    shown.push_back(to);
    clear = Box::spanning(from, to);
  });
  return shown;
}

std::vector<Station> Line::stations(double zoom, const Box& box, double every) const {
  std::vector<Station> found;
  if (!bounds(zoom).meets(box)) return found;
  double along = 0;
  for_each_step(zoom, box, [&](Pixel from, Pixel to) {
    if (!Box::spanning(from, to).meets(box)) return;
    const double length = length_of(to - from);
    const Pixel way = (to - from) * (1 / length);
    // A long step may run far before it comes to the box.
    const double before = length_of(box.nearest_to(from) - from);
    if (before > along + every) along += std::floor((before - along) / every) * every;
    for (; along < length; along += every) {
      if (const Pixel at = from + way * along; box.contains(at)) found.push_back({at, way});
    }
    along -= length;
  });
  return found;
}

void Line::trace_within(cairo_t* cr, double zoom, const Box& box) const {
  if (!bounds(zoom).meets(box)) return;
  bool pen_down = false;
  for_each_step(zoom, box, [&](Pixel from, Pixel to) {
    const bool touches = Box::spanning(from, to).meets(box);
    if (touches && !pen_down) cairo_move_to(cr, from.x, from.y);
    if (touches) cairo_line_to(cr, to.x, to.y);
    pen_down = touches;
  });
}

Polyline rounded(const Polyline& line, Length most) {
  if (line.size() < 3) return line;
  Polyline cut;
  cut.reserve(2 * line.size());
  cut.push_back(line.front());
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

Shape::Shape(const std::vector<Line>& rings, double zoom, const Box& box) {
  for (const Line& ring : rings) {
    if (!ring.bounds(zoom).meets(box)) continue;
    rings_.push_back(ring.pixels_for(zoom, box));
    if (ring.runs_clockwise() != (&ring == &rings.front())) std::ranges::reverse(rings_.back());
  }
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
  reached_.reserve(pixels_.size());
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
