#include <algorithm>

#include "maps/ground/chart.hpp"
#include "tests/sandbox/sandbox.hpp"
#include "umpire/game/survey.hpp"

namespace kriegsspiel::testing::exploration_test {
namespace {

/// 8,000 by 2,000 paces in cells of 50. Blue's foot stands at 1000,1000 and sees 1,000 paces.
Layout country(const std::string& ground, const std::string& children = "", const std::string& red = "") {
  return {.rules = R"(<rule id="exploration" explorers="blue" cells="6400">)" + children + "</rule>",
          .ground = ground,
          .blue = unit("b", "infantry", 1000, 1000),
          .red = red,
          .more = R"(<figures><sight noticed="1000pace" arm="800pace"/></figures>)",
          .blue_commander = {900, 1000},
          .red_commander = {8000, 2000},
          .map_attributes = R"(unit="pace" width="8000" height="2000")"};
}

bool knows(const Sandbox& game, double x, double y) {
  return holds_at(game.picture().chart->explored, {x, y});
}

TEST(Exploration, TheChartEndsAtTheRangeOfSightAndTheHomeSideHasTheWholeMap) {
  const Sandbox game(country(
      R"(<road points="0,1010 8000,1010"/><place id="near" name="Near" x="1900" y="1000"/><place id="far" name="Far" x="2100" y="1000"/>)"));
  const Map& chart = *game.picture().chart;
  ASSERT_EQ(chart.roads.size(), 1U);
  EXPECT_TRUE(is_at(chart.roads[0].points.back(), 2000, 1010, 0.2));
  ASSERT_EQ(chart.places.size(), 1U);
  EXPECT_EQ(chart.places[0].name, "Near");
  EXPECT_TRUE(game.picture("red").chart->explored.empty());
  EXPECT_EQ(game.picture("red").chart->places.size(), 2U);
}

TEST(Exploration, AWoodShowsItsEdgeAndHidesWhatIsBehindIt) {
  Layout layout = country(area("wood", 1400, 0, 1800, 2000));
  layout.blue_commander = {0, 1000};
  const Sandbox game(layout);
  EXPECT_TRUE(knows(game, 1475, 1000));
  EXPECT_FALSE(knows(game, 1900, 1000));
  ASSERT_EQ(game.picture().chart->areas.size(), 1U);
  EXPECT_NEAR(std::ranges::max(game.picture().chart->areas[0].outline, {}, &Point::x).x, 1500, 1e-6);
}

TEST(Exploration, ExplorersMarchStraightAtALakeUntilTheySeeItAndNeverIntoIt) {
  Sandbox game(country(area("water", 3000, 400, 3400, 2000), "", unit("r", "infantry", 1000, 1950)));
  game.play("march b to 5000,1000\nmarch r to 5000,1950\nadvance 4");
  EXPECT_TRUE(is_at(game.truth("b").at, 1800, 1000));
  EXPECT_LT(game.truth("r").at.y, 1600);
  game.play("remove r");
  for (int turn = 0; turn < 22; ++turn) {
    game.play("advance");
    const Point at = game.truth("b").at;
    EXPECT_FALSE(at.x > 3001 && at.x < 3399 && at.y > 401) << at.x << "," << at.y;
  }
  EXPECT_TRUE(is_at(game.truth("b").at, 5000, 1000));
}

TEST(Exploration, TerrainIsAddedOnlyWhereTheyHaveNotBeenShownTheGround) {
  Sandbox game(country("", "", unit("r", "infantry", 2350, 1000)));
  const std::string wood = "terrain wood 2050,0 2250,0 2250,2000 2050,2000";
  EXPECT_TRUE(holds(game.refusal("terrain wood 1900,900 2200,900 2200,1100"),
                    "have already been shown the ground at"));
  EXPECT_TRUE(holds(game.refusal("terrain wood 3000,900 3200,900"), "at least 3 different points"));
  EXPECT_TRUE(holds(game.refusal("terrain hill 3000,900 3200,900 3200,1200"), "needs its height"));
  EXPECT_TRUE(holds(game.refusal("terrain ford 3000,900"), "there is no river within"));
  const Mask legal = shading_for(game.game(), "terrain", "points").value().mask;
  EXPECT_FALSE(holds_at(legal, {1975, 1000}));
  EXPECT_TRUE(holds_at(legal, {2025, 1000}));

  game.play("hold on\nmarch b to 1300,1000\nadvance 2");
  EXPECT_TRUE(holds(attention(game.game()).at(0).text, "New ground"));
  game.play(wood + "\nrelease");
  EXPECT_EQ(game.picture().chart->areas.size(), 1U);
  EXPECT_FALSE(knows(game, 2275, 1000));
  game.play("undo\nundo\nrelease");
  EXPECT_TRUE(game.picture().chart->areas.empty());
  EXPECT_TRUE(knows(game, 2275, 1000));
}

TEST(Exploration, TheTableFollowsTheColumnAndGroundBehindItIsForgotten) {
  Sandbox game(country(R"(<place id="camp" name="Camp" x="300" y="1000"/>)",
                       R"(<table width="3000pace" depth="2000pace"/>)"));
  game.play("march b to 7000,1000\nmarch blue-hq to 1900,1000\nadvance 5");
  EXPECT_TRUE(is_at(game.picture().chart->table->north_east, 3000, 2000));
  EXPECT_EQ(game.picture().chart->places.size(), 1U);
  game.play("advance 5");
  EXPECT_TRUE(is_at(game.picture().chart->table->north_east, 4000, 2000));
  EXPECT_TRUE(game.picture().chart->places.empty());
  // It leaves nobody behind: the commander stands 500 paces from its edge.
  game.play("advance 5");
  EXPECT_TRUE(is_at(game.picture().chart->table->south_west, 1400, 0));
  EXPECT_TRUE(holds(game.refusal("scroll east by 600"), "would be left 100 paces off the table"));
  EXPECT_EQ(game.refusal("scroll east by 500"), "not refused");
  EXPECT_TRUE(holds(game.refusal("scroll north by 500"), "the map ends there"));
}

TEST(Exploration, NothingIsSeenBeyondTheTable) {
  Sandbox game(country("", R"(<table width="1000pace" depth="2000pace" follows="false"/>)",
                       unit("r", "infantry", 1600, 1000)));
  EXPECT_TRUE(game.contacts().empty());
  game.play("scroll east by 200\nrelease");
  EXPECT_EQ(game.contacts().size(), 1U);
}

TEST(Exploration, EverySketchIsOnTheExplorersMapAlone) {
  const Sandbox game(country(
      "", R"(<sketch points="3000,0 3000,2000" text="river?"/><sketch points="5000,900" text="wells"/>)"));
  ASSERT_EQ(game.picture().marks.size(), 2U);
  EXPECT_EQ(game.picture().marks[1].text, "wells");
  EXPECT_TRUE(game.picture("red").marks.empty());
}

TEST(Exploration, AWrongSettingIsRefusedWithItsCause) {
  Layout layout = country("");
  layout.rules = R"(<rule id="exploration" explorers="bleu"/>)";
  EXPECT_TRUE(holds(load_error(layout), "names no side"));
  layout.rules = R"(<rule id="exploration" explorers="blue"/>)" + couriers;
  EXPECT_TRUE(holds(load_error(layout), "\"couriers\" cannot work with \"exploration\""));
  EXPECT_TRUE(
      holds(load_error(country("", R"(<table width="50pace" depth="50pace"/>)")), "do not fit on the table"));
}

TEST(OffTheMap, AUnitNeitherSeesNorIsSeenNorMarchesUntilItIsPlaced) {
  Sandbox game(
      {.blue = R"(<unit id="b" kind="infantry" off-map="true"/>)", .red = unit("r", "infantry", 100, 100)});
  EXPECT_TRUE(game.contacts().empty() && game.contacts("red").empty());
  EXPECT_TRUE(holds(game.show("blue"), R"(<unit id="b" kind="infantry" off-map="true" strength)"));
  EXPECT_TRUE(holds(game.refusal("march b to 500,500"), "is not on the map"));
  game.play("place b at 500,500\nrelease");
  EXPECT_EQ(game.contacts("red").size(), 1U);
  EXPECT_TRUE(
      holds(load_error({.blue = unit("b", "infantry", 5, 5, R"(off-map="true")")}), "leave out x and y"));
}

}  // namespace
}  // namespace kriegsspiel::testing::exploration_test
