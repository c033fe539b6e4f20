#include "tests/benchmarks/ways/plain_graph.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <limits>

namespace kriegsspiel::bench {
namespace {

using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                    boost::property<boost::edge_weight_t, double>>;

struct Arrived {};

struct StopAt : boost::default_dijkstra_visitor {
  std::size_t goal = 0;

  void examine_vertex(std::size_t vertex, const Graph& /*graph*/) const {
    if (vertex == goal) throw Arrived();
  }
};

}  // namespace

struct PlainGraph::State {
  Graph graph;
  std::vector<double> costs;
  std::vector<std::size_t> came_from;
  std::vector<std::size_t> way;
};

PlainGraph::PlainGraph() : state_(std::make_unique<State>()) {}

PlainGraph::~PlainGraph() = default;

void PlainGraph::link(std::size_t one, std::size_t other, double cost) {
  add_edge(one, other, cost, state_->graph);
}

double PlainGraph::cheapest(std::size_t from, std::size_t to) {
  auto& [graph, costs, came_from, way] = *state_;
  if (std::max(from, to) >= num_vertices(graph)) return std::numeric_limits<double>::infinity();
  costs.resize(num_vertices(graph));
  came_from.resize(num_vertices(graph));
  try {
    boost::dijkstra_shortest_paths(
        graph, from,
        boost::distance_map(costs.data()).predecessor_map(came_from.data()).visitor(StopAt{{}, to}));
  } catch (const Arrived&) {
    way.assign(1, to);
    while (way.back() != from) way.push_back(came_from[way.back()]);
    return costs[to];
  }
  return std::numeric_limits<double>::infinity();
}

}  // namespace kriegsspiel::bench
