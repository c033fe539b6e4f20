#pragma once

#include <cstddef>
#include <memory>

namespace kriegsspiel::bench {

/// The baseline of the routes: Boost's Dijkstra on an `adjacency_list`, stopped when it reaches the goal.
class PlainGraph {
 public:
  PlainGraph();
  ~PlainGraph();

  void link(std::size_t one, std::size_t other, double cost);
  /// The cost of the cheapest way, which it also traces. Infinite if there is none.
  double cheapest(std::size_t from, std::size_t to);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace kriegsspiel::bench
