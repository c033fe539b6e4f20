#include "displays/drawing/ground/engraving.hpp"

#include "displays/drawing/ground/houses.hpp"
#include "displays/drawing/ground/table.hpp"

namespace kriegsspiel::drawing {
namespace {

double drawn_metres_per_unit(const Map& map) {
  constexpr double table_metres = 1800;
  constexpr double campaign_metres = 8000;
  if (map.look() == Look::staff) return metres_per_unit(map.scale);
  return (is_table(map) ? table_metres : campaign_metres) / std::max(map.width, map.height).value;
}

struct Passing {
  std::size_t line = 0;
  double angle = 0;
};

/// The line that passes nearest to the point, if any comes within reach.
template <class Feature>
std::optional<Passing> nearest(const std::vector<Feature>& features, const std::vector<Line>& lines,
                               Point point, Length reach) {
  std::optional<Passing> found;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    if (!lines[line].bounds(1).grown(reach.value).contains(on_plate(point, 1))) continue;
    const Polyline& points = features[line].points;
    for (std::size_t i = 1; i < points.size(); ++i) {
      const Length off = distance(point, nearest_on_segment(point, points[i - 1], points[i]));
      if (off >= reach || points[i - 1] == points[i]) continue;
      reach = off;
      found = {line, angle_of(on_plate(points[i], 1) - on_plate(points[i - 1], 1))};
    }
  }
  return found;
}

Span span_at(const Engraving& engraving, Point point) {
  const Map& map = *engraving.chart;
  const Length reach(25 / engraving.metres_per_unit);
  Span span;
  if (const auto river = nearest(map.rivers, engraving.rivers, point, reach)) {
    span.angle = river->angle + std::numbers::pi / 2;
    span.over = map.rivers[river->line].kind;
  }
  if (const auto road = nearest(map.roads, engraving.roads, point, reach)) {
    span.angle = road->angle;
    span.carries = map.roads[road->line].grade;
  }
  return span;
}

}  // namespace

std::shared_ptr<const Engraving> Engraving::of(const std::shared_ptr<const Map>& chart) {
  static std::mutex mutex;
  static std::map<const Map*, std::weak_ptr<const Engraving>> in_use;
  const std::lock_guard lock(mutex);
  std::erase_if(in_use, [](const auto& entry) { return entry.second.expired(); });
  std::shared_ptr<const Engraving> engraving = in_use[chart.get()].lock();
  if (!engraving) in_use[chart.get()] = engraving = std::make_shared<Engraving>(chart);
  return engraving;
}

Engraving::Engraving(std::shared_ptr<const Map> shared_chart)
    : chart(std::move(shared_chart)),
      metres_per_unit(drawn_metres_per_unit(*chart)),
      relief(chart->heights, kriegsspiel::metres_per_unit(chart->scale)) {
  if (is_table(*chart)) terraces = relief.terraces();
  // Bends are eased by less than the width at which the line is drawn.
  const Length metre(1 / metres_per_unit);
  for (const Road& road : chart->roads) roads.emplace_back(rounded(road.points, metre * 4));
  for (const River& river : chart->rivers)
    rivers.emplace_back(rounded(rounded(river.points, metre * 9), metre * 4));
  for (const Area& area : chart->areas) {
    areas.push_back({Line::ring(area.outline)});
    for (const Polyline& hole : area.holes) areas.back().push_back(Line::ring(hole));
  }
  for (const Crossing& crossing : chart->crossings) crossings.push_back(span_at(*this, crossing.at));
  for (const Image& image : chart->images) scans.emplace_back(image);
}

template <class Key, class Value, class Make>
const Value& Engraving::kept(std::map<Key, Value>& store, Key key, Make make) const {
  const std::lock_guard lock(mutex_);
  const auto found = store.find(key);
  return found != store.end() ? found->second : store.emplace(key, make()).first->second;
}

const Raster& Engraving::shading(const Style& style) const {
  return kept(shadings_, style.high_contrast, [&] {
    const Palette palette = palette_of(style, *chart);
    return is_table(*chart) ? cloth(*chart, palette) : relief.shading(palette);
  });
}

const std::vector<Line>& Engraving::contours(int level) const {
  return kept(contours_, level, [&] { return relief.contours(level); });
}

const std::vector<House>& Engraving::houses(double zoom) const {
  // Villages are rebuilt at each half octave of zoom, until the houses have shrunk to their true size.
  const int step = chart->look() != Look::staff
                       ? -1
                       : std::min(static_cast<int>(std::floor(2 * std::log2(zoom / metres_per_unit))), -1);
  return kept(houses_, step, [&] { return build_houses(*this, std::exp2(step / 2.0) * metres_per_unit); });
}

}  // namespace kriegsspiel::drawing
