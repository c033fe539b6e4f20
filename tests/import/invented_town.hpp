#pragma once

#include "tests/import/extract.hpp"

// Aldenbruck, which lies nowhere: six kilometres square of a river town with its suburbs, a motorway, four
// villages and wooded hills.

namespace kriegsspiel::testing {

inline constexpr GeoPoint aldenbruck{48.5, -20.5};

inline double height_at_aldenbruck(Point at) {
  const auto hill = [&](Point top, double height, double spread) {
    return height * std::exp(-std::pow(distance(at, top).value / spread, 2));
  };
  return 120 + std::abs(at.x - 3200) / 90 + 5 * std::sin(at.x / 310 + at.y / 520) * std::sin(at.y / 370) +
         hill({900, 4300}, 110, 800) + hill({5000, 1500}, 85, 700) + hill({1500, 900}, 55, 600) +
         hill({5300, 5500}, 50, 900);
}

/// An ESRI ASCII grid in degrees.
inline std::string heights_of_aldenbruck() {
  std::string text = fmt::format("ncols 100\nnrows 100\nxllcorner {}\nyllcorner {}\ncellsize 0.001\n",
                                 aldenbruck.longitude - 0.05, aldenbruck.latitude - 0.05);
  for (int row = 0; row < 100; ++row) {
    for (int column = 0; column < 100; ++column) {
      const Point at{3000 + (column - 49.5) / 1000 * metres_a_degree_east(aldenbruck.latitude),
                     3000 + (49.5 - row) / 1000 * metres_a_degree_north(aldenbruck.latitude)};
      text += fmt::format("{:.1f} ", height_at_aldenbruck(at));
    }
    text += "\n";
  }
  return text;
}

/// Through the same points, with bends between them.
inline Polyline winding(const Polyline& points, double sway) {
  Polyline line{points.front()};
  for (std::size_t index = 1; index < points.size(); ++index) {
    const Point from = points[index - 1];
    const Point to = points[index];
    for (int step = 1; step < 12; ++step) {
      const double aside = sway * std::sin(step * std::numbers::pi / 6) * distance(from, to).value;
      line.push_back(
          moved(between(from, to, step / 12.0), Bearing(bearing(from, to).degrees + 90), Length(aside)));
    }
    line.push_back(to);
  }
  return line;
}

inline Polyline patch_round(Point middle, double radius) {
  Polyline ring;
  for (int degrees = 0; degrees < 360; degrees += 10) {
    const double angle = degrees * std::numbers::pi / 180 + middle.x;
    ring.push_back(moved(middle, Bearing(degrees),
                         Length(radius * (1 + 0.16 * std::sin(2 * angle) + 0.09 * std::sin(5 * angle)))));
  }
  ring.push_back(ring.front());
  return ring;
}

inline std::string streets_of_aldenbruck() {
  Extract osm(aldenbruck, 6000);
  const auto road = [&](const char* kind, const Polyline& points, double sway = 0.04) {
    osm.way(winding(points, sway), {{"highway", kind}});
  };
  const Point town{2700, 3000};
  osm.node(town, {{"place", "town"}, {"name", "Aldenbruck"}});
  osm.way(patch_round({2350, 3000}, 880), {{"landuse", "residential"}});
  for (const auto& [name, at] : {std::pair("Oberhain", Point{1900, 5100}),
                                 {"Ostfeld", {5100, 3500}},
                                 {"Weiler", {2500, 900}},
                                 {"Sankt Ilgen", {600, 2400}}}) {
    osm.node(at, {{"place", "village"}, {"name", name}});
    osm.way(patch_round(at, 290), {{"landuse", "residential"}});
  }
  osm.node({900, 4300}, {{"natural", "peak"}, {"name", "Hainberg"}});
  osm.node({5000, 1500}, {{"natural", "peak"}, {"name", "Galgenberg"}});
  for (const auto& [middle, radius] :
       {std::pair(Point{800, 4500}, 750), {{5200, 1200}, 620}, {{1300, 700}, 480}, {{5300, 5300}, 560}})
    osm.way(patch_round(middle, radius), {{"landuse", "forest"}});
  osm.way(patch_round({3250, 4900}, 260), {{"natural", "wetland"}});
  osm.square({3600, 2300}, 450, {{"landuse", "industrial"}});
  osm.way(winding({{3000, 6100}, {3400, 4600}, {3200, 3300}, {3350, 1800}, {3100, -100}}, 0.09),
          {{"waterway", "river"}, {"name", "Alde"}});
  osm.way(winding({{1100, 1500}, {2300, 1700}, {3350, 1800}}, 0.08), {{"waterway", "stream"}});
  road("primary", {{-100, 2200},
                   {600, 2400},
                   {1800, 3000},
                   town,
                   {3800, 3100},
                   {4150, 3200},
                   {5100, 3500},
                   {6100, 3600}});
  road("secondary",
       {{1700, 6100}, {1900, 5100}, {2700, 3600}, town, {2700, 2400}, {2500, 900}, {2300, -100}});
  road("tertiary", {{2500, 900}, {3900, 1100}, {4700, 2300}, {5100, 3500}, {4700, 4700}, {1900, 5100}});
  road("track", {{600, 2400}, {1000, 3500}, {1900, 5100}});
  road("track", {{600, 2400}, {1300, 1200}, {2500, 900}});
  road("motorway", {{4000, -100}, {4300, 1800}, {4350, 2900}, {4200, 4400}, {4400, 6100}}, 0.015);
  road("motorway_link", {{4350, 2900}, {4150, 3200}}, 0.1);
  road("service", {{3800, 3100}, {3800, 2400}}, 0);
  for (int street = 0; street <= 8; ++street) {
    Polyline east;
    Polyline north;
    for (int corner = 0; corner <= 8; ++corner) {
      east.push_back({1800 + 150.0 * corner, 2400 + 150.0 * street});
      north.push_back({1800 + 150.0 * street, 2400 + 150.0 * corner});
    }
    if (street != 4) road("residential", east, 0);
    if (street != 6) road("residential", north, 0);
  }
  return osm.text();
}

}  // namespace kriegsspiel::testing
