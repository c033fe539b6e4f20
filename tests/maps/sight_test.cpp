#include "maps/sight/sight.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "tests/maps/fixtures.hpp"

namespace kriegsspiel::testing::sight_test {
namespace {

/// For a map in paces.
const Optics optics{Height(2.5), Height(2), Height(15), Height(8), Length(100)};

Map in_paces(const std::string& children) { return map_of(children, {}, "pace"); }

bool sees(const Map& map, Point from, Point to) {
  const auto terrain = terrain_of(map);
  const bool seen = in_line_of_sight(*terrain, optics, from, to);
  EXPECT_EQ(sight_profile(*terrain, optics, from, to).obstruction.has_value(), !seen);
  return seen;
}

Map wooded_hills(Luck& chance) {
  Map map = with_heights(in_paces(""), 50, chance.hills(6));
  for (int i = 0; i < 8; ++i)
    map.areas.push_back(chance.blob(i % 3 == 0 ? AreaKind::village : AreaKind::wood, 350));
  return map;
}

TEST(Terrain, AnAreaIncludesItsEdgeButNotItsHoles) {
  const auto terrain =
      terrain_of(map_of("<area kind='wood' points='-500,1000 2000,1000 2000,2000 -500,2000'><hole "
                        "points='1200,1200 1400,1200 1400,1400 1200,1400'/></area>"));
  for (const Point in : {Point{1500, 1500}, {2000, 2000}, {0, 1000}, {1200, 1300}})
    EXPECT_TRUE(terrain->is_in(in, AreaKind::wood));
  for (const Point out : {Point{1300, 1300}, {2000.01, 1500}, {3000, 1000}})
    EXPECT_FALSE(terrain->is_in(out, AreaKind::wood));
  EXPECT_FALSE(terrain->is_in({1500, 1500}, AreaKind::marsh));
  EXPECT_NEAR(terrain->length_in({0, 1300}, {4000, 1300}, {AreaKind::wood}).value, 1800, 1e-9);
  EXPECT_NEAR(terrain->length_in({0, 0}, {3000, 3000}, {AreaKind::wood}).value, 800 * std::sqrt(2), 1e-9);
}

TEST(Terrain, OverlapsCountOnce) {
  const auto terrain =
      terrain_of(map_of(block("wood", 100, 0, 300, 3000) + block("village", 200, 0, 400, 3000)));
  EXPECT_NEAR(terrain->length_in({0, 5}, {999, 5}, {AreaKind::wood, AreaKind::village}).value, 300, 1e-9);
  const Mask mask = terrain->mask_of({AreaKind::village});
  EXPECT_EQ(std::ranges::count(mask.cells, 1) * 20, std::ssize(mask.cells));
}

TEST(Terrain, AgreesWithTheWindingAngle) {
  Luck chance(7);
  Map map = map_of("");
  for (int i = 0; i < 20; ++i) map.areas.push_back(chance.blob(AreaKind::wood, 50.0 * i + 20));
  const auto terrain = terrain_of(map);
  for (int i = 0; i < 2000; ++i) {
    const Point point = chance.point();
    ASSERT_EQ(terrain->is_in(point, AreaKind::wood),
              std::ranges::any_of(map.areas, [&](const Area& area) { return lies_in(area, point); }));
  }
}

TEST(Sight, PassesThroughAHundredPacesOfCoverAndNoMore) {
  const Map wood = in_paces(block("wood", 1000, 0, 2000, 3000));
  EXPECT_TRUE(sees(wood, {333, 700}, {1100, 700}));
  EXPECT_FALSE(sees(wood, {333, 700}, {1100.01, 700}));
  EXPECT_TRUE(sees(wood, {1080, 760}, {600, 400}));
  EXPECT_TRUE(sees(wood, {1000, 700}, {0, 0}));
  EXPECT_TRUE(sees(wood, {1500, 700}, {1500, 700}));
  const Map both = in_paces(block("wood", 1000, 0, 1060, 3000) + block("village", 1500, 0, 1600, 3000) +
                            block("marsh", 0, 0, 900, 3000));
  EXPECT_TRUE(sees(both, {0, 700}, {1540, 700}));
  EXPECT_FALSE(sees(both, {0, 700}, {1541, 700}));
}

TEST(Sight, IsFreeOverTheTreetops) {
  const auto hills_of = [](double height) {
    return with_heights(in_paces(block("wood", 1500, 0, 2500, 3000)), 50,
                        [=](Point p) { return std::abs(p.x - 2000) > 1000 ? height : 0; });
  };
  EXPECT_TRUE(sees(hills_of(13), {500, 700}, {3500, 700}));
  EXPECT_FALSE(sees(hills_of(12.5), {500, 700}, {3500, 700}));
}

TEST(Sight, IsStoppedByARidgeThatRisesAboveTheLine) {
  // Half way, the line is 2.25 m up.
  const auto ridge_of = [](double height) {
    return with_heights(in_paces(""), 50, [=](Point p) { return p.x == 2025 ? height : 0; });
  };
  EXPECT_TRUE(sees(ridge_of(2.25), {1025, 100}, {3025, 2000}));
  EXPECT_FALSE(sees(ridge_of(2.26), {1025, 100}, {3025, 2000}));
}

TEST(Sight, IsStoppedByASaddleBetweenCellCentres) {
  Map map = in_paces("");
  map.heights = {2, 2, map.width, map.height, {0, 4.6F, 4.6F, 0}};
  EXPECT_FALSE(sees(map, {1000, 2250}, {3000, 750}));
  map.heights.cells = {0, 4.4F, 4.4F, 0};
  EXPECT_TRUE(sees(map, {1000, 2250}, {3000, 750}));
}

TEST(Sight, ProfileNamesWhatStopsIt) {
  const auto terrain =
      terrain_of(in_paces("<area kind='wood' name='Tann' points='1000,0 2000,0 2000,900 1000,900'/>"));
  const SightProfile profile = sight_profile(*terrain, optics, {500, 500}, {2500, 500});
  ASSERT_TRUE(profile.obstruction);
  EXPECT_EQ(profile.obstruction->name, "Tann");
  EXPECT_EQ(profile.obstruction->cover, AreaKind::wood);
  EXPECT_NEAR(profile.obstruction->along.value, 600, 1e-6);
  EXPECT_NEAR(profile.obstruction->at.x, 1100, 1e-6);
  EXPECT_EQ(profile.eye, Height(2.5));
  EXPECT_EQ(profile.samples.back().along, Length(2000));
  for (const ProfileSample& sample : profile.samples) {
    const double from_middle = std::abs(sample.along.value - 1000);
    if (std::abs(from_middle - 500) < 1e-6) continue;
    EXPECT_EQ(sample.top, Height(from_middle < 500 ? 15 : 0));
  }
}

TEST(Sight, AgreesWithAWalkAlongTheLine) {
  constexpr int steps = 400;
  int seen = 0;
  int hidden = 0;
  for (unsigned seed = 0; seed < 4; ++seed) {
    Luck chance(seed);
    const Map map = wooded_hills(chance);
    const auto terrain = terrain_of(map);
    for (int i = 0; i < 60; ++i) {
      const Point from = chance.point();
      const Point to = between(from, chance.point(), 0.4);
      double least_clearance = 2;
      double covered = 0;
      for (int step = 0; step < steps; ++step) {
        const double share = (step + 0.5) / steps;
        const Point at = between(from, to, share);
        const double clearance =
            std::lerp(height_at(map.heights, from).value + 2.5, height_at(map.heights, to).value + 2, share) -
            height_at(map.heights, at).value;
        least_clearance = std::min(least_clearance, clearance);
        const auto screens = [&](const Area& area) {
          return clearance < (area.kind == AreaKind::wood ? 15 : 8) && lies_in(area, at);
        };
        if (std::ranges::any_of(map.areas, screens)) covered += distance(from, to).value / steps;
      }
      // A walk cannot judge the closest cases.
      if (std::abs(least_clearance) < 0.05 || std::abs(covered - 100) < 10) continue;
      const bool expected = least_clearance > 0 && covered < 100;
      ASSERT_EQ(in_line_of_sight(*terrain, optics, from, to), expected) << "seed " << seed << ", line " << i;
      ++(expected ? seen : hidden);
    }
  }
  EXPECT_GT(seen, 40);
  EXPECT_GT(hidden, 40);
}

TEST(FieldOfView, AgreesWithTheLineOfSightInEveryCell) {
  for (unsigned seed = 0; seed < 10; ++seed) {
    Luck chance(seed);
    const auto terrain = terrain_of(wooded_hills(chance));
    const Point from = seed == 0 ? Point{2025, 1525} : chance.point();
    const Mask view = field_of_view(*terrain, optics, from, Length(2700));
    ASSERT_EQ(std::pair(view.columns, view.rows), std::pair(80, 60));
    for (int i = 0; i < 80 * 60; ++i) {
      const Point to = view.centre(i % 80, i / 80);
      ASSERT_EQ(view.cells[i] == 1,
                distance(from, to) <= Length(2700) && in_line_of_sight(*terrain, optics, from, to));
    }
  }
}

TEST(FieldOfView, IsADiscOfSquareCellsOnAPlain) {
  const Mask view = field_of_view(*terrain_of(in_paces("")), optics, {2000, 1500}, Length(1000));
  ASSERT_EQ(std::pair(view.columns, view.rows), std::pair(400, 300));
  EXPECT_NEAR(static_cast<double>(std::ranges::count(view.cells, 1)), std::numbers::pi * 100 * 100, 50);
}

}  // namespace
}  // namespace kriegsspiel::testing::sight_test
