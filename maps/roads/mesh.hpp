#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "maps/roads/passes.hpp"
#include "maps/roads/road_plan.hpp"
#include "maps/roads/walker.hpp"

namespace kriegsspiel {

/// The steepest slope of each of a mobility's bands, as `Underfoot` counts it. All who have the same can
/// share a mesh.
using SlopeLimits = std::vector<std::uint16_t>;

SlopeLimits slope_limits_of(const Mobility& mobility);

/// The straight steps from which ways are first put together: along the roads and decks, between the points
/// of a lattice, through passes, and between landmarks, which are the points where a best way may bend.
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

  /// Of the roads and decks alone.
  explicit Mesh(const Going& going);
  /// Adds the open country to those. It comes out the same on any number of threads.
  Mesh(Mesh roads, const SlopeLimits& limits, int threads);

  const Polyline& nodes() const { return nodes_; }
  const std::vector<Edge>& edges() const { return steps_.edges; }
  const std::vector<MeshWay>& ways() const { return ways_; }
  const Buckets& way_lines() const { return way_lines_; }
  const Passes& passes() const { return passes_; }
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

  /// Edges, with the ground that they cross.
  struct Steps {
    std::vector<Edge> edges;
    std::vector<Stretch> stretches;
    /// Where each edge's stretches end.
    std::vector<std::uint32_t> ends;
  };

  std::uint32_t add_node(Point point);
  void link(std::uint32_t from, std::uint32_t to) { links_.emplace_back(from, to); }
  void add_edge(Steps& steps, std::uint32_t from, std::uint32_t to, Manner manner) const;
  void add_corners(const Polyline& line, AreaKinds ring_of);
  void add_lattice(std::uint16_t steepest);
  void link_landmarks();
  void survey_links(int threads);

  const Going& going_;
  double spacing_;
  Polyline nodes_;
  Steps steps_;
  /// Pairs of nodes that become edges if the ground between them allows.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> links_;
  /// For each slope, the steepest of its band. None for those that are too steep.
  std::vector<std::uint16_t> bands_;
  Passes passes_;
  std::vector<MeshWay> ways_;
  std::vector<std::uint32_t> landmarks_;
  Buckets way_lines_;
  Buckets node_spots_;
  Buckets landmark_spots_;
};

}  // namespace kriegsspiel
