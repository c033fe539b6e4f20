#include <fmt/core.h>

#include "tests/sandbox/sandbox.hpp"
#include "umpire/game/survey.hpp"

namespace kriegsspiel::testing::sighting_test {
namespace {

/// Blue's picket stands at 1000,1000, and Red's infantry that far to the east.
Sandbox watching(double range, Layout layout = {}) {
  layout.blue += unit("b", "picket", 1000, 1000);
  layout.red += unit("r", "infantry", 1000 + range, 1000, R"(name="Life Guards" strength="83")");
  return Sandbox(layout);
}

std::string labels(const Sandbox& game) {
  std::string all;
  for (const Contact& contact : game.contacts())
    all += fmt::format("{}@{:.0f},{:.0f} ", contact.label, contact.at.x, contact.at.y);
  return all;
}

TEST(Sight, DetailComesWithRange) {
  EXPECT_TRUE(watching(2701).contacts().empty());
  EXPECT_EQ(watching(2700).contacts().at(0).kind, "unknown");
  EXPECT_EQ(watching(1501).contacts().at(0).kind, "unknown");
  EXPECT_EQ(watching(1500).contacts().at(0).kind, "infantry");
  EXPECT_EQ(watching(751).contacts().at(0).size, "");
  EXPECT_EQ(watching(750).contacts().at(0).size, "full");
}

TEST(Sight, NamesAndExactStrengthsAreNeverSeen) {
  const std::string xml = watching(60).show("blue");
  EXPECT_TRUE(holds(
      xml, R"(<contact label="A" kind="infantry" x="1060" y="1000" seen="0" known="0" source="sight")"));
  EXPECT_FALSE(holds(xml, "Life Guards"));
  EXPECT_FALSE(holds(xml, "83"));
  EXPECT_FALSE(holds(xml, "\"r\""));
}

TEST(Sight, OnlyTroopsOnTheMoveShowAHeading) {
  Sandbox game = watching(1000);
  EXPECT_FALSE(game.contacts().at(0).heading);
  game.play("march r to 2000,800\nadvance");
  EXPECT_NEAR(game.contacts().at(0).heading.value().degrees, 180, 1e-6);
  game.play("advance");
  EXPECT_FALSE(game.contacts().at(0).heading);
}

TEST(Sight, PassesThroughAHundredPacesOfWoodOrVillage) {
  for (const char* kind : {"wood", "village"}) {
    EXPECT_EQ(watching(1000, {.ground = area(kind, 1400, 0, 1500, 2000)}).contacts().size(), 1U);
    EXPECT_EQ(watching(1000, {.ground = area(kind, 1400, 0, 1501, 2000)}).contacts().size(), 0U);
  }
}

TEST(Sight, GroundBlocksAboveTheLineFromEyeToTarget) {
  // Half way between an eye at 2.5 m and a target of 2 m, the line is 2.25 m up.
  const auto bank = [](double height) {
    Layout layout{.blue_commander = {0, 0},
                  .red_commander = {0, 0},
                  .map_attributes = R"(unit="pace" width="3000" height="2000")",
                  .heights = "ncols 15\nnrows 10\nxllcorner 0\nyllcorner 0\ncellsize 200\n"};
    for (int cell = 0; cell < 150; ++cell)
      layout.heights += fmt::format("{} ", cell % 15 == 7 ? height : 0.0);
    return can_see(watching(1000, layout).game(), UnitId("b"), UnitId("r"));
  };
  EXPECT_TRUE(bank(2.2).sees);
  EXPECT_FALSE(bank(2.3).sees);
  EXPECT_TRUE(holds(bank(2.3).explanation, "the ground rises"));
}

TEST(Sight, TroopsStillInCoverAreSeenOnlyFromAHundredPacesButSeeOut) {
  for (const char* kind : {"wood", "village"}) {
    EXPECT_EQ(watching(100, {.ground = area(kind, 1080, 0, 3000, 2000)}).contacts().size(), 1U);
    Sandbox game = watching(101, {.ground = area(kind, 1080, 0, 3000, 2000)});
    EXPECT_TRUE(game.contacts().empty());
    EXPECT_EQ(game.contacts("red").size(), 1U);
    EXPECT_TRUE(holds(can_see(game.game(), UnitId("b"), UnitId("r")).explanation, "lies still in cover"));
  }
}

TEST(Sight, MovingOrFiringGivesCoverAwayForThatTurn) {
  for (const char* command : {"march r to 1300,1020", "fire r at b"}) {
    Sandbox game = watching(300, {.rules = reisswitz, .ground = area("wood", 1280, 0, 3000, 2000)});
    game.play(fmt::format("set b strength 90\n{}\nadvance", command));
    EXPECT_TRUE(game.contacts().at(0).in_sight) << command;
    game.play("fire r when-told\nadvance");
    EXPECT_FALSE(game.contacts().at(0).in_sight) << command;
  }
}

TEST(Sight, WeatherScalesTheRangesAndChangesAtItsTime) {
  Sandbox game = watching(1351, {.more = R"(<weather kind="rain"/><weather kind="clear" at="06:04"/>)"});
  game.play("advance");
  EXPECT_TRUE(game.contacts().empty());
  EXPECT_EQ(game.picture().notices, std::vector<std::string>{"Rain."});
  game.play("advance");
  EXPECT_EQ(game.contacts().at(0).kind, "infantry");
  game.play("weather night at 06:06\nadvance");
  EXPECT_FALSE(game.contacts().at(0).in_sight);
  EXPECT_EQ(watching(1350, {.more = R"(<weather kind="rain"/>)"}).contacts().at(0).kind, "unknown");
}

TEST(Sight, TheUmpireCanForceAndForbid) {
  Sandbox game = watching(5000);
  game.play("sighting b r force\nrelease");
  EXPECT_TRUE(game.contacts().at(0).in_sight);
  EXPECT_TRUE(game.contacts("red").empty());
  game.play("place r at 1500,1000\nsighting b r forbid\nrelease");
  EXPECT_FALSE(game.contacts().at(0).in_sight);
  game.play("sighting b r judge\nrelease");
  EXPECT_TRUE(game.contacts().back().in_sight);
}

TEST(Sight, GunsAreHeardWithinEightThousandPacesAsABearing) {
  const auto heard_from = [](double x) {
    Sandbox game({.rules = reisswitz + couriers,
                  .blue = unit("b", "infantry", 10'000, 1500),
                  .red = unit("r", "foot-artillery", 10'000, 1000),
                  .blue_commander = {x, 1000}});
    game.play("fire r at b\nadvance");
    return game.show("blue");
  };
  EXPECT_TRUE(holds(heard_from(2000), R"(<mark shape="bearing" x="2000" y="1000" bearing="90">)"));
  EXPECT_TRUE(holds(heard_from(2000), "Guns heard to the east."));
  EXPECT_FALSE(holds(heard_from(2000), "<contact"));
  EXPECT_FALSE(holds(heard_from(1999), "bearing"));
}

TEST(Sight, OnlyTheNewestBearingFromAPlaceIsDrawn) {
  Sandbox game({.rules = reisswitz + couriers,
                .blue = unit("b", "infantry", 6000, 1500),
                .red = unit("r", "foot-artillery", 6000, 1000),
                .blue_commander = {2000, 1000}});
  game.play("fire r at b\nadvance\nplace r at 6000,2400\nadvance");
  ASSERT_EQ(game.picture().marks.size(), 1U);
  EXPECT_EQ(game.picture().marks[0].text, "guns, 06:04");
}

TEST(Contacts, AnUnbrokenWatchKeepsItsLabelsWhenEnemiesPassEachOther) {
  Sandbox game({.blue = unit("b", "picket", 1000, 1000),
                .red = unit("r1", "infantry", 2000, 900) + unit("r2", "infantry", 2000, 1100)});
  EXPECT_EQ(labels(game), "A@2000,900 B@2000,1100 ");
  game.play("march r1 to 2000,1100\nmarch r2 to 2000,900\nadvance");
  EXPECT_EQ(labels(game), "A@2000,1100 B@2000,900 ");
}

TEST(Contacts, AfterABreakASightingJoinsAContactOnlyIfItFitsAndCouldHaveReachedTheSpot) {
  const auto reappears = [](const std::string& who, double y) {
    Sandbox game = watching(
        1000, {.red = unit("twin", "infantry", 9000, 1000) + unit("horse", "heavy-cavalry", 9000, 2000)});
    game.play(fmt::format("place r at 9000,3000\nadvance\nplace {} at 2000,{}\nadvance", who, y));
    return labels(game);
  };
  // Infantry covers at most 500 paces in the two turns.
  EXPECT_EQ(reappears("twin", 1500), "A@2000,1500 ");
  EXPECT_EQ(reappears("r", 1501), "B@2000,1501 ");
  EXPECT_EQ(reappears("horse", 1100), "B@2000,1100 ");
}

TEST(Contacts, AreNewsWhenTheyComeIntoSightAndNotForAsLongAsTheyStayThere) {
  Sandbox game = watching(2800);
  game.play("march r to 3000,1000\nadvance 5");
  EXPECT_GT(game.contacts().at(0).noticed, game.picture().new_after);
  game.play("advance");
  EXPECT_LE(game.contacts().at(0).noticed, game.picture().new_after);
}

TEST(Contacts, APlaceFoundEmptyIsGoneAndOneOutOfSightIsNot) {
  Sandbox game = watching(2600);
  game.play("march r to 5000,1000\nadvance");
  EXPECT_TRUE(holds(game.show("blue"), R"(<gone label="A" kind="unknown" x="3600" y="1000" seen="0")"));

  Sandbox other = watching(2600);
  other.play("march r to 5000,1000\nmarch b to 0,1000\nadvance");
  EXPECT_EQ(labels(other), "A@3600,1000 ");
}

TEST(Contacts, WithoutCouriersEverySeatKnowsAtOnceWhatItsSideSees) {
  Sandbox game =
      watching(1000, {.blue = R"(<seat id="second" unit="hq2"/>)" + unit("hq2", "commander", 15'000, 0)});
  game.play("march b to 1000,2000\nadvance");
  for (const char* seat : {"blue", "second"}) {
    EXPECT_EQ(game.contacts(seat).at(0).known, Turn{1});
    EXPECT_TRUE(is_at(game.known("b", seat).at, 1000, 1200));
  }
}

TEST(Contacts, ASideThatLosesItsLastBlockKnowsIt) {
  Sandbox game({});
  game.play("set blue-hq state destroyed\nrelease");
  EXPECT_EQ(game.known("blue-hq").state, UnitState::destroyed);
}

TEST(Release, EditsWaitForItAndSoDoTurnsWhileHeld) {
  Sandbox game = watching(5000);
  const std::string before = game.show("blue");
  game.play("place r at 1500,1000\nplace b at 900,900");
  EXPECT_EQ(game.show("blue"), before);
  EXPECT_TRUE(standing(game.game()).unreleased);
  game.play("hold on\nadvance 2");
  EXPECT_EQ(game.show("blue"), before);
  game.play("release");
  EXPECT_EQ(game.picture().turn, Turn{2});
  EXPECT_EQ(labels(game), "A@1500,1000 ");
  EXPECT_FALSE(standing(game.game()).unreleased);
}

TEST(Release, ASlipOfTheHandThatIsPutRightIsNeverSeen) {
  Sandbox game = watching(5000);
  const Picture before = game.picture();
  game.play("place r at 1500,1000\nplace r at 6000,1000\nrelease");
  EXPECT_TRUE(game.picture() == before);
}

}  // namespace
}  // namespace kriegsspiel::testing::sighting_test
