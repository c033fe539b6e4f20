#include "maps/roads/tighten.hpp"

#include <array>
#include <set>
#include <tuple>
#include <utility>

namespace kriegsspiel {
namespace {
using namespace plane;

/// The cheapest path through some of the same points. Far points are tried more sparsely than near ones, and
/// not at all once so many tries in a row have failed.
Path with_short_cuts(const Path& path, const Walker& walker, RoadSteps roads, int patience) {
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
      return cost < infinity;
    };
    // Carrying on the line that led to the last point is the likeliest gain, and makes the others fail early.
    if (to > earliest + 1 && best.back().from + 2 < to) try_from(best.back().from);
    int failures = 0;
    for (std::size_t back = 2; back + earliest <= to && failures < patience; back += 1 + back / 3)
      failures = try_from(to - back) ? 0 : failures + 1;
    best.push_back(arrival);
  }
  Path shorter;
  for (std::size_t at = path.size() - 1; at > 0; at = best[at].from)
    shorter.push_back({path[at].to, best[at].manner});
  shorter.push_back(path.front());
  std::ranges::reverse(shorter);
  return shorter;
}

/// A best way bends where it enters other going, so it is given a point there that can be moved.
Path with_bends_at_edges(const Path& path, const Walker& walker) {
  const double clear = walker.going().tolerances().bank;
  Path bent{path.front()};
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Segment line{path[i - 1].to, path[i].to};
    if (path[i].manner == Manner::open) {
      for (const AreaIndex::Part& part : walker.going().terrain().areas().parts_of(line)) {
        const Point edge = line.at(part.span.to);
        if (norm(edge - bent.back().to) > clear && norm(edge - line.b) > clear) bent.push_back({edge});
      }
    }
    bent.push_back(path[i]);
  }
  return bent;
}

/// Along the edge that the bend lies on, if any. Then along its steps, which keeps one of them clear of
/// whatever it brushes, and across them.
Polyline moves_of(Point before, Point at, Point after, const Going& going) {
  const Buckets& edges = going.terrain().areas().edges();
  const auto under = edges.within(at, going.tolerances().hair);
  if (!under.empty()) return {edges[under.front()].direction()};
  const Point back = unit(before - at);
  const Point on = unit(after - at);
  return {left_of(unit(on - back)), back, on};
}

/// Moves a bend in open country to where its two steps cost less, in ever finer strides.
void ease(Point before, Point& at, Point after, const Walker& walker, double stride) {
  constexpr int most_tries = 12;
  const auto cost_by = [&](Point point, double most) {
    if (!walker.going().map().contains(point)) return infinity;
    const double first = walker.cost(before, {point}, most - distance(point, after).value);
    return first == infinity ? first : first + walker.cost(point, {after}, most - first);
  };
  double cost = cost_by(at, infinity);
  const auto try_move = [&](Point move) {
    const double there = cost_by(at + move, cost - stride * 1e-3);
    if (there >= cost) return false;
    cost = there;
    at = at + move;
    return true;
  };
  for (int tries = 0; tries < most_tries && stride > walker.going().tolerances().bank; ++tries) {
    const bool moved = std::ranges::any_of(moves_of(before, at, after, walker.going()), [&](Point direction) {
      return try_move(direction * stride) || try_move(direction * -stride);
    });
    if (!moved) stride /= 3;
  }
}

/// Where the path leaves a road at a node, lets it do so at the best spot on the ways next to that node.
void slide_exit(Path& path, std::size_t exit, const Walker& walker, const Mesh& mesh) {
  const Tolerances& small = walker.going().tolerances();
  const Point node = path[exit].to;
  const Point next = path[exit + 1].to;
  const Segment came{path[exit].manner == Manner::road ? path[exit - 1].to : node, node};
  const auto is_earlier = [&](Point spot) { return came.distance_to(spot) < small.hair; };
  const auto cost_by = [&](Point spot) {
    const double by_road = walker.cost(node, {spot, Manner::road});
    return (is_earlier(spot) ? -by_road : by_road) + walker.cost(spot, {next});
  };
  Point best = node;
  double least = cost_by(node) - small.hair;
  for (const std::uint32_t way : mesh.way_lines().within(node, small.hair)) {
    const Segment& line = mesh.way_lines()[way];
    // Nobody leaves a road in the middle of a bridge.
    if (!mesh.is_road_for(way, walker) || !walker.going().waters().met_by(line).empty()) continue;
    double share = line.share_of(node);
    double cost = cost_by(node);
    for (double stride = 0.5; stride * line.length() > small.bank / 2; stride /= 2) {
      for (const double tried : {std::max(share - stride, 0.0), std::min(share + stride, 1.0)}) {
        if (const double there = cost_by(line.at(tried)); there < cost)
          std::tie(cost, share) = std::pair(there, tried);
      }
    }
    if (cost < least) std::tie(least, best) = std::pair(cost, line.at(share));
  }
  if (is_earlier(best)) {
    path[exit].to = best;
  } else {
    path.insert(path.begin() + static_cast<std::ptrdiff_t>(exit) + 1, {best, Manner::road});
  }
}

Path reversed(const Path& path) {
  Path back{{path.back().to}};
  for (std::size_t i = path.size() - 1; i > 0; --i) back.push_back({path[i - 1].to, path[i].manner});
  return back;
}

}  // namespace

Path tightened(Path path, const Walker& walker, const Mesh& mesh, RoadSteps roads) {
  constexpr int most_rounds = 5;
  constexpr double worth_another = 5e-4;
  constexpr int first_patience = 5;
  constexpr int later_patience = 3;
  path = with_short_cuts(path, walker, roads, first_patience);
  double cost = walker.cost(path);
  // A bend need not be tried twice between the same neighbours.
  std::set<std::array<Point, 3>> tried;
  const auto is_new = [&](Point before, Point at, Point after) {
    return tried.insert({std::min(before, after), at, std::max(before, after)}).second;
  };
  for (int round = 0; round < most_rounds; ++round) {
    path = with_bends_at_edges(path, walker);
    // Once from each end, since where a road is joined is where it is left on the way back.
    for (int end = 0; end < 2; ++end) {
      for (std::size_t i = 0; i + 1 < path.size(); ++i) {
        if (path[i + 1].manner != Manner::open) continue;
        if (i > 0 && path[i].manner == Manner::open) {
          if (end == round % 2 && is_new(path[i - 1].to, path[i].to, path[i + 1].to))
            ease(path[i - 1].to, path[i].to, path[i + 1].to, walker, mesh.spacing() / 2);
        } else if (roads == RoadSteps::may_be_cut && path[i].manner != Manner::deck &&
                   is_new(path[i].to, path[i].to, path[i + 1].to)) {
          const std::size_t steps = path.size();
          slide_exit(path, i, walker, mesh);
          i += path.size() - steps;
        }
      }
      path = reversed(path);
    }
    path = with_short_cuts(path, walker, roads, later_patience);
    const double before = std::exchange(cost, walker.cost(path));
    if (before - cost <= cost * worth_another) break;
  }
  return path;
}

}  // namespace kriegsspiel
