#include "umpire/editor/ground/flaws.hpp"

#include <fmt/core.h>

#include <numeric>
#include <set>

#include "maps/ground/gazetteer.hpp"
#include "maps/roads/road_plan.hpp"
#include "maps/text/language.hpp"
#include "umpire/editor/ground/edits.hpp"
#include "umpire/editor/ground/snap.hpp"

namespace kriegsspiel::editor::ground {
using namespace plane;

namespace {

/// As shares of the map's longer side. A gap is "just short" if it is a fingertip with the whole map in view.
constexpr double gap_share = 1.0 / 80;
constexpr double stray_share = 1.0 / 25;
/// An import has islands of its own, in car parks and on mountains. Only the greatest are worth a word.
constexpr double imported_island_share = 1.0 / 5;
constexpr std::size_t most_imported_islands = 3;

std::shared_ptr<const Terrain> terrain_for_roads(const Map& map) {
  Map level{.scale = map.scale,
            .width = map.width,
            .height = map.height,
            .roads = map.roads,
            .rivers = map.rivers,
            .crossings = map.crossings};
  std::ranges::copy_if(map.areas, std::back_inserter(level.areas), [](const Area& area) {
    return area.kind == AreaKind::water || area.kind == AreaKind::marsh;
  });
  return std::make_shared<Terrain>(std::make_shared<Map>(std::move(level)));
}

Remedy adding(const std::string& title, const std::string& kind, const Polyline& spots) {
  return {title, [=](Papers& papers) {
            for (const Point spot : spots) papers.map.root.add(Node(kind)).set_position(spot, kept_decimals);
          }};
}

/// Lengthens the road that ends at `from`, or if none does lays a new one.
Remedy joining(Point from, Point to) {
  return {tr("Join them"), [=](Papers& papers) {
            const Features features(papers.map.root);
            for (const Vertex& vertex : features.vertices_near(from, Length(1e-7), is_road)) {
              if (is_end(features, vertex)) return extend(papers.map.root, features, vertex, {to});
            }
            add_feature(papers.map.root, features, Node("road"), Form::line, {from, to});
          }};
}

class Inspection {
 public:
  Inspection(const Node& tree, const Map& map)
      : map_(map),
        going_(terrain_for_roads(map)),
        features_(tree),
        longer_(std::max(map.width, map.height).value) {}

  std::vector<Problem> run() && {
    find_cut_roads();
    find_idle_crossings();
    lay_out_network();
    find_loose_ends();
    find_islands();
    return std::move(problems_);
  }

 private:
  /// Roads that are joined to each other.
  struct Island {
    double length = 0;
    bool drawn = false;
    bool reaches_edge = false;
    bool has_loose_end = false;
    std::vector<std::uint32_t> nodes;
  };

  void add(std::string text, Point at, Sort sort, std::vector<Remedy> remedies) {
    const auto near = features_.feet_near(at, Length(going_.tolerances().bank),
                                          [&](const Feature& feature) { return feature.sort == sort; });
    problems_.push_back({std::move(text), StageName::ground,
                         near.empty() ? NodeId{} : near.front().piece.feature, at, std::move(remedies)});
  }

  bool is_at_edge(Point point) const {
    const Point size = going_.size();
    return std::min({point.x, point.y, size.x - point.x, size.y - point.y}) <= going_.tolerances().reach;
  }

  void find_cut_roads() {
    Polyline spots;
    for (const Road& road : map_.roads) {
      for (std::size_t i = 1; i < road.points.size(); ++i) {
        const Segment piece{road.points[i - 1], road.points[i]};
        for (const Waters::Meeting& met : going_.waters().met_by(piece)) {
          const Point at = rounded(piece.at(met.share), going_.size());
          if (met.kind != RiverKind::river || met.crossing || !map_.contains(at)) continue;
          // A road that ends on the river leads to the water, and not over it.
          const auto is_here = [&](Point other) { return norm(other - at) <= going_.tolerances().bank; };
          if (std::ranges::any_of(spots, is_here)) continue;
          if ((is_here(road.points.front()) || is_here(road.points.back())) && roads_at(at) < 2) continue;
          spots.push_back(at);
        }
      }
    }
    for (const Point at : spots) {
      std::vector<Remedy> remedies{adding(tr("Add a bridge"), "bridge", {at}),
                                   adding(tr("Add a ford"), "ford", {at})};
      if (spots.size() > 3) remedies.push_back(adding(tr("Bridge them all"), "bridge", spots));
      add(tr("A river cuts the road {}, for there is no bridge or ford.", whereabouts(map_, at)), at,
          Sort::road, std::move(remedies));
    }
  }

  std::size_t roads_at(Point point) const {
    std::set<NodeId> roads;
    for (const auto& foot : features_.feet_near(point, Length(2 * going_.tolerances().bank), is_road))
      roads.insert(foot.piece.feature);
    return roads.size();
  }

  void find_idle_crossings() {
    std::vector<Segment> pieces;
    for (const River& course : going_.waters().courses()) {
      for (std::size_t i = 1; i < course.points.size(); ++i)
        pieces.push_back({course.points[i - 1], course.points[i]});
    }
    const Buckets water(going_.size(), std::move(pieces));
    for (const Feature& feature : features_.all()) {
      const Point at = feature.lines[0][0];
      if (feature.sort != Sort::crossing || !water.within(at, going_.tolerances().reach).empty()) continue;
      // It carries a road over a lake, and is there to be seen.
      if (going_.terrain().is_in(at, AreaKind::water) && roads_at(at) > 0) continue;
      const NodeId id = feature.id();
      std::vector<Remedy> remedies;
      const Snap snap = snapped(features_, going_.size(), Sort::crossing, at, Length(longer_ * stray_share));
      if (snap.to != Snap::To::nothing) {
        remedies.push_back({tr("Move it to the water"), [id, to = snap.at](Papers& papers) {
                              if (Node* node = papers.map.root.change(id))
                                node->set_position(to, kept_decimals);
                            }});
      }
      remedies.push_back({tr("Remove it"), [id](Papers& papers) { papers.map.root.remove(id); }});
      add(feature.node.name() == "ford"
              ? tr("The ford {} is on no river or stream, so it does nothing.", whereabouts(map_, at))
              : tr("The bridge {} is on no river or stream, so it does nothing.", whereabouts(map_, at)),
          at, Sort::crossing, std::move(remedies));
    }
  }

  void lay_out_network() {
    plan_ = plan_roads(going_, infinity);
    ways_at_.resize(plan_.nodes.size());
    std::vector<Segment> lines;
    for (std::uint32_t way = 0; way < plan_.ways.size(); ++way) {
      ways_at_[plan_.ways[way].from].push_back(way);
      ways_at_[plan_.ways[way].to].push_back(way);
      lines.push_back({plan_.nodes[plan_.ways[way].from], plan_.nodes[plan_.ways[way].to]});
    }
    lines_ = Buckets(going_.size(), std::move(lines));
    island_of_.assign(plan_.nodes.size(), plan_.nodes.size());
    for (std::uint32_t start = 0; start < plan_.nodes.size(); ++start) {
      if (island_of_[start] == plan_.nodes.size()) gather_island(start);
    }
  }

  std::uint32_t beyond(std::uint32_t way, std::uint32_t node) const {
    return plan_.ways[way].from == node ? plan_.ways[way].to : plan_.ways[way].from;
  }

  bool is_drawn(std::uint32_t way) const { return !map_.roads[*plan_.ways[way].road].joins_only_at_points; }

  void gather_island(std::uint32_t start) {
    Island island{.nodes = {start}};
    island_of_[start] = islands_.size();
    for (std::size_t next = 0; next < island.nodes.size(); ++next) {
      const std::uint32_t node = island.nodes[next];
      island.reaches_edge |= is_at_edge(plan_.nodes[node]);
      for (const std::uint32_t way : ways_at_[node]) {
        island.length += lines_[way].length() / 2;
        island.drawn |= is_drawn(way);
        if (std::exchange(island_of_[beyond(way, node)], islands_.size()) != islands_.size())
          island.nodes.push_back(beyond(way, node));
      }
    }
    islands_.push_back(std::move(island));
  }

  /// The ways that can be reached within that distance by road.
  std::set<std::uint32_t> ways_round(std::uint32_t start, double most) const {
    std::set<std::uint32_t> ways;
    std::set<std::uint32_t> done;
    for (std::set<std::pair<double, std::uint32_t>> open{{0, start}}; !open.empty();) {
      const auto [gone, node] = open.extract(open.begin()).value();
      if (gone > most || !done.insert(node).second) continue;
      for (const std::uint32_t way : ways_at_[node]) {
        ways.insert(way);
        open.emplace(gone + lines_[way].length(), beyond(way, node));
      }
    }
    return ways;
  }

  bool is_parted_by_river(Point from, Point to) const {
    return std::ranges::any_of(going_.waters().met_by({from, to}), [](const Waters::Meeting& met) {
      return met.kind == RiverKind::river && !met.crossing;
    });
  }

  void find_loose_ends() {
    const double gap = longer_ * gap_share;
    std::set<std::pair<Point, Point>> gaps;
    for (std::uint32_t node = 0; node < plan_.nodes.size(); ++node) {
      const Point end = plan_.nodes[node];
      if (ways_at_[node].size() != 1 || !is_drawn(ways_at_[node][0]) || is_at_edge(end)) continue;
      // A road that overshoots a junction is near the other, but has already met it.
      const std::set<std::uint32_t> met = ways_round(node, 3 * gap);
      const auto near = lines_.within(end, gap, [&](std::uint32_t way) { return !met.contains(way); });
      if (near.empty()) continue;
      const Point foot = lines_[near.front()].nearest(end);
      const auto is_twin = [&](const std::pair<Point, Point>& other) {
        return norm(other.first - foot) <= gap && norm(other.second - end) <= gap;
      };
      if (is_parted_by_river(end, foot) || ends_at_place(end, foot)) continue;
      islands_[island_of_[node]].has_loose_end = true;
      islands_[island_of_[plan_.ways[near.front()].from]].has_loose_end |=
          length_at(near.front()) < length_at(ways_at_[node][0]);
      if (std::ranges::any_of(gaps, is_twin)) continue;
      gaps.emplace(end, foot);
      add(tr("A road {} stops {} short of another.", whereabouts(map_, end),
             describe(distance(end, foot), map_.scale)),
          end, Sort::road, {joining(end, rounded(foot, going_.size()))});
    }
  }

  double length_at(std::uint32_t way) const { return islands_[island_of_[plan_.ways[way].from]].length; }

  /// It is meant to end there, if it is joined to the other road somewhere else.
  bool ends_at_place(Point end, Point foot) const {
    const auto island_at = [&](Point point) {
      return island_of_[plan_.ways[lines_.nearest(point, 1).front()].from];
    };
    return std::ranges::count(map_.places, end, &Place::at) > 0 && island_at(end) == island_at(foot);
  }

  void find_islands() {
    std::vector<std::size_t> order(islands_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t island) { return islands_[island].length; });
    std::size_t imported = 0;
    for (std::size_t rank = 1; rank < order.size(); ++rank) {
      const Island& island = islands_[order[rank]];
      // What runs off the map may well meet the rest beyond it.
      if (island.reaches_edge || island.has_loose_end || island.length == 0) continue;
      if (!island.drawn &&
          (island.length < longer_ * imported_island_share || ++imported > most_imported_islands))
        continue;
      report(island);
    }
  }

  void report(const Island& island) {
    const bool has_ends =
        std::ranges::any_of(island.nodes, [&](auto node) { return ways_at_[node].size() == 1; });
    std::optional<Segment> link;
    for (const std::uint32_t node : island.nodes) {
      if (has_ends && ways_at_[node].size() != 1) continue;
      const Point from = plan_.nodes[node];
      const auto near = lines_.nearest(from, 1, [&](std::uint32_t way) {
        return &islands_[island_of_[plan_.ways[way].from]] != &island && length_at(way) >= island.length;
      });
      if (near.empty()) continue;
      const Segment shortest{from, lines_[near.front()].nearest(from)};
      if (!link || shortest.length() < link->length()) link = shortest;
    }
    if (!link) return;
    add(tr("{} of road {} is cut off from the rest, which is {} away.",
           describe(Length(island.length), map_.scale), whereabouts(map_, link->a),
           describe(Length(link->length()), map_.scale)),
        link->a, Sort::road, {joining(link->a, rounded(link->b, going_.size()))});
  }

  const Map& map_;
  Going going_;
  Features features_;
  double longer_;
  RoadPlan plan_;
  std::vector<std::vector<std::uint32_t>> ways_at_;
  Buckets lines_;
  std::vector<Island> islands_;
  std::vector<std::size_t> island_of_;
  std::vector<Problem> problems_;
};

}  // namespace

std::vector<Problem> flaws_of(const Node& tree, const Map& map) {
  // On a board, roads join and cross rivers by rules of their own.
  if (map.board) return {};
  return Inspection(tree, map).run();
}

}  // namespace kriegsspiel::editor::ground
