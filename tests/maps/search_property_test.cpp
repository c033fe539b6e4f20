#include <gtest/gtest.h>

#include <map>
#include <queue>

#include "maps/roads/search.hpp"
#include "tests/maps/fixtures.hpp"

namespace kriegsspiel::testing::search_property_test {
namespace {
using plane::infinity;

/// The slow and exact search: Dijkstra's, from one node to all.
class Web {
 public:
  void link(std::size_t one, std::size_t other, double cost) {
    links_.resize(std::max({links_.size(), one + 1, other + 1}));
    links_[one].emplace_back(cost, other);
    links_[other].emplace_back(cost, one);
  }

  std::vector<double> costs_from(std::size_t start, std::size_t nodes) {
    links_.resize(nodes);
    std::vector<double> costs(nodes, infinity);
    std::priority_queue<Link, std::vector<Link>, std::greater<>> queue;
    for (queue.emplace(costs[start] = 0, start); !queue.empty();) {
      const auto [cost, node] = queue.top();
      queue.pop();
      if (cost > costs[node]) continue;
      for (const auto& [step, next] : links_[node]) {
        if (cost + step < costs[next]) queue.emplace(costs[next] = cost + step, next);
      }
    }
    return costs;
  }

 private:
  using Link = std::pair<double, std::size_t>;
  std::vector<std::vector<Link>> links_;
};

std::size_t below(Luck& chance, std::size_t limit) {
  return static_cast<std::size_t>(chance.between(0, static_cast<double>(limit)));
}

TEST(RoadProperty, IsAsShortAsDijkstrasWay) {
  constexpr std::size_t side = 20;
  Luck chance(1);
  Polyline points;
  for (std::size_t row = 0; row < side; ++row) {
    for (std::size_t column = 0; column < side; ++column)
      points.push_back({(column + chance.between(0, 1)) * 200, (row + chance.between(0, 1)) * 150});
  }
  Map map = map_of("");
  Web web;
  std::vector<std::size_t> ends;
  for (std::size_t from = 0; from < points.size(); ++from) {
    for (const std::size_t to : {from + 1, from + side, from + 2 * side + 1}) {
      if (to >= points.size() || to % side < from % side || chance.between(0, 1) < 0.55) continue;
      map.roads.push_back({.points = {points[from], points[to]}, .joins_only_at_points = true});
      web.link(from, to, distance(points[from], points[to]).value);
      ends.push_back(to);
    }
  }
  const Router router(terrain_of(map));
  int found = 0;
  for (int i = 0; i < 200; ++i) {
    const std::size_t from = ends[below(chance, ends.size())];
    const std::size_t to = ends[below(chance, ends.size())];
    const double best = web.costs_from(from, points.size())[to];
    const auto route = router.shortest_road(points[from], points[to]);
    ASSERT_EQ(route.has_value(), best < infinity) << i;
    if (!route) continue;
    ++found;
    EXPECT_NEAR(length_of(*route).value, best, 1e-3) << i;
  }
  EXPECT_GT(found, 100);
  EXPECT_LT(found, 200);
}

/// Links the squares between cell centres in eight directions, at the rules' rates for foot. Returns their
/// middles.
Polyline link_patches(Web& web, const HeightGrid& grid) {
  const int columns = grid.columns - 1;
  const double side = grid.width.value / grid.columns;
  Polyline middles;
  std::vector<double> slowness;
  for (int patch = 0; patch < columns * (grid.rows - 1); ++patch) {
    const int x = patch % columns;
    const int y = patch / columns;
    const double rise =
        std::hypot(grid.at(x + 1, y + 1) - grid.at(x, y), grid.at(x + 1, y) - grid.at(x, y + 1));
    const double degrees = std::atan(rise / (std::numbers::sqrt2 * side)) * 180 / std::numbers::pi;
    slowness.push_back(degrees > 20 ? infinity : 1 / (1 - 0.25 * std::floor(degrees / 5)));
    middles.push_back(between(grid.centre(x, y), grid.centre(x + 1, y + 1), 0.5));
    for (const auto& [east, north] : {std::pair(-1, 0), {-1, 1}, {0, 1}, {1, 1}}) {
      if (x + east < 0 || x + east >= columns || y < north) continue;
      const int other = patch + east - north * columns;
      const double beside = std::hypot(east, north) * side * (slowness[patch] + slowness[other]) / 2;
      // A diagonal is refused if the patch north of it is closed, which is enough to keep it out of corners.
      if (beside < infinity && slowness[patch - north * columns] < infinity) web.link(patch, other, beside);
    }
  }
  return middles;
}

TEST(CountryProperty, IsWithinTwoPercentOfDijkstrasWayOverTheCells) {
  int found = 0;
  for (unsigned seed = 0; seed < 3; ++seed) {
    Luck chance(seed);
    // From rolling to so steep that a third of the ground is closed.
    const Map map = with_heights(map_of(""), 25, chance.hills(30 + 25 * seed));
    Web web;
    const Polyline middles = link_patches(web, map.heights);
    const Router router(terrain_of(map));
    for (int start = 0; start < 3; ++start) {
      const std::size_t from = below(chance, middles.size());
      const std::vector<double> slow = web.costs_from(from, middles.size());
      for (int goal = 0; goal < 10; ++goal) {
        const std::size_t to = below(chance, middles.size());
        if (slow[to] == infinity) continue;
        ++found;
        const auto route = router.fastest(middles[from], middles[to], foot());
        ASSERT_TRUE(route && route->end() == middles[to]) << "seed " << seed << ", " << from << " to " << to;
        EXPECT_LE(time_of(*route, foot()), slow[to] * 1.02)
            << "seed " << seed << ", " << from << " to " << to;
        // Eight directions lengthen a line by up to 8%, and cut no corners of the cells.
        EXPECT_GE(time_of(*route, foot()), slow[to] * 0.8);
      }
    }
  }
  EXPECT_GT(found, 50);
}

/// Crags from x = 1,500 to 2,500, but for a level floor along the line, which is one or two patches wide.
Map with_cleft(const Polyline& line) {
  return with_heights(map_of(""), 10, [&](Point p) {
    for (std::size_t i = 1; i < line.size(); ++i) {
      if (distance(p, nearest_on_segment(p, line[i - 1], line[i])) < Length(8)) return 0.0;
    }
    return p.x > 1500 && p.x < 2500 ? 50 + p.x : 0;
  });
}

TEST(CountryProperty, FindsACleftNarrowerThanTheLatticeAndTheEndOfABlindOne) {
  const Polyline cleft{{1400, 700}, {1800, 700}, {1800, 1210}, {2120, 1210}, {2120, 900}, {2600, 900}};
  const Router through(terrain_of(with_cleft(cleft)));
  // Each of the four bends can be cut by 5 m on both sides.
  EXPECT_NEAR(length_of(through.fastest({1000, 700}, {3000, 900}, foot()).value()).value,
              2000 + 510 + 310 - 40, 10);

  const Router blind(
      terrain_of(with_cleft({{1400, 700}, {1520, 700}, {1520, 730}, {1540, 730}, {1540, 720}})));
  EXPECT_EQ(blind.fastest({1000, 700}, {1540, 720}, foot()).value().end(), (Point{1540, 720}));
  EXPECT_EQ(blind.fastest({1540, 720}, {1000, 700}, foot()).value().end(), (Point{1000, 700}));
  EXPECT_FALSE(blind.fastest({1000, 700}, {3000, 900}, foot()));
}

Map busy_country(Luck& chance) {
  Map map = with_heights(map_of("<river points='2000,0 2000,3000'/><stream points='0,900 4000,1100'/>"
                                "<bridge id='b' x='2000' y='500'/><ford x='2000' y='2500'/>"
                                "<road points='0,500 4000,500'/><road points='0,0 1000,3000'/>"),
                         25, [hills = chance.hills(60)](Point p) { return p.x < 2600 ? 300 : hills(p); });
  for (int i = 0; i < 12; ++i) map.areas.push_back(chance.blob(static_cast<AreaKind>(i % 5), 350));
  return map;
}

Polyline points_on(const std::optional<Path>& path) {
  Polyline points;
  for (const PathStep& step : path.value_or(Path{})) points.push_back(step.to);
  return points;
}

TEST(SearchProperty, FindsTheSamePathsWithBeaconsOrWithoutOnAnyNumberOfThreads) {
  Luck chance(4);
  const Going going(terrain_of(busy_country(chance)));
  Traveller traveller = foot();
  traveller.broken.emplace("b");
  const Walker walker(going, traveller);
  const Mesh alone(Mesh(going), slope_limits_of(traveller.mobility), 1);
  const Mesh shared(Mesh(going), slope_limits_of(traveller.mobility), 5);
  ASSERT_EQ(alone.nodes(), shared.nodes());
  ASSERT_TRUE(alone.costs(walker) == shared.costs(walker));
  const Search lit(shared);
  lit.light_beacons(walker);
  const auto terminus = [&](Point at) {
    Terminus end{at};
    for (const std::uint32_t node : alone.nodes_near(at, 8)) {
      if (const double cost = walker.cost(at, {alone.nodes()[node]}); cost < infinity)
        end.doorways.push_back({node, cost, {at}});
    }
    return end;
  };
  int found = 0;
  for (int i = 0; i < 25; ++i) {
    const Terminus from = terminus(chance.point());
    const Terminus to = terminus(chance.point());
    // A first search never has beacons. The level ground is full of paths that cost the same.
    const auto unlit = Search(alone).cheapest(walker, from, to, infinity);
    EXPECT_EQ(points_on(lit.cheapest(walker, from, to, infinity)), points_on(unlit)) << i;
    found += unlit ? 1 : 0;
  }
  EXPECT_GT(found, 12);
}

TEST(GoingProperty, KnowsTheAreasUnderEveryStretch) {
  Luck chance(5);
  Map map = busy_country(chance);
  // Its edges run along those of the cells.
  map.areas.push_back(
      {.kind = AreaKind::rough, .outline = {{512.5, 512.5}, {1512.5, 512.5}, {512.5, 1512.5}}});
  const Going going(terrain_of(map));
  for (int i = 0; i < 40; ++i) {
    const plane::Segment line{i % 4 == 0 ? map.areas.back().outline[i % 3] : chance.point(), chance.point()};
    double reached = 0;
    going.each_stretch(line, [&](plane::Span span, Underfoot footing) {
      EXPECT_NEAR(span.from, std::exchange(reached, span.to), 1e-6);
      const Point sample = line.at(std::lerp(span.from, span.to, chance.between(0.01, 0.99)));
      AreaKinds kinds = 0;
      for (const Area& area : map.areas) kinds |= lies_in(area, sample) ? bit_of(area.kind) : 0;
      EXPECT_EQ(footing.kinds, kinds) << "line " << i;
      return true;
    });
    EXPECT_NEAR(reached, 1, 1e-6);
  }
}

}  // namespace
}  // namespace kriegsspiel::testing::search_property_test
