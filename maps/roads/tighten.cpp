#include "maps/roads/tighten.hpp"

namespace kriegsspiel {
namespace {
using namespace plane;

/// The cheapest path through some of the same points. Far points are tried more sparsely than near ones.
Path with_short_cuts(const Path& path, const Walker& walker, RoadSteps roads) {
  struct Arrival {
    double cost;
    std::size_t from;
    Manner manner;
  };
  constexpr double rounding = 1e-9;
  std::vector<Arrival> best{{0, 0, Manner::open}};
  std::size_t earliest = 0;
  for (std::size_t to = 1; to < path.size(); ++to) {
    Arrival arrival{best.back().cost + walker.cost(path[to - 1].to, path[to]), to - 1, path[to].manner};
    if (roads == RoadSteps::are_kept && path[to].manner != Manner::open) earliest = to;
    const auto try_from = [&](std::size_t from) {
      const double most = arrival.cost * (1 + rounding) - best[from].cost;
      const double cost = walker.cost(path[from].to, {path[to].to}, most);
      if (cost < infinity) arrival = {best[from].cost + cost, from, Manner::open};
    };
    // Carrying on the line that led to the last point is the likeliest gain, and makes the others fail early.
    if (to > earliest + 1 && best.back().from + 2 < to) try_from(best.back().from);
    for (std::size_t back = 2; back + earliest <= to; back += 1 + back / 3) try_from(to - back);
    best.push_back(arrival);
  }
  Path shorter;
  for (std::size_t at = path.size() - 1; at > 0; at = best[at].from)
    shorter.push_back({path[at].to, best[at].manner});
  shorter.push_back(path.front());
  std::ranges::reverse(shorter);
  return shorter;
}

/// Moves a bend in open country to where its two steps cost less, in ever finer strides. Returns the gain.
double ease(Path& path, std::size_t bend, const Walker& walker, double stride) {
  constexpr int most_tries = 12;
  const Point before = path[bend - 1].to;
  const Point after = path[bend + 1].to;
  Point& at = path[bend].to;
  const auto cost_by = [&](Point point, double most) {
    const double onwards = distance(point, after).value;
    const double first = walker.cost(before, {point}, most - onwards);
    return first + walker.cost(point, {after}, most - first);
  };
  const double was = cost_by(at, infinity);
  double cost = was;
  for (int tries = 0; tries < most_tries && stride > walker.going().tolerances().bank; ++tries) {
    // A move along one step leaves that step clear of whatever it brushes.
    const Point back = unit(before - at);
    const Point on = unit(after - at);
    const Point across = left_of(unit(on - back));
    const double earlier = cost;
    for (const Point direction : {across, across * -1, back, on, back * -1, on * -1}) {
      const Point point = at + direction * stride;
      const double there =
          walker.going().map().contains(point) ? cost_by(point, cost - stride * 1e-3) : infinity;
      if (there >= cost) continue;
      cost = there;
      at = point;
      break;
    }
    if (cost == earlier) stride /= 3;
  }
  return was - cost;
}

}  // namespace

Path tightened(Path path, const Walker& walker, double spacing, RoadSteps roads) {
  constexpr int most_rounds = 3;
  constexpr double worth_another = 1e-3;
  path = with_short_cuts(path, walker, roads);
  const double cost = walker.cost(path);
  for (int round = 0; round < most_rounds; ++round) {
    double gain = 0;
    for (std::size_t bend = 1; bend + 1 < path.size(); ++bend) {
      if (path[bend].manner == Manner::open && path[bend + 1].manner == Manner::open)
        gain += ease(path, bend, walker, spacing / 2);
    }
    path = with_short_cuts(path, walker, roads);
    if (gain <= cost * worth_another) break;
  }
  return path;
}

}  // namespace kriegsspiel
