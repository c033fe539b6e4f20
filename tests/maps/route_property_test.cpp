#include <gtest/gtest.h>

#include <algorithm>
#include <limits>

#include "tests/maps/fixtures.hpp"

namespace kriegsspiel::testing::route_property_test {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

double turn(Point a, Point b, Point c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }

bool cross(Point a, Point b, Point c, Point d) {
  return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}

double distance_to(const Polyline& line, Point point) {
  double least = never;
  for (std::size_t i = 1; i < line.size(); ++i)
    least = std::min(least, distance(point, nearest_on_segment(point, line[i - 1], line[i])).value);
  return least;
}

/// Dijkstra's search from the first point to the second, over every pair of points.
double cheapest(const Polyline& points, const std::function<double(Point, Point)>& cost) {
  std::vector<double> best(points.size(), never);
  std::vector<bool> done(points.size());
  best[0] = 0;
  for (std::size_t here = 0; here != 1 && best[here] < never;) {
    done[here] = true;
    std::size_t next = 1;
    for (std::size_t i = 0; i < points.size(); ++i) {
      if (done[i]) continue;
      if (best[here] + distance(points[here], points[i]).value < best[i])
        best[i] = std::min(best[i], best[here] + cost(points[here], points[i]));
      if (best[i] < best[next]) next = i;
    }
    here = next;
  }
  return best[1];
}

/// The shortest way among lakes bends only at their corners.
double shortest_among_lakes(const Map& map, Point from, Point to) {
  Polyline points{from, to};
  for (const Area& lake : map.areas) {
    for (const Point corner : lake.outline) {
      for (const double angle : {10, 130, 250}) {
        const Point near = moved(corner, Bearing(angle), Length(0.01));
        if (map.contains(near) && !lies_in(lake, near)) points.push_back(near);
      }
    }
  }
  return cheapest(points, [&](Point a, Point b) {
    for (const Area& lake : map.areas) {
      Point last = lake.outline.back();
      for (const Point corner : lake.outline) {
        if (cross(a, b, std::exchange(last, corner), corner)) return never;
      }
    }
    return distance(a, b).value;
  });
}

Point dry_point(const Map& map, Luck& chance) {
  while (true) {
    const Point point = chance.point();
    if (std::ranges::none_of(map.areas, [&](const Area& area) {
          return area.kind == AreaKind::water && lies_in(area, point);
        }))
      return point;
  }
}

TEST(RouteProperty, AmongLakesIsAsShortAsAnyWay) {
  for (unsigned seed = 0; seed < 6; ++seed) {
    Luck chance(seed);
    Map map = map_of("");
    for (int i = 0; i < 8; ++i) map.areas.push_back(chance.blob(AreaKind::water, 700));
    const Router router(terrain_of(map));
    for (int i = 0; i < 4; ++i) {
      const Point from = dry_point(map, chance);
      const Point to = dry_point(map, chance);
      const double best = shortest_among_lakes(map, from, to);
      const auto route = router.fastest(from, to, foot());
      ASSERT_EQ(route.has_value(), best < never) << "seed " << seed;
      EXPECT_NEAR(route ? length_of(*route).value : 0, route ? best : 0, 0.5) << "seed " << seed;
    }
  }
}

/// The time along a line through woods that halve the rate.
double time_through_woods(const Map& map, Point a, Point b) {
  std::vector<double> cuts{0, 1};
  for (const Area& wood : map.areas) {
    Point last = wood.outline.back();
    for (const Point corner : wood.outline) {
      if (cross(a, b, last, corner))
        cuts.push_back(turn(last, corner, a) / (turn(last, corner, a) - turn(last, corner, b)));
      last = corner;
    }
  }
  std::ranges::sort(cuts);
  double time = 0;
  for (std::size_t i = 1; i < cuts.size(); ++i) {
    const Point middle = between(a, b, (cuts[i - 1] + cuts[i]) / 2);
    const bool wooded =
        std::ranges::any_of(map.areas, [&](const Area& wood) { return lies_in(wood, middle); });
    time += distance(a, b).value * (cuts[i] - cuts[i - 1]) * (wooded ? 2 : 1);
  }
  return time;
}

TEST(RouteProperty, ThroughWoodsIsAsFastAsAnyWayThatBendsAtTheirEdges) {
  for (unsigned seed = 0; seed < 4; ++seed) {
    Luck chance(seed);
    Map map = map_of("");
    Polyline points(2);
    for (int i = 0; i < 3; ++i) {
      const Polyline ring = map.areas.emplace_back(chance.blob(AreaKind::wood, 1200)).outline;
      for (std::size_t k = 0; k < ring.size() * 5; ++k) {
        const Point on_edge =
            between(ring[k / 5], ring[(k / 5 + 1) % ring.size()], static_cast<double>(k % 5) / 5);
        const Point beside =
            moved(on_edge, bearing(between(ring[0], ring[ring.size() / 2], 0.5), on_edge), Length(0.01));
        if (map.contains(beside)) points.push_back(beside);
      }
    }
    const Router router(terrain_of(map));
    for (int i = 0; i < 3; ++i) {
      points[0] = chance.point();
      points[1] = chance.point();
      const double slow = cheapest(points, [&](Point a, Point b) { return time_through_woods(map, a, b); });
      const double time = time_of(router.fastest(points[0], points[1], foot()).value(), foot());
      EXPECT_LT(time, slow * 1.005) << "seed " << seed;
      EXPECT_GT(time, slow * 0.97) << "seed " << seed;
    }
  }
}

/// Hills, areas of every kind, roads, a stream, and a river with two bridges and a ford.
Map countryside(Luck& chance) {
  Map map = with_heights(map_of(""), 25, chance.hills(55));
  for (int i = 0; i < 15; ++i) map.areas.push_back(chance.blob(static_cast<AreaKind>(i % 5), 400));
  map.rivers = {{.kind = RiverKind::river}, {.kind = RiverKind::stream}};
  for (int i = 0; i <= 10; ++i) {
    map.rivers[0].points.push_back({chance.between(1700, 2300), i * 300.0});
    map.rivers[1].points.push_back({i * 400.0, chance.between(1300, 1700)});
  }
  for (const int bend : {2, 7, 9}) {
    const Point at = map.rivers[0].points[bend];
    map.crossings.push_back(
        {CrossingId(std::to_string(bend)), "", bend == 7 ? CrossingKind::ford : CrossingKind::bridge, at});
    map.roads.push_back({.points = {{0, chance.between(0, 3000)}, at, {4000, chance.between(0, 3000)}}});
  }
  map.roads.push_back({.grade = RoadClass::path, .points = {chance.point(), chance.point(), chance.point()}});
  return map;
}

/// The rules' share off the road, for foot.
double share_at(const Map& map, Point point) {
  const auto rise = [&](double dx, double dy) {
    return (height_at(map.heights, {point.x + dx, point.y + dy}) -
            height_at(map.heights, {point.x - dx, point.y - dy}))
               .value /
           0.002;
  };
  const double degrees = std::atan(std::hypot(rise(0.001, 0), rise(0, 0.001))) * 180 / std::numbers::pi;
  double ground = 1;
  for (const Area& area : map.areas) {
    if (lies_in(area, point))
      ground = std::min(ground, area.kind == AreaKind::marsh || area.kind == AreaKind::water ? 0 : 0.5);
  }
  return ground * std::max(0.0, 1 - 0.25 * std::floor(degrees / 5));
}

void expect_lawful_crossings(const Map& map, Point from, const Leg& leg) {
  const Polyline& river = map.rivers[0].points;
  for (std::size_t i = 1; i < river.size(); ++i) {
    if (!cross(from, leg.to, river[i - 1], river[i])) continue;
    const auto crossing = std::ranges::find_if(
        map.crossings, [&](const Crossing& each) { return distance_to({from, leg.to}, each.at) <= 10; });
    ASSERT_NE(crossing, map.crossings.end());
  }
}

TEST(RouteProperty, KeepsTheRulesAndAgreesWithItselfFromHalfWay) {
  int found = 0;
  double walked = 0;
  double misjudged = 0;
  for (unsigned seed = 0; seed < 4; ++seed) {
    Luck chance(seed);
    const Map map = countryside(chance);
    const Router router(terrain_of(map));
    for (int i = 0; i < 10; ++i) {
      SCOPED_TRACE("seed " + std::to_string(seed) + ", route " + std::to_string(i));
      const Point from = chance.point();
      const Point to = chance.point();
      const auto route = share_at(map, from) > 0 ? router.fastest(from, to, foot()) : std::nullopt;
      if (!route) continue;
      ++found;
      EXPECT_EQ(route->end(), to);
      const Polyline points = points_of(*route);
      for (std::size_t k = 0; k < route->legs.size(); ++k) {
        const Leg& leg = route->legs[k];
        expect_lawful_crossings(map, points[k], leg);
        const Point sample = between(points[k], leg.to, chance.between(0.01, 0.99));
        const double length = distance(points[k], leg.to).value;
        const bool by_road = std::ranges::any_of(
            map.roads, [&](const Road& road) { return distance_to(road.points, sample) <= 5; });
        const bool by_deck = std::ranges::any_of(map.crossings, [&](const Crossing& each) {
          return distance_to({points[k], leg.to}, each.at) < 1;
        });
        EXPECT_TRUE(by_road || !leg.on_road);
        if (leg.on_road || by_deck) continue;
        // The router takes one slope for a whole cell, so near a limit it may be one band out.
        EXPECT_NEAR(leg.share, share_at(map, sample), 0.25);
        walked += length;
        if (leg.share != share_at(map, sample)) misjudged += length;
      }
      const std::size_t half = route->legs.size() / 2;
      Route rest{between(points[half], points[half + 1], 0.5),
                 {route->legs.begin() + static_cast<int>(half), route->legs.end()}};
      rest.legs.front().wades = false;
      const double anew = time_of(router.fastest(rest.from, to, foot()).value(), foot());
      EXPECT_NEAR(anew, time_of(rest, foot()), 0.02 * anew + 10);
    }
  }
  EXPECT_GE(found, 20);
  EXPECT_LT(misjudged, walked * 0.1);
}

}  // namespace
}  // namespace kriegsspiel::testing::route_property_test
