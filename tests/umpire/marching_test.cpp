#include <fmt/core.h>

#include <cmath>

#include "tests/sandbox/sandbox.hpp"

namespace kriegsspiel::testing::marching_test {
namespace {

/// How far a block gets eastwards from 1000,1000 in one turn.
double first_turn(const std::string& kind, Layout layout = {},
                  const std::string& command = "march b to 4000,1000") {
  layout.blue = unit("b", kind, 1000, 1000);
  Sandbox game(layout);
  game.play(command + "\nadvance");
  return game.truth("b").at.x - 1000;
}

/// A plane of 5,000 by 2,000 paces that rises eastwards.
Layout slope(double degrees) {
  Layout layout{.blue_commander = {0, 0},
                .red_commander = {5000, 0},
                .map_attributes = R"(unit="pace" width="5000" height="2000")",
                .heights = "ncols 50\nnrows 20\nxllcorner 0\nyllcorner 0\ncellsize 100\n"};
  for (int cell = 0; cell < 50 * 20; ++cell) {
    layout.heights += fmt::format("{} ", (cell % 50) * 75 * std::tan(degrees * std::numbers::pi / 180));
  }
  return layout;
}

const std::string river = R"(<river points="2000,0 2000,10000"/>)";

TEST(Marching, EachKindHasItsRate) {
  for (const auto& [kind, rate] : std::map<std::string, double>{{"infantry", 200},
                                                                {"skirmishers", 200},
                                                                {"foot-artillery", 200},
                                                                {"train", 200},
                                                                {"light-cavalry", 600},
                                                                {"heavy-cavalry", 600},
                                                                {"horse-artillery", 600},
                                                                {"commander", 600},
                                                                {"picket", 200},
                                                                {"patrol", 400}}) {
    EXPECT_NEAR(first_turn(kind), rate, 1e-6) << kind;
  }
}

TEST(Marching, MountedTroopsGallopWhenTold) {
  for (const char* kind : {"light-cavalry", "heavy-cavalry", "horse-artillery", "commander"}) {
    EXPECT_NEAR(first_turn(kind, {}, "march b to 4000,1000 gallop"), 800, 1e-6) << kind;
  }
  EXPECT_NEAR(first_turn("infantry", {}, "march b to 4000,1000 gallop"), 200, 1e-6);
}

TEST(Marching, AnAttackIsFaster) {
  for (const auto& [kind, rate] : std::map<std::string, double>{{"infantry", 250},
                                                                {"skirmishers", 250},
                                                                {"foot-artillery", 250},
                                                                {"heavy-cavalry", 800},
                                                                {"light-cavalry", 900}}) {
    EXPECT_NEAR(first_turn(kind, {.red = unit("r", "infantry", 4000, 1000)}, "attack b r"), rate, 1e-6)
        << kind;
  }
}

TEST(Marching, SlopesSlowFootAndHorseByTheSameShare) {
  for (const auto& [degrees, foot] : std::map<double, double>{
           {4.9, 200}, {5.1, 150}, {9.9, 150}, {10.1, 100}, {14.9, 100}, {15.1, 50}, {19.9, 50}}) {
    EXPECT_NEAR(first_turn("infantry", slope(degrees), "march b to 1700,1000"), foot, 1e-3) << degrees;
    EXPECT_NEAR(first_turn("light-cavalry", slope(degrees), "march b to 1700,1000"), foot * 3, 1e-3)
        << degrees;
  }
  EXPECT_THROW(first_turn("infantry", slope(20.1), "march b to 2500,1000"), std::exception);
}

TEST(Marching, RoughGroundVillagesAndWoodsSlowOffTheRoad) {
  const auto all = [](const std::string& kind) { return Layout{.ground = area(kind, 0, 0, 20'000, 10'000)}; };
  for (const char* kind : {"rough", "village"}) {
    EXPECT_NEAR(first_turn("infantry", all(kind)), 100, 1e-6);
    EXPECT_NEAR(first_turn("light-cavalry", all(kind)), 300, 1e-6);
    EXPECT_NEAR(first_turn("train", all(kind)), 100, 1e-6);
  }
  EXPECT_NEAR(first_turn("infantry", all("wood")), 100, 1e-6);
  EXPECT_NEAR(first_turn("light-cavalry", all("wood")), 150, 1e-6);
}

TEST(Marching, WheelsNeedARoadThroughAWoodAndAPathWillNotDo) {
  const auto through = [](const std::string& road) {
    return Layout{.ground = area("wood", 1100, 0, 3000, 10'000) +
                            R"(<road points="1000,1000 4000,1000" class=")" + road + "\"/>"};
  };
  for (const char* kind : {"foot-artillery", "train"}) {
    EXPECT_NEAR(first_turn(kind, through("track")), 200, 1e-6);
    EXPECT_THROW(first_turn(kind, through("path")), std::exception);
  }
  EXPECT_NEAR(first_turn("infantry", through("path")), 200, 1e-6);
}

TEST(Marching, MarshAndWaterStopEveryone) {
  for (const char* kind : {"marsh", "water"}) {
    Sandbox game({.ground = area(kind, 2000, 0, 2500, 10'000), .blue = unit("b", "infantry", 1000, 1000)});
    EXPECT_TRUE(holds(game.refusal("march b to 4000,1000"), "no way to \"4000,1000\""));
  }
}

TEST(Marching, AStreamOrAFordCostsHalfATurn) {
  EXPECT_NEAR(first_turn("infantry", {.ground = R"(<stream points="1050,0 1050,10000"/>)"}), 100, 0.01);
  EXPECT_NEAR(first_turn("light-cavalry",
                         {.ground = R"(<river points="1050,0 1050,10000"/><ford x="1050" y="1000"/>)"}),
              300, 0.01);
}

TEST(Marching, AStreamCostsItsHalfTurnEvenIfTheWayIsPlannedAfreshInIt) {
  const Layout layout{.ground = R"(<stream points="1000,0 1000,10000"/>)",
                      .blue = unit("b", "infantry", 760, 1000),
                      .red = unit("r", "infantry", 3000, 1000)};
  Sandbox attack(layout);
  attack.play("attack b r\nadvance 2");
  EXPECT_TRUE(is_at(attack.truth("b").at, 760 + 1.5 * 250, 1000, 0.01));
  Sandbox march(layout);
  march.play("place b at 810,1000\nmarch b to 2000,1000\nadvance\nmarch b to 2000,1000\nadvance");
  EXPECT_TRUE(is_at(march.truth("b").at, 810 + 1.5 * 200, 1000, 0.01));
}

TEST(Marching, RatesScaleWithTheTurnAndConvertToTheMapsUnit) {
  EXPECT_NEAR(first_turn("infantry", {.attributes = R"(turn-length="10min")"}), 1000, 1e-6);
  EXPECT_NEAR(first_turn("infantry", {.attributes = R"(turn-length="30s")"}), 50, 1e-6);
  EXPECT_NEAR(first_turn("infantry", {.map_attributes = R"(unit="m" width="20000" height="10000")"}), 150,
              1e-6);
}

TEST(Marching, AScenarioCanChangeARateAndDefineAKind) {
  const Layout layout{
      .more =
          R"(<figures><kind id="infantry" march="150pace"/><kind id="Guard" like="infantry" march="300m"/></figures>)"};
  EXPECT_NEAR(first_turn("infantry", layout), 150, 1e-6);
  EXPECT_NEAR(first_turn("guard", layout), 400, 1e-6);
}

TEST(Marching, AMarchStartsInTheTurnThatBeginsAtItsTime) {
  Sandbox game({.blue = unit("b", "infantry", 1000, 1000)});
  game.play("march b to 4000,1000 at 6:10\nadvance to 06:10");
  EXPECT_TRUE(is_at(game.truth("b").at, 1000, 1000));
  game.play("advance");
  EXPECT_TRUE(is_at(game.truth("b").at, 1200, 1000));
  EXPECT_TRUE(holds(game.refusal("march b to 0,0 at 06:10"), "\"06:10\" is past"));
}

TEST(Marching, ANewCommandCancelsAMarchThatWaits) {
  Sandbox game({.blue = unit("b", "infantry", 1000, 1000)});
  game.play("march b to 4000,1000 at 06:04\nhalt b\nadvance 5");
  EXPECT_TRUE(is_at(game.truth("b").at, 1000, 1000));
}

TEST(Marching, GoesByItsPointsAndRoads) {
  const Layout layout{
      .ground = R"(<road name="Long Lane" points="1000,1000 1000,1400 1600,1400 1600,1000"/>)",
      .blue = unit("b", "infantry", 1000, 1000)};
  for (const char* way : {"via 1000,1400 via 1600,1400", "via \"long lane\"", "via roads"}) {
    Sandbox game(layout);
    game.play(fmt::format("march b to 1600,1000 {}\nadvance 3", way));
    EXPECT_TRUE(is_at(game.truth("b").at, 1200, 1400)) << way;
    game.play("advance 4");
    EXPECT_TRUE(is_at(game.truth("b").at, 1600, 1000)) << way;
  }
}

TEST(Touch, BlocksStopFiftyPacesApartInMidMoveAndForgetTheirMarches) {
  Sandbox game({.blue = unit("b", "light-cavalry", 1000, 1000), .red = unit("r", "infantry", 1450, 1000)});
  // They close at 800 a turn, so the 400 paces take half of it.
  game.play("march b to 4000,1000\nmarch r to 0,1000\nadvance 3");
  EXPECT_TRUE(is_at(game.truth("b").at, 1300, 1000));
  EXPECT_TRUE(is_at(game.truth("r").at, 1350, 1000));
  game.play("march b to 0,1000\nadvance");
  EXPECT_TRUE(is_at(game.truth("b").at, 700, 1000));
}

TEST(Touch, FiftyPacesTouchesInPassingAndFiftyOneDoesNot) {
  EXPECT_NEAR(first_turn("light-cavalry", {.red = unit("r", "infantry", 1300, 1050)}), 300, 0.01);
  EXPECT_NEAR(first_turn("light-cavalry", {.red = unit("r", "infantry", 1300, 1051)}), 600, 1e-6);
}

TEST(Touch, PathsThatCrossAtDifferentMomentsDoNotTouch) {
  Sandbox game(
      {.blue = unit("b", "light-cavalry", 1000, 1000), .red = unit("r", "light-cavalry", 1100, 500)});
  game.play("march b to 4000,1000\nmarch r to 1100,4000\nadvance");
  EXPECT_TRUE(is_at(game.truth("b").at, 1600, 1000));
  EXPECT_TRUE(is_at(game.truth("r").at, 1100, 1100));
}

const std::string column =
    formation("f", unit("b1", "light-cavalry", 1000, 1000) + unit("b2", "infantry", 875, 1000) +
                       unit("b3", "train", 750, 1000));

TEST(Formations, MarchAtTheSlowestRateAndStopBehindTheirLeader) {
  Sandbox game({.blue = column});
  game.play("march f to 2000,1000\nadvance");
  EXPECT_TRUE(is_at(game.truth("b1").at, 1200, 1000));
  game.play("advance 9");
  EXPECT_TRUE(is_at(game.truth("b1").at, 2000, 1000));
  EXPECT_TRUE(is_at(game.truth("b2").at, 1875, 1000));
  EXPECT_TRUE(is_at(game.truth("b3").at, 1750, 1000));
}

TEST(Formations, KeepTheirOrderWhenTheyTurnAbout) {
  Sandbox game({.blue = column});
  game.play("march f to 100,1000\nadvance");
  EXPECT_TRUE(is_at(game.truth("b3").at, 750, 1000));
  game.play("advance 9");
  EXPECT_TRUE(is_at(game.truth("b1").at, 100, 1000));
  EXPECT_TRUE(is_at(game.truth("b2").at, 225, 1000));
  EXPECT_TRUE(is_at(game.truth("b3").at, 350, 1000));
}

TEST(Formations, KeepTheirOrderOnAMarchBackThatIsShorterThanTheyAre) {
  Sandbox game({.blue = column});
  game.play("march f to 900,1000\nadvance 6");
  EXPECT_TRUE(is_at(game.truth("b2").at, 1025, 1000));
  EXPECT_TRUE(is_at(game.truth("b3").at, 1150, 1000));
}

TEST(Formations, OfHorseAndFootCrossAWoodAtTheFootsPace) {
  Sandbox game(
      {.ground = area("wood", 0, 0, 20'000, 10'000),
       .blue = formation("f", unit("b1", "light-cavalry", 1000, 1000) + unit("b2", "infantry", 875, 1000))});
  game.play("march f to 2000,1000\nadvance");
  EXPECT_TRUE(is_at(game.truth("b1").at, 1100, 1000));
}

TEST(Formations, AreStrungOutRoundABend) {
  Sandbox game({.blue = column});
  game.play("march f to 1400,3000 via 1400,1000\nadvance 3");
  EXPECT_TRUE(is_at(game.truth("b1").at, 1400, 1200));
  EXPECT_TRUE(is_at(game.truth("b2").at, 1400, 1075));
  EXPECT_TRUE(is_at(game.truth("b3").at, 1350, 1000));
}

TEST(Formations, PayForAStreamOnceAndNotOnceABlock) {
  Sandbox game({.ground = R"(<stream points="1300,0 1300,10000"/>)", .blue = column});
  game.play("march f to 4000,1000\nadvance 5");
  EXPECT_TRUE(is_at(game.truth("b1").at, 1900, 1000, 0.01));
  EXPECT_TRUE(is_at(game.truth("b3").at, 1650, 1000, 0.01));
}

TEST(Formations, AreTogetherWithinFiveHundredPaces) {
  for (const auto& [gap, rate] : std::map<double, double>{{500, 200}, {501, 600}}) {
    Sandbox game({.blue = formation("f", unit("b1", "light-cavalry", 1000, 1000) +
                                             unit("b2", "infantry", 1000 - gap, 1000))});
    game.play("march f to 4000,1000\nadvance");
    EXPECT_TRUE(is_at(game.truth("b1").at, 1000 + rate, 1000)) << gap;
  }
}

TEST(Formations, HaltAsOneWhenABlockIsTouched) {
  Sandbox game({.blue = column, .red = unit("r", "infantry", 1150, 1000)});
  game.play("march f to 4000,1000\nadvance 3");
  EXPECT_TRUE(is_at(game.truth("b1").at, 1100, 1000));
  EXPECT_TRUE(is_at(game.truth("b3").at, 850, 1000));
}

// The enemy at 4,100 comes within 2,700 of the leader after two turns, at 1,400.
Sandbox sighting_on_the_march(const std::string& reaction) {
  Sandbox game({.blue = column, .red = unit("r", "infantry", 4100, 1000)});
  game.play("march f to 3000,1000 " + reaction + "\nadvance 3");
  return game;
}

TEST(OnSight, ContinuesHaltsOrAttacksAsOne) {
  EXPECT_TRUE(is_at(sighting_on_the_march("").truth("b1").at, 1600, 1000));
  EXPECT_TRUE(is_at(sighting_on_the_march("on-sight continue").truth("b1").at, 1600, 1000));
  EXPECT_TRUE(is_at(sighting_on_the_march("on-sight halt").truth("b1").at, 1400, 1000));
  EXPECT_TRUE(is_at(sighting_on_the_march("on-sight halt").truth("b3").at, 1150, 1000));
  EXPECT_TRUE(is_at(sighting_on_the_march("ON-SIGHT Attack").truth("b1").at, 1650, 1000));
  EXPECT_TRUE(is_at(sighting_on_the_march("on-sight attack").truth("b2").at, 1525, 1000));
}

TEST(OnSight, WithdrawsTheWayItCameUntilOutOfSight) {
  Sandbox game({.blue = unit("b", "infantry", 1000, 600), .red = unit("r", "infantry", 9000, 1000)});
  game.play(
      "march b to 3000,1000 via 1000,1000 on-sight withdraw\nadvance 3\nplace r at "
      "3600,1000\nrelease\nadvance");
  EXPECT_TRUE(is_at(game.truth("b").at, 1000, 1000));
  game.play("advance");
  EXPECT_TRUE(is_at(game.truth("b").at, 1000, 800));
  game.play("place r at 9000,1000\nrelease\nadvance 2");
  EXPECT_TRUE(is_at(game.truth("b").at, 1000, 800));
}

TEST(OnSight, AnEnemyAlreadyInViewDoesNotCount) {
  Sandbox game({.blue = unit("b", "infantry", 1000, 1000), .red = unit("r", "infantry", 3000, 2000)});
  game.play("march b to 3000,1000 on-sight halt\nadvance 3");
  EXPECT_TRUE(is_at(game.truth("b").at, 1600, 1000));
}

TEST(Bridges, TroopsFindOutOnArrivalAndSeekAnotherWay) {
  Sandbox game(
      {.ground = river + R"(<bridge id="near" x="2000" y="1000"/><bridge id="far" x="2000" y="2000"/>)",
       .blue = unit("b", "infantry", 1000, 1000)});
  game.play("destroy near\nmarch b to 3000,1000\nadvance 4");
  EXPECT_TRUE(is_at(game.truth("b").at, 1800, 1000, 0.1));
  EXPECT_TRUE(game.picture().marks.empty());
  EXPECT_TRUE(holds(game.play("advance"), "down, and seeks another way"));
  EXPECT_LT(game.truth("b").at.x, 2000);
  EXPECT_EQ(game.picture().marks.size(), 1U);
  EXPECT_TRUE(game.picture("red").marks.empty());
  // 1,000 paces to the other bridge and 1,414 from it.
  game.play("advance 11");
  EXPECT_FALSE(is_at(game.truth("b").at, 3000, 1000, 100));
  game.play("advance 2");
  EXPECT_TRUE(is_at(game.truth("b").at, 3000, 1000));
}

TEST(Bridges, WithNoOtherWayTroopsHaltUntilItIsRepaired) {
  Sandbox game({.ground = river + R"(<bridge id="only" x="2000" y="1000"/>)",
                .blue = unit("b", "infantry", 1700, 1000)});
  game.play("destroy only\nmarch b to 3000,1000\nadvance 5");
  EXPECT_LT(game.truth("b").at.x, 2000);
  EXPECT_TRUE(holds(game.refusal("march b to 3000,1000"), "no way"));
  EXPECT_TRUE(holds(game.refusal("destroy only"), "already down"));
  game.play("repair only");
  EXPECT_TRUE(holds(game.refusal("march b to 3000,1000"), "still believes"));
  game.play("release\nmarch b to 3000,1000\nadvance 6");
  EXPECT_TRUE(is_at(game.truth("b").at, 3000, 1000));
  EXPECT_TRUE(game.picture().marks.empty());
}

TEST(Placing, AFormationKeepsItsShapeAndItsMarch) {
  Sandbox game({.blue = column});
  game.play("march f to 4000,2000\nplace f at 2000,2000");
  EXPECT_TRUE(is_at(game.truth("b3").at, 1750, 2000));
  game.play("advance");
  EXPECT_TRUE(is_at(game.truth("b1").at, 2200, 2000));
  EXPECT_TRUE(holds(game.refusal("place f at 100,100"), "off the map"));
  EXPECT_TRUE(is_at(game.truth("b1").at, 2200, 2000));
}

}  // namespace
}  // namespace kriegsspiel::testing::marching_test
