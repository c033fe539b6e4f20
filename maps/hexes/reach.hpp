#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "maps/hexes/board.hpp"

namespace kriegsspiel {

/// A chain of neighbours, from its start.
struct HexWay {
  std::vector<Hex> hexes;
  /// What it has cost to get to each.
  std::vector<Cost> costs;

  Cost cost() const { return costs.back(); }
  HexWay reversed() const;
};

/// Of a step to a neighbour. Nothing if it cannot be made.
using StepCost = std::function<std::optional<Cost>(Hex from, Hex to)>;

/// The cheapest ways from one hex to all others. Of equally cheap ones it always takes the same. The board
/// must outlive it.
class Reach {
 public:
  Reach(const Board& board, Hex from, const StepCost& step);
  static Reach by_road(const Board& board, Hex from);
  static Reach over_the_ground(const Board& board, Hex from);

  std::optional<Cost> cost_to(Hex hex) const;
  std::optional<HexWay> way_to(Hex hex) const;
  std::vector<Hex> within(Cost most) const;

 private:
  const Board* board_;
  /// The hexes that can be got to at all, the start first. The other lists run parallel.
  std::vector<Hex> hexes_;
  std::vector<int> parts_;
  std::vector<std::size_t> came_from_;
  /// Where each hex of the board is among them.
  std::vector<std::optional<std::size_t>> places_;
};

}  // namespace kriegsspiel
