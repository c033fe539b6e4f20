#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "maps/roads/search.hpp"

namespace kriegsspiel {

/// Costs are whole numbers of a tiny power of two, so that their sums are exact. Which of two equal paths
/// wins then does not hang on the order in which they were found.
class CostGrain {
 public:
  /// About 2 to the `power` of the map's length.
  CostGrain(const Going& going, int power)
      : size_(std::ldexp(1.0, std::ilogb(std::max(going.size().x, going.size().y)) + power)),
        per_unit_(1 / size_) {}

  double size() const { return size_; }
  /// For costs from 0 up. Infinity stays as it is.
  double down(double cost) const {
    const double grains = cost * per_unit_;
    return grains < 0x1p52 ? static_cast<double>(static_cast<std::int64_t>(grains)) * size_ : cost;
  }
  double up(double cost) const { return down(cost) + 2 * size_; }

 private:
  double size_;
  double per_unit_;
};

inline constexpr int cost_grain = -36;
inline constexpr int beacon_grain = -21;

/// The least costs from a few nodes round the rim to every other. No path is cheaper than the difference
/// between those of its ends.
struct Beacons {
  static constexpr int count = 16;
  /// Beyond the part of the mesh that the beacons stand in.
  static constexpr std::int32_t unlit = -1;
  static constexpr double farthest = 0x1p29;
  struct alignas(64) Ranges {
    std::array<std::int32_t, count> to;
  };

  /// For each node, in grains.
  std::vector<Ranges> ranges;
};

/// The least that the rest of the way from a node can cost. Over an edge it changes by no more than the edge
/// costs.
class SearchGuide {
 public:
  SearchGuide(const Going& going, const Mesh& mesh, const Beacons* beacons, const Terminus& goal)
      : nodes_(mesh.nodes()), goal_(goal.at), fine_(going, cost_grain), coarse_(going, beacon_grain) {
    if (beacons == nullptr) return;
    nearest_.fill(std::numeric_limits<std::int32_t>::max());
    farthest_.fill(std::numeric_limits<std::int32_t>::min());
    for (const Doorway& doorway : goal.doorways) {
      const auto& ranges = beacons->ranges[doorway.node].to;
      if (ranges[0] == Beacons::unlit) continue;
      beacons_ = beacons;
      const auto last = static_cast<std::int32_t>(std::min(doorway.cost / coarse_.size(), Beacons::farthest));
      for (int i = 0; i < Beacons::count; ++i) {
        nearest_[i] = std::min(nearest_[i], ranges[i] + last);
        farthest_[i] = std::max(farthest_[i], ranges[i] - last);
      }
    }
  }

  double left_from(std::uint32_t node) const {
    // A little short, because the costs of edges are rounded to floats.
    const double straight = fine_.down(distance(nodes_[node], goal_).value * (1 - 1e-6));
    if (beacons_ == nullptr) return straight;
    const auto& ranges = beacons_->ranges[node].to;
    if (ranges[0] == Beacons::unlit) return straight;
    std::int32_t most = 0;
    for (int i = 0; i < Beacons::count; ++i)
      most = std::max(most, std::max(nearest_[i] - ranges[i], ranges[i] - farthest_[i]));
    return std::max(straight, most * coarse_.size());
  }

 private:
  const Polyline& nodes_;
  Point goal_;
  CostGrain fine_;
  CostGrain coarse_;
  const Beacons* beacons_ = nullptr;
  /// What the goal's range from each beacon is at most, and at least.
  std::array<std::int32_t, Beacons::count> nearest_{};
  std::array<std::int32_t, Beacons::count> farthest_{};
};

}  // namespace kriegsspiel
