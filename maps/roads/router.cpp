#include "maps/roads/router.hpp"

#include <map>
#include <mutex>

#include "maps/ground/share_out.hpp"
#include "maps/roads/search.hpp"
#include "maps/roads/tighten.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {
using namespace plane;

/// A path over the lattice costs at most this much more than the line that it follows.
constexpr double lattice_excess = 1.03;
/// How much dearer other ground seems to one who is told to keep to a road.
constexpr double straying = 5;
constexpr std::size_t few_nodes = 32;
constexpr std::size_t many_nodes = 400;
constexpr std::size_t nearest_ways = 6;

using RoadFilter = std::function<bool(const Road&)>;

void extend(Path& path, const Path& further) { path.insert(path.end(), further.begin() + 1, further.end()); }

/// The questions of one traveller.
class Wayfinding {
 public:
  Wayfinding(const Going& going, const Mesh& mesh, const Search& search, const Traveller& traveller)
      : going_(going), small_(going.tolerances()), mesh_(mesh), search_(search), walker_(going, traveller) {}

  std::optional<Route> route(const std::optional<Path>& path) const {
    return path ? std::optional(walker_.follow(*path)) : std::nullopt;
  }

  std::optional<Path> exactly_to(Point from, Point to) const {
    if (!going_.map().contains(from) || !going_.map().contains(to)) return std::nullopt;
    if (from == to) return Path{{from}};
    if (auto path = between_points(from, to, few_nodes)) return path;
    // A point in a narrow place may see only distant nodes.
    if (auto path = between_points(from, to, many_nodes)) return path;
    if (auto path = out_of_clefts(from, to)) return path;
    if (!is_stuck(from) || is_stuck(to)) return std::nullopt;
    for (const Point firm : ways_out(from)) {
      if (const auto rest = between_points(firm, to, few_nodes)) {
        Path path{{from}, {firm, Manner::struggle}};
        extend(path, *rest);
        return path;
      }
    }
    return std::nullopt;
  }

  /// A goal in mid-river, away from any crossing, is reached at whichever bank is nearer.
  std::optional<Path> fastest(Point from, Point to) const {
    const auto aside = going_.waters().step_off(to);
    if (!aside) return exactly_to(from, to);
    const double worth_it = small_.reach + walker_.mobility().wading.value;
    auto best = exactly_to(from, to);
    for (const Point bank : {to + *aside, to - *aside}) {
      const auto path = exactly_to(from, bank);
      if (path && (!best || walker_.cost(*path) * lattice_excess + worth_it < walker_.cost(*best)))
        best = path;
    }
    return best;
  }

  std::optional<Point> nearest_on_road(Point point, const RoadFilter& wanted = {}) const {
    const auto ways =
        mesh_.way_lines().nearest(point, 1, [&](std::uint32_t way) { return is_road(way, wanted); });
    if (ways.empty()) return std::nullopt;
    const Point nearest = mesh_.way_lines()[ways.front()].nearest(point);
    return norm(nearest - point) < small_.hair && going_.map().contains(point) ? point : nearest;
  }

  /// Between two points on roads.
  std::optional<Path> by_roads(Point from, Point to) const {
    return surcharged(from, to, [&](std::uint32_t edge) { return is_road(edge) ? 1 : infinity; });
  }

  /// Between two points on a road, leaving it only where it is broken or has a gap.
  std::optional<Path> along(Point from, Point to, const RoadFilter& wanted) const {
    const auto path =
        surcharged(from, to, [&](std::uint32_t edge) { return is_road(edge, wanted) ? 1 : straying; });
    if (!path) return std::nullopt;
    return tightened(*path, walker_, mesh_, RoadSteps::are_kept);
  }

  /// The line, with the parts that run along a road or a deck marked as such.
  Path straight(Point from, Point to) const {
    const Box box{{0, 0}, going_.size()};
    const auto on_map = clip({from, to}, box);
    if (!on_map || on_map->from > 0 || from == to) return {{from}};
    const Segment line{from, box.nearest(Segment{from, to}.at(on_map->to))};
    std::vector<std::tuple<double, double, Manner>> overlaps;
    mesh_.way_lines().along(line, [&](std::uint32_t way) {
      const Segment& piece = mesh_.way_lines()[way];
      const auto [low, high] = std::minmax(
          {std::clamp(line.share_of(piece.a), 0.0, 1.0), std::clamp(line.share_of(piece.b), 0.0, 1.0)});
      const auto is_on = [&](double share) { return piece.distance_to(line.at(share)) <= small_.berth; };
      const bool alongside = std::abs(dot(piece.direction(), line.direction())) > 0.99;
      if (is_open(way) && alongside && is_on(low) && is_on(high))
        overlaps.emplace_back(low, high, mesh_.edges()[way].manner);
    });
    std::ranges::sort(overlaps);
    overlaps.emplace_back(1, 1, Manner::headlong);
    Path path{{from}};
    double reached = 0;
    for (const auto& [low, high, manner] : overlaps) {
      if ((low - reached) * line.length() > small_.hair)
        path.push_back({line.at(reached = low), Manner::headlong});
      if (high > reached) path.push_back({line.at(reached = high), manner});
    }
    return path;
  }

 private:
  bool is_road(std::uint32_t edge, const RoadFilter& wanted = {}) const {
    return mesh_.is_road_for(edge, walker_) &&
           (!wanted || wanted(going_.map().roads[*mesh_.ways()[edge].road]));
  }

  bool is_open(std::uint32_t way) const { return !mesh_.ways()[way].road || is_road(way); }

  /// By the ways that pass within `reach`.
  Terminus by_ways(Point point, double reach, const Buckets::Filter& wanted) const {
    Terminus terminus{point};
    auto ways = mesh_.way_lines().within(point, reach, wanted);
    if (reach > small_.berth) ways.resize(std::min(ways.size(), nearest_ways));
    for (const std::uint32_t way : ways) {
      const Manner manner = mesh_.edges()[way].manner;
      PathStep via{mesh_.way_lines()[way].nearest(point)};
      const double away = norm(via.to - point);
      if (away <= small_.berth) via.to = point;
      // A road has some width, so a point beside its line is on it where the ground itself is closed.
      if (away <= small_.reach / 2 && walker_.cost(point, via) == infinity) via.manner = manner;
      const double onto = walker_.cost(point, via);
      if (onto == infinity) continue;
      for (const std::uint32_t node : {mesh_.ways()[way].from, mesh_.ways()[way].to}) {
        const double cost = onto + walker_.cost(via.to, {mesh_.nodes()[node], manner});
        if (cost < infinity) terminus.doorways.push_back({node, cost, via, manner, way});
      }
    }
    return terminus;
  }

  /// Without the doorways that cannot lie on a path to `other` that costs at most `most`.
  Terminus terminus(Point point, Point other, double most, std::size_t nodes) const {
    Terminus terminus = by_ways(point, mesh_.spacing(), [&](std::uint32_t way) { return is_open(way); });
    for (const std::uint32_t node : mesh_.nodes_near(point, nodes)) {
      const Point there = mesh_.nodes()[node];
      const double cost = walker_.cost(point, {there}, most - distance(there, other).value);
      if (cost < infinity) terminus.doorways.push_back({node, cost, {point}});
    }
    return terminus;
  }

  /// The cheapest of the candidates that it is shown. Of equals, the first.
  struct Choice {
    const Walker& walker;
    std::optional<Path> path;
    double cost = infinity;

    void consider(Path candidate) {
      if (const double price = walker.cost(candidate); price < cost * (1 - 1e-9)) {
        cost = price;
        path = std::move(candidate);
      }
    }

    /// The paths that stay on one way, and so pass no node.
    void consider_shared_ways(const Terminus& from, const Terminus& to) {
      for (const Doorway& in : from.doorways) {
        if (!in.way) continue;
        const auto out = std::ranges::find(to.doorways, in.way, &Doorway::way);
        if (out != to.doorways.end())
          consider({{from.at}, in.via, {out->via.to, in.onwards}, {to.at, out->via.manner}});
      }
    }
  };

  std::optional<Path> surcharged(Point from, Point to, const Surcharge& surcharge) const {
    const auto favoured = [&](std::uint32_t way) { return surcharge(way) == 1; };
    const Terminus start = by_ways(from, small_.berth, favoured);
    const Terminus goal = by_ways(to, small_.berth, favoured);
    Choice choice{walker_};
    choice.consider_shared_ways(start, goal);
    if (choice.path || !search_.connects(walker_, start, goal)) return choice.path;
    return search_.cheapest(walker_, start, goal, infinity, surcharge);
  }

  std::optional<Path> between_points(Point from, Point to, std::size_t nodes) const {
    Choice choice{walker_};
    choice.consider({{from}, {to}});
    const bool unhindered = choice.cost <= distance(from, to).value * off_road_bias * (1 + 1e-9);
    const double most = unhindered ? choice.cost : choice.cost * lattice_excess + 2 * mesh_.spacing();
    if (choice.path && !unhindered) choice.consider(tightened(*choice.path, walker_, mesh_));
    const Terminus start = terminus(from, to, most, nodes);
    const Terminus goal = terminus(to, from, most, nodes);
    choice.consider_shared_ways(start, goal);
    if (search_.connects(walker_, start, goal)) {
      if (const auto path = search_.cheapest(walker_, start, goal, most))
        choice.consider(tightened(*path, walker_, mesh_));
    }
    return choice.path;
  }

  /// A point at the end of a winding cleft in steep ground sees no node at all.
  std::optional<Path> out_of_clefts(Point from, Point to) const {
    const Polyline out = mesh_.passes().way_out(from);
    const Polyline in = mesh_.passes().way_out(to);
    if (out.size() == 1 && in.size() == 1) return std::nullopt;
    const auto middle = between_points(out.back(), in.back(), few_nodes);
    if (!middle) return std::nullopt;
    Path path;
    for (const Point point : out) path.push_back({point});
    extend(path, *middle);
    for (auto point = in.rbegin() + 1; point != in.rend(); ++point) path.push_back({*point});
    if (walker_.cost(path) == infinity) return std::nullopt;
    return tightened(path, walker_, mesh_);
  }

  /// How far along the line the first ground lies that the traveller may tread.
  std::optional<Span> first_firm(const Segment& line) const {
    std::optional<Span> firm;
    going_.each_stretch(line, [&](Span span, Underfoot footing) {
      if (walker_.share(footing) > 0) firm = span;
      return !firm;
    });
    return firm;
  }

  bool is_stuck(Point point) const {
    return !first_firm({point, point + Point{small_.hair, small_.hair}}) &&
           terminus(point, point, infinity, few_nodes).doorways.empty();
  }

  /// The points at which he could leave forbidden ground, the nearest first.
  Polyline ways_out(Point from) const {
    constexpr int rays = 24;
    Polyline directions;
    for (int ray = 0; ray < rays; ++ray)
      directions.push_back(moved({}, Bearing(360.0 * ray / rays), Length(1)));
    const Buckets& edges = going_.terrain().areas().edges();
    for (const std::uint32_t edge : edges.nearest(from, nearest_ways))
      directions.push_back(unit(edges[edge].nearest(from) - from));
    Polyline exits;
    for (const Point direction : directions) {
      const Segment ray{from, from + direction * norm(going_.size())};
      const auto firm = direction == Point{} ? std::nullopt : first_firm(ray);
      if (firm)
        exits.push_back(
            ray.at(std::min(firm->from + small_.berth / ray.length(), (firm->from + firm->to) / 2)));
    }
    if (const auto road = nearest_on_road(from)) exits.push_back(*road);
    std::erase_if(exits, [&](Point exit) {
      return !going_.map().contains(exit) || walker_.cost(from, {exit, Manner::struggle}) == infinity;
    });
    std::ranges::stable_sort(exits, {}, [&](Point exit) { return distance(from, exit); });
    return exits;
  }

  const Going& going_;
  const Tolerances& small_;
  const Mesh& mesh_;
  const Search& search_;
  Walker walker_;
};

/// One after another. Nothing if any is missing.
std::optional<Path> joined(std::initializer_list<std::optional<Path>> parts) {
  if (std::ranges::any_of(parts, std::logical_not())) return std::nullopt;
  Path whole{(*parts.begin())->front()};
  for (const auto& part : parts) extend(whole, *part);
  return whole;
}

}  // namespace

/// Each part is made when it is first needed, so that opening a map costs nothing here.
struct Router::Network {
  explicit Network(std::shared_ptr<const Terrain> ground) : terrain(std::move(ground)) {}

  /// For questions that never leave the roads, or need no search.
  Wayfinding by_road(const Traveller& traveller) const {
    lay_roads();
    return {*going_, roads_->mesh, roads_->search, traveller};
  }

  Wayfinding journey(const Traveller& traveller) const {
    lay_roads();
    const SlopeLimits limits = slope_limits_of(traveller.mobility);
    const std::lock_guard guard(lock_);
    auto country = countries_.find(limits);
    if (country == countries_.end())
      country = countries_.try_emplace(limits, Mesh(roads_->mesh, limits, usual_threads())).first;
    return {*going_, country->second.mesh, country->second.search, traveller};
  }

  std::shared_ptr<const Terrain> terrain;

 private:
  struct Searchable {
    explicit Searchable(Mesh made) : mesh(std::move(made)), search(mesh) {}

    Mesh mesh;
    Search search;
  };

  void lay_roads() const {
    std::call_once(roads_made_, [&] { roads_.emplace(Mesh(going_.emplace(terrain))); });
  }

  mutable std::once_flag roads_made_;
  mutable std::optional<Going> going_;
  mutable std::optional<Searchable> roads_;
  mutable std::mutex lock_;
  mutable std::map<SlopeLimits, Searchable> countries_;
};

Router::Router(std::shared_ptr<const Terrain> terrain)
    : network_(std::make_unique<Network>(std::move(terrain))) {}

Router::~Router() = default;

std::optional<Route> Router::fastest(Point from, Point to, const Traveller& traveller) const {
  const Wayfinding journey = network_->journey(traveller);
  return journey.route(journey.fastest(from, to));
}

std::optional<Route> Router::along_road(Point from, std::string_view road, Point towards,
                                        const Traveller& traveller) const {
  const std::vector<Road>& roads = network_->terrain->map().roads;
  const std::string name = lowered(trimmed(road));
  std::vector<bool> named;
  for (const Road& each : roads) named.push_back(!name.empty() && lowered(each.name) == name);
  const RoadFilter wanted = [&](const Road& each) { return named[&each - roads.data()]; };
  const Wayfinding journey = network_->journey(traveller);
  const auto on = journey.nearest_on_road(from, wanted);
  const auto off = journey.nearest_on_road(towards, wanted);
  if (!on || !off) return std::nullopt;
  return journey.route(joined({journey.exactly_to(from, *on), journey.along(*on, *off, wanted)}));
}

std::optional<Route> Router::by_roads(Point from, Point to, const Traveller& traveller) const {
  const Wayfinding journey = network_->journey(traveller);
  const auto on = journey.nearest_on_road(from);
  const auto off = journey.nearest_on_road(to);
  if (!on || !off) return std::nullopt;
  return journey.route(joined({journey.exactly_to(from, *on),
                               network_->by_road(traveller).by_roads(*on, *off), journey.fastest(*off, to)}));
}

std::optional<Route> Router::shortest_road(Point from, Point to) const {
  const Wayfinding journey = network_->by_road({});
  const auto on = journey.nearest_on_road(from);
  const auto off = journey.nearest_on_road(to);
  if (!on || !off) return std::nullopt;
  return journey.route(journey.by_roads(*on, *off));
}

Route Router::straight(Point from, Point to, const Traveller& traveller) const {
  const Wayfinding journey = network_->by_road(traveller);
  return *journey.route(journey.straight(from, to));
}

}  // namespace kriegsspiel
