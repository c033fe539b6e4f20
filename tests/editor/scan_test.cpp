#include <gmock/gmock.h>

#include "maps/text/files.hpp"
#include "tests/support/workspace.hpp"
#include "umpire/editor/draft/prover.hpp"
#include "umpire/editor/ground/crop.hpp"
#include "umpire/editor/scan/scan_edits.hpp"
#include "umpire/editor/scan/typed.hpp"

namespace kriegsspiel::testing::scan_test {
namespace {

using namespace editor;
using namespace editor::scan;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// Each is 50 by 38 pixels.
std::filesystem::path sample(const char* name) { return source_folder() / "tests/maps/images" / name; }

Papers on_real_ground() {
  MapPapers map = blank_map("Real", "m", 4000, 1900);
  map.root.add(Node("georeference", {{"lat", "50"}, {"lon", "11"}, {"x", "0"}, {"y", "0"}}));
  add_scan(map, bring_scan(sample("plain.png")));
  return new_papers("Real", map);
}

TEST(TypedDistance, IsReadAsPeopleWriteIt) {
  const std::vector<std::pair<std::string, double>> cases{
      {"800", 800},           {" 1,000 ", 1000},      {"2,5 km", 2500},      {"0,750km", 750},
      {"1 000 Paces", 750},   {"1,760 yd", 1609.344}, {"1/2 mile", 804.672}, {"1½ miles", 2414.016},
      {"5280 ft.", 1609.344}, {"1,200.5", 1200.5},    {".5 km", 500}};
  for (const auto& [text, metres] : cases)
    EXPECT_NEAR(typed_distance(text, 0).value_or(TypedDistance{}).metres(), metres, 1e-9) << text;
  EXPECT_EQ(typed_distance("3", 1)->metres(), 3000);
  for (const char* text : {"", "km", "0", "-5", "3 leagues", "1/0", "1,2,3", "12 34", "nan"})
    EXPECT_FALSE(typed_distance(text, 0)) << text;
}

TEST(TypedPosition, IsReadAsWebsitesAndMarginsGiveIt) {
  for (const char* text : {"39.825, -77.25", "geo:39.825,-77.25", "39.825 −77.25", "39,825 -77,25",
                           "39,825; -77,25", "39°49'30\"N 77°15'W", "39° 49′ 30″ N, 77° 15′ 0″ W",
                           "N39 49.5 W77 15", "77.25W 39.825N", "(39.825, -77.25)", "39 49 30, -77 15 0"}) {
    const GeoPoint geo = typed_position(text).value_or(GeoPoint{});
    EXPECT_NEAR(geo.latitude, 39.825, 1e-9) << text;
    EXPECT_NEAR(geo.longitude, -77.25, 1e-9) << text;
  }
  EXPECT_EQ(typed_position("0°30'S 0°15'E")->latitude, -0.5);
  for (const char* text : {"", "39.8", "91, 0", "39N 77N", "-39S 77W", "39 61 77 10", "Gettysburg", "1 2 3"})
    EXPECT_FALSE(typed_position(text)) << text;
}

TEST(BroughtScan, IsKeptAsItIsUnlessItIsLarge) {
  const Scratch scratch;
  const BroughtScan small = bring_scan(scratch.write("Blatt 7.dat", contents(sample("lzw.tif"))));
  EXPECT_EQ(small.name, "Blatt 7.tif");
  EXPECT_EQ(small.file->bytes(), contents(sample("lzw.tif")));

  const auto padded = scratch.write("large.tif", contents(sample("sideways.tif")) + std::string(5000, '\0'));
  const BroughtScan large = bring_scan(padded, {}, 1000);
  EXPECT_EQ(large.name, "large.jpg");
  EXPECT_EQ(large.file->size(), (ScanPoint{50, 38}));
  for (const std::size_t limit : {10, 10000}) {
    EXPECT_THAT(
        [&] { bring_scan(scratch.write("cut.png", contents(sample("plain.png")).substr(0, 90)), {}, limit); },
        ::testing::ThrowsMessage<InputError>(HasSubstr("cut.png: is a damaged")));
  }
}

TEST(ScannedGround, IsPlayableUntraced) {
  const Proof proof = prove(new_papers("Scan", scanned_ground(bring_scan(sample("plain.jpg")), 60, true)));
  EXPECT_THAT(proof.problems, IsEmpty());
  EXPECT_THAT(scan_problems(proof), IsEmpty());
  EXPECT_EQ(proof.map->scale.unit, LengthUnit::pace);
  EXPECT_EQ(proof.map->images.at(0).top_right, (Point{50 * 80, 38 * 80}));
  EXPECT_TRUE(objection_to_scale({50, 38}, 0.5));
}

TEST(ScannedGround, KeepsEverythingOnItsSpotWhenScaledAgain) {
  Papers papers = new_papers("Scan", scanned_ground(bring_scan(sample("plain.jpg")), 40));
  const Node traced =
      parse_node(R"(<map><area kind="wood" points="0,0 900,0 0,900"><hole points="10,10 90,10 10,90"/></area>
    <hill height="30" points="100,100 500,100 300,400"/><ridge height="20" width="200" points="0,700 800,700"/>
    <spot-height x="10" y="20" height="300"/></map>)",
                 "m");
  for (const Node& feature : traced.children()) papers.map.root.add(feature);
  papers.scenario.add(parse_node(R"(<event id="e" when="blue reaches 300,400 within 100">
    <do>march red-hq to 100,200 via 50,60</do><do>tell blue from "A 1,000 strong column" that 2,000 men come</do></event>)",
                                 "s"));
  rescale(papers, scans_of(papers.map).at(0), 1.5);

  const std::string map = written(papers.map.root);
  for (const char* part : {R"(width="3000" height="2280")", R"(<hole points="15,15 135,15 15,135")",
                           R"(height="30" points="150,150 750,150 450,600")", R"(height="20" width="300")",
                           R"(x="15" y="30" height="300")"})
    EXPECT_THAT(map, HasSubstr(part));
  for (const char* part : {R"(x="450" y="1140")", "reaches 450,600 within 100", "to 150,300 via 75,90",
                           "A 1,000 strong", "that 2,000 men"})
    EXPECT_THAT(written(papers.scenario), HasSubstr(part));
}

TEST(ScannedGround, StillFollowsTheScanWhenItsMarginsAreCroppedOff) {
  Papers papers = new_papers("Scan", scanned_ground(bring_scan(sample("plain.jpg")), 40));
  editor::ground::crop(papers, *prove(papers).map, {{100, 200}, {1900, 1400}});
  rescale(papers, scans_of(papers.map).at(0), 2);
  const Proof proof = prove(papers);
  EXPECT_EQ(proof.map->width, Length(3600));
  // Blue's commander began at 300,760 of 2,000 by 1,520.
  const ScanPoint spot = to_scan(proof.troops.units.at(0).at, placement_of(proof.map->images.at(0)));
  EXPECT_NEAR(spot.column, 7.5, 0.01);
  EXPECT_NEAR(spot.row, 19, 0.01);
}

TEST(ScanOverRealGround, IsScaledByItselfAndPlacedByItsPoints) {
  Papers papers = on_real_ground();
  const NodeId id = scans_of(papers.map).at(0);
  const auto corner = [&] { return image_of(prove(papers), id)->top_left; };
  EXPECT_EQ(corner(), (Point{750, 1900}));
  EXPECT_THAT(scan_problems(prove(papers)).at(0).text, HasSubstr("has not been matched"));
  const Node scenario = papers.scenario;
  rescale(papers, id, 0.5);
  EXPECT_EQ(corner(), (Point{1375, 1425}));
  EXPECT_TRUE(papers.scenario.is_same(scenario));

  std::vector<ControlPoint> points{{{10, 0}, {500, 1800}}, {{40, 0}, {1700, 1800}}, {{10, 30}, {500, 600}}};
  set_control_points(papers.map, id, points, {50, 38});
  EXPECT_LT(distance(corner(), {100, 1800}).value, 1e-6);
  EXPECT_EQ(control_points(parse_node(written(papers.map.root), "m").children().back()), points);
  EXPECT_THAT(scan_problems(prove(papers)), IsEmpty());

  points.push_back({{40, 30}, {2100, 600}});
  set_control_points(papers.map, id, points, {50, 38});
  EXPECT_THAT(scan_problems(prove(papers)).at(0).text, HasSubstr("disagree by 100 m"));
  points.pop_back();
  std::swap(points[1].on_ground, points[2].on_ground);
  EXPECT_THAT(objection_to(points).value_or(""), HasSubstr("mirror"));
  set_control_points(papers.map, id, {}, {50, 38});
  EXPECT_EQ(corner(), (Point{750, 1900}));
}

TEST(ScanOverRealGround, ThatIsDamagedStopsPlayUntilItIsRemoved) {
  Papers papers = on_real_ground();
  papers.map.files.at("plain.png") =
      std::make_shared<const std::string>(contents(sample("plain.png")).substr(0, 90));
  const Problem problem = scan_problems(prove(papers)).at(0);
  EXPECT_TRUE(problem.stops_play);
  EXPECT_THAT(problem.text, HasSubstr("plain.png: is a damaged"));
  problem.remedies.at(0).apply(papers);
  EXPECT_THAT(prove(papers).map->images, IsEmpty());
}

}  // namespace
}  // namespace kriegsspiel::testing::scan_test
