#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "maps/roads/mesh.hpp"

namespace kriegsspiel {

/// How one gets from a point to a node of the mesh, or back: to `via` in one manner, and on in another.
struct Doorway {
  std::uint32_t node = 0;
  double cost = 0;
  PathStep via;
  Manner onwards = Manner::open;
  /// The way that `via` lies on, if any.
  std::optional<std::uint32_t> way;
};

struct Terminus {
  Point at;
  std::vector<Doorway> doorways;
};

/// Multiplies the cost of an edge of the mesh: by 1 or more, and by infinity to close it.
using Surcharge = std::function<double(std::uint32_t edge)>;

/// A* over a mesh. Once travellers of one mobility have kept it busy, it measures in the background how far
/// every node is from a few beacons, which guide later searches far better than the straight line. The paths
/// found are the same with them or without.
class Search {
 public:
  explicit Search(const Mesh& mesh);
  ~Search();

  /// Sets up the beacons now, and waits for them.
  void light_beacons(const Walker& walker) const;
  /// Whether the mesh leads from one to the other at all. It takes no search.
  bool connects(const Walker& walker, const Terminus& from, const Terminus& to) const;
  /// Nothing if no path costs less than `most`.
  std::optional<Path> cheapest(const Walker& walker, const Terminus& from, const Terminus& to, double most,
                               const Surcharge& surcharge = {}) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace kriegsspiel
