#pragma once

#include <string>
#include <string_view>
#include <vector>

// The square counter of a board game. All that is printed on it is in its symbol's marking.

namespace kriegsspiel {

inline const std::vector<std::string> tile_signs{"infantry", "airborne",  "motorised",   "armour",
                                                 "scouts",   "artillery", "headquarters"};

struct Tile {
  std::string sign;
  /// Under the sign: "6-8".
  std::string figures;
  /// It is off the board, and only its owner knows where.
  bool hidden = false;
};

inline std::string marking_of(const Tile& tile) {
  return (tile.hidden ? "tile hidden " : "tile shown ") + tile.sign + " " + tile.figures;
}

inline bool is_tile(std::string_view marking) { return marking.starts_with("tile "); }

/// The marking must be a tile's.
inline Tile tile_in(const std::string& marking) {
  const std::size_t sign = marking.find(' ', marking.find(' ') + 1) + 1;
  const std::size_t gap = marking.find(' ', sign);
  return {marking.substr(sign, gap - sign), marking.substr(gap + 1), marking.starts_with("tile hidden")};
}

}  // namespace kriegsspiel
