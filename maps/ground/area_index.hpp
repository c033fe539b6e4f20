#pragma once

#include <cstdint>
#include <vector>

#include "maps/ground/buckets.hpp"
#include "maps/ground/map.hpp"

namespace kriegsspiel {

/// A set of area kinds, one bit each.
using AreaKinds = std::uint8_t;

constexpr AreaKinds bit_of(AreaKind kind) {
  return static_cast<AreaKinds>(1U << static_cast<unsigned>(kind));
}
inline constexpr AreaKinds all_area_kinds = 63;

/// Tells which areas lie at a point or along a line. An area includes its edge.
class AreaIndex {
 public:
  /// A part of a line that lies in the same kinds of area all along.
  struct Part {
    plane::Span span;
    AreaKinds kinds = 0;
  };
  using Parts = std::vector<Part>;

  explicit AreaIndex(const Map& map);

  AreaKinds kinds_at(Point point, AreaKinds among = all_area_kinds) const;
  /// The indices of the map's areas that hold the point.
  std::vector<std::size_t> areas_at(Point point) const;
  /// The whole line, in order, divided wherever the kinds change.
  Parts parts_of(const plane::Segment& line, AreaKinds among = all_area_kinds) const;

  /// The edges of all outlines and holes.
  const Buckets& edges() const { return edges_; }
  AreaKinds kind_of_edge(std::uint32_t edge) const { return edge_kinds_[edge]; }

 private:
  /// An area that reaches into a cell, with its edges in the cell's row. It has none if it covers the cell.
  struct Presence {
    std::uint32_t area = 0;
    std::uint32_t first_edge = 0;
    std::uint32_t edge_count = 0;
    AreaKinds kind = 0;
  };
  using Presences = std::vector<std::pair<std::size_t, Presence>>;

  void add(Presences& presences, Presence area, std::span<const plane::Segment> edges);
  std::span<const Presence> presences_at(Point point) const;
  bool holds(const Presence& presence, Point point) const;

  Tiling tiling_;
  CellLists<Presence> presences_;
  std::vector<plane::Segment> row_edges_;
  Buckets edges_;
  std::vector<AreaKinds> edge_kinds_;
};

}  // namespace kriegsspiel
