#include <gtest/gtest.h>

#include <array>

#include "displays/drawing/ground/line.hpp"
#include "maps/ground/gazetteer.hpp"
#include "maps/roads/router.hpp"
#include "maps/sight/sight.hpp"
#include "tests/displays/canvas.hpp"

// What the bundled Überfall asks of its ground.

namespace kriegsspiel::testing::defile_test {
namespace {

const Optics optics{Height(2.5), Height(2), Height(15), Height(8), Length(100)};
constexpr std::array hiding_places{"charcoal-kiln", "hunters-lodge", "old-oak"};

Point place(const std::string& id) { return std::get<Point>(locate(*defile(), id)); }

/// Every 20 paces.
Polyline along(const std::string& road) {
  const drawing::Line line(std::ranges::find(defile()->roads, road, &Road::name)->points);
  Polyline points;
  for (const drawing::Station& station : line.stations(1, line.bounds(1), 20)) {
    points.push_back({station.at.x, -station.at.y});
  }
  return points;
}

TEST(Defile, HasThreeWoodsFromWhichTheRoadCanBeWatchedAndRushed) {
  const Terrain terrain(defile());
  for (const char* id : hiding_places) {
    const Point lair = place(id);
    const Point road =
        std::ranges::min(along("Post Road"), {}, [&](Point point) { return distance(point, lair); });
    const Length in_wood = terrain.length_in(lair, road, {AreaKind::wood});
    EXPECT_NEAR(in_wood.value, 40, 10) << id;
    EXPECT_NEAR((distance(lair, road) - in_wood).value, 150, 20) << id;
    EXPECT_TRUE(in_line_of_sight(terrain, optics, lair, road)) << id;
    const double step_metres = distance(lair, road).value * 0.75 / 10;
    for (int step = 0; step < 10; ++step) {
      const Height rise = height_at(defile()->heights, between(lair, road, step / 10.0)) -
                          height_at(defile()->heights, between(lair, road, (step + 1) / 10.0));
      EXPECT_LT(std::abs(rise.value) / step_metres, std::tan(Bearing(5).radians())) << id;
    }
  }
}

TEST(Defile, LiesBetweenTwoRidges) {
  const Height floor = height_at(defile()->heights, place("mill"));
  for (const char* id : {"rabenstein", "hohe-warte", "galgenberg", "tannkopf"}) {
    EXPECT_NEAR((height_at(defile()->heights, place(id)) - floor).value, 80, 20) << id;
  }
}

TEST(Defile, HasAShortWayAndALongOne) {
  const Router router(std::make_shared<Terrain>(defile()));
  const auto paces = [&](const char* from, const char* to) {
    return length_of(router.shortest_road(place(from), place(to)).value()).value;
  };
  EXPECT_NEAR(paces("westheim", "goal"), 4400, 200);
  EXPECT_NEAR(paces("westheim", "heidlingen") + paces("heidlingen", "ford") + paces("ford", "goal"), 7000,
              300);
}

TEST(Defile, HasADetourFarFromWoodsAndUnseenFromTheAmbushes) {
  const Terrain terrain(defile());
  for (const Point& point : along("Heath Road")) {
    for (int degrees = 0; degrees < 360; degrees += 15) {
      EXPECT_EQ(terrain.length_in(point, moved(point, Bearing(degrees), Length(400)), {AreaKind::wood}).value,
                0);
    }
    // Both its ends lie in the valley, in plain view.
    if (point.y > 1500) continue;
    for (const char* id : hiding_places)
      EXPECT_FALSE(in_line_of_sight(terrain, optics, place(id), point))
          << id << " sees " << point.x << "," << point.y;
  }
}

}  // namespace
}  // namespace kriegsspiel::testing::defile_test
