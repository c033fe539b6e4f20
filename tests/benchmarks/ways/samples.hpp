#pragma once

#include <memory>
#include <random>

#include "maps/ground/map.hpp"
#include "maps/xml/map_file.hpp"
#include "tests/benchmarks/harness/grounds.hpp"

namespace kriegsspiel::bench {

/// The same points in every run and on every platform.
class Scatter {
 public:
  double share() { return static_cast<double>(engine_()) / 0x1p32; }
  int below(std::size_t limit) { return static_cast<int>(engine_() % limit); }
  Point on(const Map& map) { return {share() * map.width.value, share() * map.height.value}; }

  /// Two points on the map that lie so far apart.
  std::pair<Point, Point> apart(const Map& map, Length least, Length most) {
    while (true) {
      const Point from = on(map);
      const Bearing towards(360 * share());
      const Point to = moved(from, towards, least + (most - least) * share());
      if (map.contains(to)) return {from, to};
    }
  }

 private:
  std::mt19937 engine_{1824};
};

inline Length in_metres(double metres, const Map& map) { return Length(metres / metres_per_unit(map.scale)); }

/// For the rows whose baselines know nothing of woods, roads or rivers.
inline Map heights_of(const SampleGround& ground) {
  Map whole = read_map(ground.map);
  return {.scale = whole.scale,
          .width = whole.width,
          .height = whole.height,
          .heights = std::move(whole.heights)};
}

}  // namespace kriegsspiel::bench
