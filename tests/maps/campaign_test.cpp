#include <gtest/gtest.h>

#include "maps/ground/gazetteer.hpp"
#include "maps/measure/time.hpp"
#include "maps/sight/sight.hpp"
#include "maps/xml/map_file.hpp"
#include "tests/maps/fixtures.hpp"
#include "tests/support/workspace.hpp"

// What campaigns and tables ask of dates and of the ground.

namespace kriegsspiel::testing::campaign_test {
namespace {

constexpr ClockTime six{6 * 3600};

Map bundled(const std::string& folder) {
  return read_map(source_folder() / "maps/library" / folder / "map.xml");
}
Point place(const Map& map, const std::string& id) { return std::get<Point>(locate(map, id)); }

bool passes(const Route& route, Point point, double within) {
  const Polyline points = points_of(route);
  for (std::size_t i = 1; i < points.size(); ++i) {
    if (distance(point, nearest_on_segment(point, points[i - 1], points[i])).value < within) return true;
  }
  return false;
}

Traveller marcher(const Map& map) {
  Traveller traveller = foot();
  traveller.mobility.wading = traveller.mobility.wading / metres_per_unit(map.scale);
  return traveller;
}

TEST(Dates, AreReadOnlyIfTheCalendarHasThem) {
  EXPECT_EQ(parse_date(" 1862-05-23 "), (Date{1862, 5, 23}));
  EXPECT_TRUE(parse_date("2000-02-29"));
  for (const char* text :
       {"1900-02-29", "1862-13-01", "1862-05-00", "1862-5-23", "23 May 1862", "-862-05-23", ""}) {
    EXPECT_FALSE(parse_date(text)) << text;
  }
}

TEST(Dates, NameTheTurnsOfACampaign) {
  const Timetable daily{six, one_day, Date{1862, 5, 23}};
  EXPECT_EQ(format_time(daily, six), "23 May");
  EXPECT_EQ(rest_of_date(daily, six), "Friday, 1862");
  EXPECT_EQ(format_time(daily, daily.time_of({9})), "1 June");
  EXPECT_EQ(iso_date(daily, daily.time_of({9})), "1862-06-01");
  EXPECT_EQ(iso_date(daily, {-1}), "1862-05-22");
  EXPECT_EQ(time_on(daily, {1863, 5, 23}), daily.time_of({365}));

  const Timetable undated{six, one_day};
  EXPECT_EQ(format_time(undated, undated.time_of({2})), "Day 3");
  EXPECT_EQ(iso_date(undated, six), "");
  EXPECT_FALSE(time_on(undated, {1862, 5, 23}));

  const Timetable battle{six, {120}, Date{1815, 6, 18}};
  EXPECT_EQ(format_time(battle, battle.time_of({7})), "06:14");
  EXPECT_EQ(rest_of_date(battle, six), "Sunday 18 June 1815");
}

TEST(Hills, RiseFromTheirOutlineAndLeaveTheRestLevel) {
  const Map map = map_of(R"(<spot-height x="1" y="1" height="200"/>
      <hill height="40" points="1000,1000 2000,1000 2000,2000 1000,2000"/>)");
  EXPECT_NEAR(height_at(map.heights, {1500, 1500}).value, 240, 0.2);
  EXPECT_NEAR(height_at(map.heights, {1250, 1500}).value, 200 + 40 * std::sqrt(0.5), 0.5);
  EXPECT_NEAR(height_at(map.heights, {970, 1500}).value, 200, 1e-3);
  EXPECT_NE(refusal([] { map_of(R"(<area kind="wood" height="9" points="0,0 9,0 9,9"/>)"); }).find("m.xml:2"),
            std::string::npos);
}

TEST(Mountains, AreCrossedOnlyByRoad) {
  const std::string range = block("mountain", 1900, -10, 2100, 3010);
  EXPECT_FALSE(Router(terrain_of(map_of(range))).fastest({1000, 500}, {3000, 500}, foot()));
  const auto route = Router(terrain_of(map_of(range + R"(<road points="1800,2500 2200,2500"/>)")))
                         .fastest({1000, 500}, {3000, 500}, foot());
  EXPECT_TRUE(passes(route.value(), {2000, 2500}, 1));
}

TEST(OffRoad, SlowsEveryoneExceptOnTheRoad) {
  Map map = map_of(R"(<road points="0,0 1000,0"/>)");
  map.off_road = 0.5;
  const Router router(terrain_of(map));
  EXPECT_NEAR(time_of(router.fastest({0, 2000}, {1000, 2000}, foot()).value(), foot()), 2000, 1);
  EXPECT_NEAR(time_of(router.fastest({0, 0}, {1000, 0}, foot()).value(), foot()), 1000, 1);
}

TEST(Looks, FollowTheUnitUnlessChosenAndSurviveWriting) {
  EXPECT_EQ(map_of("").look(), Look::staff);
  EXPECT_EQ(map_of("", {}, "inch").look(), Look::table);
  const Map valley = bundled("shenandoah");
  const Scratch scratch;
  write_map(valley, scratch / "copy.xml");
  const Map copy = read_map(scratch / "copy.xml");
  EXPECT_EQ(copy.look(), Look::strategic);
  EXPECT_EQ(copy.off_road, 0.5);
  EXPECT_EQ(copy.captions.at(0).text, "Blue Ridge");
  EXPECT_NEAR(height_at(copy.heights, {60, 36.5}).value, height_at(valley.heights, {60, 36.5}).value, 1);
}

TEST(Shenandoah, HasItsTownsWhereTheEarthHasThem) {
  const Map map = bundled("shenandoah");
  for (const auto& [id, position] :
       {std::pair("martinsburg", "geo:39.456,-77.964"), std::pair("monterey", "geo:38.412,-79.581"),
        std::pair("charlottesville", "geo:38.029,-78.477"),
        std::pair("conrads-store", "geo:38.408,-78.624")}) {
    EXPECT_LT(distance(place(map, id), place(map, position)).value, 0.01) << id;
  }
}

TEST(Shenandoah, KeepsArmiesToThePikeTheGapsAndTheBridges) {
  const Map map = bundled("shenandoah");
  const Router router(terrain_of(map));
  const auto way = [&](const std::string& from, const std::string& to) {
    return router.fastest(place(map, from), place(map, to), marcher(map)).value();
  };
  const Route pike = way("staunton", "winchester");
  EXPECT_NEAR(length_of(pike).value, 92, 5);
  for (const char* town :
       {"harrisonburg", "new-market", "mount-jackson", "woodstock", "strasburg", "middletown"}) {
    EXPECT_TRUE(passes(pike, place(map, town), 0.05)) << town;
  }
  for (const auto& [from, to, by] :
       std::vector<std::array<const char*, 3>>{{"woodstock", "luray", "new-market-gap"},
                                               {"new-market", "luray", "white-house-bridge"},
                                               {"staunton", "charlottesville", "rockfish-gap"},
                                               {"port-republic", "charlottesville", "browns-gap"},
                                               {"harrisonburg", "gordonsville", "swift-run-gap"},
                                               {"staunton", "mcdowell", "buffalo-gap"}}) {
    EXPECT_TRUE(passes(way(from, to), place(map, by), 0.05)) << by;
  }
}

TEST(Library, HasNoRoadThatARiverCuts) {
  for (const char* folder : {"shenandoah", "table", "lawn"}) {
    const Map map = bundled(folder);
    const Router router(terrain_of(map));
    for (const Road& road : map.roads) {
      for (std::size_t i = 1; i < road.points.size(); ++i) {
        const Point from = road.points[i - 1];
        const Point to = road.points[i];
        if (!map.contains(from) || !map.contains(to)) continue;
        EXPECT_LT(length_of(router.fastest(from, to, marcher(map)).value()), distance(from, to) * 1.05)
            << folder << " " << from.x << "," << from.y;
      }
    }
  }
}

TEST(Table, IsMostlyOutOfSightFromEitherEnd) {
  const Map map = bundled("table");
  const Terrain terrain(std::make_shared<const Map>(map));
  const Optics optics{Height(2.5), Height(2), Height(15), Height(8), Length(3)};
  for (const char* end : {"west-end", "east-end"}) {
    int seen = 0;
    for (int x = 1; x < 72; x += 2) {
      for (int y = 1; y < 48; y += 2)
        seen += in_line_of_sight(terrain, optics, place(map, end), {1.0 * x, 1.0 * y}) ? 1 : 0;
    }
    EXPECT_LT(seen, 36 * 24 / 2) << end;
  }
}

}  // namespace
}  // namespace kriegsspiel::testing::campaign_test
