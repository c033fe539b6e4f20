#include "displays/drawing/ground/houses.hpp"

#include <limits>
#include <tuple>

#include "displays/drawing/ink/crowd.hpp"
#include "maps/ground/walls.hpp"

namespace kriegsspiel::drawing {

/// A road or a river.
struct Thoroughfare {
  Line line;
  /// In pixels.
  double width = 0;
  bool is_street = false;
  bool operator==(const Thoroughfare&) const = default;
};

/// All that decides where a village's houses stand.
struct Site {
  double zoom = 0;
  /// Of a house, in pixels.
  double size = 0;
  bool on_table = false;
  std::vector<Line> rings;
  /// No house is built far off the map, however far the rings reach.
  Point north_east;

  /// The widest first.
  std::vector<Thoroughfare> ways;
  bool operator==(const Site&) const = default;
};

struct Village {
  Site site;
  std::vector<House> houses;
};

namespace {

/// Things sorted into strips across a box, so that a search need look at few.
template <class Thing>
class Strips {
 public:
  Strips(const Box& box, double height)
      : top_(box.top), height_(height), strips_(static_cast<std::size_t>(box.height() / height) + 1) {}

  std::ptrdiff_t count() const { return std::ssize(strips_); }
  double height() const { return height_; }
  std::ptrdiff_t number_at(double y) const {
    return std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>((y - top_) / height_), 0, count() - 1);
  }
  const std::vector<Thing>& operator[](std::ptrdiff_t number) const { return strips_[number]; }
  void add(const Thing& thing, double top, double bottom) {
    for (std::ptrdiff_t i = number_at(top); i <= number_at(bottom); ++i) strips_[i].push_back(thing);
  }

 private:
  double top_;
  double height_;
  std::vector<std::vector<Thing>> strips_;
};

struct Frontage : Station {
  double street_width = 0;
};

Box plot_of(Pixel at, double length) { return Box::round(at, length * 1.35, length * 1.35); }

class Builder {
 public:
  explicit Builder(const Site& site)
      : site_(site),
        size_(site.size),
        bounds_(site.rings.front().bounds(site.zoom).within(
            Box::spanning({}, on_plate(site.north_east, site.zoom)).grown(4 * size_))),
        taken_(size_ * 2),
        edges_(bounds_, size_ * 2),
        streets_(bounds_.grown(size_), size_ * 2) {
    const Shape village(site.rings, site.zoom);
    for (const std::vector<Pixel>& ring : village.rings()) {
      for (std::size_t i = 1; i < ring.size(); ++i)
        edges_.add({ring[i - 1], ring[i]}, std::min(ring[i - 1].y, ring[i].y),
                   std::max(ring[i - 1].y, ring[i].y));
    }
  }

  std::vector<House> build() && {
    const std::vector<Frontage> frontages = clear_the_ways();
    for (const Frontage& frontage : frontages) {
      const double back =
          frontage.street_width / 2 + size_ * ((site_.on_table ? 0.6 : 0.52) + 0.2 * chance(frontage.at, 1));
      for (const double side : {-1, 1}) {
        const Pixel at = frontage.at + Pixel{-frontage.way.y, frontage.way.x} * (side * back);
        if (is_vacant(at)) put_house(at, angle_of(frontage.way));
      }
    }
    const double plot = size_ * 1.9;
    for (double y = bounds_.top + std::min(plot, bounds_.height()) / 2; y < bounds_.bottom; y += plot) {
      for (double x = bounds_.left + std::min(plot, bounds_.width()) / 2; x < bounds_.right; x += plot) {
        const Pixel at = Pixel{x, y} + Pixel{chance({x, y}, 2) - 0.5, chance({x, y}, 3) - 0.5} * (plot * 0.5);
        if ((frontages.empty() || chance(at, 4) < 0.55) && is_vacant(at))
          put_house(at, frontages.empty() ? chance(at, 4) * 0.5 : angle_of(nearest_street(at)));
      }
    }
    return std::move(houses_);
  }

 private:
  static double chance(Pixel at, int which) {
    return scatter(std::lrint(at.x * 8), std::lrint(at.y * 8), which);
  }

  /// Keeps the ways free of houses, and gives the points along the streets.
  std::vector<Frontage> clear_the_ways() {
    std::vector<Frontage> frontages;
    for (const Thoroughfare& way : site_.ways) {
      for (const Station& station : way.line.stations(site_.zoom, bounds_.grown(size_), size_ * 0.45)) {
        taken_.take(Box::round(station.at, way.width * 0.6, way.width * 0.6));
        if (!way.is_street) continue;
        frontages.push_back({station, way.width});
        streets_.add(station, station.at.y, station.at.y);
      }
    }
    return frontages;
  }

  /// The way it runs.
  Pixel nearest_street(Pixel at) const {
    Pixel way;
    double least = std::numeric_limits<double>::infinity();
    const std::ptrdiff_t own = streets_.number_at(at.y);
    for (std::ptrdiff_t away = 0;
         away < streets_.count() && static_cast<double>(away - 1) * streets_.height() < least; ++away) {
      for (const std::ptrdiff_t strip : {own - away, own + away + 1}) {
        if (strip < 0 || strip >= streets_.count()) continue;
        for (const Station& street : streets_[strip]) {
          const double off = std::abs(street.at.x - at.x) + std::abs(street.at.y - at.y);
          if (off < least) std::tie(least, way) = std::pair(off, street.way);
        }
      }
    }
    return way;
  }

  bool is_inside(Pixel at) const {
    bool inside = false;
    for (const auto& [a, b] : edges_[edges_.number_at(at.y)]) {
      if ((a.y > at.y) != (b.y > at.y) && a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y) < at.x)
        inside = !inside;
    }
    return inside;
  }

  bool is_vacant(Pixel at) const {
    // Signs for houses may run together, but models may not.
    const double plot = size_ * (site_.on_table ? 0.95 : 0.62);
    return is_inside(at) && taken_.has_room_for(Box::round(at, plot, plot));
  }

  void put_house(Pixel at, double angle) {
    const double length = size_ * (0.75 + 0.5 * chance(at, 5));
    taken_.take(plot_of(at, length));
    const bool gable_to_street = length < size_ * 0.92;
    houses_.push_back({{at.x / site_.zoom, -at.y / site_.zoom},
                       angle + (gable_to_street ? std::numbers::pi / 2 : 0),
                       Length(length / site_.zoom),
                       Length(size_ * 0.64 / site_.zoom)});
  }

  const Site& site_;
  double size_;
  Box bounds_;
  Crowd taken_;
  Strips<std::pair<Pixel, Pixel>> edges_;
  Strips<Station> streets_;
  std::vector<House> houses_;
};

Site site_of(const Engraving& engraving, const std::vector<Line>& rings, double zoom) {
  const Map& map = *engraving.chart;
  const Gauge gauge = engraving.gauge(zoom);
  Site site{zoom, gauge.house(), is_table(map), rings, {map.width.value, map.height.value}};
  const Box near = rings.front().bounds(zoom).grown(site.size);
  for (const std::size_t i : engraving.rivers_in(near, zoom))
    site.ways.push_back({engraving.rivers[i], gauge.width(map.rivers[i].kind) * 1.5});
  for (const std::size_t i : engraving.roads_in(near, zoom)) {
    if (map.roads[i].grade != RoadClass::path)
      site.ways.push_back({engraving.roads[i], gauge.width(map.roads[i].grade), true});
  }
  std::ranges::stable_sort(site.ways, std::greater{}, &Thoroughfare::width);
  return site;
}

}  // namespace

Villages build_villages(const Engraving& engraving, double zoom, const Villages& before) {
  const Map& map = *engraving.chart;
  if (map.look() == Look::strategic) return {};
  std::vector<std::size_t> areas;
  for (std::size_t i = 0; i < map.areas.size(); ++i) {
    if (map.areas[i].kind == AreaKind::village && !is_walled(map, map.areas[i])) areas.push_back(i);
  }
  Villages villages(areas.size());
  share_out(
      areas.size(),
      [&](std::size_t i) {
        Village village{site_of(engraving, engraving.areas[areas[i]], zoom)};
        for (const std::size_t place : {i, i + before.size() - areas.size()}) {
          if (place < before.size() && before[place]->site == village.site) villages[i] = before[place];
        }
        if (villages[i]) return;
        village.houses = Builder(village.site).build();
        villages[i] = std::make_shared<Village>(std::move(village));
      },
      4);
  return villages;
}

std::vector<House> houses_of(const Villages& villages, double zoom) {
  std::vector<House> houses;
  if (villages.empty()) return houses;
  Crowd taken(villages.front()->site.size * 4);
  for (const auto& village : villages) {
    const std::size_t first = houses.size();
    std::ranges::copy_if(village->houses, std::back_inserter(houses), [&](const House& house) {
      return taken.has_room_for(
          Box::round(on_plate(house.at, zoom), house.breadth.value * zoom, house.breadth.value * zoom));
    });
    for (const House& house : std::span(houses).subspan(first))
      taken.take(plot_of(on_plate(house.at, zoom), house.length.value * zoom));
  }
  std::ranges::sort(houses, [](const House& a, const House& b) {
    return std::tie(b.at.y, a.at.x) < std::tie(a.at.y, b.at.x);
  });
  return houses;
}

std::span<const House> houses_level_with(const std::vector<House>& houses, const Box& box, double zoom) {
  const auto row = [&](const House& house) { return on_plate(house.at, zoom).y; };
  return {std::ranges::lower_bound(houses, box.top, {}, row),
          std::ranges::upper_bound(houses, box.bottom, {}, row)};
}

}  // namespace kriegsspiel::drawing
