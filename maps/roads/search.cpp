#include "maps/roads/search.hpp"

#include <atomic>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <boost/pending/disjoint_sets.hpp>
#include <boost/property_map/function_property_map.hpp>
#include <future>
#include <map>
#include <mutex>
#include <set>

#include "maps/roads/guide.hpp"

namespace kriegsspiel {
namespace {
using plane::infinity;

/// One direction of an edge of the mesh.
struct Arc {
  std::uint32_t edge : 31;
  /// It wades or crosses a bridge, so its cost is not the same for all travellers of one mobility.
  std::uint32_t wet : 1;
};

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Arc,
                                                 boost::no_property, std::uint32_t, std::uint32_t>;

Graph graph_of(const Mesh& mesh) {
  std::vector<std::pair<std::uint32_t, std::uint32_t>> ends;
  std::vector<Arc> arcs;
  ends.reserve(2 * mesh.edges().size());
  arcs.reserve(2 * mesh.edges().size());
  for (std::uint32_t index = 0; index < mesh.edges().size(); ++index) {
    const Mesh::Edge& edge = mesh.edges()[index];
    ends.insert(ends.end(), {{edge.from, edge.to}, {edge.to, edge.from}});
    arcs.insert(arcs.end(), 2, {index, edge.wades > 0 || edge.bridge != Mesh::no_bridge});
  }
  return {boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), arcs.begin(),
          static_cast<std::uint32_t>(mesh.nodes().size())};
}

template <class Value>
auto by_node(std::vector<Value>& values) {
  return boost::make_iterator_property_map(values.begin(),
                                           boost::typed_identity_property_map<std::uint32_t>());
}

/// The mesh as one mobility finds it.
class Prices {
 public:
  Prices(const Mesh& mesh, const Graph& graph, const Walker& walker)
      : costs(mesh.costs(walker)), mesh_(mesh), graph_(graph), going_(walker.going()) {
    const CostGrain grain(going_, cost_grain);
    for (float& cost : costs) cost = static_cast<float>(grain.up(cost));
    const auto count = static_cast<std::uint32_t>(mesh.nodes().size());
    std::vector<std::uint32_t> ranks(count);
    std::vector<std::uint32_t> parents(count);
    boost::disjoint_sets sets(by_node(ranks), by_node(parents));
    for (std::uint32_t node = 0; node < count; ++node) sets.make_set(node);
    for (std::size_t index = 0; index < costs.size(); ++index) {
      const Mesh::Edge& edge = mesh.edges()[index];
      if (costs[index] == infinity) continue;
      if (edge.bridge == Mesh::no_bridge) {
        sets.union_set(edge.from, edge.to);
      } else {
        bridges.push_back(edge);
      }
    }
    for (std::uint32_t node = 0; node < count; ++node) regions.push_back(sets.find_set(node));
    std::erase_if(bridges, [&](const Mesh::Edge& edge) { return regions[edge.from] == regions[edge.to]; });

    for (const Mesh::Edge& edge : bridges) sets.union_set(edge.from, edge.to);
    std::vector<std::uint32_t> sizes(count);
    for (std::uint32_t node = 0; node < count; ++node) ++sizes[sets.find_set(node)];
    const auto largest = std::ranges::max_element(sizes) - sizes.begin();
    for (std::uint32_t node = 0; node < count; ++node) on_mainland_.push_back(sets.find_set(node) == largest);
  }

  ~Prices() { abandoned_ = true; }

  /// Null until they are ready.
  const Beacons* beacons() const { return lit_ ? &beacons_ : nullptr; }

  /// The beacons cost a search of the whole mesh each, which a few short journeys would never repay.
  void count_search(std::size_t nodes) {
    if ((searched_ += nodes) > 6 * regions.size()) light_beacons();
  }

  const std::future<void>& light_beacons() {
    std::call_once(lighting_begun_,
                   [this] { lighting_ = std::async(std::launch::async, [this] { measure(); }); });
    return lighting_;
  }

  std::vector<float> costs;
  /// Nodes of one region reach each other without a bridge.
  std::vector<std::uint32_t> regions;
  std::vector<Mesh::Edge> bridges;

 private:
  /// Evenly round the edge of the map, or as near to there as the mainland comes.
  std::uint32_t site_of(int beacon) const {
    constexpr int per_side = Beacons::count / 4;
    const Point size = going_.size();
    const Point corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}, {0, 0}};
    const int side = beacon / per_side;
    const Point wanted = between(corners[side], corners[side + 1], 1.0 * (beacon % per_side) / per_side);
    std::pair<Length, std::uint32_t> nearest{infinity, 0};
    for (std::uint32_t node = 0; node < on_mainland_.size(); ++node) {
      if (on_mainland_[node]) nearest = std::min(nearest, {distance(mesh_.nodes()[node], wanted), node});
    }
    return nearest.second;
  }

  void measure() {
    if (regions.empty()) return;
    const CostGrain grain(going_, beacon_grain);
    const auto cost_of = [&](Graph::edge_descriptor arc) { return grain.down(costs[graph_[arc].edge]); };
    std::vector<double> ranges(regions.size());
    beacons_.ranges.resize(ranges.size());
    for (int beacon = 0; beacon < Beacons::count; ++beacon) {
      if (abandoned_) return;
      boost::dijkstra_shortest_paths_no_color_map(
          graph_, site_of(beacon), boost::dummy_property_map(), by_node(ranges),
          boost::make_function_property_map<Graph::edge_descriptor, double>(cost_of),
          get(boost::vertex_index, graph_), std::less<>(), std::plus<>(), infinity, 0.0,
          boost::default_dijkstra_visitor());
      for (std::size_t node = 0; node < ranges.size(); ++node) {
        beacons_.ranges[node].to[beacon] =
            on_mainland_[node]
                ? static_cast<std::int32_t>(std::min(ranges[node] / grain.size(), Beacons::farthest))
                : Beacons::unlit;
      }
    }
    lit_ = true;
  }

  const Mesh& mesh_;
  const Graph& graph_;
  const Going& going_;
  /// The largest part of the mesh that hangs together while the bridges stand.
  std::vector<bool> on_mainland_;
  Beacons beacons_;
  std::atomic<std::size_t> searched_ = 0;
  std::atomic<bool> lit_ = false;
  std::atomic<bool> abandoned_ = false;
  std::once_flag lighting_begun_;
  /// Last, so that the thread ends before what it uses.
  std::future<void> lighting_;
};

constexpr std::uint32_t no_edge = std::numeric_limits<std::uint32_t>::max();

/// What a search knows of a node.
struct SearchLabel {
  /// The cost so far, plus `left`.
  double estimate = infinity;
  /// Negative until the node is first met.
  double left = -1;
  std::uint32_t came_by = no_edge;
  boost::default_color_type colour = boost::white_color;
  bool at_goal = false;
};

/// The labels of one search. Their memory is kept for the thread's next, and only those used are wiped.
class Labels {
 public:
  Labels(std::size_t nodes, const SearchGuide& guide) : guide_(guide) {
    thread_local std::vector<SearchLabel> kept;
    if (kept.size() < nodes) kept.resize(nodes);
    labels_ = kept.data();
  }
  ~Labels() {
    for (const std::uint32_t node : met_) labels_[node] = {};
  }
  Labels(const Labels&) = delete;
  Labels& operator=(const Labels&) = delete;

  SearchLabel& meet(std::uint32_t node) {
    if (labels_[node].left < 0) {
      met_.push_back(node);
      labels_[node].left = guide_.left_from(node);
    }
    return labels_[node];
  }
  /// Of a node that has been met.
  SearchLabel& operator[](std::uint32_t node) const { return labels_[node]; }
  std::size_t met() const { return met_.size(); }

  template <auto member>
  auto map_of() const {
    return boost::make_function_property_map<std::uint32_t>(
        [labels = labels_](std::uint32_t node) -> auto& { return labels[node].*member; });
  }

 private:
  const SearchGuide& guide_;
  SearchLabel* labels_;
  std::vector<std::uint32_t> met_;
};

struct SearchProgress {
  const Terminus& goal;
  Labels& labels;
  CostGrain grain;
  double best;
  const Doorway* exit = nullptr;
  /// The reduced cost of the arc in hand.
  double step = 0;
};

/// Boost.Graph's searches are stopped by an exception.
struct SearchFinished {};

/// It sees the search through every path that is as cheap as the best, and of equals keeps the edge that
/// comes first. So the guide has no say in which is found.
template <class Cost>
class Watcher : public boost::default_dijkstra_visitor {
 public:
  Watcher(SearchProgress& progress, const Cost& cost) : progress_(&progress), cost_(&cost) {}

  void examine_vertex(std::uint32_t node, const Graph&) const {
    SearchProgress& now = *progress_;
    const SearchLabel& label = now.labels[node];
    if (label.estimate > now.best || label.estimate == infinity) throw SearchFinished();
    if (!label.at_goal) return;
    for (const Doorway& doorway : now.goal.doorways) {
      if (doorway.node != node) continue;
      const double total = label.estimate - label.left + now.grain.up(doorway.cost);
      if (total > now.best || (total == now.best && now.exit != nullptr && now.exit < &doorway)) continue;
      now.best = total;
      now.exit = &doorway;
    }
  }

  /// A* is Dijkstra's search with each cost reduced by the ground it gains. In that form Boost.Graph lets it
  /// start from several nodes.
  void examine_edge(Graph::edge_descriptor arc, const Graph& graph) const {
    SearchProgress& now = *progress_;
    const SearchLabel& from = now.labels[source(arc, graph)];
    SearchLabel& to = now.labels.meet(target(arc, graph));
    now.step = std::max(0.0, (*cost_)(arc) + to.left - from.left);
    const double estimate = from.estimate + now.step;
    if (estimate < to.estimate || (estimate == to.estimate && graph[arc].edge < to.came_by))
      to.came_by = graph[arc].edge;
  }

 private:
  SearchProgress* progress_;
  const Cost* cost_;
};

Path path_found(const Mesh& mesh, const SearchProgress& progress, const Terminus& from) {
  Path path{{progress.goal.at, progress.exit->via.manner}, {progress.exit->via.to, progress.exit->onwards}};
  std::uint32_t node = progress.exit->node;
  while (progress.labels[node].came_by != no_edge) {
    const Mesh::Edge& edge = mesh.edges()[progress.labels[node].came_by];
    path.push_back({mesh.nodes()[node], edge.manner});
    node = edge.from == node ? edge.to : edge.from;
  }
  const Doorway& entry = *std::ranges::min_element(from.doorways, {}, [&](const Doorway& doorway) {
    return doorway.node == node ? doorway.cost : infinity;
  });
  path.insert(path.end(), {{mesh.nodes()[node], entry.onwards}, entry.via, {from.at}});
  std::ranges::reverse(path);
  const auto repeats = std::ranges::unique(path, {}, &PathStep::to);
  path.erase(repeats.begin(), repeats.end());
  return path;
}

}  // namespace

struct Search::State {
  const Mesh& mesh;
  const Graph graph;
  std::mutex lock;
  std::map<Mobility, Prices> known;

  Prices& prices(const Walker& walker) {
    Mobility key = walker.mobility();
    key.wading = {};
    const std::lock_guard guard(lock);
    if (const auto found = known.find(key); found != known.end()) return found->second;
    // The prices serve all who go alike, so they must not hold what this one knows.
    return known.try_emplace(std::move(key), mesh, graph, Walker(walker.going(), {walker.mobility()}))
        .first->second;
  }
};

Search::Search(const Mesh& mesh) : state_(new State{mesh, graph_of(mesh)}) {}

Search::~Search() = default;

void Search::light_beacons(const Walker& walker) const { state_->prices(walker).light_beacons().wait(); }

bool Search::connects(const Walker& walker, const Terminus& from, const Terminus& to) const {
  const Prices& prices = state_->prices(walker);
  std::set<std::uint32_t> reached;
  for (const Doorway& doorway : from.doorways) reached.insert(prices.regions[doorway.node]);
  const auto is_reached = [&](std::uint32_t node) { return reached.contains(prices.regions[node]); };
  while (!std::ranges::any_of(to.doorways, is_reached, &Doorway::node)) {
    const std::size_t before = reached.size();
    for (const Mesh::Edge& edge : prices.bridges) {
      if (walker.is_broken(edge.bridge) || is_reached(edge.from) == is_reached(edge.to)) continue;
      reached.insert({prices.regions[edge.from], prices.regions[edge.to]});
    }
    if (reached.size() == before) return false;
  }
  return true;
}

std::optional<Path> Search::cheapest(const Walker& walker, const Terminus& from, const Terminus& to,
                                     double most, const Surcharge& surcharge) const {
  const Mesh& mesh = state_->mesh;
  const Graph& graph = state_->graph;
  Prices& prices = state_->prices(walker);
  const SearchGuide guide(walker.going(), mesh, prices.beacons(), to);
  const CostGrain grain(walker.going(), cost_grain);
  Labels labels(mesh.nodes().size(), guide);
  SearchProgress progress{to, labels, grain, most};
  for (const Doorway& doorway : to.doorways) labels.meet(doorway.node).at_goal = true;
  std::vector<std::uint32_t> starts;
  for (const Doorway& doorway : from.doorways) {
    SearchLabel& label = labels.meet(doorway.node);
    if (label.estimate == infinity) starts.push_back(doorway.node);
    label.estimate = std::min(label.estimate, grain.up(doorway.cost) + label.left);
  }

  const double wading = grain.down(walker.mobility().wading.value);
  const auto cost_of = [&](Graph::edge_descriptor arc) {
    const Arc step = graph[arc];
    double cost = prices.costs[step.edge];
    if (step.wet != 0) {
      const Mesh::Edge& edge = mesh.edges()[step.edge];
      if (edge.bridge != Mesh::no_bridge && walker.is_broken(edge.bridge)) return infinity;
      cost += edge.wades * wading;
    }
    if (walker.has_barriers() &&
        walker.is_barred(mesh.nodes()[source(arc, graph)], mesh.nodes()[target(arc, graph)]))
      return infinity;
    return surcharge ? grain.down(cost * surcharge(step.edge)) : cost;
  };
  const auto reduced_cost = [&](Graph::edge_descriptor) { return progress.step; };
  try {
    boost::dijkstra_shortest_paths_no_init(
        graph, starts.begin(), starts.end(), boost::dummy_property_map(),
        labels.map_of<&SearchLabel::estimate>(),
        boost::make_function_property_map<Graph::edge_descriptor, double>(reduced_cost),
        get(boost::vertex_index, graph), std::less<>(), std::plus<>(), 0.0, Watcher(progress, cost_of),
        labels.map_of<&SearchLabel::colour>());
  } catch (const SearchFinished&) {
    // No cheaper path can turn up.
  }
  prices.count_search(labels.met());
  if (progress.exit == nullptr) return std::nullopt;
  return path_found(mesh, progress, from);
}

}  // namespace kriegsspiel
