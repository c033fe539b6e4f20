#include "displays/drawing/ground/houses.hpp"

#include "displays/drawing/ink/crowd.hpp"
#include "maps/ground/walls.hpp"

namespace kriegsspiel::drawing {
namespace {

struct Frontage : Station {
  double street_width = 0;
};

class Builder {
 public:
  Builder(const Engraving& engraving, double zoom)
      : engraving_(engraving),
        zoom_(zoom),
        gauge_(engraving.gauge(zoom)),
        size_(gauge_.house()),
        taken_(size_ * 2) {}

  void build(const std::vector<Line>& rings) {
    const Box bounds = rings.front().bounds(zoom_);
    const Shape village(rings, zoom_);
    const std::vector<Frontage> frontages = clear_the_ways(bounds.grown(size_));
    for (const Frontage& frontage : frontages) {
      for (const double side : {-1, 1}) {
        const double back = frontage.street_width / 2 + size_ * ((is_table(*engraving_.chart) ? 0.6 : 0.52) +
                                                                 0.2 * chance(frontage.at, 1));
        try_house(village, frontage.at + turned({0, side * back}, frontage.angle), frontage.angle);
      }
    }
    const double plot = size_ * 1.9;
    for (double y = bounds.top + std::min(plot, bounds.height()) / 2; y < bounds.bottom; y += plot) {
      for (double x = bounds.left + std::min(plot, bounds.width()) / 2; x < bounds.right; x += plot) {
        const Pixel at = Pixel{x, y} + Pixel{chance({x, y}, 2) - 0.5, chance({x, y}, 3) - 0.5} * (plot * 0.5);
        if (frontages.empty()) {
          try_house(village, at, chance(at, 4) * 0.5);
        } else if (chance(at, 4) < 0.55 && is_vacant(village, at)) {
          const auto off = [&](const Frontage& frontage) {
            return std::abs(frontage.at.x - at.x) + std::abs(frontage.at.y - at.y);
          };
          try_house(village, at, std::ranges::min_element(frontages, {}, off)->angle);
        }
      }
    }
  }

  std::vector<House> houses;

 private:
  static double chance(Pixel at, int which) {
    return scatter(std::lrint(at.x * 8), std::lrint(at.y * 8), which);
  }

  /// Keeps a way free of houses, and gives the points along it.
  std::vector<Frontage> clear(const Line& line, double width, const Box& bounds) {
    std::vector<Frontage> along;
    for (const Station& station : line.stations(zoom_, bounds, size_ * 0.45)) {
      taken_.take(Box::round(station.at, width * 0.6, width * 0.6));
      along.push_back({station, width});
    }
    return along;
  }

  std::vector<Frontage> clear_the_ways(const Box& bounds) {
    const Map& map = *engraving_.chart;
    for (std::size_t i = 0; i < map.rivers.size(); ++i) {
      clear(engraving_.rivers[i], gauge_.width(map.rivers[i].kind) * 1.5, bounds);
    }
    std::vector<Frontage> frontages;
    for (std::size_t i = 0; i < map.roads.size(); ++i) {
      if (map.roads[i].grade == RoadClass::path) continue;
      const std::vector<Frontage> along =
          clear(engraving_.roads[i], gauge_.width(map.roads[i].grade), bounds);
      frontages.insert(frontages.end(), along.begin(), along.end());
    }
    std::ranges::stable_sort(frontages, std::greater{}, &Frontage::street_width);
    return frontages;
  }

  bool is_vacant(const Shape& village, Pixel at) const {
    // Signs for houses may run together, but models may not.
    const double plot = size_ * (is_table(*engraving_.chart) ? 0.95 : 0.62);
    return taken_.has_room_for(Box::round(at, plot, plot)) && village.contains(at);
  }

  void try_house(const Shape& village, Pixel at, double angle) {
    if (!is_vacant(village, at)) return;
    const double length = size_ * (0.75 + 0.5 * chance(at, 5));
    taken_.take(Box::round(at, length * 1.35, length * 1.35));
    const bool gable_to_street = length < size_ * 0.92;
    houses.push_back({{at.x / zoom_, -at.y / zoom_},
                      angle + (gable_to_street ? std::numbers::pi / 2 : 0),
                      Length(length / zoom_),
                      Length(size_ * 0.64 / zoom_)});
  }

  const Engraving& engraving_;
  double zoom_;
  Gauge gauge_;
  double size_;
  Crowd taken_;
};

}  // namespace

std::vector<House> build_houses(const Engraving& engraving, double zoom) {
  if (engraving.chart->look() == Look::strategic) return {};
  Builder builder(engraving, zoom);
  for (std::size_t i = 0; i < engraving.areas.size(); ++i) {
    const Area& area = engraving.chart->areas[i];
    if (area.kind == AreaKind::village && !is_walled(*engraving.chart, area))
      builder.build(engraving.areas[i]);
  }
  return std::move(builder.houses);
}

}  // namespace kriegsspiel::drawing
