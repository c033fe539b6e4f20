#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "maps/ground/terrain.hpp"
#include "maps/roads/route.hpp"

namespace kriegsspiel {

struct SlopeBand {
  Degrees up_to;
  double share = 1;
  auto operator<=>(const SlopeBand&) const = default;
};

/// How the ground slows one kind of traveller. On a road he makes his full rate. Off it, the slope's share
/// and the area's multiply; a share of 0 stops him.
struct Mobility {
  /// Gentlest first. Ground steeper than the last stops him.
  std::vector<SlopeBand> slopes;
  double wood = 1;
  double village = 1;
  double rough = 1;
  double marsh = 0;
  double water = 0;
  bool uses_paths = true;
  /// The road he would cover in the time that a stream or a ford costs him.
  Length wading;

  auto operator<=>(const Mobility&) const = default;
};

/// A straight piece of something that nobody can cross.
struct Barrier {
  CrossingId id;
  Point from;
  Point to;
};

/// The share of the line from `a` to `b` at which it meets the barrier.
std::optional<double> meets(Point a, Point b, const Barrier& barrier);

/// Who travels, which bridges he believes to be down, and which barriers he knows of.
struct Traveller {
  Mobility mobility;
  std::set<CrossingId> broken;
  std::vector<Barrier> barriers;
};

/// Finds ways over one map. The same question always gets the same answer, whatever was asked before.
class Router {
 public:
  explicit Router(std::shared_ptr<const Terrain> terrain);
  ~Router();

  /// The fastest way, by road and across country; of equally fast ways, the road. Nothing if there is none.
  std::optional<Route> fastest(Point from, Point to, const Traveller& traveller) const;
  /// The way that keeps to the road of that name (in any letter case): onto it near `from`, along it, and off
  /// it where it comes nearest to `towards`. The route ends there, on the road.
  std::optional<Route> along_road(Point from, std::string_view road, Point towards,
                                  const Traveller& traveller) const;
  /// The fastest way that keeps to roads which the traveller may use, from the nearest point on them to the
  /// point nearest `to`, with the ways onto and off them.
  std::optional<Route> by_roads(Point from, Point to, const Traveller& traveller) const;
  /// The shortest way by roads of every class, between the nearest points on them.
  std::optional<Route> shortest_road(Point from, Point to) const;
  /// The straight line, as far as the traveller can follow it. It may have no legs.
  Route straight(Point from, Point to, const Traveller& traveller) const;

 private:
  struct Network;
  std::unique_ptr<const Network> network_;
};

}  // namespace kriegsspiel
