#pragma once

#include <cstdint>
#include <vector>

#include "maps/roads/going.hpp"

namespace kriegsspiel {

/// The ways between steep ground, however narrow, that straight steps from node to node would miss. Each open
/// cell of the slopes belongs to the node that is fewest cells' walk from it, and nodes whose cells touch
/// are linked through them.
class Passes {
 public:
  struct Link {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    Polyline bends;
  };

  explicit Passes(const Going& going) : going_(&going) {}

  /// Where nodes share a cell, it goes to the last.
  std::vector<Link> survey(std::uint16_t steepest, const Polyline& nodes);
  /// From the point to the cell of its node. Only the point, if no steep ground is in the way.
  Polyline way_out(Point point) const;

 private:
  bool is_open(std::size_t cell) const { return going_->slope_of(cell) <= steepest_; }
  bool is_clear(Point from, Point to) const;
  Point centre_of(std::size_t cell) const;
  /// The centres from that cell to its node's.
  Polyline walk_from(std::size_t cell) const;
  Polyline taut(const Polyline& line) const;

  const Going* going_;
  std::uint16_t steepest_ = 0;
  /// For each cell, which neighbour is nearer to its node. Empty if nothing is too steep.
  std::vector<std::uint8_t> homeward_;
};

}  // namespace kriegsspiel
