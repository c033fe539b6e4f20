#include "maps/roads/search.hpp"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <boost/pending/disjoint_sets.hpp>
#include <boost/property_map/function_property_map.hpp>
#include <map>
#include <mutex>
#include <set>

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
struct Prices {
  std::vector<float> costs;
  /// Nodes of one region reach each other without a bridge.
  std::vector<std::uint32_t> regions;
  std::vector<Mesh::Edge> bridges;

  Prices(const Mesh& mesh, const Walker& walker) : costs(mesh.costs(walker)) {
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
  }
};

constexpr std::uint32_t no_edge = std::numeric_limits<std::uint32_t>::max();

struct Progress {
  const Terminus& goal;
  /// The cost so far, plus the straight line to the goal.
  std::vector<double> estimates;
  std::vector<std::uint32_t> came_by;
  std::vector<bool> at_goal;
  double best;
  const Doorway* exit = nullptr;
};

/// Boost.Graph's searches are stopped by an exception.
struct Finished {};

class Watcher : public boost::default_dijkstra_visitor {
 public:
  Watcher(Progress& progress, const Polyline& nodes) : progress_(&progress), nodes_(&nodes) {}

  void examine_vertex(std::uint32_t node, const Graph&) const {
    Progress& now = *progress_;
    if (now.estimates[node] >= now.best) throw Finished();
    if (!now.at_goal[node]) return;
    for (const Doorway& doorway : now.goal.doorways) {
      if (doorway.node != node) continue;
      const double total = now.estimates[node] - distance((*nodes_)[node], now.goal.at).value + doorway.cost;
      if (total >= now.best) continue;
      now.best = total;
      now.exit = &doorway;
    }
  }

  void edge_relaxed(Graph::edge_descriptor arc, const Graph& graph) const {
    progress_->came_by[target(arc, graph)] = graph[arc].edge;
  }

 private:
  Progress* progress_;
  const Polyline* nodes_;
};

Path path_found(const Mesh& mesh, const Progress& progress, const Terminus& from) {
  Path path{{progress.goal.at, progress.exit->via.manner}, {progress.exit->via.to, progress.exit->onwards}};
  std::uint32_t node = progress.exit->node;
  while (progress.came_by[node] != no_edge) {
    const Mesh::Edge& edge = mesh.edges()[progress.came_by[node]];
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

  const Prices& prices(const Walker& walker) {
    Mobility key = walker.mobility();
    key.wading = {};
    const std::lock_guard guard(lock);
    if (const auto found = known.find(key); found != known.end()) return found->second;
    // The prices serve all who go alike, so they must not hold what this one knows.
    return known.try_emplace(std::move(key), mesh, Walker(walker.going(), {walker.mobility()})).first->second;
  }
};

Search::Search(const Mesh& mesh) : state_(new State{mesh, graph_of(mesh)}) {}

Search::~Search() = default;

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
  const Prices& prices = state_->prices(walker);
  const std::size_t count = mesh.nodes().size();
  const auto left_from = [&](std::uint32_t node) { return distance(mesh.nodes()[node], to.at).value; };

  Progress progress{to, std::vector(count, infinity), std::vector(count, no_edge), std::vector(count, false),
                    most};
  for (const Doorway& doorway : to.doorways) progress.at_goal[doorway.node] = true;
  std::vector<std::uint32_t> starts;
  for (const Doorway& doorway : from.doorways) {
    double& estimate = progress.estimates[doorway.node];
    if (estimate == infinity) starts.push_back(doorway.node);
    estimate = std::min(estimate, doorway.cost + left_from(doorway.node));
  }

  // A* is Dijkstra's search with each cost reduced by the ground it gains. In that form Boost.Graph lets it
  // start from several nodes.
  const auto reduced_cost = [&](Graph::edge_descriptor arc) {
    const Arc step = graph[arc];
    double cost = prices.costs[step.edge];
    if (step.wet != 0) {
      const Mesh::Edge& edge = mesh.edges()[step.edge];
      if (edge.bridge != Mesh::no_bridge && walker.is_broken(edge.bridge)) return infinity;
      cost += edge.wades * walker.mobility().wading.value;
    }
    if (walker.has_barriers() &&
        walker.is_barred(mesh.nodes()[source(arc, graph)], mesh.nodes()[target(arc, graph)]))
      return infinity;
    if (surcharge) cost = surcharge(step.edge) == infinity ? infinity : cost * surcharge(step.edge);
    return std::max(0.0, cost + left_from(target(arc, graph)) - left_from(source(arc, graph)));
  };
  try {
    boost::dijkstra_shortest_paths_no_init(
        graph, starts.begin(), starts.end(), boost::dummy_property_map(), by_node(progress.estimates),
        boost::make_function_property_map<Graph::edge_descriptor, double>(reduced_cost),
        get(boost::vertex_index, graph), std::less<>(), std::plus<>(), 0.0, Watcher(progress, mesh.nodes()));
  } catch (const Finished&) {
    // No cheaper path can turn up.
  }
  if (progress.exit == nullptr) return std::nullopt;
  return path_found(mesh, progress, from);
}

}  // namespace kriegsspiel
