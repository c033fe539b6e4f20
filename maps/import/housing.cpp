#include "maps/import/housing.hpp"

#include <array>

#include "maps/ground/ring.hpp"
#include "maps/import/outlines.hpp"
#include "maps/import/shapes.hpp"

namespace kriegsspiel {
namespace {

/// In metres, and square metres.
constexpr double cell_side = 20;
constexpr double least_village = 6000;
constexpr int most_cells = 3000;
/// A building counts for most in its own cell, and for less in the next two each way. It takes about three
/// close together to make a cell built up.
constexpr std::array<int, 5> nearness{1, 2, 3, 2, 1};
constexpr int built_up = 14;

Mask built_cells(const Polyline& buildings, const Map& map, const OsmGround& ground) {
  const int along =
      std::clamp(static_cast<int>(std::max(map.width, map.height).value / cell_side), 8, most_cells);
  Mask mapped = square_cells<std::uint8_t>(map.width, map.height, along);
  Mask built = mapped;
  for (const OsmArea& area : ground.areas) {
    if (area.kind == AreaKind::village || area.kind == AreaKind::water) mark_inside(area.rings, mapped);
  }
  mark_inside(ground.sea, mapped);
  const auto is_free = [&](int column, int row) {
    return column >= 0 && row >= 0 && column < built.columns && row < built.rows &&
           mapped.at(column, row) == 0;
  };
  for (const Point at : buildings) {
    const int column = static_cast<int>(std::floor(at.x / map.width.value * built.columns));
    const int row = static_cast<int>(std::floor((1 - at.y / map.height.value) * built.rows));
    for (int near = 0; is_free(column, row) && near < 25; ++near) {
      if (!is_free(column + near % 5 - 2, row + near / 5 - 2)) continue;
      std::uint8_t& cell = built.at(column + near % 5 - 2, row + near / 5 - 2);
      cell =
          static_cast<std::uint8_t>(std::min(built_up, cell + nearness.at(near % 5) * nearness.at(near / 5)));
    }
  }
  return built;
}

/// Marching squares: each piece runs between the middles of two sides of the square that four centres make.
std::vector<Polyline> borders_of(const Mask& built) {
  const auto is_set = [&](int column, int row) {
    return column >= 0 && row >= 0 && column < built.columns && row < built.rows &&
           built.at(column, row) == built_up;
  };
  std::vector<Polyline> pieces;
  for (int row = -1; row < built.rows; ++row) {
    for (int column = -1; column < built.columns; ++column) {
      const std::array<std::pair<int, int>, 5> corners{
          {{column, row}, {column + 1, row}, {column + 1, row + 1}, {column, row + 1}, {column, row}}};
      Polyline piece;
      for (std::size_t side = 0; side < 4; ++side) {
        const auto [x, y] = corners[side];
        const auto [next_x, next_y] = corners[side + 1];
        if (is_set(x, y) == is_set(next_x, next_y)) continue;
        piece.push_back({(x + next_x + 1) * built.width.value / built.columns / 2,
                         (2 * built.rows - y - next_y - 1) * built.height.value / built.rows / 2});
        if (piece.size() == 2) pieces.push_back(std::exchange(piece, {}));
      }
    }
  }
  return pieces;
}

Polyline smoothed(Polyline ring) {
  ring.pop_back();
  for (int pass = 0; pass < 2; ++pass) {
    const Point first = ring.front();
    for (std::size_t index = 0; index < ring.size(); ++index)
      ring[index] = between(ring[index], index + 1 < ring.size() ? ring[index + 1] : first, 0.5);
  }
  return ring;
}

}  // namespace

void add_unmapped_villages(const Polyline& buildings, const Map& map, OsmGround& ground) {
  if (buildings.empty()) return;
  std::vector<std::pair<double, Polyline>> rings;
  for (Polyline& ring :
       rings_of({.outer = borders_of(built_cells(buildings, map, ground))}, box_of(map), {})) {
    if (const double size = std::abs(signed_area(ring)); size >= least_village)
      rings.emplace_back(size, std::move(ring));
  }
  // The largest first, so that a green finds the village that it lies in.
  std::ranges::sort(rings, std::greater());
  std::vector<std::pair<plane::Box, OsmArea>> villages;
  for (const auto& [size, ring] : rings) {
    const Point on_it = ring.front();
    const auto around = std::ranges::find_if(villages, [&](const auto& village) {
      return village.first.contains(on_it) && encloses(village.second.rings.front(), on_it);
    });
    if (around == villages.end()) {
      villages.emplace_back(
          box_of(ring),
          OsmArea{.kind = AreaKind::village, .land_use = "residential", .rings = {smoothed(ring)}});
    } else {
      around->second.rings.push_back(smoothed(ring));
    }
  }
  for (auto& [box, village] : villages) ground.areas.push_back(std::move(village));
}

}  // namespace kriegsspiel
