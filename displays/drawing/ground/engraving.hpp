#pragma once

#include <memory>
#include <span>
#include <vector>

#include "displays/drawing/ground/gauge.hpp"
#include "displays/drawing/ground/relief.hpp"
#include "displays/drawing/ground/scan.hpp"
#include "displays/drawing/ink/box_index.hpp"
#include "displays/drawing/ink/hands.hpp"

namespace kriegsspiel::drawing {

struct House {
  Point at;
  /// Of its long side, on the plate.
  double angle = 0;
  Length length;
  Length breadth;
};

/// Those of a list from north to south whose middles lie in the rows of the box.
std::span<const House> houses_level_with(const std::vector<House>& houses, const Box& box, double zoom);

/// How a bridge or ford lies.
struct Span {
  /// On the plate: along its road, or else square to its river.
  double angle = 0;
  RoadClass carries = RoadClass::track;
  RiverKind over = RiverKind::stream;
};

struct Village;

/// What is worked out once for a chart, whatever the zoom. The lists run parallel to the chart's own.
class Engraving {
 public:
  /// All who draw the same chart at the same time share one engraving. A new one takes over from `earlier`
  /// whatever was made of equal heights or equal points. It comes out as it would without, only sooner.
  static std::shared_ptr<const Engraving> of(const std::shared_ptr<const Map>& chart,
                                             const Engraving* earlier = nullptr);
  explicit Engraving(std::shared_ptr<const Map> shared_chart, const Engraving* earlier = nullptr);

  const std::shared_ptr<const Map> chart;
  /// A table or a campaign map counts as a few kilometres of country, so that its signs come out at a handy
  /// size.
  const double metres_per_unit;
  std::vector<Line> roads;
  std::vector<Line> rivers;
  /// The outline of each, then its holes.
  std::vector<std::vector<Line>> areas;
  std::vector<Span> crossings;
  std::vector<Scan> scans;

  const Relief& relief() const;
  /// The layers of a table's hills, lowest first.
  const std::vector<std::vector<Line>>& terraces() const;

  Gauge gauge(double zoom) const { return Gauge(zoom / metres_per_unit, chart->look()); }
  // The numbers of those whose bounds meet a part of the plate, in their order.
  std::vector<std::uint32_t> roads_in(const Box& box, double zoom) const {
    return road_index_.meeting(unzoomed(box, zoom));
  }
  std::vector<std::uint32_t> rivers_in(const Box& box, double zoom) const {
    return river_index_.meeting(unzoomed(box, zoom));
  }
  std::vector<std::uint32_t> areas_in(const Box& box, double zoom) const {
    return area_index_.meeting(unzoomed(box, zoom));
  }

  // These are worked out when first asked for, and last as long as the engraving.
  const Raster& shading(const Style& style) const;
  const std::vector<Line>& contours(int level) const;
  /// Fewer and larger from farther away. They are listed from north to south.
  const std::vector<House>& houses(double zoom) const;

 private:
  struct Land;

  void cut_lines(const Engraving* earlier);

  std::shared_ptr<const Land> land_;
  BoxIndex road_index_;
  BoxIndex river_index_;
  BoxIndex area_index_;
  Memo<int, std::vector<House>> houses_;
  mutable std::mutex mutex_;
  /// Those that were built last, here or on the earlier engraving.
  mutable std::vector<std::shared_ptr<const Village>> villages_;
};

}  // namespace kriegsspiel::drawing
