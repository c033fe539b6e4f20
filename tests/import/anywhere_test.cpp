// Files of every form, from anywhere on Earth.

#include <csignal>
#include <cstdio>

#include "maps/ground/gazetteer.hpp"
#include "maps/ground/ring.hpp"
#include "maps/import/earth/downloads.hpp"
#include "tests/import/fixture.hpp"

namespace kriegsspiel::testing::anywhere_test {
namespace {

bool lies_in(const Map& map, AreaKind kind, Point point) {
  return std::ranges::any_of(map.areas, [&](const Area& area) {
    return area.kind == kind && encloses(area.outline, point) &&
           std::ranges::none_of(area.holes, [&](const Polyline& hole) { return encloses(hole, point); });
  });
}

/// With the heights of its cells' centres.
std::string ascii_grid(Point corner, double cell, int count, const std::function<double(Point)>& height) {
  std::string text = fmt::format("ncols {0}\nnrows {0}\nxllcorner {1}\nyllcorner {2}\ncellsize {3}\n", count,
                                 corner.x, corner.y, cell);
  for (int row = count - 1; row >= 0; --row) {
    for (int column = 0; column < count; ++column)
      text +=
          fmt::format("{:.2f} ", height({corner.x + (column + 0.5) * cell, corner.y + (row + 0.5) * cell}));
    text += "\n";
  }
  return text;
}

TEST_F(Import, LengthsAndHeightsAreTrueInEveryQuarterOfTheGlobe) {
  for (const GeoPoint middle :
       {GeoPoint{-51.7, -58.9}, {-33.9, 151.2}, {0, 0}, {78.2, 15.6}, {-16.8, 180}, {65.5, -179.99}}) {
    SCOPED_TRACE(fmt::format("{},{}", middle.latitude, middle.longitude));
    osm = Extract(middle);
    osm.way({{100, 200}, {1000, 1000}, {1900, 1700}}, {{"highway", "primary"}});
    osm.square({800, 200}, 400, {{"natural", "wood"}});
    // It begins below the sea's level.
    const auto height = [&](Point geo) {
      return -100 + 4000 * (geo.y - middle.latitude) + 1000 * std::remainder(geo.x - middle.longitude, 360);
    };
    const std::string grid = ascii_grid({middle.longitude - 0.06, middle.latitude - 0.06}, 0.002, 60, height);
    const Map map = map_from({osm_file(), "--elevation", scratch.write("grid.txt", grid)});
    EXPECT_EQ(map.width, Length(2000));
    ASSERT_THAT(map.roads, SizeIs(1));
    EXPECT_NEAR(length_of(map.roads[0].points), std::hypot(900, 800) + std::hypot(900, 700), 1);
    EXPECT_NEAR(hectares(map, AreaKind::wood), 16, 0.03);
    for (const Point at : {Point{300, 1500}, {1700, 400}}) {
      const GeoPoint geo = osm.to_geo(at);
      EXPECT_THAT(std::get<Point>(locate(map, fmt::format("geo:{:.7f},{:.7f}", geo.latitude, geo.longitude))),
                  IsNear(at.x, at.y));
      EXPECT_NEAR(height_at(map.heights, at).value, height({geo.longitude, geo.latitude}), 0.2);
    }
  }
}

TEST_F(Import, TilesJoinAcrossThe180thMeridianFromAZipAndAGzip) {
  osm = Extract({-16.8, 180});
  osm.way({{100, 100}, {1900, 100}}, {{"highway", "track"}});
  const auto height = [](GeoPoint at) {
    return static_cast<int>(std::lround(1300 + 1200 * std::remainder(at.longitude - 180, 360)));
  };
  const std::string west = tile(-17, 179, height);
  expect_refusal({osm_file(), "--elevation", west}, 1, west, "add S17W180.hgt with");
  create_directories(scratch / "SE60/more");
  rename(std::filesystem::path(west), scratch / "SE60/more/s17e179.hgt");
  scratch.write("SE60/._s17e179.hgt", "a shadow");
  ASSERT_EQ(run_program({"cmake", "-E", "chdir", scratch / "", "cmake", "-E", "tar", "cf", "tiles.zip",
                         "--format=zip", "SE60"})
                .status,
            0);
  const std::string east =
      scratch.write("S17W180 (1).hgt.gz", run_program({"gzip", "-1c", tile(-17, -180, height)}).out);
  const Map map = map_from({osm_file(), "--elevation", scratch / "tiles.zip", "--elevation", east});
  for (int x = 100; x < 2000; x += 50)
    EXPECT_NEAR(height_at(map.heights, {1.0 * x, 1000}).value,
                1300 + 1200 * (x - 1000) / metres_a_degree_east(-16.8), 0.1)
        << x;
  EXPECT_THAT(map.credit, AllOf(HasSubstr("OpenStreetMap"), HasSubstr("SRTM"), HasSubstr("Terrain Tiles")));
}

TEST_F(Import, ATileOfOneSecondKeepsItsDetail) {
  std::string bytes(std::size_t{2} * 3601 * 3601, '\0');
  // 256 m along the middle meridian, and nowhere else.
  for (std::size_t row = 0; row <= 3600; ++row) bytes[2 * (row * 3601 + 1800)] = 1;
  const Map map =
      map_from({"--elevation", scratch.write("N00E010.hgt", bytes), "--bounds", "10.49,0.49,10.51,0.51"});
  EXPECT_GT(height_at(map.heights, {map.width.value / 2, 500}).value, 128);
  EXPECT_LT(height_at(map.heights, {map.width.value / 2 + 62, 500}).value, 1);
}

TEST_F(Import, AGridInMetresWithoutAProjectionIsAMapAloneAndIsPlacedByTheRoads) {
  // 3° W is the middle of UTM's zone 30, and 60° N lies 6,651,411 m up it.
  const std::string grid = scratch.write("survey.asc", ascii_grid({498'500, 6'649'911}, 50, 60, [](Point at) {
                                           return at == Point{499'525, 6'650'936}
                                                      ? -9999
                                                      : 200 + (at.x - 500'000) / 20 + (at.y - 6'651'411) / 50;
                                         }));
  const Map alone = map_from({"--elevation", grid});
  EXPECT_FALSE(alone.georeference);
  EXPECT_NEAR(alone.width.value, 3000, 1);
  EXPECT_NEAR(height_at(alone.heights, {2500, 500}).value, 200 + 50 - 20, 0.1);
  EXPECT_NEAR(height_at(alone.heights, {1025, 1025}).value, 200 - 475 / 20.0 - 475 / 50.0, 2);
  EXPECT_EQ(alone.credit, "Heights: survey.asc");

  osm.way({{100, 100}, {200, 200}}, {{"highway", "track"}});
  const Map placed = map_from({osm_file(), "--elevation", grid, "--credit", "The county's survey"});
  EXPECT_THAT(last.out, HasSubstr("UTM zone 30N"));
  EXPECT_NEAR(height_at(placed.heights, {1800, 1500}).value, 200 + 40 + 10, 0.1);
  EXPECT_THAT(placed.credit, HasSubstr("ODbL. Heights: The county's survey"));
}

TEST_F(Import, HeightsInFeetBecomeMetres) {
  const std::string grid =
      scratch.write("feet.asc", ascii_grid({499'000, 4'400'000}, 100, 20, [](Point) { return 10'000; }));
  expect_refusal({"--elevation", grid}, 1, grid, "--height-unit foot");
  EXPECT_NEAR(height_at(map_from({"--elevation", grid, "--height-unit", "foot"}).heights, {500, 500}).value,
              3048, 0.1);
  scratch.write(
      "feet.prj",
      "Projection UTM\r\nZone 13\r\nDatum NAD83\r\nZunits FEET\r\nUnits METERS\r\nSpheroid GRS80\r\n");
  const Map map = map_from({"--elevation", grid});
  EXPECT_NEAR(height_at(map.heights, {500, 500}).value, 3048, 0.1);
  EXPECT_NEAR(map.georeference.value().origin.longitude, -105, 0.001);
}

TEST_F(Import, OnlyTheLatestVersionCountsAndNothingThatIsDeleted) {
  const auto road = [](const char* attributes, const char* name) {
    return fmt::format(
        "<way {}><nd ref='1'/><nd ref='2'/><tag k='highway' v='path'/><tag k='name' v='{}'/></way>",
        attributes, name);
  };
  const Map map = map_from({scratch.write(
      "history",
      "<osm><node id='2' version='2' lat='0' lon='0.01'/><node id='2' version='1' lat='0' lon='0.02'/>"
      "<node id='1' lat='0' lon='0'/><node id='1' lat='0' lon='0'/>"
      "<node id='3' version='1' lat='0' lon='0'><tag k='place' v='farm'/><tag k='name' v='Gone'/></node>"
      "<node id='3' version='2' visible='false'/><node id='4' action='delete' lat='9' lon='9'/>" +
          road("id='1' version='1'", "Old") + road("id='1' version='2'", "New") +
          road("id='2' version='1'", "Razed") + "<way id='2' version='2' visible='false'/>" +
          road("id='3' action='delete'", "Deleted") + road("id='4'", "Twice") +
          "<way id='4'><nd ref='1'/><nd ref='2'/></way></osm>")});
  EXPECT_THAT(map.roads, ElementsAre(Field(&Road::name, "New"), Field(&Road::name, "Twice")));
  EXPECT_NEAR(length_of(map.roads.at(0).points), 0.01 * metres_a_degree_east(0), 0.2);
  EXPECT_THAT(map.places, IsEmpty());
}

TEST_F(Import, OverpassGivesCoursesAndCentresInXmlAndInJson) {
  const std::string xml =
      R"(<osm><way id="1"><nd/><nd lat="0" lon="0"/><nd lat="0" lon="0.01"/><tag k="highway" v="steps"/></way>
    <way id="2"><center lat="0.005" lon="0.005"/><nd ref="7"/><tag k="place" v="village"/><tag k="name" v="關原"/></way>
    <relation id="3"><member type="way" ref="4" role="outer"><nd lat="0" lon="0"/><nd lat="0.01" lon="0"/><nd lat="0.01" lon="0.01"/></member>
    <member type="way" ref="5" role="outer"><nd lat="0" lon="0"/><nd lat="0.01" lon="0.01"/></member>
    <tag k="type" v="multipolygon"/><tag k="natural" v="wood"/></relation><remark>out of memory</remark></osm>)";
  const std::string json = R"({"elements": [
    {"type": "way", "id": 1, "geometry": [null, {"lat": 0, "lon": 0}, {"lat": 0, "lon": 0.01}], "tags": {"highway": "steps"}},
    {"type": "way", "id": 2, "center": {"lat": 0.005, "lon": 0.005}, "nodes": [7], "tags": {"place": "village", "name": "\u95dc\u539f"}},
    {"type": "relation", "id": 3, "tags": {"type": "multipolygon", "natural": "wood"}, "members": [
      {"type": "way", "ref": 4, "role": "outer", "geometry": [{"lat": 0, "lon": 0}, {"lat": 0.01, "lon": 0}, {"lat": 0.01, "lon": 0.01}]},
      {"type": "way", "ref": 5, "role": "outer", "geometry": [{"lat": 0, "lon": 0}, {"lat": 0.01, "lon": 0.01}]}]}],
    "remark": "out of memory"})";
  for (const std::string& text : {xml, json}) {
    const Map map = map_from({scratch.write("export", text)});
    ASSERT_THAT(map.roads, SizeIs(1));
    EXPECT_NEAR(length_of(map.roads[0].points), 0.01 * metres_a_degree_east(0), 0.2);
    EXPECT_NEAR(hectares(map, AreaKind::wood), metres_a_degree_east(0) * metres_a_degree_north(0) / 2e8,
                0.05);
    EXPECT_THAT(map.places, ElementsAre(Field(&Place::name, "關原")));
    EXPECT_THAT(last.out, HasSubstr("may be incomplete"));
  }
}

TEST_F(Import, ACoastMakesSeaRoundItsIslandsAndNeedsNoHeightsThere) {
  // The land is on the left, in the west. The second piece stops short of the edge.
  osm.way({{800, 1000}, {800, 1900}}, {{"natural", "coastline"}});
  osm.way({{800, -300}, {800, 1000}}, {{"natural", "coastline"}});
  osm.square({1200, 1200}, 300, {{"natural", "coastline"}});
  const std::string land = ascii_grid({-3.06, 59.98}, 0.002, 30, [](Point) { return 40; });
  expect_refusal({osm_file(), "--elevation", scratch.write("land.asc", land)}, 1, "", "add N60W003.hgt with");
  const Map map = map_from({osm_file(), "--elevation", scratch / "land.asc", "--preview"});
  EXPECT_NEAR(hectares(map, AreaKind::water), 240 - 9, 0.2);
  EXPECT_TRUE(lies_in(map, AreaKind::water, {1900, 100}));
  EXPECT_FALSE(lies_in(map, AreaKind::water, {1350, 1350}));
  EXPECT_NEAR(height_at(map.heights, {900, 500}).value, 0, 0.1);
  EXPECT_NEAR(height_at(map.heights, {700, 500}).value, 40, 0.1);
}

TEST_F(Import, AnIslandLiesInTheSeaEvenIfTheEdgeCutsIt) {
  osm.square({500, 500}, 1000, {{"natural", "coastline"}});
  EXPECT_NEAR(hectares(imported(), AreaKind::water), 400 - 100, 0.2);
  osm.square({1700, 1700}, 600, {{"natural", "coastline"}});
  osm.square({-200, 800}, 400, {{"natural", "coastline"}});
  EXPECT_NEAR(hectares(imported(), AreaKind::water), 400 - 100 - 9 - 8, 0.2);
}

TEST_F(Import, AreasThatTheExtractCutsAreClosedAlongItsEdge) {
  // A wood in the north-east corner, and a lake that fills all but the western shore, where the road is.
  osm.multipolygon({osm.way({{1500, 2100}, {1500, 1500}, {2100, 1500}}), 77}, {osm.square({1700, 1700}, 100)},
                   {{"natural", "wood"}});
  osm.multipolygon({osm.way({{400, -50}, {400, 2050}}), 78}, {}, {{"natural", "water"}});
  osm.way({{200, 100}, {200, 1900}}, {{"highway", "track"}});
  osm.lose_node({-500, -500});
  osm.way({{0, 300}, {300, 300}, {300, 0}, {-500, -500}, {0, 300}}, {{"natural", "heath"}});
  const Map map = imported();
  EXPECT_NEAR(hectares(map, AreaKind::wood), 25 - 1, 0.1);
  EXPECT_NEAR(hectares(map, AreaKind::water), 320, 0.3);
  EXPECT_NEAR(hectares(map, AreaKind::rough), 9, 0.1);
}

TEST_F(Import, ARiverThatTheExtractCutsRunsOnToTheEdge) {
  osm.lose_node({1000, 2200});
  osm.way({{1000, 500}, {1000, 1900}, {1000, 2200}}, {{"waterway", "river"}});
  EXPECT_THAT(imported().rivers.at(0).points, ElementsAre(IsNear(1000, 500), IsNear(1000, 2000)));
}

TEST_F(Import, HousesThatStandCloseMakeAVillageWhereNoneIsMapped) {
  for (int house = 0; house < 64; ++house) {
    const int row = house / 8;
    osm.square({500.0 + 25 * (house % 8), 500.0 + 25 * row}, 10, {{"building", "yes"}});
  }
  osm.square({1500, 1500}, 10, {{"building", "barn"}});
  const Map map = imported();
  EXPECT_THAT(map.areas, SizeIs(1));
  for (const Point at : {Point{520, 520}, {600, 600}, {660, 660}})
    EXPECT_TRUE(lies_in(map, AreaKind::village, at));
  EXPECT_FALSE(lies_in(map, AreaKind::village, {750, 600}));
}

class ImportedRoads : public Import {
 protected:
  /// Nothing if there is no way.
  std::optional<double> by_road(const std::string& from, const std::string& to) {
    const Finished finished =
        run_program({program("kriegsspiel-cli"), "route", scratch / "map.xml", from, to, "--roads-only"});
    if (finished.status != 0) return std::nullopt;
    return std::stod(finished.out.substr(std::string("distance ").size()));
  }
};

TEST_F(ImportedRoads, FlyoversAndTunnelsJoinNothingThatTheyCross) {
  osm.way({{100, 1000}, {500, 1000}, {1900, 1000}}, {{"highway", "secondary"}});
  osm.forget_node({500, 1000});
  osm.way({{500, 100}, {500, 1000}, {500, 1900}}, {{"highway", "primary"}, {"bridge", "yes"}});
  osm.way({{1500, 100}, {1500, 1900}}, {{"highway", "track"}, {"tunnel", "yes"}});
  osm.way({{1200, 1500}, {2100, 1500}}, {{"waterway", "river"}});
  EXPECT_THAT(imported().crossings, ElementsAre(crossing(CrossingKind::bridge, 1500, 1500)));
  EXPECT_FALSE(by_road("100,1000", "500,1900"));
  EXPECT_FALSE(by_road("100,1000", "1500,100"));
  EXPECT_NEAR(by_road("1500,100", "1500,1900").value(), 1800, 1);
}

TEST_F(ImportedRoads, APeriodLookLeavesOutWhatIsModernButCutsNoVillageOff) {
  const auto named = [](const char* highway, const char* name) {
    return TagList{{"highway", highway}, {"name", name}};
  };
  osm.node({500, 500}, {{"place", "village"}, {"name", "Alt"}});
  osm.node({1500, 1500}, {{"place", "hamlet"}, {"name", "Berg"}});
  osm.node({100, 1900}, {{"place", "farm"}, {"name", "Hof"}});
  osm.square({100, 100}, 1500, {{"landuse", "residential"}});
  osm.square({1700, 100}, 200, {{"landuse", "industrial"}});
  osm.way({{0, 500}, {100, 500}, {500, 500}, {1200, 500}, {1500, 500}, {1800, 500}, {2000, 500}},
          named("secondary", "High Road"));
  osm.way({{500, 500}, {500, 620}}, named("residential", "Church Lane"));
  osm.way({{1500, 500}, {1500, 1000}, {1500, 1500}}, named("residential", "Berg Road"));
  osm.way({{1200, 500}, {1200, 1000}, {1500, 1000}}, named("residential", "Crescent"));
  osm.way({{1800, 500}, {1800, 200}},
          {{"highway", "service"}, {"service", "parking_aisle"}, {"name", "Aisle"}});
  osm.way({{2000, 500}, {1950, 1990}}, named("motorway", "M1"));
  osm.way({{100, 500}, {100, 1800}}, named("motorway", "M2"));
  osm.way({{100, 1800}, {100, 1900}}, named("track", "Farm Track"));
  const auto names_with = [&](const char* flag) {
    std::set<std::string> names;
    for (const Road& road : map_from({osm_file(), flag}).roads) names.insert(road.name);
    return names;
  };
  EXPECT_THAT(names_with("--no-motorways"),
              AllOf(Not(Contains("M1")), Contains("Crescent"), Contains("Aisle")));
  EXPECT_THAT(names_with("--no-sprawl"),
              AllOf(Contains("M1"), Not(Contains("Crescent")), Not(Contains("Aisle"))));
  // The motorway that is the farm's only link stays, as a road without a name.
  EXPECT_THAT(names_with("--period"),
              UnorderedElementsAre("High Road", "Church Lane", "Berg Road", "Farm Track", ""));
  EXPECT_NEAR(by_road("Hof", "Berg").value(), 1400 + 1400 + 1000, 2);
  const Map map = read_map(scratch / "map.xml");
  EXPECT_TRUE(lies_in(map, AreaKind::village, {550, 600}));
  EXPECT_TRUE(lies_in(map, AreaKind::village, {1480, 1480}));
  EXPECT_FALSE(lies_in(map, AreaKind::village, {1200, 900}));
  EXPECT_FALSE(lies_in(map, AreaKind::village, {1800, 200}));
}

TEST_F(Import, StoppingAtAnyStageLeavesTheEarlierMapOrAWholeNewOne) {
  const std::string heights = tile(60, -3, [](GeoPoint) { return 321; });
  for (const auto& [stage, signal] :
       {std::pair("Opening", SIGINT), {"Reading the heights", SIGTERM}, {"Writing", SIGTERM}}) {
    const Scratch folder;
    folder.write("map.xml", "earlier");
    folder.write("map.pgm", "its heights");
    FILE* report =
        popen(fmt::format("echo $$; exec '{}' --report --elevation '{}' --out '{}' 2>&1",
                          program("kriegsspiel-import").string(), heights, (folder / "map.xml").string())
                  .c_str(),
              "r");
    std::string line(200, '\0');
    const auto next = [&] {
      return std::fgets(line.data(), static_cast<int>(line.size()), report) != nullptr;
    };
    ASSERT_TRUE(next());
    const int process = std::stoi(line);
    while (next() && line.find(stage) == std::string::npos) {
    }
    kill(process, signal);
    while (next()) {
    }
    const int status = WEXITSTATUS(pclose(report));
    // Only the last stage is short enough for the signal to come too late.
    if (status == 0 && stage == std::string_view("Writing")) {
      EXPECT_NEAR(height_at(read_map(folder / "map.xml").heights, {9, 9}).value, 321, 0.1);
    } else {
      EXPECT_EQ(status, 128 + signal) << stage;
      EXPECT_EQ(contents(folder / "map.xml") + ", " + contents(folder / "map.pgm"), "earlier, its heights");
    }
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / ""), {}), 2) << stage;
  }
}

TEST_F(Import, ABarIsShownOnlyOnATerminal) {
  osm.way({{100, 100}, {200, 200}}, {{"highway", "track"}});
  imported();
  EXPECT_EQ(last.err, "");
  const Finished on_terminal =
      run_program({"script", "-qec",
                   fmt::format("'{}' '{}' --out '{}'", program("kriegsspiel-import").string(), osm_file(),
                               (scratch / "map.xml").string()),
                   "/dev/null"});
  EXPECT_THAT(on_terminal.out, HasSubstr("[##########################....]  88% Writing the map"));
}

TEST(Downloads, APositionIsReadAsPeoplePasteIt) {
  for (const char* text :
       {"-33.5, 151.25", "-33.5 151.25", " −33,5; 151,25", "33.5° S, 151.25° E", "S 33.5 E 151.25",
        "151.25E 33.5S", "33°30′00″S 151°15′00″E", "geo:-33.5,151.25?z=12",
        "https://www.openstreetmap.org/#map=13/-33.5000/151.2500&layers=C",
        "https://www.openstreetmap.org/?mlat=-33.5&mlon=151.25#map=5/1/2",
        "https://www.openstreetmap.org/relation/5750005#map=9/-33.5/151.25",
        "https://www.google.com/maps/@-33.5,151.25,12z"}) {
    const GeoPoint point = parse_position(text).value_or(GeoPoint{});
    EXPECT_EQ(std::pair(point.latitude, point.longitude), std::pair(-33.5, 151.25)) << text;
  }
  for (const char* text : {"", "Vaduz", "47", "95, 10", "1 2 3", "47N 9N", "47°61′N 9°E",
                           "https://www.openstreetmap.org/relation/1155956"})
    EXPECT_FALSE(parse_position(text)) << text;
}

TEST(Downloads, NameEveryTileAndPartTheExportAtThe180thMeridian) {
  const GeoBounds ground =
      bounds_round({0, 180}, Length(0.2 * metres_a_degree_east(0)), Length(0.1 * metres_a_degree_north(0)));
  EXPECT_THAT(tiles_under(ground), UnorderedElementsAre("S01E179", "S01W180", "N00E179", "N00W180"));
  EXPECT_THAT(
      osm_downloads(ground),
      ElementsAre(Field(&Download::address, "https://overpass-api.de/api/map?bbox=179.9,-0.05,180,0.05"),
                  Field(&Download::address, "https://overpass-api.de/api/map?bbox=-180,-0.05,-179.9,0.05")));
  EXPECT_EQ(tile_download("S13W073").address,
            "https://s3.amazonaws.com/elevation-tiles-prod/skadi/S13/S13W073.hgt.gz");
}

}  // namespace
}  // namespace kriegsspiel::testing::anywhere_test
