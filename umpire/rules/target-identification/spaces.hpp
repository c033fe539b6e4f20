#pragma once

#include <algorithm>
#include <cmath>
#include <memory>

#include "maps/ground/gazetteer.hpp"
#include "maps/hexes/board.hpp"

namespace kriegsspiel::target_identification {

/// A map's hexes, or else the squares of its lettered grid.
class Spaces {
 public:
  Spaces(const Map& map, bool diagonals)
      : board_(map.board), grid_(lettered_grid(map)), diagonals_(diagonals) {}

  Length side() const { return board_ ? Length(1) : grid_.side; }

  /// 0 in one space, and 1 in neighbours.
  int apart(Point a, Point b) const {
    if (board_) return board_->apart(board_->hex_at(a), board_->hex_at(b));
    const int across = std::abs(square(a.x, grid_.columns) - square(b.x, grid_.columns));
    const int up = std::abs(square(a.y, grid_.rows) - square(b.y, grid_.rows));
    return diagonals_ ? std::max(across, up) : across + up;
  }

  /// The same spot in the next space that way, which may be off the map.
  Point ahead(Point from, Bearing way) const {
    if (board_) return moved(from, Bearing(nearest(way.degrees, 60, board_->flat_tops ? 0 : 30)), side());
    const double angle = Bearing(nearest(way.degrees, diagonals_ ? 45 : 90, 0)).radians();
    return {from.x + std::round(std::sin(angle)) * side().value,
            from.y + std::round(std::cos(angle)) * side().value};
  }

 private:
  int square(double at, int count) const {
    return static_cast<int>(std::clamp(at / grid_.side.value, 0.0, count - 1.0));
  }
  static double nearest(double degrees, double step, double first) {
    return first + std::round((degrees - first) / step) * step;
  }

  std::shared_ptr<const Board> board_;
  LetteredGrid grid_;
  bool diagonals_;
};

}  // namespace kriegsspiel::target_identification
