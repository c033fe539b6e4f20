#include "maps/import/network.hpp"

#include <boost/pending/disjoint_sets.hpp>
#include <map>
#include <queue>

#include "maps/ground/buckets.hpp"
#include "maps/import/shapes.hpp"

namespace kriegsspiel {
namespace {

/// In metres: how far from its road a place may lie, and how much road is worth linking for its own sake.
constexpr double place_reach = 600;
constexpr double large_part = 1200;
/// How much longer a way is taken sooner than a motorway.
constexpr double motorway_dislike = 5;
constexpr std::size_t none = SIZE_MAX;

using Sets = boost::disjoint_sets_with_storage<>;

/// The connected parts of what is kept, with the length of each at its root.
struct Parts {
  Parts(const std::vector<RoadStretch>& stretches, std::size_t nodes, bool with_paths)
      : sets(nodes), length(nodes) {
    const auto counts = [&](const RoadStretch& stretch) {
      return stretch.kept && (with_paths || stretch.road->grade != RoadClass::path);
    };
    for (const RoadStretch& stretch : stretches) {
      if (counts(stretch)) sets.union_set(stretch.from, stretch.to);
    }
    for (const RoadStretch& stretch : stretches) {
      if (counts(stretch)) length[sets.find_set(stretch.from)] += stretch.length;
    }
  }

  Sets sets;
  std::vector<double> length;
};

}  // namespace

RoadNetwork::RoadNetwork(const std::vector<OsmRoad>& roads) {
  const Polyline junctions = junctions_of(roads);
  std::map<Point, std::size_t> known;
  const auto node_at = [&](Point point) {
    const auto [entry, fresh] = known.emplace(point, nodes_.size());
    if (fresh) {
      nodes_.push_back(point);
      stretches_at_.emplace_back();
    }
    stretches_at_[entry->second].push_back(stretches.size());
    return entry->second;
  };
  for (const OsmRoad& road : roads) {
    for (auto from = road.line.begin(), to = from + 1; to != road.line.end(); ++to) {
      if (to + 1 != road.line.end() && !std::ranges::binary_search(junctions, *to)) continue;
      const Polyline line(from, to + 1);
      stretches.push_back({&road, line, node_at(*from), node_at(*to), length_along(line)});
      from = to;
    }
  }
}

void RoadNetwork::mend(const Polyline& places) {
  std::vector<plane::Segment> segments;
  std::vector<std::size_t> owners;
  for (std::size_t index = 0; index < stretches.size(); ++index) {
    const Polyline& line = stretches[index].line;
    if (stretches[index].road->vintage == Vintage::motorway) continue;
    for (std::size_t point = 1; point < line.size(); ++point)
      segments.push_back({line[point - 1], line[point]});
    owners.resize(segments.size(), index);
  }
  if (segments.empty()) return;
  const Buckets near(box_of(nodes_).high, std::move(segments));
  std::vector<std::size_t> anchors;
  for (const Point place : places) {
    const auto found = near.within(place, place_reach);
    const auto wheeled = std::ranges::find_if(
        found, [&](std::uint32_t item) { return stretches[owners[item]].road->grade != RoadClass::path; });
    if (found.empty()) continue;
    RoadStretch& own = stretches[owners[wheeled != found.end() ? *wheeled : found.front()]];
    own.kept = true;
    anchors.push_back(own.from);
  }
  link(anchors, {.paths = false, .motorways = false});
  link(anchors, {.paths = false, .motorways = true});
  link(anchors, {.paths = true, .motorways = false});
  drop_scraps(anchors);
}

// Mehlhorn's Steiner tree: all parts that matter spread out at once, and are joined where they meet soonest.
void RoadNetwork::link(const std::vector<std::size_t>& anchors, Mending by) {
  Parts parts(stretches, nodes_.size(), by.paths);
  std::vector<bool> matters(nodes_.size());
  for (const std::size_t anchor : anchors) matters[parts.sets.find_set(anchor)] = true;
  const auto cost_of = [&](const RoadStretch& stretch) {
    if (stretch.road->grade == RoadClass::path && !by.paths) return plane::infinity;
    if (stretch.kept) return stretch.length / 10;
    if (stretch.road->vintage != Vintage::motorway) return stretch.length;
    return by.motorways ? stretch.length * motorway_dislike : plane::infinity;
  };
  struct Reached {
    double cost = plane::infinity;
    std::size_t part = none;
    std::size_t by_stretch = none;
  };
  std::vector<Reached> reached(nodes_.size());
  using Entry = std::pair<double, std::size_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  for (std::size_t node = 0; node < nodes_.size(); ++node) {
    const std::size_t part = parts.sets.find_set(node);
    if (!matters[part] && (by.motorways || parts.length[part] < large_part)) continue;
    reached[node] = {0, part};
    open.emplace(0, node);
  }
  const auto beyond = [&](std::size_t stretch, std::size_t node) {
    return stretches[stretch].from == node ? stretches[stretch].to : stretches[stretch].from;
  };
  while (!open.empty()) {
    const auto [cost, node] = open.top();
    open.pop();
    if (cost > reached[node].cost) continue;
    for (const std::size_t stretch : stretches_at_[node]) {
      const std::size_t next = beyond(stretch, node);
      const double there = cost + cost_of(stretches[stretch]);
      if (there >= reached[next].cost) continue;
      reached[next] = {there, reached[node].part, stretch};
      open.emplace(there, next);
    }
  }
  std::vector<Entry> meetings;
  for (std::size_t index = 0; index < stretches.size(); ++index) {
    const RoadStretch& stretch = stretches[index];
    const double cost = reached[stretch.from].cost + cost_of(stretch) + reached[stretch.to].cost;
    if (cost < plane::infinity && reached[stretch.from].part != reached[stretch.to].part)
      meetings.emplace_back(cost, index);
  }
  std::ranges::sort(meetings);
  for (const auto& [cost, index] : meetings) {
    RoadStretch& middle = stretches[index];
    const std::size_t one = parts.sets.find_set(reached[middle.from].part);
    const std::size_t other = parts.sets.find_set(reached[middle.to].part);
    if (one == other) continue;
    parts.sets.link(one, other);
    middle.kept = true;
    for (std::size_t node : {middle.from, middle.to}) {
      for (; reached[node].by_stretch != none; node = beyond(reached[node].by_stretch, node))
        stretches[reached[node].by_stretch].kept = true;
    }
  }
}

void RoadNetwork::drop_scraps(const std::vector<std::size_t>& anchors) {
  Parts parts(stretches, nodes_.size(), true);
  std::vector<bool> scrap(nodes_.size());
  for (const RoadStretch& stretch : stretches) {
    for (const std::size_t node : {stretch.from, stretch.to}) {
      const std::size_t part = parts.sets.find_set(node);
      if (!stretch.kept && parts.length[part] < large_part) scrap[part] = true;
    }
  }
  for (const std::size_t anchor : anchors) scrap[parts.sets.find_set(anchor)] = false;
  for (RoadStretch& stretch : stretches) stretch.kept &= !scrap[parts.sets.find_set(stretch.from)];
}

std::vector<OsmRoad> RoadNetwork::kept_roads() const {
  std::vector<OsmRoad> roads;
  const OsmRoad* running = nullptr;
  for (const RoadStretch& stretch : stretches) {
    if (stretch.kept && stretch.road == running) {
      roads.back().line.insert(roads.back().line.end(), stretch.line.begin() + 1, stretch.line.end());
    } else if (stretch.kept) {
      roads.emplace_back(*stretch.road).line = stretch.line;
    }
    running = stretch.kept ? stretch.road : nullptr;
  }
  return roads;
}

}  // namespace kriegsspiel
