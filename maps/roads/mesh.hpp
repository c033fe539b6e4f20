#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "maps/roads/road_plan.hpp"
#include "maps/roads/walker.hpp"

namespace kriegsspiel {

/// The straight steps from which ways are first put together, whoever travels: along the roads and decks,
/// between the points of a lattice, and between landmarks, which are the points where a best way may bend.
class Mesh {
 public:
  static constexpr std::uint32_t no_bridge = std::numeric_limits<std::uint32_t>::max();

  /// The first edges are the ways, in their order.
  struct Edge {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    /// The index of the map's crossing.
    std::uint32_t bridge = no_bridge;
    std::uint16_t wades = 0;
    bool barred = false;
    Manner manner = Manner::open;
  };

  explicit Mesh(const Going& going);

  const Polyline& nodes() const { return nodes_; }
  const std::vector<Edge>& edges() const { return edges_; }
  const std::vector<MeshWay>& ways() const { return ways_; }
  const Buckets& way_lines() const { return way_lines_; }
  /// Of the lattice.
  double spacing() const { return spacing_; }

  /// Whether the edge is part of a road that he may use.
  bool is_road_for(std::uint32_t edge, const Walker& walker) const {
    return edge < ways_.size() && ways_[edge].road && walker.may_use(going_.map().roads[*ways_[edge].road]);
  }
  /// The nearest nodes, and the landmarks that a point would be linked to if it were one itself.
  std::vector<std::uint32_t> nodes_near(Point point, std::size_t count) const;
  /// Each edge's cost without its wading, and with every bridge standing.
  std::vector<float> costs(const Walker& walker) const;

 private:
  struct Stretch {
    float length = 0;
    Underfoot footing;
  };

  std::uint32_t add_node(Point point);
  void add_edge(std::uint32_t from, std::uint32_t to, Manner manner = Manner::open);
  void add_corners(const Polyline& line, AreaKinds ring_of);
  void add_lattice();
  void link_landmarks();

  const Going& going_;
  double spacing_;
  Polyline nodes_;
  std::vector<Edge> edges_;
  std::vector<MeshWay> ways_;
  std::vector<Stretch> stretches_;
  /// Where each edge's stretches end.
  std::vector<std::uint32_t> stretch_ends_;
  std::vector<std::uint32_t> landmarks_;
  Buckets way_lines_;
  Buckets node_spots_;
  Buckets landmark_spots_;
};

}  // namespace kriegsspiel
