#include <gtest/gtest.h>

#include <algorithm>

#include "maps/sight/sweep.hpp"
#include "tests/maps/fixtures.hpp"

namespace kriegsspiel::testing::sight_property_test {
namespace {

const Optics usual{Height(2.5), Height(2), Height(15), Height(8), Length(75)};

/// Hills with a roughness of so many metres on them, in cells that need not be square.
Map rugged(Luck& chance, int columns, int rows, double hills, double roughness) {
  Map map = map_of("");
  const auto smooth = chance.hills(hills);
  map.heights = {columns, rows, map.width, map.height};
  for (int cell = 0; cell < columns * rows; ++cell) {
    map.heights.cells.push_back(static_cast<float>(
        smooth(map.heights.centre(cell % columns, cell / columns)) + chance.between(0, roughness)));
  }
  return map;
}

/// Returns how many cells are seen.
int expect_exact(const Terrain& terrain, const Optics& optics, Point from, Length range) {
  const Mask view = field_of_view(terrain, optics, from, range);
  int wrong = 0;
  for (int cell = 0; cell < std::ssize(view.cells); ++cell) {
    const Point to = view.centre(cell % view.columns, cell / view.columns);
    if ((view.cells[cell] == 1) !=
        (within(distance(from, to), range) && in_line_of_sight(terrain, optics, from, to)))
      ++wrong;
  }
  EXPECT_EQ(wrong, 0) << "from " << from.x << "," << from.y << " within " << range.value;
  return static_cast<int>(std::ranges::count(view.cells, 1));
}

TEST(FieldOfViewProperty, IsTheLineOfSightOnAnyGround) {
  int seen = 0;
  int cells = 0;
  for (unsigned seed = 0; seed < 30; ++seed) {
    SCOPED_TRACE(seed);
    Luck chance(seed);
    const double hills = std::array{0.0, 4.0, 150.0}[seed % 3];
    const double roughness = std::array{0.0, 0.3, 1.5, 4.0, 30.0}[seed % 5];
    Map map = rugged(chance, static_cast<int>(chance.between(20, 220)),
                     static_cast<int>(chance.between(20, 120)), hills, roughness);
    if (seed % 4 == 0) map.areas = {chance.blob(AreaKind::wood, 600), chance.blob(AreaKind::village, 300)};
    Optics optics = usual;
    if (seed % 7 == 0) optics.eye = Height(40);
    const Point from = seed % 2 == 0 ? chance.point() : map.heights.centre(10, 15);
    cells += static_cast<int>(map.heights.cells.size());
    seen += expect_exact(*terrain_of(map), optics, from, Length(chance.between(1000, 5000)));
  }
  EXPECT_GT(seen, cells / 10);
  EXPECT_LT(seen, cells * 7 / 10);
}

TEST(FieldOfViewProperty, HoldsAtTheRimOnTinyGridsAndForEyesOnTheGround) {
  Luck chance(1);
  for (const auto& [columns, rows] : {std::pair(1, 1), {1, 9}, {2, 2}, {9, 1}, {40, 30}}) {
    const auto terrain = terrain_of(rugged(chance, columns, rows, 5, 3));
    for (const Point from :
         {Point{0, 0}, {4000, 3000}, {10, 1500}, {2000, 1500}, {2050, 1550}, {-900, 3400}}) {
      for (const double range : {0.0, 100.0, 500.0, 1e9}) expect_exact(*terrain, usual, from, Length(range));
      expect_exact(*terrain, {}, from, Length(3000));
    }
  }
}

TEST(FieldOfViewProperty, IsTheSameOnAnyNumberOfThreads) {
  Luck chance(2);
  Map map = rugged(chance, 160, 120, 3, 0.5);
  map.areas = {chance.blob(AreaKind::wood, 500), chance.blob(AreaKind::wood, 500)};
  const auto terrain = terrain_of(map);
  const Mask alone = field_of_view(*terrain, usual, {1900, 1400}, Length(2025), 1);
  EXPECT_GT(std::ranges::count(alone.cells, 1), 500);
  for (const int threads : {2, 3, 16})
    EXPECT_EQ(field_of_view(*terrain, usual, {1900, 1400}, Length(2025), threads).cells, alone.cells);
}

}  // namespace
}  // namespace kriegsspiel::testing::sight_property_test
