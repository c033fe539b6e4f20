#include "maps/ground/area_index.hpp"

#include <map>

namespace kriegsspiel {
using namespace plane;

AreaIndex::AreaIndex(const Map& map) {
  const Point size{map.width.value, map.height.value};
  std::vector<Segment> edges;
  std::vector<std::size_t> starts{0};
  for (const Area& area : map.areas) {
    const auto add_ring = [&](const Polyline& ring) {
      for (std::size_t i = 0; i < ring.size(); ++i) edges.push_back({ring[i], ring[(i + 1) % ring.size()]});
    };
    add_ring(area.outline);
    for (const Polyline& hole : area.holes) add_ring(hole);
    edge_kinds_.resize(edges.size(), bit_of(area.kind));
    starts.push_back(edges.size());
  }
  tiling_ = Tiling(size, edges.size() * 8);
  Presences presences;
  for (std::uint32_t area = 0; area < map.areas.size(); ++area) {
    add(presences, {.area = area, .kind = bit_of(map.areas[area].kind)},
        std::span(edges).subspan(starts[area], starts[area + 1] - starts[area]));
  }
  presences_ = {tiling_.size(), presences};
  edges_ = Buckets(size, std::move(edges));
}

void AreaIndex::add(Presences& presences, Presence area, std::span<const Segment> edges) {
  struct Row {
    std::vector<Segment> edges;
    std::vector<int> touched;
  };
  std::map<int, Row> rows;
  for (const Segment& edge : edges) {
    tiling_.each_row(edge, [&](int number, int first, int last) {
      Row& row = rows[number];
      row.edges.push_back(edge);
      for (int column = first; column <= last; ++column) row.touched.push_back(column);
    });
  }
  for (auto& [number, row] : rows) {
    Presence partly = area;
    partly.first_edge = static_cast<std::uint32_t>(row_edges_.size());
    partly.edge_count = static_cast<std::uint32_t>(row.edges.size());
    row_edges_.insert(row_edges_.end(), row.edges.begin(), row.edges.end());
    std::ranges::sort(row.touched);
    int next = row.touched.front();
    for (const int column : row.touched) {
      if (column < next) continue;
      if (column > next && holds(partly, Point{next + 0.5, number + 0.5} * tiling_.side())) {
        for (; next < column; ++next) presences.emplace_back(tiling_.index(next, number), area);
      }
      presences.emplace_back(tiling_.index(column, number), partly);
      next = column + 1;
    }
  }
}

std::span<const AreaIndex::Presence> AreaIndex::presences_at(Point point) const {
  const std::size_t cell = tiling_.index(tiling_.column_of(point.x), tiling_.row_of(point.y));
  return presences_.in(cell, cell);
}

bool AreaIndex::holds(const Presence& presence, Point point) const {
  const double hair = tiling_.hair();
  bool inside = presence.edge_count == 0;
  for (const Segment& edge : std::span(row_edges_).subspan(presence.first_edge, presence.edge_count)) {
    const Point run = edge.b - edge.a;
    const double side = cross(run, point - edge.a);
    if (side * side <= hair * hair * dot(run, run) && edge.distance_to(point) <= hair) return true;
    if ((edge.a.y > point.y) != (edge.b.y > point.y) && (side > 0) == (run.y > 0)) inside = !inside;
  }
  return inside;
}

AreaKinds AreaIndex::kinds_at(Point point, AreaKinds among) const {
  AreaKinds kinds = 0;
  for (const Presence& presence : presences_at(point)) {
    if ((presence.kind & among & ~kinds) != 0 && holds(presence, point)) kinds |= presence.kind;
  }
  return kinds;
}

std::vector<std::size_t> AreaIndex::areas_at(Point point) const {
  std::vector<std::size_t> areas;
  for (const Presence& presence : presences_at(point)) {
    if (holds(presence, point)) areas.push_back(presence.area);
  }
  return areas;
}

AreaIndex::Parts AreaIndex::parts_of(const Segment& line, AreaKinds among) const {
  // The line is cut wherever it may meet an edge, and each piece is judged by its middle. A cut too many does
  // no harm, so corners and shared edges need no cases of their own.
  thread_local std::vector<double> cuts;
  cuts.clear();
  edges_.along(line, [&](std::uint32_t edge) {
    if ((edge_kinds_[edge] & among) == 0) return;
    if (const auto share = meeting(line, edges_[edge], 1e-9)) cuts.push_back(*share);
  });
  if (cuts.empty()) return {Part{Span{}, kinds_at(line.at(0.5), among)}};
  std::sort(cuts.begin(), cuts.end());
  const double least = 16 * tiling_.hair() / line.length();
  Parts parts;
  parts.reserve(cuts.size() + 1);
  double from = 0;
  const auto extend = [&](double to) {
    const AreaKinds kinds = kinds_at(line.at((from + to) / 2), among);
    if (parts.empty() || parts.back().kinds != kinds) parts.push_back({{from, to}, kinds});
    from = parts.back().span.to = to;
  };
  for (const double cut : cuts) {
    if (cut - from > least && 1 - cut > least) extend(cut);
  }
  extend(1);
  return parts;
}

}  // namespace kriegsspiel
