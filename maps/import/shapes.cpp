#include "maps/import/shapes.hpp"

#include <ogr_geometry.h>

#include <memory>

#include "maps/ground/plane.hpp"

namespace kriegsspiel {
namespace {

/// In metres. The map is drawn to half a metre a pixel at the very most.
constexpr double line_tolerance = 1;
constexpr double area_tolerance = 2;
constexpr double least_square_metres = 50;

using Geometry = std::unique_ptr<OGRGeometry>;

Point rounded(Point point) { return {std::round(point.x * 10) / 10, std::round(point.y * 10) / 10}; }

std::vector<Polyline> clipped(const GeoLine& line, const Map& map) {
  const plane::Box box{{0, 0}, {map.width.value, map.height.value}};
  std::vector<Polyline> parts;
  for (std::size_t index = 1; index < line.size(); ++index) {
    const plane::Segment segment{on_map(line[index - 1], map), on_map(line[index], map)};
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

/// Douglas and Peucker's. It appends what is needed of the line after `from`, up to and with `to`.
void thin(const Polyline& line, std::size_t from, std::size_t to, Polyline& kept) {
  const plane::Segment chord{line[from], line[to]};
  std::size_t farthest = from;
  double greatest = line_tolerance;
  for (std::size_t index = from + 1; index < to; ++index) {
    if (const double away = chord.distance_to(line[index]); away > greatest) {
      greatest = away;
      farthest = index;
    }
  }
  if (farthest != from) {
    thin(line, from, farthest, kept);
    thin(line, farthest, to, kept);
  } else if (kept.back() != line[to]) {
    kept.push_back(line[to]);
  }
}

Geometry polygon_of(const Polyline& points) {
  OGRLinearRing ring;
  for (const Point point : points) ring.addPoint(point.x, point.y);
  ring.closeRings();
  auto polygon = std::make_unique<OGRPolygon>();
  polygon->addRing(&ring);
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

Point on_map(GeoPoint geo, const Map& map) { return rounded(to_point(geo, *map.georeference)); }

std::vector<Polyline> lines_on_map(const GeoLine& line, const Map& map, const std::set<Point>& pinned) {
  std::vector<Polyline> lines;
  for (const Polyline& part : clipped(line, map)) {
    Polyline kept{part.front()};
    for (std::size_t from = 0, to = 1; to < part.size(); ++to) {
      if (to + 1 < part.size() && !pinned.contains(part[to])) continue;
      thin(part, from, to, kept);
      from = to;
    }
    if (kept.size() > 1) lines.push_back(std::move(kept));
  }
  return lines;
}

std::vector<Area> areas_on_map(const OsmArea& area, const Map& map) {
  const double width = map.width.value;
  const double height = map.height.value;
  const Geometry frame = polygon_of({{0, 0}, {width, 0}, {width, height}, {0, height}});
  OGRMultiPolygon whole;
  for (const GeoLine& ring : area.rings) {
    if (ring.size() < 3) continue;
    Polyline points;
    for (const GeoPoint geo : ring) points.push_back(on_map(geo, map));
    OGRMultiPolygon inside = polygons_in(Geometry(polygon_of(points)->MakeValid()));
    if (!std::ranges::all_of(points, [&](Point point) { return map.contains(point); })) {
      inside = polygons_in(Geometry(inside.Intersection(frame.get())));
    }
    if (!inside.IsEmpty())
      whole = whole.IsEmpty() ? inside : polygons_in(Geometry(whole.SymDifference(&inside)));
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

}  // namespace kriegsspiel
