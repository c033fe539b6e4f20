#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "maps/ground/map.hpp"

// A board of hexes. It lies in the map's own coordinates, with one unit from each centre to the next.

namespace kriegsspiel {

/// Both count from 0, from the north-west corner.
struct Hex {
  int column = 0;
  int row = 0;
  auto operator<=>(const Hex&) const = default;
};

/// Movement points. They are kept in whole parts, so that halves, thirds and quarters add up exactly.
struct Cost {
  static constexpr int parts_in_point = 120;
  int parts = 0;

  static constexpr Cost of(int points) { return {points * parts_in_point}; }
  double points() const { return static_cast<double>(parts) / parts_in_point; }
  auto operator<=>(const Cost&) const = default;
  friend Cost operator+(Cost a, Cost b) { return {a.parts + b.parts}; }
  friend Cost operator-(Cost a, Cost b) { return {a.parts - b.parts}; }
};

/// "3", "7½", "0.2".
std::string describe(Cost cost);

enum class HexGround { clear, beach, hedgerow, wood, rough, marsh, city, water };

/// What it costs to enter a hex. Nothing where it cannot be done.
struct HexCosts {
  /// By HexGround.
  std::array<std::optional<Cost>, 8> grounds{Cost::of(1), Cost::of(1), Cost::of(2), Cost::of(2),
                                             Cost::of(2), Cost::of(3), Cost::of(1), std::nullopt};
  /// By RoadClass, along the road, whatever the ground and the water.
  std::array<std::optional<Cost>, 4> roads{Cost{60}, Cost{60}, Cost::of(1), Cost::of(1)};
  /// By RiverKind, on top of the ground's.
  std::array<std::optional<Cost>, 2> rivers{Cost::of(2), Cost::of(1)};
};

/// Two neighbours, the lesser first.
using Hexside = std::pair<Hex, Hex>;
inline Hexside side_between(Hex a, Hex b) { return a < b ? Hexside(a, b) : Hexside(b, a); }

struct Board {
  int columns = 0;
  int rows = 0;
  /// The hexes stand in straight columns. Otherwise they have pointed tops, and lie in straight rows.
  bool flat_tops = true;
  /// GG7. Otherwise 3307.
  bool lettered = true;
  /// The first, third, … column lies half a hex south, or such a row half a hex east. Otherwise the others
  /// do.
  bool shifts_odd = false;
  HexCosts costs;
  /// By `index`.
  std::vector<HexGround> grounds;
  std::map<Hexside, RoadClass> roads;
  std::map<Hexside, RiverKind> rivers;

  Length width() const;
  Length height() const;
  bool contains(Hex hex) const {
    return hex.column >= 0 && hex.row >= 0 && hex.column < columns && hex.row < rows;
  }
  std::size_t index(Hex hex) const { return static_cast<std::size_t>(hex.row) * columns + hex.column; }
  std::vector<Hex> all() const;

  Point centre(Hex hex) const;
  Polyline corners(Hex hex) const;
  /// The nearest hex of the board.
  Hex hex_at(Point point) const;
  /// Those that are on the board.
  std::vector<Hex> neighbours(Hex hex) const;
  /// In steps: 1 for neighbours.
  int apart(Hex a, Hex b) const;
  /// The straightest chain of neighbours, with both ends.
  std::vector<Hex> line(Hex from, Hex to) const;

  std::string name(Hex hex) const;
  std::string column_name(int column) const;
  std::string row_name(int row) const;
  /// In any letter case. Nothing unless the word has the form of a name. The hex may lie off the board.
  std::optional<Hex> named(std::string_view word) const;

  HexGround ground(Hex hex) const { return grounds[index(hex)]; }
  bool has_road(Hex hex) const;
  /// These two are of a step to a neighbour. Nothing if it cannot be made.
  std::optional<Cost> road_cost(Hex from, Hex to) const;
  std::optional<Cost> step_cost(Hex from, Hex to) const;

  /// Those hexes, to shade the map with.
  Mask mask_of(const std::vector<Hex>& hexes) const;
};

/// As the map measures it: on a board, by counting hexes.
Length distance_on(const Map& map, Point a, Point b);

}  // namespace kriegsspiel
