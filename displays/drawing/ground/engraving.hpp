#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "displays/drawing/ground/gauge.hpp"
#include "displays/drawing/ground/relief.hpp"
#include "displays/drawing/ground/scan.hpp"

namespace kriegsspiel::drawing {

struct House {
  Point at;
  /// Of its long side, on the plate.
  double angle = 0;
  Length length;
  Length breadth;
};

/// How a bridge or ford lies.
struct Span {
  /// On the plate: along its road, or else square to its river.
  double angle = 0;
  RoadClass carries = RoadClass::track;
  RiverKind over = RiverKind::stream;
};

/// What is worked out once for a chart, whatever the zoom. The lists run parallel to the chart's own.
class Engraving {
 public:
  /// All who draw the same chart at the same time share one engraving.
  static std::shared_ptr<const Engraving> of(const std::shared_ptr<const Map>& chart);
  explicit Engraving(std::shared_ptr<const Map> shared_chart);

  const std::shared_ptr<const Map> chart;
  /// A table or a campaign map counts as a few kilometres of country, so that its signs come out at a handy
  /// size.
  const double metres_per_unit;
  const Relief relief;
  std::vector<Line> roads;
  std::vector<Line> rivers;
  /// The outline of each, then its holes.
  std::vector<std::vector<Line>> areas;
  std::vector<Span> crossings;
  std::vector<Scan> scans;
  /// The layers of a table's hills, lowest first.
  std::vector<std::vector<Line>> terraces;

  Gauge gauge(double zoom) const { return Gauge(zoom / metres_per_unit, chart->look()); }

  // These are worked out when first asked for, and last as long as the engraving.
  const Raster& shading(const Style& style) const;
  const std::vector<Line>& contours(int level) const;
  /// Fewer and larger from farther away.
  const std::vector<House>& houses(double zoom) const;

 private:
  template <class Key, class Value, class Make>
  const Value& kept(std::map<Key, Value>& store, Key key, Make make) const;

  mutable std::mutex mutex_;
  mutable std::map<bool, Raster> shadings_;
  mutable std::map<int, std::vector<Line>> contours_;
  mutable std::map<int, std::vector<House>> houses_;
};

}  // namespace kriegsspiel::drawing
