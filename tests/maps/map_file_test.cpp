#include "maps/xml/map_file.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "maps/ground/gazetteer.hpp"
#include "maps/ground/height_file.hpp"
#include "maps/scans/image_file.hpp"
#include "tests/maps/fixtures.hpp"
#include "tests/support/workspace.hpp"

namespace kriegsspiel::testing::map_file_test {
namespace {

using namespace std::string_literals;

const std::string everything = R"(
  <georeference lat="50" lon="11.5" x="2000" y="1500"/>
  <elevation file="h.asc"/>
  <spot-height x="5" y="6" height="321"/>
  <place id="mill" name="Old Mill &amp; Inn" x="1200.25" y="800" kind="FARM"/>
  <place name="Au am See" x="1" y="2"/>
  <road name="Post Road" class="highway" points="0,800 1200, 800" joins="points"/>
  <road points="0,0 0,0 9,9"/>
  <area kind="wood" points="0,0 90,0 90,90 0,0"><hole points="50,10 80,10 80,40"/></area>
  <stream name="Bach" points="1,1 2,2"/>
  <ford x="1" y="1"/>
  <image file="scan.png" mode="only" west="-10"/>)";

const std::string header = "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n";

Map with_grid(const std::string& bytes, const std::string& attributes = "") {
  return map_of("<elevation file='h.asc' " + attributes + "/>", {{"h.asc", bytes}});
}

void expect_everything(const Map& map) {
  EXPECT_EQ(map.georeference.value().origin.longitude, 11.5);
  EXPECT_EQ(map.heights.cells, (std::vector<float>{310, 320.5, 330, 340}));
  EXPECT_EQ(map.spot_heights.at(0).height, Height(321));
  EXPECT_EQ(map.places.at(0).name, "Old Mill & Inn");
  EXPECT_EQ(map.places.at(0).at, (Point{1200.25, 800}));
  EXPECT_EQ(map.places.at(0).kind, PlaceKind::farm);
  EXPECT_EQ(map.places.at(1).id, PlaceId("Au-am-See"));
  EXPECT_EQ(map.roads.at(0).grade, RoadClass::highway);
  EXPECT_TRUE(map.roads.at(0).joins_only_at_points);
  EXPECT_EQ(map.roads.at(1).grade, RoadClass::road);
  EXPECT_EQ(map.roads.at(1).points, (Polyline{{0, 0}, {9, 9}}));
  EXPECT_EQ(map.areas.at(0).outline.size(), 3U);
  EXPECT_EQ(map.areas.at(0).holes.at(0).size(), 3U);
  EXPECT_EQ(map.rivers.at(0).kind, RiverKind::stream);
  EXPECT_EQ(map.crossings.at(0).id, CrossingId("ford-1"));
  EXPECT_EQ(map.crossings.at(0).kind, CrossingKind::ford);
  EXPECT_EQ(map.images.at(0).file->bytes(), "\x89PNG picture");
  EXPECT_EQ(map.images.at(0).bottom_left, (Point{-10, 0}));
  EXPECT_EQ(map.images.at(0).top_right, (Point{4000, 3000}));
  EXPECT_TRUE(map.images.at(0).replaces_drawing);
}

TEST(MapFile, ReadsEveryElementAndWritesItBack) {
  const Map map =
      map_of(everything, {{"h.asc", header + "310 320.5\n330 340"}, {"scan.png", "\x89PNG picture"}});
  expect_everything(map);
  const Scratch scratch;
  write_map(map, scratch / "out.xml");
  EXPECT_TRUE(std::filesystem::exists(scratch / "out.pgm"));
  expect_everything(read_map(scratch / "out.xml"));
}

TEST(MapFile, WritesNothingThatRoundingWouldMakeUnreadable) {
  Map map = map_of("");
  map.roads.push_back({.points = {{1, 1}, {1.001, 1}}});
  map.places.push_back({PlaceId("a"), "two\nlines", {1, 1}});
  const Scratch scratch;
  write_map(map, scratch / "out.xml");
  const Map back = read_map(scratch / "out.xml");
  EXPECT_TRUE(back.roads.empty());
  EXPECT_EQ(back.places.at(0).name, "two lines");
}

TEST(MapFile, RefusesNonsenseWithItsLineAndValue) {
  const std::pair<std::string, std::string> cases[] = {
      {"<raod points='0,0 1,1'/>", "did you mean \"road\"?"},
      {"<road pionts='0,0 1,1'/>", "did you mean \"points\"?"},
      {"<road points='0,0'/>", "at least 2"},
      {"<road points='1,1 1,1'/>", "at least 2"},
      {"<road points='0,0 1;1'/>", "\"1;1\""},
      {"<road points='0,0 1e300,1'/>", "far off the map"},
      {"<area kind='woods' points='0,0 1,1 2,0'/>", "did you mean \"wood\"?"},
      {"<area kind='wood' points='0,0 1,1 0,0'/>", "at least 3"},
      {"<place id='a' x='12km' y='1'/>", "\"12km\""},
      {"<place x='1' y='1'/>", "neither an id nor a name"},
      {"<place id='a' x='1' y='1'/><bridge id='a' x='1' y='1'/>", "already used on line 2"},
      {"<place id='a' x='1' y='1'>Aubach</place>", "\"Aubach\""},
      {"<elevation file='lost.asc'/>", "\"lost.asc\""},
      {"<elevation file='h.asc'/><elevation file='h.asc'/>", "keep one"},
      {"<elevation file='h.asc' step='2'/>", "only for a PGM"},
      {"<elevation file='h.asc'/><contour height='1' points='0,0 1,1'/>", "one or the other"},
      {"<image file='h.asc' west='5000'/>", "covers no ground"},
      {"<georeference lat='91' lon='0' x='0' y='0'/>", "-90 to 90"}};
  for (const auto& entry : cases) {
    const std::string message = refusal([&] { map_of(entry.first, {{"h.asc", header + "1 2 3 4"}}); });
    EXPECT_TRUE(message.starts_with("m.xml:2: ")) << message;
    EXPECT_NE(message.find(entry.second), std::string::npos) << message;
  }
}

TEST(MapFile, RefusesABadRoot) {
  const std::pair<std::string, std::string> cases[] = {
      {"<map format='2' unit='m' width='1' height='1'/>", "newer"},
      {"<map format='1' unit='hex' width='1' height='1'/>", "from 2 to 200"},
      {"<map format='1' unit='m' width='0' height='1'/>", "more than 0"},
      {"<map format='1' unit='m' width='1' height='1' scale='8000'/>", "only for a table"},
      {"<scenario format='1'/>", "<scenario>"}};
  for (const auto& [text, cause] : cases) {
    Files files = Files::in_memory("m", {{"m", text}});
    EXPECT_NE(refusal([&] { read_map(files, "m"); }).find(cause), std::string::npos) << text;
  }
}

TEST(Heights, AreBilinearBetweenCentresWithTheFirstRowNorth) {
  const HeightGrid heights = with_grid(header + "10 20\n30 80\n").heights;
  EXPECT_EQ(height_at(heights, {1000, 2250}), Height(10));
  EXPECT_EQ(height_at(heights, {2000, 1500}), Height(35));
  EXPECT_EQ(height_at(heights, {1500, 750}), Height(42.5));
  EXPECT_EQ(height_at(heights, {4000, -50}), Height(80));
  EXPECT_EQ(height_at({}, {1, 1}), Height(0));
}

TEST(Heights, ReadAlikeInEveryForm) {
  const std::vector<float> expected{1, 2.5, 3, 4};
  EXPECT_EQ(with_grid("\xef\xbb\xbfNROWS\t2\r\nNCOLS 2\r\nXLLCENTER 5\r\nYLLCENTER 5\r\nDX 1\r\nDY 2\r\n\r\n "
                      "1 2,5 3\r\n4\r\n\r\n")
                .heights.cells,
            expected);
  EXPECT_EQ(with_grid("P5 # c\n2 2\n65535\n\1\0\1\3\1\4\1\6"s, "base='-127' step='0.5'").heights.cells,
            expected);
}

TEST(Heights, GapsAreFilledFromTheirNeighbours) {
  EXPECT_EQ(with_grid("ncols 5\nnrows 1\nNODATA_value -1\n10 -1 -1 nan 20").heights.cells,
            (std::vector<float>{10, 10, 15, 20, 20}));
}

TEST(Heights, ABadGridIsRefusedWhereItGoesWrong) {
  const std::pair<std::string, std::string> cases[] = {
      {header + "1\n3 4\n", "h.asc:6: the grid has 3 heights"},
      {header + "1 2\n3 4\n5 6\n", "h.asc:8: the grid has 6 heights"},
      {header + "1 2\n3 x\n", "h.asc:7: \"x\""},
      {header + "1 2\n3 -32768\n", "h.asc:7: \"-32768\""},
      {header + "-9999 -9999 -9999 -9999", "h.asc: every cell"},
      {"ncols 99999\nnrows 99999\n", "h.asc:2: a grid cannot be"},
      {"ncols 2\n1 2\n", "h.asc:2: the header is incomplete"},
      {"", "h.asc: the header is incomplete"},
      {"P5 2 2 65535\nabc", "h.asc: the PGM holds 3 bytes"},
      {"P5 2", "h.asc: the PGM's header"}};
  for (const auto& entry : cases) {
    const std::string message = refusal([&] { with_grid(entry.first); });
    EXPECT_TRUE(message.starts_with(entry.second)) << message;
  }
}

TEST(Heights, AMaskIsWrittenInMapCoordinates) {
  EXPECT_EQ(to_esri_ascii(Mask{2, 1, Length(50), Length(25), {1, 0}}),
            "ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 25\nNODATA_value -9999\n1 0\n");
  EXPECT_NE(to_esri_ascii(Mask{2, 1, Length(50), Length(30), {1, 0}}).find("dx 25\ndy 30\n"),
            std::string::npos);
}

std::string circle(double height, double radius) {
  std::string text = "<contour closed='true' height='" + std::to_string(height) + "' points='";
  for (int angle = 0; angle < 360; angle += 10) {
    const Point at = moved({2000, 1500}, Bearing(angle), Length(radius));
    text += std::to_string(at.x) + "," + std::to_string(at.y) + " ";
  }
  return text + "'/>";
}

TEST(Relief, HonoursContoursAndRoundsTheTopWithoutTerraces) {
  const HeightGrid heights = map_of(circle(300, 900) + circle(310, 600) + circle(320, 300)).heights;
  for (const double angle : {0, 45, 200}) {
    const auto at = [&](double radius) {
      return height_at(heights, moved({2000, 1500}, Bearing(angle), Length(radius))).value;
    };
    for (double radius = 300; radius <= 900; radius += 50) EXPECT_NEAR(at(radius), 330 - radius / 30, 0.7);
    EXPECT_GT(at(0), 322);
    EXPECT_LT(at(0) - at(50), 0.5);
  }
  EXPECT_GT(std::ranges::min(heights.cells), 290);
  EXPECT_LT(std::ranges::max(heights.cells), 330);
}

TEST(Relief, PassesThroughSpotHeightsAndStaysNearThem) {
  const Map map = map_of(
      "<spot-height x='2800' y='2000' height='360'/><spot-height x='500' y='500' height='300'/>"
      "<spot-height x='1000' y='2500' height='315'/><spot-height x='3000' y='300' height='305'/>");
  for (const SpotHeight& spot : map.spot_heights)
    EXPECT_NEAR(height_at(map.heights, spot.at).value, spot.height.value, 0.2);
  EXPECT_LT(std::ranges::max(map.heights.cells), 360 + (360 - 300) / 4);
  EXPECT_EQ(height_at(map_of("<spot-height x='1' y='1' height='77'/>").heights, {3000, 2000}), Height(77));
  EXPECT_TRUE(map_of("<river points='0,0 900,900'/>").heights.empty());
}

TEST(Relief, ARiverFallsOneWayAlongAValleyFloor) {
  const std::string contours =
      "<contour height='320' points='0,2200 3500,1500 0,800'/><contour height='310' points='0,1800 1500,1500 "
      "0,1200'/>";
  for (const char* course : {"0,1500 4000,1500", "4000,1500 0,1500"}) {
    const HeightGrid heights = map_of(contours + "<river points='" + course + "'/>").heights;
    const auto at = [&](double x, double y) { return height_at(heights, {x, y}).value; };
    for (double x = 100; x < 3400; x += 100) {
      EXPECT_LT(at(x - 100, 1500), at(x, 1500) + 0.05) << x;
      EXPECT_LT(at(x, 1500), std::min(at(x, 1400), at(x, 1600))) << x;
    }
    EXPECT_NEAR(at(2500, 1500), 315, 0.3);
  }
}

TEST(Georeference, GivesTrueGroundMetres) {
  // At 50° north a degree of latitude is 111,229 m and one of longitude 71,696 m.
  const Georeference reference{{50, 11}, {100, 200}, 0.75};
  EXPECT_NEAR(to_point({50.01, 11}, reference).y, 200 + 1112.29 / 0.75, 0.05);
  EXPECT_NEAR(to_point({50, 11.01}, reference).x, 100 + 716.96 / 0.75, 0.05);
  for (const GeoPoint origin : {GeoPoint{50, 11}, {-33, 179.99}, {0, -70}}) {
    const Georeference there{origin, {}, 1};
    EXPECT_NEAR(distance(to_point(to_geo({30000, -20000}, there), there), {30000, -20000}).value, 0, 1e-5);
  }
}

class Gazetteer : public ::testing::Test {
 protected:
  Point point(std::string_view word) const { return std::get<Point>(locate(map, word)); }
  std::string reason(std::string_view word) const { return std::get<NoSuchPoint>(locate(map, word)).reason; }

  const Map map = map_of(R"(<georeference lat="50" lon="11" x="10" y="20"/>
    <place id="mill" name="Old Mill" x="1200" y="800"/><place id="other" name="mill" x="100" y="100"/>
    <place name="Aubach" kind="village" x="300" y="2800"/><place name="Aubach" x="900" y="2800"/>
    <bridge id="b2" x="7" y="8"/>)");
};

TEST_F(Gazetteer, LocatesEveryFormOfPoint) {
  EXPECT_EQ(point("4000, 0"), (Point{4000, 0}));
  EXPECT_EQ(point("mill"), (Point{1200, 800}));
  EXPECT_EQ(point("OLD MILL"), (Point{1200, 800}));
  EXPECT_EQ(point("b2"), (Point{7, 8}));
  EXPECT_EQ(point("c4"), (Point{1250, 1750}));
  EXPECT_EQ(point("GEO:50,11"), (Point{10, 20}));
}

TEST_F(Gazetteer, SaysWhyAWordIsNoPoint) {
  EXPECT_EQ(reason("Aubach"), "\"Aubach\" is ambiguous; use Aubach-1 (square A6) or Aubach-2 (square B6)");
  EXPECT_NE(reason("Old Mil").find("did you mean \"Old Mill\"?"), std::string::npos);
  for (const char* word : {"4001,0", "J1", "A7", "A0", "geo:51,11", "geo:-50.377,-169"}) {
    EXPECT_NE(reason(word).find("off the map"), std::string::npos) << word;
  }
  for (const char* word : {"", "7", "a", "geo:x", "A99999999999"}) EXPECT_FALSE(reason(word).empty()) << word;
}

TEST_F(Gazetteer, DescribesASpotByTheNearestName) {
  EXPECT_EQ(whereabouts(map, {350, 2700}), "at Aubach");
  EXPECT_EQ(whereabouts(map, {1250, 1300}), "north of the Old Mill");
  EXPECT_EQ(whereabouts(map, {4000, 3000}), "in square H6");
  EXPECT_EQ(compass_word(Bearing(350)), "north");
  EXPECT_EQ(compass_word(Bearing(135)), "south-east");
  EXPECT_EQ(column_letters(25) + column_letters(26), "ZAA");
}

}  // namespace
}  // namespace kriegsspiel::testing::map_file_test
