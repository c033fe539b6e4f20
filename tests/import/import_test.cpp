#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <functional>
#include <map>

#include "maps/xml/map_file.hpp"
#include "tests/import/survey.hpp"

namespace kriegsspiel::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;
using ::testing::StartsWith;
using ::testing::UnorderedElementsAre;

using TagList = std::map<std::string, std::string>;

/// An OSM file of two kilometres square on the 60th parallel, where a degree east is half a degree north. It
/// is written in metres from its south-west corner, ways before nodes and ids downwards, as editors save
/// them.
class Extract {
 public:
  static GeoPoint to_geo(Point metres) {
    const double latitude = 60 + (metres.y - 1000) / metres_a_degree_north(60);
    return {latitude, -3 + (metres.x - 1000) / metres_a_degree_east(latitude)};
  }

  int node(Point at, const TagList& tags = {}) {
    const auto [known, fresh] = ids_.emplace(at, last_id_ - 1);
    if (!fresh) return known->second;
    nodes_ += fmt::format("<node id='{}' lat='{:.7f}' lon='{:.7f}'>{}</node>\n", --last_id_,
                          to_geo(at).latitude, to_geo(at).longitude, spelt(tags));
    return last_id_;
  }

  /// As in an extract that was cut hard at its edge.
  void lose_node(Point at) { ids_[at] = --last_id_; }

  int way(const Polyline& points, const TagList& tags = {}) {
    std::string references;
    for (const Point point : points) references += fmt::format("<nd ref='{}'/>", node(point));
    ways_ += fmt::format("<way id='{}'>{}{}</way>\n", --last_id_, references, spelt(tags));
    return last_id_;
  }

  int square(Point corner, double side, const TagList& tags = {}) {
    const auto [x, y] = corner;
    return way({corner, {x + side, y}, {x + side, y + side}, {x, y + side}, corner}, tags);
  }

  void multipolygon(const std::vector<int>& outer, const std::vector<int>& inner, TagList tags) {
    std::string members;
    for (const int id : outer) members += fmt::format("<member type='way' ref='{}' role='outer'/>", id);
    for (const int id : inner) members += fmt::format("<member type='way' ref='{}' role='inner'/>", id);
    tags["type"] = "multipolygon";
    ways_ += fmt::format("<relation id='{}'>{}{}</relation>\n", --last_id_, members, spelt(tags));
  }

  std::string text() const {
    return fmt::format(
        "<osm version='0.6'>\n<bounds minlat='{:.7f}' minlon='{:.7f}' maxlat='{:.7f}' "
        "maxlon='{:.7f}'/>\n{}{}</osm>\n",
        to_geo({1000, 0}).latitude, to_geo({0, 1000}).longitude, to_geo({1000, 2000}).latitude,
        to_geo({2000, 1000}).longitude, ways_, nodes_);
  }

 private:
  static std::string spelt(const TagList& tags) {
    std::string text;
    for (const auto& [key, value] : tags) text += fmt::format("<tag k='{}' v='{}'/>", key, value);
    return text;
  }

  std::map<Point, int> ids_;
  int last_id_ = 0;
  std::string nodes_;
  std::string ways_;
};

MATCHER_P2(IsNear, x, y, "") { return std::hypot(arg.x - x, arg.y - y) < 1; }

auto crossing(CrossingKind kind, double x, double y) {
  return AllOf(Field(&Crossing::kind, kind), Field(&Crossing::at, IsNear(x, y)));
}

double area_within(const Polyline& ring) {
  double twice = 0;
  for (std::size_t index = 0; index < ring.size(); ++index) {
    const Point next = ring[(index + 1) % ring.size()];
    twice += ring[index].x * next.y - next.x * ring[index].y;
  }
  return std::abs(twice) / 2;
}

double hectares(const Map& map, AreaKind kind) {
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

  /// An SRTM tile whose south-west corner is at that latitude and 4° or 3° west.
  std::string tile(int south, int west, const std::function<int(GeoPoint)>& height) {
    std::string bytes;
    for (int row = 0; row <= 1200; ++row) {
      for (int column = 0; column <= 1200; ++column) {
        const int metres = height({south + 1 - row / 1200.0, west + column / 1200.0});
        bytes += {static_cast<char>(metres >> 8), static_cast<char>(metres)};
      }
    }
    return scratch.write(fmt::format("N{}W{:03}.hgt", south, -west), bytes);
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

TEST_F(Import, LaysTheDeclaredBoundsOutInGroundMetres) {
  osm.way({{100, 200}, {1900, 1700}}, {{"highway", "primary"}, {"name", "Post Road"}});
  const Map map = imported();
  EXPECT_EQ(map.scale.unit, LengthUnit::metre);
  EXPECT_EQ(map.width, Length(2000));
  EXPECT_EQ(map.height, Length(2000));
  EXPECT_THAT(map.credit, HasSubstr("OpenStreetMap contributors"));
  ASSERT_THAT(map.roads, SizeIs(1));
  EXPECT_EQ(map.roads[0].name, "Post Road");
  EXPECT_THAT(map.roads[0].points, ElementsAre(IsNear(100, 200), IsNear(1900, 1700)));
  EXPECT_THAT(to_point(Extract::to_geo({300, 1500}), map.georeference.value()), IsNear(300, 1500));
}

TEST_F(Import, SortsWaysIntoClassesAndLeavesOutThoseNotBuilt) {
  double y = 0;
  for (const char* kind : {"motorway_link", "residential", "track", "steps", "proposed", "construction"}) {
    y += 100;
    osm.way({{100, y}, {900, y}}, {{"highway", kind}});
  }
  EXPECT_THAT(imported().roads,
              ElementsAre(Field(&Road::grade, RoadClass::highway), Field(&Road::grade, RoadClass::road),
                          Field(&Road::grade, RoadClass::track), Field(&Road::grade, RoadClass::path)));
}

TEST_F(Import, ThinsARoadButKeepsItsJunctionsAndBends) {
  osm.way({{100, 500}, {200, 500}, {300, 500}, {400, 500}, {500, 500}, {600, 600}}, {{"highway", "track"}});
  osm.way({{300, 100}, {300, 500}, {300, 900}}, {{"highway", "track"}});
  const Map map = imported();
  ASSERT_THAT(map.roads, SizeIs(2));
  ASSERT_THAT(map.roads[0].points,
              ElementsAre(IsNear(100, 500), IsNear(300, 500), IsNear(500, 500), IsNear(600, 600)));
  EXPECT_THAT(map.roads[1].points, Contains(map.roads[0].points[1]));
  EXPECT_TRUE(map.roads[0].joins_only_at_points);
}

TEST_F(Import, CutsARoadAtTheEdgeAndWhereItsNodesAreMissing) {
  osm.way({{500, 500}, {-500, 500}, {-500, 700}, {500, 700}}, {{"highway", "track"}});
  osm.lose_node({1000, 1200});
  osm.way({{100, 1000}, {200, 1000}, {1000, 1200}, {1800, 1000}, {1900, 1000}}, {{"highway", "track"}});
  const auto runs = [](double x1, double x2, double y) {
    return Field(&Road::points, ElementsAre(IsNear(x1, y), IsNear(x2, y)));
  };
  EXPECT_THAT(imported().roads, ElementsAre(runs(500, 0, 500), runs(0, 500, 700), runs(100, 200, 1000),
                                            runs(1800, 1900, 1000)));
}

TEST_F(Import, BoundsOnTheCommandLineBeatTheFiles) {
  osm.way({{0, 1000}, {2000, 1000}}, {{"highway", "track"}});
  const std::string bounds =
      fmt::format("{},{},{},{}", Extract::to_geo({500, 1000}).longitude, Extract::to_geo({0, 800}).latitude,
                  Extract::to_geo({1500, 1000}).longitude, Extract::to_geo({0, 1200}).latitude);
  const Map map = map_from({osm_file(), "--bounds", bounds});
  EXPECT_EQ(map.height, Length(400));
  EXPECT_NEAR(length_of(map.roads.at(0).points), 1000, 1);
}

TEST_F(Import, EveryRoadOverARiverGetsABridgeOrAFord) {
  osm.node({1000, 700}, {{"ford", "yes"}});
  osm.way({{1000, -100}, {1000, 700}, {1000, 2100}}, {{"waterway", "river"}, {"name", "Aue"}});
  osm.way({{900, 100}, {1100, 100}}, {{"highway", "path"}, {"bridge", "yes"}});
  osm.way({{900, 300}, {1100, 300}}, {{"highway", "secondary"}});
  osm.way({{900, 500}, {1100, 500}}, {{"highway", "track"}});
  osm.way({{900, 700}, {1000, 700}, {1100, 700}}, {{"highway", "secondary"}});
  const Map map = imported();
  EXPECT_THAT(map.crossings, UnorderedElementsAre(crossing(CrossingKind::bridge, 1000, 100),
                                                  crossing(CrossingKind::bridge, 1000, 300),
                                                  crossing(CrossingKind::ford, 1000, 500),
                                                  crossing(CrossingKind::ford, 1000, 700)));
  EXPECT_THAT(map.crossings, Contains(Field(&Crossing::id, CrossingId("aue-bridge-2"))));
}

TEST_F(Import, AStreamIsBridgedOnlyWhereTaggedAndVanishesInACulvert) {
  osm.way({{1000, 0}, {1000, 490}}, {{"waterway", "stream"}});
  osm.way({{1000, 490}, {1000, 510}}, {{"waterway", "stream"}, {"tunnel", "culvert"}});
  osm.way({{900, 100}, {1100, 100}}, {{"highway", "track"}, {"bridge", "yes"}});
  osm.way({{900, 300}, {1100, 300}}, {{"highway", "track"}, {"bridge", "no"}});
  const Map map = imported();
  EXPECT_THAT(map.crossings, ElementsAre(crossing(CrossingKind::bridge, 1000, 100)));
  EXPECT_THAT(map.rivers, ElementsAre(Field(&River::kind, RiverKind::stream)));
}

TEST_F(Import, AreasHaveTheirKindsAndEndAtTheEdge) {
  osm.square({-100, -100}, 300, {{"landuse", "forest"}});
  osm.square({300, 300}, 100, {{"landuse", "residential"}});
  osm.square({500, 500}, 300, {{"natural", "water"}});
  osm.square({900, 900}, 400, {{"natural", "wetland"}});
  osm.square({1400, 1400}, 500, {{"natural", "scrub"}});
  osm.square({100, 1400}, 500, {{"landuse", "meadow"}});
  const Map map = imported();
  EXPECT_THAT(map.areas, SizeIs(5));
  EXPECT_NEAR(hectares(map, AreaKind::wood), 4, 0.03);
  EXPECT_NEAR(hectares(map, AreaKind::village), 1, 0.03);
  EXPECT_NEAR(hectares(map, AreaKind::water), 9, 0.03);
  EXPECT_NEAR(hectares(map, AreaKind::marsh), 16, 0.03);
  EXPECT_NEAR(hectares(map, AreaKind::rough), 25, 0.03);
}

TEST_F(Import, AWoodOfSeveralWaysKeepsItsClearingAndTheCopseInIt) {
  const int south = osm.way({{100, 100}, {1100, 100}, {1100, 1100}});
  const int north = osm.way({{100, 100}, {100, 1100}, {1100, 1100}});
  osm.multipolygon({south, osm.square({500, 500}, 100), north}, {osm.square({400, 400}, 400)},
                   {{"landuse", "forest"}});
  EXPECT_NEAR(hectares(imported(), AreaKind::wood), 100 - 16 + 1, 0.1);
}

TEST_F(Import, AWoodTaggedOnItsOuterWayKeepsItsClearing) {
  osm.multipolygon({osm.square({100, 100}, 1000, {{"natural", "wood"}})}, {osm.square({400, 400}, 400)}, {});
  EXPECT_NEAR(hectares(imported(), AreaKind::wood), 100 - 16, 0.1);
}

TEST_F(Import, AnOutlineThatCrossesItselfIsMended) {
  osm.way({{100, 100}, {500, 500}, {500, 100}, {100, 500}, {100, 100}}, {{"natural", "wood"}});
  EXPECT_NEAR(hectares(imported(), AreaKind::wood), 8, 0.03);
}

TEST_F(Import, AWoodThatLacksPartOfItsOutlineIsReportedAndNotGuessed) {
  osm.multipolygon({osm.way({{100, 100}, {900, 100}, {900, 900}}, {{"highway", "track"}}), 77}, {},
                   {{"natural", "wood"}});
  EXPECT_THAT(imported().areas, IsEmpty());
  EXPECT_THAT(last.out, HasSubstr("lacks part of their outline: 1"));
}

TEST_F(Import, PlacesKeepTheirNamesAndGetIdsThatCanBeTyped) {
  osm.node({100, 100}, {{"place", "town"}, {"name", "Groß Müllen (Süd)"}});
  osm.node({200, 100}, {{"place", "hamlet"}, {"name", "Au"}});
  osm.node({300, 100}, {{"place", "hamlet"}, {"name", "Au"}});
  osm.node({400, 100}, {{"place", "farm"}, {"name", "Au 1"}});
  osm.node({500, 100}, {{"natural", "peak"}, {"name", "Бородино &amp; 2"}});
  osm.node({600, 100}, {{"place", "locality"}, {"name", "304"}});
  osm.node({700, 100}, {{"place", "village"}});
  osm.node({-50, 100}, {{"place", "village"}, {"name", "Beyond"}});
  const Map map = imported();
  std::vector<std::string> ids;
  for (const Place& place : map.places) ids.push_back(place.id.text);
  ASSERT_THAT(ids, ElementsAre("gross-muellen-sued", "au-2", "au-3", "au-1", "бородино-2", "place-304"));
  EXPECT_EQ(map.places[0].name, "Groß Müllen (Süd)");
  EXPECT_EQ(map.places[4].kind, PlaceKind::hill);
  EXPECT_EQ(map.name, "Around Groß Müllen (Süd)");
}

/// Rises by 3 m a cell to the east and by 6 m a cell to the north, from 1000 m at the map's middle.
double ramp(GeoPoint at) {
  return std::clamp(1000 + 3600 * (at.longitude + 3) + 7200 * (at.latitude - 60), 0.0, 2000.0);
}

TEST_F(Import, HeightsRunOnAcrossTheSeamsOfFourTilesAndOverVoids) {
  const auto height = [](GeoPoint at) {
    return metres_between(at, Extract::to_geo({500, 500})) < 120 ? -32768
                                                                 : static_cast<int>(std::lround(ramp(at)));
  };
  osm.way({{100, 100}, {200, 200}}, {{"highway", "track"}});
  const Map map =
      map_from({"--elevation", tile(59, -4, height), "--elevation", tile(59, -3, height), osm_file(),
                "--elevation", tile(60, -4, height), "--elevation", tile(60, -3, height)});
  EXPECT_EQ(map.heights.columns, map.heights.rows);
  EXPECT_THAT(last.out, HasSubstr("filled in"));
  for (double x = 50; x < 2000; x += 25) {
    for (double y = 50; y < 2000; y += 25) {
      // The void's rim differs by 20 m from side to side.
      const double tolerance = distance({x, y}, {500, 500}).value < 350 ? 6 : 0.3;
      ASSERT_NEAR(height_at(map.heights, {x, y}).value, ramp(Extract::to_geo({x, y})), tolerance)
          << x << "," << y;
    }
  }
}

TEST_F(Import, HeightsAloneMakeAMap) {
  const Map map =
      map_from({"--elevation", tile(60, -3, [](GeoPoint) { return 321; }), "--bounds", "-3,60,-2.9,60.1"});
  EXPECT_NEAR(map.width.value, 0.1 * metres_a_degree_east(60.05), 1);
  EXPECT_NEAR(height_at(map.heights, {0, 0}).value, 321, 0.1);
}

TEST_F(Import, NamesTheTilesThatAreMissing) {
  osm.way({{100, 100}, {200, 200}}, {{"highway", "track"}});
  const std::string only = tile(60, -3, [](GeoPoint) { return 1; });
  expect_refusal({osm_file(), "--elevation", only}, 1, only + ": ",
                 "N59W003.hgt, N59W004.hgt and N60W004.hgt");
}

TEST_F(Import, RefusesWhatItCannotReadWithTheCause) {
  const std::vector<std::array<std::string, 3>> cases{
      {"", ": ", "is empty"},
      {"GIF89a", ": ", "not OpenStreetMap data"},
      {"{\"elements\": []}", ": ", "[out:xml]"},
      {"<osm version='0.6'>\n<node id='1'\n</osm>", ":3: ", "download it again"},
      {"<map format='1'/>", ": ", "OpenStreetMap"},
      {"<osm version='0.6'><remark>timed out</remark></osm>", ": ", "no nodes"},
      {"<osm version='0.6' generator='JOSM'>\n<node id='1' action='delete' lat='1' lon='1'/></osm>",
       ":2: ", "purge"},
      {std::string("\0\0\0\x0d\n\tOSMHeader\x18", 16), ": ", "download it again"}};
  for (const auto& [bytes, place, cause] : cases) {
    const std::string file = scratch.write("input", bytes);
    expect_refusal({file}, 1, file + place, cause);
  }
  expect_refusal({"nowhere.osm"}, 1, "nowhere.osm: ", "no such file");
  expect_refusal({"--elevation", "nowhere.hgt"}, 1, "nowhere.hgt: ", "no such file");
  const std::string grid =
      scratch.write("bare.asc", "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2\n3 4\n");
  expect_refusal({"--elevation", grid}, 1, grid + ": ", ".prj");
}

TEST_F(Import, RefusesBoundsThatMissTheDataOrAreTooWide) {
  osm.way({{100, 100}, {200, 200}}, {{"highway", "track"}});
  expect_refusal({osm_file(), "--bounds", "59.9,-3.1,60.1,-2.9"}, 1, osm_file() + ": ",
                 "its data lie in -3.01");
  expect_refusal({osm_file(), "--bounds", "-10,55,10,65"}, 1, "--bounds: ", "more than 250 km");
  expect_refusal({osm_file(), "--bounds", "-180,59.9,180,60.1"}, 1, "--bounds: ", "more than 250 km");
}

TEST_F(Import, AWrongCallIsStatusTwo) {
  expect_refusal({}, 2, "An OSM file or --elevation", "required");
  for (const std::string bounds : {"1,2,3", "1,2,3,x", "3,2,1,4", "1,2,3,95", "1,2,3,4,"}) {
    expect_refusal({osm_file(), "--bounds", bounds}, 2, "--bounds: ", '"' + bounds + '"');
  }
  EXPECT_EQ(run_import({osm_file()}).status, 2);
  EXPECT_EQ(run_import({"--help"}).status, 0);
}

TEST_F(Import, NeverWritesOverItsSource) {
  osm.way({{100, 100}, {200, 200}}, {{"highway", "track"}});
  const std::string file = osm_file();
  EXPECT_EQ(run_import({file, "--out", file}).status, 1);
  EXPECT_EQ(contents(file), osm.text());
}

}  // namespace
}  // namespace kriegsspiel::testing
