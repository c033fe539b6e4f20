#pragma once

#include <gmock/gmock.h>

#include <functional>

#include "maps/xml/map_file.hpp"
#include "tests/import/extract.hpp"

namespace kriegsspiel::testing {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::SizeIs;
using ::testing::StartsWith;
using ::testing::UnorderedElementsAre;

MATCHER_P2(IsNear, x, y, "") { return std::hypot(arg.x - x, arg.y - y) < 1; }

inline auto crossing(CrossingKind kind, double x, double y) {
  return AllOf(Field(&Crossing::kind, kind), Field(&Crossing::at, IsNear(x, y)));
}

inline double area_within(const Polyline& ring) {
  double twice = 0;
  for (std::size_t index = 0; index < ring.size(); ++index) {
    const Point next = ring[(index + 1) % ring.size()];
    twice += ring[index].x * next.y - next.x * ring[index].y;
  }
  return std::abs(twice) / 2;
}

inline double hectares(const Map& map, AreaKind kind) {
  double sum = 0;
  for (const Area& area : map.areas) {
    if (area.kind != kind) continue;
    sum += area_within(area.outline);
    for (const Polyline& hole : area.holes) sum -= area_within(hole);
  }
  return sum / 10'000;
}

class Import : public ::testing::Test {
 protected:
  Finished run(std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--out", scratch / "map.xml"});
    return run_import(arguments);
  }

  Map map_from(const std::vector<std::string>& arguments) {
    last = run(arguments);
    EXPECT_EQ(last.status, 0) << last.err;
    return read_map(scratch / "map.xml");
  }

  std::string osm_file() { return scratch.write("ground", osm.text()); }
  Map imported() { return map_from({osm_file()}); }

  /// An SRTM tile of 3 seconds, by its south-west corner.
  std::string tile(int south, int west, const std::function<int(GeoPoint)>& height) {
    std::string bytes(std::size_t{2} * 1201 * 1201, '\0');
    char* next = bytes.data();
    for (int row = 0; row <= 1200; ++row) {
      for (int column = 0; column <= 1200; ++column) {
        const int metres = height({south + 1 - row / 1200.0, west + column / 1200.0});
        *next++ = static_cast<char>(metres >> 8);
        *next++ = static_cast<char>(metres);
      }
    }
    return scratch.write(fmt::format("{}{:02}{}{:03}.hgt", south < 0 ? 'S' : 'N', std::abs(south),
                                     west < 0 ? 'W' : 'E', std::abs(west)),
                         bytes);
  }

  void expect_refusal(const std::vector<std::string>& arguments, int status, const std::string& start,
                      const std::string& part) {
    const Finished finished = run(arguments);
    EXPECT_EQ(finished.status, status);
    EXPECT_THAT(finished.err, AllOf(StartsWith(start), HasSubstr(part)));
    EXPECT_FALSE(std::filesystem::exists(scratch / "map.xml"));
  }

  Scratch scratch;
  Extract osm;
  Finished last;
};

}  // namespace kriegsspiel::testing
