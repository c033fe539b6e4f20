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
std::optional<Passing> nearest(const std::vector<Feature>& features, const std::vector<std::uint32_t>& near,
                               Point point, Length reach) {
  std::optional<Passing> found;
  for (const std::size_t line : near) {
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
  const Box near = Box::round(on_plate(point, 1), 0, 0).grown(reach.value);
  Span span;
  if (const auto river = nearest(map.rivers, engraving.rivers_in(near, 1), point, reach)) {
    span.angle = river->angle + std::numbers::pi / 2;
    span.over = map.rivers[river->line].kind;
  }
  if (const auto road = nearest(map.roads, engraving.roads_in(near, 1), point, reach)) {
    span.angle = road->angle;
    span.carries = map.roads[road->line].grade;
  }
  return span;
}

/// Whether all that is made of the heights, and the width of every sign, is alike on the two.
bool have_one_frame(const Map& a, const Map& b) {
  return a.width == b.width && a.height == b.height && a.look() == b.look() && a.scale.unit == b.scale.unit &&
         a.scale.table_metres_per_unit == b.scale.table_metres_per_unit;
}

bool are_equal(const HeightGrid& a, const HeightGrid& b) {
  return a.columns == b.columns && a.width == b.width && a.height == b.height && a.cells == b.cells;
}

bool lie_alike(const Area& a, const Area& b) { return a.outline == b.outline && a.holes == b.holes; }
bool lie_alike(const auto& a, const auto& b) { return a.points == b.points; }

/// What `cut` makes of each feature, or what it made of an old one that lay alike. An edit leaves most
/// features at their place in the list, counted from its start or from its end.
template <class Feature, class Cut, class Make>
std::vector<Cut> cut_or_taken(const std::vector<Feature>& features, const std::vector<Feature>& old,
                              const std::vector<Cut>& old_cuts, Make cut) {
  std::vector<Cut> cuts;
  cuts.reserve(features.size());
  for (std::size_t i = 0; i < features.size(); ++i) {
    const auto was = [&](std::size_t place) {
      return place < old_cuts.size() && lie_alike(features[i], old[place]);
    };
    const std::size_t from_end = i + old_cuts.size() - features.size();
    cuts.push_back(was(i) ? old_cuts[i] : was(from_end) ? old_cuts[from_end] : cut(features[i]));
  }
  return cuts;
}

Box bounds_of(const Line& line) { return line.bounds(1); }
Box bounds_of(const std::vector<Line>& rings) { return rings.front().bounds(1); }

template <class Cut>
BoxIndex index_of(const std::vector<Cut>& cuts) {
  std::vector<Box> boxes;
  boxes.reserve(cuts.size());
  for (const Cut& cut : cuts) boxes.push_back(bounds_of(cut));
  return BoxIndex(std::move(boxes));
}

}  // namespace

/// All that is made of the heights.
struct Engraving::Land {
  explicit Land(const Map& map) : relief(map.heights, kriegsspiel::metres_per_unit(map.scale)) {
    if (is_table(map)) terraces = relief.terraces();
  }

  Relief relief;
  std::vector<std::vector<Line>> terraces;
  Memo<bool, Raster> shadings;
  Memo<int, std::vector<Line>> contours;
};

std::shared_ptr<const Engraving> Engraving::of(const std::shared_ptr<const Map>& chart,
                                               const Engraving* earlier) {
  static std::mutex mutex;
  static std::map<const Map*, std::weak_ptr<const Engraving>> in_use;
  const std::lock_guard lock(mutex);
  std::erase_if(in_use, [](const auto& entry) { return entry.second.expired(); });
  std::shared_ptr<const Engraving> engraving = in_use[chart.get()].lock();
  if (!engraving) in_use[chart.get()] = engraving = std::make_shared<Engraving>(chart, earlier);
  return engraving;
}

Engraving::Engraving(std::shared_ptr<const Map> shared_chart, const Engraving* earlier)
    : chart(std::move(shared_chart)), metres_per_unit(drawn_metres_per_unit(*chart)) {
  if (earlier != nullptr && !have_one_frame(*chart, *earlier->chart)) earlier = nullptr;
  if (earlier != nullptr) {
    if (are_equal(chart->heights, earlier->chart->heights)) land_ = earlier->land_;
    const std::lock_guard lock(earlier->mutex_);
    villages_ = earlier->villages_;
  }
  share_out(land_ ? 1 : 2, [&](std::size_t job) {
    if (job == 0) return cut_lines(earlier);
    land_ = std::make_shared<Land>(*chart);
  });
  for (const Image& image : chart->images) scans.emplace_back(image);
}

void Engraving::cut_lines(const Engraving* earlier) {
  // With no earlier one, this one's lists are still empty and have nothing to give.
  const Engraving& old = earlier != nullptr ? *earlier : *this;
  // Bends are eased by less than the width at which the line is drawn.
  const Length metre(1 / metres_per_unit);
  roads = cut_or_taken(chart->roads, old.chart->roads, old.roads,
                       [&](const Road& road) { return Line(rounded(road.points, metre * 4)); });
  rivers = cut_or_taken(chart->rivers, old.chart->rivers, old.rivers, [&](const River& river) {
    return Line(rounded(rounded(river.points, metre * 9), metre * 4));
  });
  areas = cut_or_taken(chart->areas, old.chart->areas, old.areas, [](const Area& area) {
    std::vector rings{Line::ring(area.outline)};
    for (const Polyline& hole : area.holes) rings.push_back(Line::ring(hole));
    return rings;
  });
  road_index_ = index_of(roads);
  river_index_ = index_of(rivers);
  area_index_ = index_of(areas);
  for (const Crossing& crossing : chart->crossings) crossings.push_back(span_at(*this, crossing.at));
}

const Relief& Engraving::relief() const { return land_->relief; }
const std::vector<std::vector<Line>>& Engraving::terraces() const { return land_->terraces; }

const Raster& Engraving::shading(const Style& style) const {
  return land_->shadings.get(style.high_contrast, [&] {
    const Palette palette = palette_of(style, *chart);
    return is_table(*chart) ? cloth(*chart, palette) : relief().shading(palette);
  });
}

const std::vector<Line>& Engraving::contours(int level) const {
  return land_->contours.get(level, [&] { return relief().contours(level); });
}

const std::vector<House>& Engraving::houses(double zoom) const {
  // Villages are rebuilt at each half octave of zoom, until the houses have shrunk to their true size.
  const int step = chart->look() != Look::staff
                       ? -1
                       : std::min(static_cast<int>(std::floor(2 * std::log2(zoom / metres_per_unit))), -1);
  return houses_.get(step, [&] {
    const double built_for = std::exp2(step / 2.0) * metres_per_unit;
    const std::lock_guard lock(mutex_);
    villages_ = build_villages(*this, built_for, villages_);
    return houses_of(villages_, built_for);
  });
}

}  // namespace kriegsspiel::drawing
