#include "maps/hexes/reach.hpp"

#include <algorithm>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

namespace kriegsspiel {
namespace {

struct Crossed {
  int parts = 0;
};

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Crossed>;

}  // namespace

HexWay HexWay::reversed() const {
  HexWay back{{hexes.rbegin(), hexes.rend()}, {costs.rbegin(), costs.rend()}};
  for (Cost& each : back.costs) each = cost() - each;
  return back;
}

Reach::Reach(const Board& board, Hex from, const StepCost& step)
    : board_(&board), hexes_{from}, places_(board.grounds.size()) {
  places_[board.index(from)] = 0;
  std::vector<std::pair<std::size_t, std::size_t>> edges;
  std::vector<Crossed> weights;
  for (std::size_t i = 0; i < hexes_.size(); ++i) {
    for (const Hex next : board.neighbours(hexes_[i])) {
      const std::optional<Cost> cost = step(hexes_[i], next);
      if (!cost) continue;
      std::optional<std::size_t>& place = places_[board.index(next)];
      if (!place) {
        place = hexes_.size();
        hexes_.push_back(next);
      }
      edges.emplace_back(i, *place);
      weights.push_back({cost->parts});
    }
  }
  const Graph graph(boost::edges_are_sorted, edges.begin(), edges.end(), weights.begin(), hexes_.size());
  parts_.resize(hexes_.size());
  came_from_.resize(hexes_.size());
  boost::dijkstra_shortest_paths_no_color_map(graph, 0,
                                              boost::weight_map(boost::get(&Crossed::parts, graph))
                                                  .distance_map(parts_.data())
                                                  .predecessor_map(came_from_.data()));
}

Reach Reach::by_road(const Board& board, Hex from) {
  return {board, from, [&](Hex a, Hex b) { return board.road_cost(a, b); }};
}

Reach Reach::over_the_ground(const Board& board, Hex from) {
  return {board, from, [&](Hex a, Hex b) { return board.step_cost(a, b); }};
}

std::optional<Cost> Reach::cost_to(Hex hex) const {
  const std::optional<std::size_t> place = places_[board_->index(hex)];
  return place ? std::optional(Cost{parts_[*place]}) : std::nullopt;
}

std::optional<HexWay> Reach::way_to(Hex hex) const {
  const std::optional<std::size_t> end = places_[board_->index(hex)];
  if (!end) return std::nullopt;
  HexWay way;
  for (std::size_t place = *end;; place = came_from_[place]) {
    way.hexes.push_back(hexes_[place]);
    way.costs.push_back({parts_[place]});
    if (place == 0) break;
  }
  std::ranges::reverse(way.hexes);
  std::ranges::reverse(way.costs);
  return way;
}

std::vector<Hex> Reach::within(Cost most) const {
  std::vector<Hex> near;
  for (std::size_t i = 0; i < hexes_.size(); ++i) {
    if (parts_[i] <= most.parts) near.push_back(hexes_[i]);
  }
  return near;
}

}  // namespace kriegsspiel
