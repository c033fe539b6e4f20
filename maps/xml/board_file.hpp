#pragma once

#include <vector>

#include "maps/hexes/board.hpp"
#include "maps/xml/reader.hpp"

// The parts of a map file that only a board of hexes has.

namespace kriegsspiel {

/// Its size, names, costs and terrain.
Board read_board(Reader& root);

/// These two read names of hexes, and refuse one that is not on the board.
Hex hex_in(const Value& value, const Board& board);
/// `B3-B9` stands for the straight line from the one to the other.
std::vector<Hex> hexes_in(const Value& value, const Board& board);

/// Gives the map its board. The map's roads, areas and rivers become the board's, and the board's woods,
/// cities and waters the map's areas, so that sight is judged as on any map.
void lay_board(Board board, Map& map);

}  // namespace kriegsspiel
