#include <gtest/gtest.h>

#include <algorithm>
#include <thread>

#include "tests/maps/fixtures.hpp"

namespace kriegsspiel::testing::route_test {
namespace {

using std::hypot;

const std::string river = "<river points='2000,0 2000,3000'/>";
const std::string high_street = "<road name='High Street' points='0,1000 4000,1000'/>";

Router router_of(const std::string& children) { return Router(terrain_of(map_of(children))); }

double length(const std::optional<Route>& route) { return route ? length_of(*route).value : -1; }

double time_for(const Router& router, Point from, Point to, const Traveller& traveller = foot()) {
  const auto route = router.fastest(from, to, traveller);
  if (!route) return -1;
  EXPECT_EQ(route->from, from);
  EXPECT_EQ(route->end(), to);
  return time_of(*route, traveller);
}

Traveller without(const std::string& bridge) {
  Traveller traveller = foot();
  traveller.broken.emplace(bridge);
  return traveller;
}

Map plane_of(double degrees, const std::string& children = "") {
  return with_heights(map_of(children), 50,
                      [=](Point p) { return p.x * std::tan(degrees * std::numbers::pi / 180); });
}

TEST(Route, IsTheStraightLineOnAnEmptyMap) {
  const Router router = router_of("");
  EXPECT_EQ(router.fastest({123, 456}, {3210, 2777}, foot()), (Route{{123, 456}, {{.to = {3210, 2777}}}}));
  EXPECT_EQ(router.fastest({0, 0}, {4000, 0}, gun()), (Route{{0, 0}, {{.to = {4000, 0}}}}));
  EXPECT_EQ(router.fastest({5, 5}, {5, 5}, foot()), (Route{{5, 5}, {}}));
  EXPECT_FALSE(router.fastest({5, 5}, {4001, 5}, foot()));
}

TEST(Route, GoesRoundALakeByItsNearerCorners) {
  const Router router = router_of(block("water", 1000, 1000, 3000, 2010));
  EXPECT_NEAR(time_for(router, {500, 1500}, {3500, 1500}), 2 * hypot(500, 500) + 2000, 0.3);
  EXPECT_NEAR(time_for(router, {1000, 1000}, {3000, 1000}), 2000, 0.3);
  EXPECT_EQ(time_for(router, {500, 1500}, {2000, 1500}), -1);
}

TEST(Route, FindsANarrowGapButNoneBetweenMarshesThatTouch) {
  const std::string south = block("marsh", 1000, 0, 3000, 1500);
  EXPECT_NEAR(time_for(router_of(south + block("marsh", 1000, 1502, 3000, 3000)), {500, 500}, {3500, 500}),
              2 * hypot(500, 1000) + 2000, 0.5);
  const Router shut = router_of(south + block("marsh", 1000, 1500, 3000, 3000));
  for (const double y : {0, 1500, 3000}) EXPECT_EQ(time_for(shut, {500, y}, {3500, y}), -1) << y;
}

TEST(Route, BendsInAWoodAsLightDoesInGlass) {
  double best = 1e9;
  for (double across = 0; across < 1000; across += 0.5) {
    best = std::min(best, hypot(1000, 2000 - across) + 2 * hypot(1000, across));
  }
  EXPECT_NEAR(time_for(router_of(block("wood", 1500, 0, 2500, 3000)), {1000, 500}, {3000, 2500}), best,
              best * 0.001);
}

TEST(Route, SplitsItsLegsWhereTheGoingChanges) {
  const Router router = router_of(block("wood", 1000, 0, 1500, 3000) + block("rough", 1400, 0, 2000, 3000));
  const Route route = router.fastest({500, 700}, {2500, 700}, rider()).value();
  const std::vector<std::pair<double, double>> expected{{1000, 1}, {1500, 0.25}, {2000, 0.5}, {2500, 1}};
  ASSERT_EQ(route.legs.size(), expected.size());
  for (std::size_t i = 0; i < expected.size(); ++i) {
    EXPECT_NEAR(route.legs[i].to.x, expected[i].first, 1e-6);
    EXPECT_EQ(route.legs[i].share, expected[i].second);
  }
}

TEST(Route, SlopeSlowsAlikeInEveryDirection) {
  for (const auto& [degrees, share] : {std::pair(5.0, 1.0), {7, 0.75}, {10, 0.75}, {10.2, 0.5}, {20, 0.25}}) {
    const Router router(terrain_of(plane_of(degrees)));
    for (const double towards : {0, 37, 90, 250}) {
      EXPECT_NEAR(time_for(router, {2000, 1500}, moved({2000, 1500}, Bearing(towards), Length(600))),
                  600 / share, 1e-6)
          << degrees << "° towards " << towards;
    }
  }
}

TEST(Route, SlopeIsMeasuredInMetresOnAMapInPaces) {
  // 0.08 m a pace is 6.1°; taken as a metre it would be 4.6°.
  const Router router(
      terrain_of(with_heights(map_of("", {}, "pace"), 50, [](Point p) { return p.y * 0.08; })));
  EXPECT_NEAR(time_for(router, {1000, 1000}, {1000, 1600}), 800, 1e-6);
}

TEST(Route, OnlyARoadLeadsOverSteepGround) {
  const Router router(terrain_of(plane_of(25, high_street)));
  EXPECT_NEAR(time_for(router, {500, 1000}, {3000, 1000}), 2500, 1e-6);
  EXPECT_EQ(time_for(router, {500, 1000}, {3000, 1200}), -1);
}

TEST(Route, RoadsCarryTroopsOverMarshAndThroughWoods) {
  const Router router =
      router_of(block("marsh", 1000, 0, 1500, 3000) + block("wood", 2000, 0, 3000, 3000) + high_street);
  EXPECT_NEAR(time_for(router, {500, 1500}, {3500, 1500}, gun()), 2 * hypot(500, 500) + 2000, 0.3);
  EXPECT_NEAR(time_for(router, {1234.5, 1000}, {2500, 1000}, gun()), 1265.5, 1e-6);
  EXPECT_NEAR(time_for(router, {1201, 1000}, {1203, 1000}, gun()), 2, 1e-6);
  EXPECT_NEAR(time_for(router, {1200, 1003}, {2500, 997}, gun()), 1306, 1e-6);
}

TEST(Route, LeavesARoadInAWoodAtTheBestAngle) {
  // At half the rate the best angle is 60°, which costs √3 for each pace from the road.
  const Router router = router_of(block("wood", 0, 0, 4000, 3000) + high_street);
  for (const double away : {30, 100, 700}) {
    const double best = 511 + std::sqrt(3) * away;
    EXPECT_NEAR(time_for(router, {1000, 1000}, {1511, 1000 + away}), best, best * 0.002) << away;
    EXPECT_NEAR(time_for(router, {1511, 1000 + away}, {1000, 1000}), best, best * 0.002) << away;
  }
}

TEST(Route, WheelsKeepOffPaths) {
  const Router router =
      router_of(block("wood", 1000, 0, 2000, 3000) + "<road class='path' points='0,1000 4000,1000'/>");
  EXPECT_NEAR(time_for(router, {500, 1000}, {2500, 1000}), 2000, 1e-6);
  EXPECT_EQ(time_for(router, {500, 1000}, {2500, 1000}, gun()), -1);
}

TEST(Route, OfEquallyFastWaysTakesTheRoad) {
  const Router router = router_of("<road points='100,100 1300,1000 3700,2800'/>");
  EXPECT_EQ(router.fastest({500, 400}, {2500, 1900}, foot()),
            (Route{{500, 400}, {{.to = {2500, 1900}, .on_road = true}}}));
  EXPECT_NEAR(time_for(router, {500, 400}, {2500, 1000}), hypot(2000, 600), 1e-6);
}

TEST(Route, ARiverCannotBeSlippedPast) {
  const std::string rivers[] = {river,
                                river + high_street,
                                "<river points='2000,-50 1500,1000 2500,1000 2000,2000 2000,3050'/>",
                                "<river points='2000,6 2000,2992'/>",
                                "<river points='2000,0 2000,1000'/><river points='2000,3000 2000,1000'/>",
                                "<river points='2000,0 2000,1995'/><river points='0,2000 4000,2000'/>",
                                "<river points='2000,0 2000,1000'/>" + block("water", 1900, 1000, 2100, 3000),
                                river + "<bridge x='2011' y='1000'/>" + high_street};
  for (const std::string& children : rivers) {
    const Router router = router_of(children);
    for (const double y : {0, 1000, 1500}) EXPECT_EQ(time_for(router, {500, y}, {3500, y}), -1) << children;
  }
}

TEST(Route, APointInMidRiverIsReachedFromEitherBankButIsNoWayAcross) {
  const Router router = router_of(river);
  for (const double x : {1000, 3000}) {
    const Point reached = router.fastest({x, 700}, {2000, 700}, foot()).value().end();
    EXPECT_NEAR(reached.x, 2000, 0.1);
    EXPECT_TRUE(router.fastest(reached, {x, 900}, foot()));
    EXPECT_FALSE(router.fastest(reached, {4000 - x, 900}, foot()));
  }
}

TEST(Route, GoesRoundTheSourceOfARiver) {
  EXPECT_NEAR(time_for(router_of("<river points='2000,0 2000,2000'/>"), {1000, 500}, {3000, 500}),
              2 * hypot(1000, 1500), 0.3);
}

TEST(Route, CrossesAtTheBetterBridgeUnlessItIsBroken) {
  const Router router =
      router_of(river + "<bridge id='near' x='2010' y='1000'/><bridge id='far' x='2000' y='2010'/>");
  const Route route = router.fastest({1000, 1500}, {3000, 1500}, foot()).value();
  EXPECT_NEAR(length_of(route).value, 2 * hypot(1000, 500), 0.5);
  ASSERT_EQ(route.legs.size(), 3U);
  EXPECT_EQ(route.legs[1].bridge, CrossingId("near"));
  EXPECT_NEAR(route.legs[0].to.x, 1999, 0.01);
  EXPECT_NEAR(time_for(router, {1000, 1500}, {3000, 1500}, without("near")), 2 * hypot(1000, 510), 0.5);
  Traveller cut_off = without("near");
  cut_off.broken.emplace("far");
  EXPECT_EQ(time_for(router, {1000, 1500}, {3000, 1500}, cut_off), -1);
}

TEST(Route, ARoadCrossesByItsBridge) {
  const Router router = router_of(river + high_street + "<bridge id='b' x='2003' y='1004'/>");
  const Route route = router.fastest({1000, 1000}, {3000, 1000}, foot()).value();
  EXPECT_NEAR(length_of(route).value, 2000, 1e-6);
  EXPECT_EQ(std::ranges::count(route.legs, CrossingId("b"), &Leg::bridge), 1);
  EXPECT_TRUE(std::ranges::all_of(route.legs, &Leg::on_road));
  EXPECT_EQ(time_for(router, {1000, 1000}, {3000, 1000}, without("b")), -1);
  EXPECT_NEAR(time_for(router, {1999.5, 1000}, {1000, 1000}, without("b")), 999.5, 1e-6);
}

TEST(Route, StartsAndEndsOnABridge) {
  const Router router =
      router_of(river + block("water", 1950, 0, 2050, 3000) + "<bridge x='2000' y='1000'/>");
  for (const double x : {1000, 3000}) {
    EXPECT_NEAR(time_for(router, {2000, 1000}, {x, 1000}), 1000, 0.01);
    EXPECT_NEAR(time_for(router, {x, 1000}, {2000, 1000}), 1000, 0.01);
  }
  EXPECT_NEAR(time_for(router, {1000, 1500}, {3000, 1500}), 2 * hypot(950, 500) + 100, 0.5);
}

TEST(Route, ABridgeServesABendAJoinAndAConfluence) {
  const std::string bridge = "<bridge x='2000' y='1000'/>";
  const std::string rivers[] = {"<river points='2000,0 2000,1000 0,1000'/>",
                                "<river points='2000,0 2000,1000'/><river points='0,1000 2000,1000'/>",
                                river + "<river points='0,1000 2000,1000'/>"};
  for (const std::string& children : rivers) {
    EXPECT_NEAR(time_for(router_of(children + bridge), {1500, 500}, {2500, 1500}), hypot(1000, 1000), 1)
        << children;
  }
}

TEST(Route, AStreamIsWadedOnlyOffTheRoad) {
  const Router router =
      router_of("<stream points='2000,0 2000,3000'/>" + high_street + "<bridge id='b' x='2000' y='200'/>");
  EXPECT_NEAR(time_for(router, {1500, 2500}, {2500, 2500}), 1075, 1e-6);
  EXPECT_NEAR(time_for(router, {1500, 1000}, {2500, 1000}), 1000, 1e-6);
  EXPECT_NEAR(time_for(router, {1500, 1300}, {2500, 1300}), 1075, 1e-6);
  EXPECT_NEAR(time_for(router, {1500, 1300}, {2500, 1300}, rider()), 2 * hypot(500, 300), 0.5);
  EXPECT_NEAR(time_for(router, {1500, 200}, {2500, 200}), 1000, 0.01);
  EXPECT_NEAR(time_for(router, {1500, 200}, {2500, 200}, without("b")), 1075, 0.01);
}

TEST(Route, AFordIsWadedOnceEvenOnARoad) {
  const Router router = router_of(river + high_street + "<ford x='2000' y='1000'/>");
  const Route route = router.fastest({1500, 1000}, {2500, 1000}, foot()).value();
  EXPECT_NEAR(time_of(route, foot()), 1075, 1e-6);
  ASSERT_EQ(route.legs.size(), 2U);
  EXPECT_TRUE(route.legs[1].wades);
  EXPECT_NEAR(time_for(router, route.legs[0].to, {2500, 1000}), 500, 0.01);
}

TEST(Route, TurningOffTheRoadAtAFordDoesNotSaveTheWading) {
  const Router router = router_of(
      "<river points='1700,0 2300,3000'/><road points='0,1000 4000,2000'/><ford x='2000' y='1500'/>");
  Luck chance(3);
  for (int i = 0; i < 40; ++i) {
    const Point west{chance.between(0, 1600), chance.between(0, 3000)};
    const Point east{chance.between(2400, 4000), chance.between(0, 3000)};
    const double expected = (distance(west, {2000, 1500}) + distance({2000, 1500}, east)).value + 75;
    EXPECT_NEAR(time_for(router, west, east), expected, 2);
    EXPECT_NEAR(time_for(router, east, west), expected, 2);
  }
}

TEST(Route, LeadsOffForbiddenGroundByTheShortestWay) {
  const Router router = router_of(block("marsh", 1000, 1000, 2000, 2000));
  const Route route = router.fastest({1100, 1400}, {3000, 900}, foot()).value();
  EXPECT_NEAR(distance(route.legs[0].to, {1000, 1400}).value, 0, 0.1);
  EXPECT_EQ(route.legs[0].share, 0.25);
  EXPECT_NEAR(length_of(route).value, 100 + 400 + hypot(2000, 100), 0.5);
}

TEST(Route, AnIslandCannotBeLeft) {
  const Router router = router_of(
      "<area kind='water' points='0,0 2000,0 2000,2000 0,2000'><hole points='500,500 900,500 900,900 "
      "500,900'/></area>");
  EXPECT_EQ(time_for(router, {600, 600}, {3000, 600}), -1);
  EXPECT_NEAR(time_for(router, {600, 600}, {800, 600}), 200, 1e-6);
}

TEST(Route, DoesNotDependOnOtherQuestionsOrThreads) {
  const auto terrain = terrain_of(
      with_heights(map_of(high_street + block("wood", 900, 500, 2500, 2500)), 25, Luck(1).hills(30)));
  const auto alone = Router(terrain).fastest({100, 2000}, {3900, 1700}, rider());
  ASSERT_TRUE(alone);
  const Router shared(terrain);
  std::vector<std::jthread> threads;
  for (const Traveller& other : {foot(), gun(), rider()}) {
    threads.emplace_back([&, other] {
      shared.fastest({3000, 100}, {200, 2900}, other);
      EXPECT_EQ(shared.fastest({100, 2000}, {3900, 1700}, rider()), alone);
    });
  }
}

TEST(Roads, JoinWhereTheyTouchOrCross) {
  const auto by_road = [](const std::string& second, const std::string& first = high_street) {
    return length(router_of(first + second).shortest_road({500, 900}, {2100, 2000}));
  };
  EXPECT_NEAR(by_road("<road points='2000,0 2000,3000'/>"), 2500, 1e-6);
  EXPECT_NEAR(by_road("<road class='path' points='2000,1000 2000,3000'/>"), 2500, 1e-6);
  EXPECT_NEAR(by_road("<road points='2000,1001.5 2000,3000'/>"), 2500, 1e-6);
  EXPECT_NEAR(by_road("<road points='1000,1000 2000,1000 2000,3000'/>"), 2500, 1e-6);
  EXPECT_EQ(by_road("<road points='2000,1020 2000,3000'/>"), -1);
  const std::string flyover = "<road joins='points' points='2000,0 2000,1000 2000,3000'/>";
  EXPECT_EQ(by_road(flyover), -1);
  EXPECT_NEAR(by_road(flyover, "<road points='0,1000 2000,1000 4000,1000'/>"), 2500, 1e-6);
}

TEST(Roads, AreCutByARiverAndByTheEdgeOfTheMap) {
  EXPECT_FALSE(router_of(river + high_street).shortest_road({0, 1000}, {4000, 1000}));
  EXPECT_FALSE(
      router_of("<road points='100,500 100,-50 900,-50 900,500'/>").shortest_road({100, 500}, {900, 500}));
  EXPECT_FALSE(router_of("").shortest_road({0, 0}, {10, 10}));
}

TEST(Roads, CanBeKeptTo) {
  const Router router = router_of(high_street +
                                  "<road name='Mühlweg' points='1000,1000 1000,2000 3000,2000 3000,1000'/>"
                                  "<road name='Steig' class='path' points='1000,2000 3000,1000'/>");
  EXPECT_NEAR(length(router.by_roads({1000, 2100}, {3000, 900}, foot())), 200 + hypot(2000, 1000), 1e-6);
  EXPECT_NEAR(length(router.by_roads({1000, 2100}, {3000, 900}, gun())), 3200, 1e-6);
  const auto along = router.along_road({900, 1100}, "MÜHLWEG", {3100, 1200}, foot());
  EXPECT_NEAR(length(along), 100 + 900 + 2000 + 800, 1e-6);
  EXPECT_EQ(along.value().end(), (Point{3000, 1200}));
  EXPECT_FALSE(router.along_road({900, 1100}, "Steig", {3100, 1200}, gun()));
  EXPECT_FALSE(router.along_road({900, 1100}, "No Street", {3100, 1200}, foot()));
}

TEST(Roads, ThatEndInARiverAreNotJoinedFromTheOtherBank) {
  for (const double x : {1000, 3000}) {
    const Router router = router_of(river + "<road points='2000,1000 " + std::to_string(x) + ",1000'/>");
    EXPECT_FALSE(router.by_roads({4000 - x, 1000}, {x, 1000}, foot()));
  }
}

TEST(Roads, ANamedRoadIsFollowedOverAGap) {
  const Router router = router_of(
      "<road name='A' points='0,0 0,1000 1000,1000'/><road name='A' points='1200,1000 2000,1000 2000,0'/>");
  EXPECT_NEAR(length(router.along_road({0, 0}, "A", {2000, 0}, foot())), 4000, 1);
}

TEST(Straight, StopsShortOfWhatBarsIt) {
  const Router router = router_of(river + block("wood", 500, 0, 800, 3000) + high_street +
                                  "<bridge id='b' x='2000' y='2000'/>");
  EXPECT_NEAR(router.straight({100, 500}, {3000, 500}, gun()).end().x, 499.95, 0.01);
  const Route to_river = router.straight({100, 500}, {3000, 500}, foot());
  EXPECT_NEAR(time_of(to_river, foot()), 2199.95, 0.01);
  EXPECT_LT(to_river.end().x, 2000);
  EXPECT_TRUE(router.straight({600, 500}, {700, 500}, gun()).legs.empty());
  EXPECT_EQ(router.straight({3000, 500}, {5000, 500}, foot()).end(), (Point{4000, 500}));
  EXPECT_NEAR(time_of(router.straight({100, 1000}, {1500, 1000}, gun()), gun()), 1400, 1e-6);
  const Route over = router.straight({1500, 2005}, {2500, 2005}, foot());
  ASSERT_EQ(over.legs.size(), 3U);
  EXPECT_EQ(over.legs[1].bridge, CrossingId("b"));
  EXPECT_LT(router.straight({1500, 2005}, {2500, 2005}, without("b")).end().x, 2000);
}

}  // namespace
}  // namespace kriegsspiel::testing::route_test
