#include <algorithm>

#include "tests/import/fixture.hpp"

namespace kriegsspiel::testing::import_test {
namespace {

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
  EXPECT_THAT(to_point(osm.to_geo({300, 1500}), map.georeference.value()), IsNear(300, 1500));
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
      fmt::format("{},{},{},{}", osm.to_geo({500, 1000}).longitude, osm.to_geo({0, 800}).latitude,
                  osm.to_geo({1500, 1000}).longitude, osm.to_geo({0, 1200}).latitude);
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
  osm.node({100, 100}, {{"place", "town"}, {"name", "Groß Mu\u0308llen (Süd)"}});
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
  const auto height = [&](GeoPoint at) {
    return metres_between(at, osm.to_geo({500, 500})) < 120 ? -32768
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
      ASSERT_NEAR(height_at(map.heights, {x, y}).value, ramp(osm.to_geo({x, y})), tolerance) << x << "," << y;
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
      {R"({"type": "FeatureCollection"})", ": ", "in place of GeoJSON"},
      {"{\"elements\": [\n{\"type\": \"node\",", ":2: ", "breaks off"},
      {"<!DOCTYPE html>\n<html><body>Too many requests</body></html>", ": ", "web page"},
      {"You requested too many nodes (limit is 50000).", ": ", "choose less ground"},
      {"<osm>\n\n<node id='1' lat='1,5' lon='2'/></osm>", ":3: ", "\"1,5\" is not a number"},
      {"<osm><way id='1'><center lat='1' lon='1'/><tag k='highway' v='path'/></way></osm>", ": ", "out geom"},
      {"ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 90\n1 2O\n", ":6: ", "\"2O\" is not a number"},
      {"<osm version='0.6'>\n<node id='1'\n</osm>", ":3: ", "download it again"},
      {"<map format='1'/>", ": ", "OpenStreetMap"},
      {"<osm version='0.6'><remark>timed out</remark></osm>", ": ", "gave up (timed out)"},
      {"<osm version='0.6' generator='JOSM'>\n<node id='1' action='delete' lat='1' lon='1'/></osm>", ": ",
       "no nodes"},
      {std::string("\0\0\0\x0d\n\tOSMHeader\x18", 16), ": ", "download it again"}};
  for (const auto& [bytes, place, cause] : cases) {
    const std::string file = scratch.write("input", bytes);
    expect_refusal({file}, 1, file + place, cause);
  }
  expect_refusal({"nowhere.osm"}, 1, "nowhere.osm: ", "no such file");
  expect_refusal({"--elevation", "nowhere.hgt"}, 1, "nowhere.hgt: ", "no such file");
  const std::string grid =
      scratch.write("bare.asc", "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2\n3 4\n");
  osm.way({{100, 100}, {200, 200}}, {{"highway", "track"}});
  expect_refusal({osm_file(), "--elevation", grid}, 1, grid + ": ", ".prj");
  const std::string half = scratch.write("N60W003.hgt", std::string(100'000, '\1'));
  expect_refusal({"--elevation", half}, 1, half + ": ", "cut short");
}

TEST_F(Import, RefusesBoundsThatMissTheDataOrAreTooWide) {
  osm.way({{100, 100}, {200, 200}}, {{"highway", "track"}});
  expect_refusal({osm_file(), "--bounds", "59.9,-3.1,60.1,-2.9"}, 1, osm_file() + ": ",
                 "its data lie in -3.01");
  expect_refusal({osm_file(), "--bounds", "-10,55,10,65"}, 1, "--bounds: ", "at most 1250 km");
  expect_refusal({osm_file(), "--bounds", "-180,59.9,180,60.1"}, 1, "--bounds: ", "at most 1250 km");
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
}  // namespace kriegsspiel::testing::import_test
