// The ground's tools, worked as a hand would, and judged by the router and the line of sight that a game
// uses.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <random>

#include "maps/ground/gazetteer.hpp"
#include "maps/ground/walls.hpp"
#include "maps/roads/router.hpp"
#include "maps/sight/sight.hpp"
#include "maps/xml/map_file.hpp"
#include "tests/support/workspace.hpp"
#include "umpire/editor/draft/draft_files.hpp"
#include "umpire/editor/draft/prover.hpp"
#include "umpire/editor/ground/crop.hpp"
#include "umpire/editor/ground/flaws.hpp"
#include "umpire/editor/ground/toolbox.hpp"

namespace kriegsspiel::editor::ground {
namespace {
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;

const Optics optics{Height(2.5), Height(2), Height(15), Height(8), Length(75)};

/// 4,000 by 3,000 m, at 4 m a pixel: what lies within 36 m snaps.
class GroundTools : public ::testing::Test {
 protected:
  void open(const std::string& children) {
    papers.map.root =
        parse_node(R"(<map format="1" unit="m" width="4000" height="3000">)" + children + "</map>", "m.xml");
  }
  /// In cells of that side.
  void survey(int cell, const std::function<double(Point)>& height) {
    std::string grid = fmt::format("ncols {}\nnrows {}\nxllcorner 0\nyllcorner 0\ncellsize {}\n", 4000 / cell,
                                   3000 / cell, cell);
    for (int row = 3000 / cell - 1; row >= 0; --row) {
      for (int column = 0; column < 4000 / cell; ++column)
        grid += fmt::format("{:.2f} ", height({(column + 0.5) * cell, (row + 0.5) * cell}));
    }
    papers.map.root.add(Node("elevation", {{"file", attach(papers.map, "h.asc", grid)}}));
  }

  static Touch at(Point point, bool free = false) { return {point, Length(4), false, free}; }
  void tap(const Touch& touch) {
    tools.press(touch);
    tools.release(touch);
  }
  void click(Point point) { tap(at(point)); }
  void drag(const Polyline& way, bool free = false) {
    tools.press(at(way.front(), free));
    for (const Point point : way) tools.drag(at(point, free));
    tools.release(at(way.back(), free));
  }
  void draw(Tool tool, const Polyline& points) {
    tools.take(tool);
    for (const Point point : points) click(point);
    tools.pencil.finish();
  }

  Map map() const {
    Files::Contents contents{{"m.xml", written(papers.map.root)}};
    for (const auto& [name, bytes] : papers.map.files) contents[name] = *bytes;
    Files files = Files::in_memory("m.xml", contents);
    return read_map(files, "m.xml");
  }
  std::shared_ptr<const Terrain> terrain() const {
    return std::make_shared<Terrain>(std::make_shared<Map>(map()));
  }
  /// Negative if there is no way.
  double by_road(Point from, Point to) const {
    const auto route = Router(terrain()).shortest_road(from, to);
    return route ? length_of(*route).value : -1;
  }
  std::vector<Problem> flaws() const { return flaws_of(papers.map.root, map()); }

  Papers papers;
  std::vector<std::string> steps;
  std::string refusal;
  Toolbox tools{{[this]() -> const Papers& { return papers; },
                 [this](const std::string& name, const Papers& changed, const std::string&) {
                   steps.push_back(name);
                   papers = changed;
                 },
                 [this](const std::string& reason) { refusal = reason; }}};
};

TEST_F(GroundTools, ARoadThatEndsNearAnImportedOneGetsAJunction) {
  open(R"(<road joins="points" points="0,1000 4000,1000"/>)");
  draw(Tool::road, {{1500, 2500}, {1500, 1025}});
  EXPECT_NEAR(by_road({1500, 2500}, {3500, 1000}), 1500 + 2000, 0.1);
  EXPECT_THAT(steps, ElementsAre("Draw a road"));
  EXPECT_THAT(flaws(), IsEmpty());
}

TEST_F(GroundTools, ARoadAcrossImportedOnesJoinsBothAndTheirFlyoverStaysOne) {
  open(R"(<road joins="points" points="0,1000 4000,1000"/><road joins="points" points="1000,0 1000,3000"/>)");
  draw(Tool::road, {{600, 1700}, {1700, 600}});
  // Down to 1000,1300, across to 1300,1000 and on.
  EXPECT_NEAR(by_road({1000, 2000}, {2000, 1000}), 700 + 300 * std::sqrt(2) + 700, 0.1);
  EXPECT_NEAR(by_road({1000, 900}, {900, 1000}), 400 + 300 * std::sqrt(2) + 400, 0.1);
}

TEST_F(GroundTools, ARoadSnapsToPlacesBridgesEndsAndTheEdge) {
  open(R"(<place name="Mill" x="503" y="507"/><river points="1500,0 1500,3000"/><bridge x="1500" y="811"/>
          <road points="2500,900 2510,905 2600,2000"/>)");
  draw(Tool::road, {{20, 400}, {520, 490}, {1480, 830}, {2515, 900}});
  EXPECT_EQ(map().roads.back().points, (Polyline{{0, 400}, {503, 507}, {1500, 811}, {2500, 900}}));
}

TEST_F(GroundTools, WithoutSnappingTheLooseEndIsPointedOutAndMended) {
  open(R"(<road joins="points" points="0,1000 4000,1000"/>)");
  tools.take(Tool::road);
  click({1500, 2500});
  tap(at({1500, 1025}, true));
  tools.double_click(at({1500, 1025}, true));
  EXPECT_LT(by_road({1500, 2500}, {3500, 1000}), 0);
  const auto found = flaws();
  ASSERT_THAT(found, SizeIs(1));
  EXPECT_THAT(found[0].text, HasSubstr("stops 25 m short"));
  found[0].remedies[0].apply(papers);
  EXPECT_NEAR(by_road({1500, 2500}, {3500, 1000}), 3500, 0.1);
  EXPECT_THAT(flaws(), IsEmpty());
}

TEST_F(GroundTools, TrueDeadEndsAndOvershootsAreNoFlaws) {
  open(R"(<road points="0,1000 4000,1000"/><road points="500,2000 500,980"/>
          <road joins="points" points="900,1020 900,1100"/><road points="0,2900 3000,3000"/>)");
  EXPECT_THAT(flaws(), IsEmpty());
}

TEST_F(GroundTools, TwoEndsThatMissEachOtherAreOneFlaw) {
  open(R"(<road points="500,1000 2000,1000"/><road points="2030,1000 3000,1000"/>)");
  const auto found = flaws();
  ASSERT_THAT(found, SizeIs(1));
  found[0].remedies[0].apply(papers);
  EXPECT_NEAR(by_road({500, 1000}, {3000, 1000}), 2500, 0.1);
}

TEST_F(GroundTools, APieceThatIsCutOffIsJoinedByTheShortestWay) {
  open(R"(<road points="0,1000 4000,1000"/><road points="2000,1400 2000,2000"/>)");
  const auto found = flaws();
  ASSERT_THAT(found, SizeIs(1));
  EXPECT_THAT(found[0].text, ::testing::AllOf(HasSubstr("600 m of road"), HasSubstr("400 m away")));
  found[0].remedies[0].apply(papers);
  EXPECT_NEAR(by_road({2000, 2000}, {0, 1000}), 3000, 0.1);
}

TEST_F(GroundTools, ABridgeIsMissingExactlyWhenTheRouterFindsNoWay) {
  for (const int off : {0, 9, 11, 300}) {
    open(fmt::format(R"(<road points="0,1000 4000,1000"/><river points="2000,0 2000,3000"/>
                        <stream points="500,0 500,3000"/><bridge x="2000" y="{}"/>)",
                     1000 + off));
    const auto found = flaws();
    EXPECT_EQ(by_road({0, 1000}, {4000, 1000}) < 0, off > 10);
    ASSERT_THAT(found, SizeIs(off > 10 ? 1 : 0));
    if (found.empty()) continue;
    EXPECT_EQ(found[0].at, (Point{2000, 1000}));
    found[0].remedies[0].apply(papers);
    EXPECT_NEAR(by_road({0, 1000}, {4000, 1000}), 4000, 0.1);
  }
}

TEST_F(GroundTools, ABridgeOnDryLandIsMovedToWhereTheRoadCrosses) {
  open(R"(<road points="0,1000 4000,1000"/><river points="2000,0 2000,3000"/><bridge x="2060" y="1040"/>)");
  const auto found = flaws();
  ASSERT_THAT(found, SizeIs(2));
  EXPECT_THAT(found[1].text, HasSubstr("is on no river"));
  found[1].remedies[0].apply(papers);
  EXPECT_EQ(map().crossings[0].at, (Point{2000, 1000}));
  EXPECT_THAT(flaws(), IsEmpty());
}

TEST_F(GroundTools, BackspaceAndEscapeChangeNothingOnTheMap) {
  open("");
  tools.take(Tool::river);
  for (const Point point : {Point{500, 500}, {900, 900}, {2000, 200}}) click(point);
  tools.erase();
  click({1200, 1500});
  EXPECT_THAT(steps, IsEmpty());
  tools.pencil.finish();
  click({3000, 2000});
  click({3000, 2500});
  tools.escape();
  tools.pencil.finish();
  ASSERT_THAT(map().rivers, SizeIs(1));
  EXPECT_EQ(map().rivers[0].points, (Polyline{{500, 500}, {900, 900}, {1200, 1500}}));
  EXPECT_THAT(steps, SizeIs(1));
}

TEST_F(GroundTools, AFreehandWoodKeepsItsShapeInFewPointsAndTakesAClearing) {
  open("");
  tools.take(Tool::area);
  Polyline circle;
  for (int degree = 0; degree < 358; ++degree)
    circle.push_back(moved({2000, 1500}, Bearing(degree), Length(500)));
  drag(circle);
  draw(Tool::hole, {{1900, 1400}, {2100, 1400}, {2100, 1600}, {1900, 1600}});
  EXPECT_LT(map().areas.at(0).outline.size(), 40U);
  EXPECT_NEAR(terrain()->length_in({0, 1500}, {4000, 1500}, {AreaKind::wood}).value, 1000 - 200, 12);

  tools.take(Tool::select);
  drag({{2100, 1600}, {2100, 1700}});
  EXPECT_THAT(map().areas[0].holes.at(0), ::testing::Contains(Point{2100, 1700}));
  draw(Tool::hole, {{100, 100}, {300, 100}, {300, 300}});
  EXPECT_THAT(refusal, ::testing::StartsWith("A clearing or an island must lie wholly inside"));
  EXPECT_THAT(steps, ElementsAre("Draw an area", "Draw a clearing", "Move a point"));
}

TEST_F(GroundTools, ALineIsReshapedSplitAndContinued) {
  open(R"(<road name="Post Road" surface="unknown" points="500,500 1500,500"/>)");
  click({700, 510});
  drag({{1000, 500}, {1000, 900}});
  tools.double_click(at({1250, 700}));
  click({1500, 500});
  tools.erase();
  click({500, 500});
  tools.resume();
  click({200, 500});
  tools.pencil.finish();
  tools.take(Tool::select);
  click({1000, 900});
  tools.grip.split_at_point();
  const auto& roads = papers.map.root.children();
  ASSERT_THAT(roads, SizeIs(2));
  EXPECT_EQ(roads[0].points(), (Polyline{{200, 500}, {500, 500}, {1000, 900}}));
  EXPECT_EQ(roads[1].points(), (Polyline{{1000, 900}, {1250, 700}}));
  EXPECT_EQ(roads[1].get("surface"), "unknown");
  EXPECT_THAT(steps,
              ElementsAre("Add a point", "Add a point", "Delete a point", "Continue a line", "Split a line"));
}

TEST_F(GroundTools, AJunctionStaysWholeWhenItIsDragged) {
  open(
      R"(<road joins="points" points="0,1000 2000,1000 4000,1000"/><road joins="points" points="2000,1000 2000,2500"/>)");
  click({500, 1000});
  drag({{2000, 1000}, {2000, 1300}});
  EXPECT_NEAR(by_road({0, 1000}, {2000, 2500}), std::hypot(2000, 300) + 1200, 0.1);
  // The side road's own end slides along the other.
  click({2000, 2200});
  drag({{2000, 1300}, {3000, 1150}});
  EXPECT_NEAR(by_road({4000, 1000}, {2000, 2500}), std::hypot(1000, 150) + std::hypot(1000, 1350), 0.1);
  EXPECT_NEAR(by_road({4000, 1000}, {0, 1000}), 2 * std::hypot(2000, 300), 0.1);
}

TEST_F(GroundTools, ABoxSelectsWhatItHoldsToMoveOrDelete) {
  open(R"(<place name="A" x="500" y="500"/><area kind="wood" points="600,600 900,600 900,900"/>
          <road points="700,300 3000,300"/>)");
  drag({{200, 200}, {1200, 1200}});
  drag({{850, 700}, {950, 900}});
  EXPECT_EQ(map().places[0].at, (Point{600, 700}));
  EXPECT_EQ(map().areas[0].outline[0], (Point{700, 800}));
  tools.erase();
  ASSERT_THAT(papers.map.root.children(), SizeIs(1));
  EXPECT_EQ(map().roads[0].points[0], (Point{700, 300}));
  EXPECT_THAT(steps, ElementsAre("Move", "Delete"));
}

TEST_F(GroundTools, WhatWouldMakeAnUnreadableMapIsRefused) {
  open(R"(<road points="500,500 900,500"/>)");
  survey(500, [](Point) { return 100; });
  tools.take(Tool::contour);
  EXPECT_THAT(refusal, HasSubstr("takes no contours"));
  click({600, 500});
  drag({{900, 500}, {500, 500}});
  EXPECT_THAT(refusal, HasSubstr("two different points"));
  draw(Tool::area, {{100, 100}, {300, 300}});
  EXPECT_THAT(refusal, HasSubstr("three points"));
  papers.map.root.set("unit", "hex");
  tools.take(Tool::road);
  EXPECT_THAT(refusal, HasSubstr("hexes"));
  EXPECT_THAT(steps, IsEmpty());
}

TEST_F(GroundTools, DrawnContoursAndHillsGiveTheirHeights) {
  open("");
  for (const auto& [x, height] : {std::pair(1000.0, 100), std::pair(2000.0, 120), std::pair(3000.0, 140)}) {
    tools.take(Tool::contour);
    tools.pencil.nib.height = Height(height);
    draw(Tool::contour, {{x, 0}, {x, 3000}});
  }
  tools.take(Tool::hill);
  tools.pencil.nib.height = Height(30);
  draw(Tool::hill, {{1700, 1200}, {2300, 1200}, {2300, 1800}, {1700, 1800}, {1700, 1200}});
  const Map drawn = map();
  EXPECT_NEAR(height_at(drawn.heights, {1000, 300}).value, 100, 0.5);
  EXPECT_NEAR(height_at(drawn.heights, {3000, 300}).value, 140, 0.5);
  EXPECT_NEAR(height_at(drawn.heights, {2000, 1500}).value, 150, 1);
}

TEST_F(GroundTools, EvenALowThinRidgeHidesAllBehindItOnAnyGrid) {
  std::mt19937 dice(8);
  const auto up_to = [&](int most) { return static_cast<double>(dice() % most); };
  for (const int cell : {0, 500, 50, 20}) {
    open("");
    if (cell > 0) survey(cell, [](Point point) { return 300 + point.x / 50; });
    const auto open_ground = terrain();
    tools.take(Tool::ridge);
    // An eye is 2.5 m up, so no line between two men on even ground runs higher.
    tools.pencil.nib.height = Height(2.6);
    tools.pencil.nib.width = Length(10);
    draw(Tool::ridge, {{1700, 0}, {2233, 1417}, {1871, 3000}});
    const auto ridged = terrain();
    for (int trial = 0; trial < 200; ++trial) {
      const Point west{300 + up_to(1200), up_to(3000)};
      const Point east{2500 + up_to(1200), up_to(3000)};
      ASSERT_TRUE(in_line_of_sight(*open_ground, optics, west, east));
      ASSERT_FALSE(in_line_of_sight(*ridged, optics, west, east)) << cell;
      ASSERT_TRUE(in_line_of_sight(*ridged, optics, west, {west.x, east.y})) << cell;
    }
  }
}

TEST_F(GroundTools, ARidgeHasItsHeightAndWidthAndTwoDoNotAddUp) {
  open(R"(<ridge name="Long Ridge" height="20" width="600" points="2000,0 2000,3000"/>
          <ridge height="20" width="600" points="2000,2500 4000,2500"/>)");
  const Map drawn = map();
  EXPECT_NEAR(height_at(drawn.heights, {2000, 1000}).value, 20, 0.01);
  EXPECT_NEAR(height_at(drawn.heights, {2150, 1000}).value, 10, 0.6);
  EXPECT_NEAR(height_at(drawn.heights, {2320, 1000}).value, 0, 0.01);
  EXPECT_NEAR(height_at(drawn.heights, {2000, 2500}).value, 20, 0.01);
  EXPECT_EQ(drawn.captions.at(0).text, "Long Ridge");
}

TEST_F(GroundTools, ACropKeepsEverythingOnItsGround) {
  open(R"(<georeference lat="47.1" lon="9.5" x="2000" y="1500"/>
          <place id="mill" x="1500" y="1500"/><place id="far" x="100" y="100"/>
          <road points="0,1200 2000,1200 2000,2800 2400,2800 2400,1200"/>
          <area kind="wood" points="0,0 4000,0 4000,1100 0,1100"><hole points="900,900 1200,900 1200,1050 900,1050"/></area>
          <hill height="40" points="2800,1300 3800,1300 3800,1900 2800,1900"/>
          <ridge height="20" width="400" points="900,0 900,3000"/>)");
  survey(50, [](Point point) { return 400 + 30 * std::sin(point.x / 300) + point.y / 40; });
  papers.scenario = parse_node(
      R"(<scenario><unit id="b1" x="1500" y="1600"/><unit id="r1" x="3900" y="1500" dummies-at="1100,1100"/>
    <zone points="1000,1000 1500,1000 1500,1500"/><do>march b1 to 2000, 1800 via C4 via mill then say "at 1,200"</do></scenario>)",
      "s.xml");
  const Map before = map();
  // It grows to the cells: 1000,1000 to 3000,2000.
  EXPECT_EQ(crop(papers, before, {{1020, 1010}, {2990, 1960}}), 1);
  const Map after = map();
  EXPECT_EQ(after.width, Length(2000));
  EXPECT_EQ(after.height, Length(1000));
  for (double x = 25; x < 2000; x += 130) {
    for (double y = 25; y < 975; y += 110)
      EXPECT_NEAR(height_at(after.heights, {x, y}).value,
                  height_at(before.heights, {x + 1000, y + 1000}).value, 0.06);
  }
  EXPECT_LT(distance(std::get<Point>(locate(after, "geo:47.1,9.5")), {1000, 500}).value, 0.01);
  ASSERT_THAT(after.places, SizeIs(1));
  EXPECT_EQ(after.places[0].at, (Point{500, 500}));
  ASSERT_THAT(after.roads, SizeIs(2));
  EXPECT_EQ(after.roads[0].points, (Polyline{{0, 200}, {1000, 200}, {1000, 1000}}));
  EXPECT_EQ(after.roads[1].points, (Polyline{{1400, 1000}, {1400, 200}}));
  EXPECT_NEAR(terrain()->length_in({0, 20}, {2000, 20}, {AreaKind::wood}).value, 2000 - 200, 0.01);

  const auto& scenario = papers.scenario.children();
  EXPECT_EQ(scenario[0].position(), (Point{500, 600}));
  EXPECT_TRUE(after.contains(*scenario[1].position()));
  EXPECT_EQ(scenario[1].get("dummies-at"), "100,100");
  EXPECT_EQ(scenario[2].get("points"), "0,0 500,0 500,500");
  // The old squares were 500 m, so C4 was at 1250,1750.
  EXPECT_EQ(scenario[3].text(), R"(march b1 to 1000,800 via 250,750 via mill then say "at 1,200")");
}

TEST_F(GroundTools, AScanKeepsItsPlaceThroughResizingAndCropping) {
  open(R"(<image file="a.png"/><image file="b.png"><control column="0" row="0" x="100" y="2900"/>
          <control column="90" row="0" x="3900" y="2900"/></image>)");
  resize(papers, bare_map(papers.map.root), {6000, 3000});
  crop(papers, bare_map(papers.map.root), {{500, 200}, {5000, 2000}});
  const auto& images = papers.map.root.children();
  EXPECT_EQ(images[0].number("west"), -500);
  EXPECT_EQ(images[0].number("east"), 3500);
  EXPECT_EQ(images[0].number("north"), 2800);
  EXPECT_EQ(images[1].get("west"), std::nullopt);
  EXPECT_EQ(images[1].children()[1].position(), (Point{3400, 2700}));
}

TEST_F(GroundTools, AnImportsDeadEndsDoNotFloodTheList) {
  const auto osm = testing::real_data("north-bayreuth/north-bayreuth.osm.pbf");
  if (!osm) GTEST_SKIP() << testing::no_real_data;
  const testing::Scratch scratch;
  const auto run = testing::run_program({testing::program("kriegsspiel-import").string(), osm->string(),
                                         "--out", (scratch / "m.xml").string()});
  ASSERT_EQ(run.status, 0) << run.err;
  papers.map = read_map_papers(scratch / "m.xml");
  ASSERT_GT(map().roads.size(), 1000U);
  EXPECT_LE(flaws().size(), 5U);
}

TEST(DrawnWall, IsToldFromANarrowMountain) {
  const Map map{.width = Length(6000), .height = Length(4000)};
  // Each end runs on by half the thickness.
  EXPECT_EQ(line_of_wall(map, wall_along({{100, 100}, {500, 100}, {500, 900}}, Length(50))),
            (Polyline{{75, 100}, {500, 100}, {500, 925}}));
  const Area range{.kind = AreaKind::mountain, .outline = {{100, 100}, {900, 100}, {900, 160}, {100, 140}}};
  EXPECT_EQ(line_of_wall(map, range), Polyline{});
}

TEST(StaleReportMap, HasNoLooseEndOrMissingBridge) {
  const Proof proof =
      prove(read_papers(kriegsspiel::testing::source_folder() / "maps/library/stale-report/map.xml"));
  for (const Problem& flaw : flaws_of(proof.papers.map.root, *proof.map)) ADD_FAILURE() << flaw.text;
}

}  // namespace
}  // namespace kriegsspiel::editor::ground
