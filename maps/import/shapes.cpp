#include "maps/import/shapes.hpp"

#include <ogr_geometry.h>

#include <memory>

namespace kriegsspiel {
namespace {

/// In metres. The map is drawn to half a metre a pixel at the very most.
constexpr double line_tolerance = 1;
constexpr double area_tolerance = 2;
constexpr double least_square_metres = 50;
/// Thinning may shorten a line by this share, or a footpath's zigzags would cost it several percent.
constexpr double most_shortening = 0.002;

using Geometry = std::unique_ptr<OGRGeometry>;

Point rounded(Point point) { return {std::round(point.x * 10) / 10, std::round(point.y * 10) / 10}; }

/// Douglas and Peucker's. It appends what is needed of the line after `from`, up to and with `to`.
void thin(const Polyline& line, std::size_t from, std::size_t to, Polyline& kept) {
  const plane::Segment chord{line[from], line[to]};
  std::size_t farthest = from;
  double greatest = -1;
  double length = distance(line[to - 1], line[to]).value;
  for (std::size_t index = from + 1; index < to; ++index) {
    length += distance(line[index - 1], line[index]).value;
    if (const double away = chord.distance_to(line[index]); away > greatest) {
      greatest = away;
      farthest = index;
    }
  }
  if (farthest != from && (greatest > line_tolerance || chord.length() < length * (1 - most_shortening))) {
    thin(line, from, farthest, kept);
    thin(line, farthest, to, kept);
  } else if (kept.back() != line[to]) {
    kept.push_back(line[to]);
  }
}

Geometry polygon_of(const std::vector<Polyline>& rings) {
  auto polygon = std::make_unique<OGRPolygon>();
  for (const Polyline& points : rings) {
    OGRLinearRing ring;
    for (const Point point : points) ring.addPoint(point.x, point.y);
    ring.closeRings();
    if (ring.getNumPoints() >= 4) polygon->addRing(&ring);
  }
  return polygon;
}

/// An overlay can leave stray lines and points beside its polygons.
void gather_polygons(const OGRGeometry* geometry, OGRMultiPolygon& polygons) {
  if (geometry == nullptr || geometry->IsEmpty()) return;
  if (geometry->getGeometryType() == wkbPolygon) {
    polygons.addGeometry(geometry);
  } else if (OGR_GT_IsSubClassOf(geometry->getGeometryType(), wkbGeometryCollection)) {
    for (const OGRGeometry* part : *geometry->toGeometryCollection()) gather_polygons(part, polygons);
  }
}

OGRMultiPolygon polygons_in(const Geometry& geometry) {
  OGRMultiPolygon polygons;
  gather_polygons(geometry.get(), polygons);
  return polygons;
}

Polyline points_of(const OGRLinearRing& ring) {
  Polyline points;
  for (int index = 0; index + 1 < ring.getNumPoints(); ++index)
    points.push_back(rounded({ring.getX(index), ring.getY(index)}));
  return points;
}

}  // namespace

Point on_map(GeoPoint geo, const Map& map) { return rounded(to_point(geo, map.georeference.value())); }

plane::Box box_of(const Map& map) { return {{0, 0}, {map.width.value, map.height.value}}; }

plane::Box box_of(const Polyline& line) {
  const auto [west, east] = std::ranges::minmax(line, {}, &Point::x);
  const auto [south, north] = std::ranges::minmax(line, {}, &Point::y);
  return {{west.x, south.y}, {east.x, north.y}};
}

bool boxes_meet(const plane::Box& a, const plane::Box& b) {
  return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

double length_along(const Polyline& line) {
  double length = 0;
  for (std::size_t index = 1; index < line.size(); ++index)
    length += distance(line[index - 1], line[index]).value;
  return length;
}

double signed_area(const Polyline& ring) {
  double twice = 0;
  for (std::size_t index = 0; index < ring.size(); ++index)
    twice += plane::cross(ring[index], ring[(index + 1) % ring.size()]);
  return twice / 2;
}

std::vector<Polyline> clipped(const Polyline& line, const plane::Box& box) {
  std::vector<Polyline> parts;
  for (std::size_t index = 1; index < line.size(); ++index) {
    const plane::Segment segment{line[index - 1], line[index]};
    const auto span = plane::clip(segment, box);
    if (!span) continue;
    const Point from = rounded(segment.at(span->from));
    const Point to = rounded(segment.at(span->to));
    if (from == to) continue;
    if (parts.empty() || parts.back().back() != from) parts.push_back({from});
    parts.back().push_back(to);
  }
  return parts;
}

Polyline thinned(const Polyline& line, const Polyline& junctions) {
  Polyline kept{line.front()};
  for (std::size_t from = 0, to = 1; to < line.size(); ++to) {
    if (to + 1 < line.size() && !std::ranges::binary_search(junctions, line[to])) continue;
    thin(line, from, to, kept);
    from = to;
  }
  return kept;
}

std::vector<Area> areas_on_map(const OsmArea& area, const Map& map) {
  const Geometry drawn = polygon_of(area.rings);
  if (drawn->IsEmpty()) return {};
  // Mending goes by the lines alone, and keeps what lies inside an odd number of rings.
  OGRMultiPolygon whole = polygons_in(Geometry(drawn->MakeValid()));
  const auto keep_within = [&](const Polyline& ring) {
    whole = polygons_in(Geometry(whole.Intersection(polygon_of({ring}).get())));
  };
  if (!area.only_within.empty()) keep_within(area.only_within);
  const auto is_on_map = [&](const Polyline& ring) {
    return std::ranges::all_of(ring, [&](Point point) { return map.contains(point); });
  };
  if (!std::ranges::all_of(area.rings, is_on_map)) {
    const auto [width, height] = box_of(map).high;
    keep_within({{0, 0}, {width, 0}, {width, height}, {0, height}});
  }
  std::vector<Area> areas;
  for (const OGRPolygon* polygon : polygons_in(Geometry(whole.SimplifyPreserveTopology(area_tolerance)))) {
    if (polygon->get_Area() < least_square_metres) continue;
    Area& part = areas.emplace_back(Area{area.name, area.kind, points_of(*polygon->getExteriorRing())});
    for (int index = 0; index < polygon->getNumInteriorRings(); ++index) {
      const OGRLinearRing& hole = *polygon->getInteriorRing(index);
      if (hole.get_Area() >= least_square_metres) part.holes.push_back(points_of(hole));
    }
  }
  return areas;
}

void mark_inside(const std::vector<Polyline>& rings, Mask& mask) {
  const auto first_beyond = [](double at, Length side, int count) {
    return static_cast<int>(
        std::clamp(std::ceil(at / side.value * count - 0.5), 0.0, static_cast<double>(count)));
  };
  // Where the rings cross each row of centres, counted from the south.
  std::vector<std::pair<int, int>> crossings;
  for (const Polyline& ring : rings) {
    for (std::size_t index = 0; index < ring.size(); ++index) {
      const auto [low, high] =
          std::ranges::minmax(ring[index], ring[(index + 1) % ring.size()], {}, &Point::y);
      for (int row = first_beyond(low.y, mask.height, mask.rows);
           row < first_beyond(high.y, mask.height, mask.rows); ++row) {
        const double share = ((row + 0.5) * mask.height.value / mask.rows - low.y) / (high.y - low.y);
        crossings.emplace_back(row, first_beyond(std::lerp(low.x, high.x, share), mask.width, mask.columns));
      }
    }
  }
  std::ranges::sort(crossings);
  for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
    const auto [row, from] = crossings[index];
    for (int column = from; column < crossings[index + 1].second; ++column)
      mask.at(column, mask.rows - 1 - row) = 1;
  }
}

}  // namespace kriegsspiel
