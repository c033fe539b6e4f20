#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "maps/ground/map.hpp"

// How people say where they mean.

namespace kriegsspiel {

/// The lettered grid: columns A, B, … from the west and rows 1, 2, … from the south.
struct LetteredGrid {
  Length side;
  int columns = 0;
  int rows = 0;
};

LetteredGrid lettered_grid(const Map& map);
/// A to Z, then AA.
std::string column_letters(int column);
/// "C4", or on a board the name of the hex.
std::string square_name(const Map& map, Point point);

/// Why a word names no point, and what would.
struct NoSuchPoint {
  std::string reason;
};

/// Reads `x,y`, a place's or crossing's id or name, a grid square or a hex (its centre) or `geo:LAT,LON`. An
/// id beats a name, and an ambiguous name is refused with the choices. So is a point off the map.
std::variant<Point, NoSuchPoint> locate(const Map& map, std::string_view word);

/// "north", "south-east".
std::string compass_word(Bearing bearing);

struct Locality {
  /// As an officer would put it: "at Aubach", "north of the Old Mill", or "in square C4" far from any name.
  std::string where;
  /// "Aubach" or "the Old Mill" if the point is at it, and otherwise empty.
  std::string name;
  bool names_square = false;
};

Locality locality_of(const Map& map, Point point);
/// By the grid alone, giving no name away.
Locality square_locality(const Map& map, Point point);
std::string whereabouts(const Map& map, Point point);
/// "at Aubach (C4)", but "in square C4".
std::string with_square(const Locality& locality, const std::string& square);

}  // namespace kriegsspiel
