#include "displays/drawing/ground/compositor.hpp"

#include <ranges>

#include "displays/drawing/ground/clutter.hpp"
#include "maps/ground/chart.hpp"

namespace kriegsspiel::drawing {
namespace {

Box extent_of(const std::vector<Box>& boxes) {
  Box extent = boxes.front();
  for (const Box& box : boxes) extent = extent.with({box.left, box.top}).with({box.right, box.bottom});
  return extent;
}

}  // namespace

Compositor::Compositor(const Plate& plate)
    : plate_(plate),
      map_(plate.map),
      size_(plate.style.lettering *
            (is_table(map_) ? 1 : std::clamp(std::round(plate.gauge.fine() * 7) / 7, 0.86, 1.28))),
      name_room_(plate.bounds.width() * plate.bounds.height() /
                 (size_ * size_ * (is_strategic() ? 5000 : 15000))) {}

Name Compositor::name(const std::string& words, Face face, double size, Colour colour, double spacing) const {
  const Font font{face, size * size_, spacing};
  return {words, Text(words, font, {font.size * 20}), {colour, plate_.palette.halo}};
}

bool Compositor::has_room_for(std::ptrdiff_t more) const {
  return static_cast<double>(std::ssize(set_.names) + more) <= name_room_;
}

bool Compositor::is_explored(Pixel pixel) const {
  return map_.explored.empty() || holds_at(map_.explored, {pixel.x / plate_.zoom, -pixel.y / plate_.zoom});
}

bool Compositor::is_free(const Box& box) const {
  return plate_.bounds.contains(box) && set_.all.has_room_for(box.grown(2 * size_));
}

void Compositor::keep(Name name) {
  for (const Box& box : name.boxes) set_.all.take(box);
  centres_[name.words].push_back(name.centre);
  set_.names.push_back(std::move(name));
}

bool Compositor::is_repeated(const std::string& words, Pixel at, double within) {
  // The latest is the likeliest.
  return std::ranges::any_of(centres_[words] | std::views::reverse, [&](Pixel other) {
    return std::abs(other.x - at.x) < within && length_of(other - at) < within;
  });
}

bool Compositor::set_beside(Name name, Pixel at, double gap, double stray) {
  const double width = name.text.width();
  const double height = name.text.height() * 0.85;
  std::vector<Box> places;
  if (gap == 0) places.push_back(Box::round(at, width, height));
  for (const double share : {0.0, 0.3, 0.6, 1.0}) {
    std::ranges::copy(places_beside(Box::round(at, 0, 0), width, height, gap + 2.5 * size_ + stray * share),
                      std::back_inserter(places));
  }
  // As the plate fills, a name needs more air round it.
  const double fullness = std::min(static_cast<double>(set_.names.size()) / name_room_, 1.0);
  const double air = std::pow(fullness, 3) * std::min(16 * size_, stray);
  std::erase_if(places,
                [&](const Box& box) { return !is_free(box) || !set_.all.has_room_for(box.grown(air)); });
  if (places.empty()) return false;
  const Clutter clutter(plate_, Box::round(at, 2 * width, 2 * height).grown(gap + stray + 8));
  const auto cost = [&](const Box& box) {
    return clutter.under(box) + std::round(length_of(box.nearest_to(at) - at)) * 0.25 +
           std::round(length_of(box.centre() - at)) * 0.03;
  };
  std::vector<double> costs;
  std::ranges::transform(places, std::back_inserter(costs), cost);
  name.boxes = {places[std::ranges::min_element(costs) - costs.begin()]};
  name.centre = name.boxes.front().centre();
  keep(std::move(name));
  return true;
}

bool Compositor::set_on(const Name& unset, const Walk& walk, double along, double lift) {
  const double width = unset.text.width();
  const double height = unset.text.height() * 0.8;
  Pixel from = walk.at(along - width / 2);
  Pixel to = walk.at(along + width / 2);
  if (length_of(to - from) < width * 0.88) return false;
  if (to.x < from.x) std::swap(from, to);
  Name name = unset;
  const Pixel way = (to - from) * (1 / length_of(to - from));
  const auto slanted = [&](double x, double y) {
    return Pixel{x * way.x - y * way.y, x * way.y + y * way.x};
  };
  const Pixel middle = (from + to) * 0.5;
  const auto offset = [&](double share) {
    const Pixel off = walk.at(along + share * width / 2) - middle;
    return Pixel{off.x * way.x + off.y * way.y, off.y * way.x - off.x * way.y};
  };
  name.sag = std::clamp(-offset(0).y, -width * 0.08, width * 0.08);
  const auto curve = [&](double x) { return name.sag * (std::pow(2 * x / width, 2) - 1); };
  double clearance = 0;
  for (const double share : {-0.75, -0.5, -0.25, 0.0, 0.25, 0.5, 0.75}) {
    const Pixel off = offset(share);
    clearance = std::max(clearance, curve(off.x) - off.y);
  }
  if (clearance > height * 0.4) return false;
  const double raised = lift > 0 ? lift + clearance + height * 0.6 : 0;
  name.centre = middle + slanted(0, curve(0) - raised);
  name.angle = angle_of(way);
  const int links = static_cast<int>(width / height) + 1;
  name.boxes.reserve(links + 1);
  for (int i = 0; i <= links; ++i) {
    const double x = (width - height * 0.6) * (1.0 * i / links - 0.5);
    name.boxes.push_back(Box::round(middle + slanted(x, curve(x) - raised), height, height));
    if (!is_free(name.boxes.back()) || !is_explored(name.boxes.back().centre())) return false;
  }
  // From close up there are thousands of contour figures, and little for them to hide.
  if (lift > 0 || (plate_.gauge.growth() < 1.3 && !is_table(map_))) {
    const Clutter clutter(plate_, extent_of(name.boxes).grown(height * 0.1));
    const auto hides = [&](const Box& link) { return clutter.comes_within(height * 0.55, link.centre()); };
    // On a campaign map every river is crossed by a road before its name is out.
    if (std::ranges::count_if(name.boxes, hides) > (is_strategic() ? links / 3 : 0)) return false;
  }
  keep(std::move(name));
  return true;
}

void Compositor::set_along(const std::function<Name()>& make, const Line& line, double lift, double repeat) {
  if (line.length().value * plate_.zoom < 90 * size_) return;
  const Name name = make();
  // A name follows a river's general course, not each of its loops.
  const Walk walk(line.pixels(plate_.zoom, lift == 0 ? 1 : is_strategic() ? 9 : 5));
  const double end = name.text.width() * 0.7;
  const double first = is_strategic() ? end
                                      : end + std::min(walk.length() / 2 - end, repeat / 2) *
                                                  scatter(std::ssize(set_.names), 0, 0);
  for (double along = std::max(first, end); along < walk.length() - end; along += is_strategic() ? 8 : 24) {
    if (is_repeated(name.words, walk.at(along), repeat)) {
      along += repeat / 8;
    } else if (set_on(name, walk, along, lift) || (lift > 0 && set_on(name, walk, along, lift + 7))) {
      along += repeat;
    }
  }
}

void Compositor::keep(Landmark landmark) {
  set_.all.take(Box::round(landmark.at, 4 * size_, 4 * size_));
  set_.landmarks.push_back(landmark);
}

Names Compositor::finish() && {
  std::vector<Box> extents;
  extents.reserve(set_.names.size());
  for (const Name& name : set_.names) extents.push_back(extent_of(name.boxes));
  set_.extents = BoxIndex(std::move(extents));
  return std::move(set_);
}

}  // namespace kriegsspiel::drawing
