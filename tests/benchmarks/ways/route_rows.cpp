#include <algorithm>
#include <map>

#include "maps/ground/share_out.hpp"
#include "maps/roads/search.hpp"
#include "tests/benchmarks/harness/bench.hpp"
#include "tests/benchmarks/ways/plain_graph.hpp"
#include "tests/benchmarks/ways/samples.hpp"

namespace kriegsspiel::bench {
namespace {
using plane::infinity;

Traveller on_foot(const Map& map) {
  return {{.slopes = {{Degrees(5), 1}, {Degrees(10), 0.75}, {Degrees(15), 0.5}, {Degrees(20), 0.25}},
           .wood = 0.5,
           .village = 0.5,
           .rough = 0.5,
           .wading = in_metres(75, map)}};
}

Traveller on_horse(const Map& map) {
  Traveller rider = on_foot(map);
  rider.mobility.wood = 0.25;
  rider.mobility.wading = in_metres(337.5, map);
  return rider;
}

double cost_of(const std::optional<Route>& route, const Traveller& traveller) {
  if (!route) return infinity;
  double cost = 0;
  Point from = route->from;
  for (const Leg& leg : route->legs) {
    cost += distance(from, leg.to).value / leg.share + (leg.wades ? traveller.mobility.wading.value : 0);
    from = leg.to;
  }
  return cost;
}

/// What the router does unasked: its mesh before the first route, and its beacons in the background once it
/// is kept busy. Without a traveller, for the roads alone.
void note_preparation(Results& results, const std::string& work, const std::string& ground,
                      const std::shared_ptr<const Terrain>& terrain,
                      const std::optional<Traveller>& traveller) {
  std::optional<Going> going;
  std::optional<Mesh> mesh;
  std::optional<Search> search;
  const Milliseconds meshing = time_of([&] {
    Mesh roads(going.emplace(terrain));
    if (traveller) {
      mesh.emplace(std::move(roads), slope_limits_of(traveller->mobility), usual_threads());
    } else {
      mesh.emplace(std::move(roads));
    }
    search.emplace(*mesh);
  });
  const Milliseconds lighting =
      time_of([&] { search->light_beacons(Walker(*going, traveller.value_or(Traveller{}))); });
  results.note({work + ": mesh, made once", ground, meshing.count(), "ms"});
  results.note({work + ": beacons, in the background", ground, lighting.count(), "ms"});
}

/// Between two vertices of a baseline's graph.
struct Trip {
  std::size_t from = 0;
  std::size_t to = 0;
  double cost = 0;
};

/// Only trips that can be made, since a failure is the baseline's slowest case and our quickest.
std::vector<Trip> trips_over(PlainGraph& graph, std::size_t vertices, int count) {
  Scatter scatter;
  std::vector<Trip> trips;
  while (std::ssize(trips) < count) {
    const std::size_t from = scatter.below(vertices);
    const std::size_t to = scatter.below(vertices);
    if (const double cost = graph.cheapest(from, to); cost > 0 && cost < infinity)
      trips.push_back({from, to, cost});
  }
  return trips;
}

/// Imported roads join at the points that they share, so the baseline needs nothing of ours.
Polyline link_imported_roads(PlainGraph& graph, const Map& map) {
  Polyline points;
  std::map<Point, std::size_t> known;
  const auto vertex_at = [&](Point point) {
    const auto [entry, fresh] = known.emplace(point, points.size());
    if (fresh) points.push_back(point);
    return entry->second;
  };
  for (const Road& road : map.roads) {
    for (std::size_t i = 1; i < road.points.size(); ++i) {
      const Point a = road.points[i - 1];
      const Point b = road.points[i];
      if (!map.contains(a) || !map.contains(b)) continue;
      const std::size_t first = vertex_at(a);
      graph.link(first, vertex_at(b), distance(a, b).value);
    }
  }
  return points;
}

template <class Find>
auto for_all(const std::vector<Trip>& trips, Find find) {
  return [&trips, find] {
    for (const Trip& trip : trips) keep(find(trip));
  };
}

auto by_dijkstra(const std::vector<Trip>& trips, PlainGraph& graph) {
  return for_all(trips, [&graph](const Trip& trip) { return graph.cheapest(trip.from, trip.to); });
}

Polyline link_drawn_roads(PlainGraph& graph, const std::shared_ptr<const Terrain>& terrain) {
  RoadPlan plan = plan_roads(Going(terrain), infinity);
  for (const MeshWay& way : plan.ways)
    graph.link(way.from, way.to, distance(plan.nodes[way.from], plan.nodes[way.to]).value);
  return std::move(plan.nodes);
}

KRIEGSSPIEL_BENCHMARK(route_by_road) {
  const SampleGround ground = liechtenstein();
  const auto terrain = std::make_shared<const Terrain>(std::make_shared<const Map>(read_map(ground.map)));
  PlainGraph graph;
  const Polyline points =
      ground.real ? link_imported_roads(graph, terrain->map()) : link_drawn_roads(graph, terrain);
  const std::vector<Trip> trips = trips_over(graph, points.size(), 50);
  const Router router(terrain);
  const auto route = [&](const Trip& trip) {
    return router.shortest_road(points[trip.from], points[trip.to]);
  };
  results.race({.work = "Road route",
                .ground = ground.name,
                .rival = "Boost's Dijkstra",
                .goal = 0.2,
                .ours = for_all(trips, route),
                .baseline = by_dijkstra(trips, graph),
                .pieces = static_cast<int>(trips.size())});
  double worst = 0;
  for (const Trip& trip : trips) worst = std::max(worst, std::abs(cost_of(route(trip), {}) - trip.cost));
  results.note({"Road route: greatest difference in length", ground.name,
                worst * metres_per_unit(terrain->map().scale), "m", 0.01});
  note_preparation(results, "Road route", ground.name, terrain, std::nullopt);
}

constexpr int cells_a_side = 1000;

/// The largest square in the middle of the map, with its heights resampled. The cells lie between them.
Map square_of(const Map& whole) {
  constexpr int count = cells_a_side + 1;
  const Length side = std::min(whole.width, whole.height);
  const Point corner{(whole.width - side).value / 2, (whole.height - side).value / 2};
  Map map{.scale = whole.scale, .width = side, .height = side, .heights = {count, count, side, side}};
  for (int cell = 0; cell < count * count; ++cell) {
    const Point at = map.heights.centre(cell % count, cell / count);
    map.heights.cells.push_back(
        static_cast<float>(height_at(whole.heights, {corner.x + at.x, corner.y + at.y}).value));
  }
  return map;
}

/// Links each cell to its eight neighbours, at the cost of half the step in each. Returns their centres.
Polyline link_cells(PlainGraph& graph, const Map& map, const Mobility& mobility) {
  const HeightGrid& grid = map.heights;
  const double side = grid.width.value / grid.columns;
  Polyline centres;
  std::vector<double> slowness;
  for (int row = 0; row < cells_a_side; ++row) {
    for (int column = 0; column < cells_a_side; ++column) {
      const double falling = grid.at(column + 1, row + 1) - grid.at(column, row);
      const double rising = grid.at(column + 1, row) - grid.at(column, row + 1);
      const double slope =
          std::hypot(falling, rising) / (std::numbers::sqrt2 * side * metres_per_unit(map.scale));
      const Degrees degrees(std::atan(slope) * 180 / std::numbers::pi);
      const auto band = std::ranges::lower_bound(mobility.slopes, degrees, {}, &SlopeBand::up_to);
      slowness.push_back(band == mobility.slopes.end() ? infinity : 1 / band->share);
      centres.push_back(between(grid.centre(column, row), grid.centre(column + 1, row + 1), 0.5));
    }
  }
  for (int cell = 0; cell < cells_a_side * cells_a_side; ++cell) {
    for (const auto& [east, south] : {std::pair(1, 0), {-1, 1}, {0, 1}, {1, 1}}) {
      const int column = cell % cells_a_side + east;
      const int other = cell + south * cells_a_side + east;
      if (column < 0 || column >= cells_a_side || other >= std::ssize(centres)) continue;
      // Nobody slips between two closed cells that touch at a corner.
      if (std::min(slowness[cell + east], slowness[other - east]) == infinity) continue;
      const double cost =
          distance(centres[cell], centres[other]).value * (slowness[cell] + slowness[other]) / 2;
      if (cost < infinity) graph.link(cell, other, cost);
    }
  }
  return centres;
}

void race_across(Results& results, const SampleGround& sample) {
  const Map heights = heights_of(sample);
  const std::string ground = sample.name + ", resampled";
  const auto terrain = std::make_shared<const Terrain>(std::make_shared<const Map>(square_of(heights)));
  const Traveller foot = on_foot(terrain->map());
  PlainGraph graph;
  const Polyline centres = link_cells(graph, terrain->map(), foot.mobility);
  const std::vector<Trip> trips = trips_over(graph, centres.size(), 16);
  const Router router(terrain);
  const auto route = [&](const Trip& trip) {
    return router.fastest(centres[trip.from], centres[trip.to], foot);
  };
  double worst = -infinity;
  for (const Trip& trip : trips) worst = std::max(worst, cost_of(route(trip), foot) / trip.cost);
  results.race({.work = "Cross-country route, 1,000 x 1,000 cells",
                .ground = ground,
                .rival = "Boost's Dijkstra",
                .goal = 0.1,
                .ours = for_all(trips, route),
                .baseline = by_dijkstra(trips, graph),
                .pieces = static_cast<int>(trips.size()),
                .least_rounds = 2,
                .warm_up = false});
  results.note({"Cross-country route: cost against Dijkstra's, at worst", ground, 100 * worst, "%", 102});
  note_preparation(results, "Cross-country route", ground, terrain, foot);
}

KRIEGSSPIEL_BENCHMARK(route_across_country) { race_across(results, gettysburg()); }

/// Gettysburg is gentle. Here much of the ground is closed, and the ways wind.
KRIEGSSPIEL_BENCHMARK(route_across_mountains) {
  const SampleGround ground = liechtenstein();
  if (ground.real) race_across(results, ground);
}

KRIEGSSPIEL_BENCHMARK(route_of_riders) {
  const SampleGround ground = north_bayreuth();
  const auto terrain = std::make_shared<const Terrain>(std::make_shared<const Map>(read_map(ground.map)));
  const Map& map = terrain->map();
  const Traveller rider = on_horse(map);
  Scatter scatter;
  const Router router(terrain);
  for (const auto& [name, least, most] : {std::tuple("100 to 400 m", 100, 400), {"3 to 4 km", 3000, 4000}}) {
    std::vector<std::pair<Point, Point>> rides(200);
    for (auto& ride : rides) ride = scatter.apart(map, in_metres(least, map), in_metres(most, map));
    const auto ride_all = [&] {
      for (const auto& [from, to] : rides) keep(router.fastest(from, to, rider));
    };
    results.note({std::string("Rider's route of ") + name, ground.name,
                  median_time_of(ride_all, 5).count() / 200, "ms"});
  }
  note_preparation(results, "Rider's route", ground.name, terrain, rider);
}

}  // namespace
}  // namespace kriegsspiel::bench
