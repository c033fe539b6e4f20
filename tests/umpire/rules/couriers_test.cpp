#include <fmt/core.h>

#include <algorithm>

#include "tests/sandbox/sandbox.hpp"
#include "umpire/game/survey.hpp"

namespace kriegsspiel::testing::couriers_test {
namespace {

/// Blue's commander is at 1000,1000.
Sandbox with_riders(Layout layout) {
  if (layout.rules.empty()) layout.rules = couriers;
  layout.blue_commander = {1000, 1000};
  return Sandbox(layout);
}

std::string second_seat(double x, double y) {
  return R"(<seat id="second" unit="hq2"/>)" + unit("hq2", "commander", x, y);
}

/// The turn in which a letter reaches a second seat that far to the east.
int ride_of(double paces, Layout layout = {}, const std::string& meanwhile = "") {
  layout.blue = second_seat(1000 + paces, 1000);
  Sandbox game = with_riders(layout);
  game.play(meanwhile + "\nletter blue second Come at once.\nadvance 30");
  return game.picture("second").dispatches.at(0).arrived.number;
}

/// The turns in which Blue's reports were written.
std::vector<int> reports_written(Sandbox& game) {
  game.play("advance 8");
  std::vector<int> turns;
  for (const ReceivedDispatch& dispatch : game.picture().dispatches) turns.push_back(dispatch.sent.number);
  return turns;
}

TEST(Riders, TakeTheTurnsOfTheTable) {
  for (const auto& [paces, turns] :
       std::map<double, int>{{900, 1}, {901, 2}, {1800, 2}, {2000, 3}, {4000, 6}, {5000, 7}, {9000, 13}}) {
    EXPECT_EQ(ride_of(paces), turns) << paces;
  }
}

TEST(Riders, ChangeTheirRateInMidTurn) {
  // 2,000 paces take 2 2/9 turns, and the 7/9 of the third turn that is left covers 544.4 more.
  EXPECT_EQ(ride_of(2544), 3);
  EXPECT_EQ(ride_of(2545), 4);
}

TEST(Riders, AreNotNeededWithinAHundredPaces) {
  EXPECT_EQ(ride_of(100), 0);
  EXPECT_EQ(ride_of(101), 1);
}

TEST(Riders, AreSlowedAsCavalryIs) {
  EXPECT_EQ(ride_of(900, {.ground = area("wood", 0, 0, 20'000, 10'000)}), 4);
  EXPECT_EQ(ride_of(900, {.ground = area("wood", 0, 0, 20'000, 10'000) +
                                    R"(<road class="path" points="0,1000 5000,1000"/>)"}),
            1);
  EXPECT_EQ(ride_of(449, {.ground = R"(<stream points="1200,0 1200,10000"/>)"}), 1);
  EXPECT_EQ(ride_of(451, {.ground = R"(<stream points="1200,0 1200,10000"/>)"}), 2);
}

TEST(Riders, FollowARecipientWhoMoves) {
  // He has ridden 2,544 paces after three turns and 3,244 after four.
  EXPECT_EQ(ride_of(1800, {}, "march hq2 to 4000,1000"), 4);
  EXPECT_EQ(ride_of(4000, {}, "march hq2 to 1200,1000"), 3);
}

TEST(Riders, FindABridgeDownOnArrivalAndRideRound) {
  const Layout layout{
      .ground =
          R"(<river points="1800,0 1800,10000"/><bridge id="near" x="1800" y="1000"/><bridge x="1800" y="2000"/>)"};
  EXPECT_EQ(ride_of(1600, layout), 2);
  // A turn to the bridge, and then 1,000 and 1,281 paces, of which 1,200 are at the fresh rate.
  EXPECT_EQ(ride_of(1600, layout, "destroy near"), 4);
}

TEST(Reports, ThePatrolOfTheExampleIsHeardOfAtTurnNine) {
  Sandbox game =
      with_riders({.blue = unit("b", "patrol", 5000, 1000), .red = unit("r", "infantry", 8300, 1000)});
  game.play("march r to 6000,1000\nadvance 8");
  EXPECT_FALSE(holds(game.show("blue"), "<contact"));
  EXPECT_FALSE(holds(game.show("blue"), "<dispatch"));
  game.play("advance");
  EXPECT_TRUE(holds(game.show("blue"), R"(x="7700" y="1000" seen="3" known="9" source="report")"));
  EXPECT_TRUE(holds(game.show("blue"), R"(<dispatch from="b" sent="3" arrived="9">)"));
}

TEST(Reports, WhatTheCommanderSeesIsOnHisMapAtOnceAndALateReportDoesNotDisplaceIt) {
  Sandbox game =
      with_riders({.blue = unit("b", "patrol", 5000, 1000), .red = unit("r", "infantry", 4000, 1000)});
  game.play("march r to 2000,1000\nadvance 2");
  EXPECT_EQ(game.contacts().at(0).source, Source::sight);
  game.play("advance 4");
  EXPECT_EQ(game.picture().dispatches.size(), 1U);
  ASSERT_EQ(game.contacts().size(), 1U);
  EXPECT_TRUE(is_at(game.contacts()[0].at, 2800, 1000));
  EXPECT_EQ(game.contacts()[0].seen, Turn{6});
}

TEST(Reports, AreRepeatedAtMostEveryFiveTurnsWhenTheEnemyHasMovedFourHundredPaces) {
  const auto moving = [](double paces) {
    Sandbox game =
        with_riders({.blue = unit("b", "patrol", 4000, 1000), .red = unit("r", "infantry", 6000, 1000)});
    game.play(fmt::format("march r to 6000,{}\nadvance 7", 1000 + paces));
    return reports_written(game);
  };
  EXPECT_EQ(moving(399), std::vector{0});
  EXPECT_EQ(moving(400), (std::vector{0, 5}));
  EXPECT_EQ(moving(1400), (std::vector{0, 5, 10}));
}

TEST(Reports, AreRepeatedWhenTheEnemyIsBetterIdentifiedOrLostFromSight) {
  Sandbox nearer =
      with_riders({.blue = unit("b", "patrol", 4000, 1000), .red = unit("r", "infantry", 5600, 1000)});
  nearer.play("march r to 5500,1000\nadvance 7");
  EXPECT_EQ(reports_written(nearer), (std::vector{0, 5}));
  EXPECT_EQ(nearer.contacts().at(0).kind, "infantry");

  Sandbox lost =
      with_riders({.blue = unit("b", "patrol", 4000, 1000), .red = unit("r", "infantry", 6600, 1000)});
  lost.play("march r to 6800,1000\nadvance 7");
  EXPECT_EQ(reports_written(lost), (std::vector{0, 5}));
  EXPECT_TRUE(holds(lost.picture().dispatches.at(1).text, "lost sight of the enemy"));
  EXPECT_TRUE(lost.picture().contacts.at(0).gone);
}

TEST(Reports, ANewEnemyIsReportedInTheTurnInWhichHeIsSighted) {
  Sandbox game =
      with_riders({.blue = unit("b", "patrol", 4000, 1000),
                   .red = unit("r1", "infantry", 6000, 1000) + unit("r2", "infantry", 7000, 1000)});
  game.play("march r2 to 6600,1000");
  EXPECT_EQ(reports_written(game), (std::vector{0, 2}));
}

TEST(Reports, GoAtOnceAfterAFightAndOnFindingTheWayBlocked) {
  Sandbox fight = with_riders({.rules = reisswitz + couriers,
                               .blue = unit("b", "infantry", 4000, 1000),
                               .red = unit("r", "infantry", 4200, 1000, R"(facing="270")")});
  fight.play("attack b r\ndice 4\nadvance 6");
  EXPECT_EQ(fight.picture().dispatches.at(1).sent, Turn{1});
  EXPECT_TRUE(holds(fight.picture().dispatches.at(1).text, "repulsed the enemy"));
  EXPECT_EQ(fight.known("b").strength, 80);

  Sandbox blocked = with_riders(
      {.ground =
           R"(<river points="4300,0 4300,10000"/><bridge id="x" name="Toll Bridge" x="4300" y="1000"/>)",
       .blue = unit("b", "infantry", 4000, 1000)});
  blocked.play("destroy x\nmarch b to 5000,1000\nadvance 6");
  EXPECT_TRUE(blocked.picture().marks.empty());
  EXPECT_EQ(reports_written(blocked), std::vector{2});
  EXPECT_TRUE(holds(blocked.picture().dispatches.at(0).text, "the Toll Bridge is down"));
  EXPECT_EQ(blocked.picture().marks.size(), 1U);
}

TEST(Reports, OwnUnitsStayWhereTheyWereLastSeenOrReported) {
  Sandbox game = with_riders({.blue = unit("b", "infantry", 3400, 1000)});
  game.play("march b to 5000,1000\nadvance 13");
  EXPECT_TRUE(is_at(game.known("b").at, 3600, 1000));
  EXPECT_EQ(game.known("b").as_of, Turn{1});
  // It reaches its goal at turn 8, and the ride of 4,000 paces takes six more.
  game.play("advance");
  EXPECT_TRUE(is_at(game.known("b").at, 5000, 1000));
  EXPECT_EQ(game.known("b").as_of, Turn{8});
}

TEST(Reports, AScenarioCanShowASeatItsOwnUnitsAtAllTimes) {
  Sandbox game = with_riders({.rules = R"(<rule id="couriers" own-units="always"/>)",
                              .blue = unit("b", "infantry", 6000, 1000),
                              .red = unit("r", "infantry", 7000, 2000)});
  game.play("march b to 9000,1000\nadvance 2");
  EXPECT_TRUE(is_at(game.known("b").at, 6400, 1000));
  EXPECT_TRUE(game.contacts().empty());
}

TEST(Reports, AFormationThatIsTogetherSendsOneRider) {
  const auto riders = [](double gap) {
    return dispatches_on_road(
        with_riders({.blue = formation(
                         "f", unit("b1", "infantry", 5000, 1000) + unit("b2", "infantry", 5000, 1000 + gap)),
                     .red = unit("r", "infantry", 6000, 1000)})
            .game());
  };
  const auto blue = [](const DispatchOnRoad& dispatch) { return dispatch.livery == Livery::blue; };
  EXPECT_EQ(std::ranges::count_if(riders(500), blue), 1);
  EXPECT_EQ(std::ranges::count_if(riders(501), blue), 2);
}

TEST(Reports, ReadAsAnOfficerWouldWriteThem) {
  std::string column;
  for (int i = 0; i < 6; ++i) column += unit(fmt::format("r{}", i), "infantry", 6100 - 125 * i, 1500);
  Sandbox game = with_riders({.ground = R"(<place id="mill" name="Old Mill" x="6000" y="1000"/>)",
                              .blue = unit("b", "patrol", 0, 0),
                              .red = formation("f", column)});
  game.play("march f to 9000,1500\nplace b at 6000,1000\nadvance 8");
  EXPECT_TRUE(holds(game.picture().dispatches.at(0).text,
                    "About three battalions, marching east, north of the Old Mill. We are at the Old Mill."));
}

TEST(Reports, AlliedSeatsKnowDifferentThings) {
  Sandbox game =
      with_riders({.blue = second_seat(9000, 1000) + unit("b", "patrol", 12'000, 1000, R"(seat="second")"),
                   .red = unit("r", "infantry", 14'000, 1000)});
  game.play("advance 20");
  EXPECT_EQ(game.contacts("second").size(), 1U);
  EXPECT_TRUE(game.contacts("blue").empty());
}

TEST(Orders, AreActedOnInTheTurnAfterTheyArrive) {
  Sandbox game = with_riders({.blue = unit("b", "infantry", 2800, 1000)});
  EXPECT_EQ(forecast(game.game(), "order b march to 3800,1000").summary,
            "Order arrives 06:04 · b arrives 06:14 (1,000 paces)");
  game.play("order b march to 3800,1000\nadvance 2");
  EXPECT_TRUE(is_at(game.truth("b").at, 2800, 1000));
  game.play("advance");
  EXPECT_TRUE(is_at(game.truth("b").at, 3000, 1000));
}

TEST(Orders, ArriveAtOnceWithoutCouriers) {
  Sandbox game({.blue = unit("b", "infantry", 9000, 1000)});
  game.play("order b march to 9900,1000\nadvance");
  EXPECT_TRUE(is_at(game.truth("b").at, 9200, 1000));
}

TEST(Orders, WithNoWayAreNotRefusedAndTheUnitReportsBack) {
  Sandbox game = with_riders(
      {.ground = R"(<river points="3000,0 3000,10000"/>)", .blue = unit("b", "infantry", 2800, 1000)});
  game.play("order b march to 3800,1000\nadvance 4");
  EXPECT_TRUE(holds(game.show("blue"), R"(sent="2" arrived="4">We find no way)"));
}

TEST(Orders, AnOlderOneThatArrivesLaterIsSetAside) {
  Sandbox game = with_riders({.blue = unit("b", "infantry", 2800, 1000)});
  game.play("order b march to 9000,1000\nplace blue-hq at 2750,1000\norder b march to 2800,9000\nadvance 4");
  EXPECT_TRUE(is_at(game.truth("b").at, 2800, 1800));
}

TEST(Orders, ToAttackLeadToWhereTheSeatBelievesTheEnemyIs) {
  Sandbox game =
      with_riders({.blue = unit("b", "infantry", 1000, 1050), .red = unit("r", "infantry", 3000, 1050)});
  game.play("place r at 1000,9000\nrelease\norder b attack r\nadvance");
  EXPECT_TRUE(is_at(game.truth("b").at, 1250, 1050));
  EXPECT_TRUE(holds(game.play("advance 9"), "the enemy is gone"));
}

const std::string capturing = R"(<rule id="couriers" capture="true"/>)";

/// Blue's order passes a Red picket that lies hidden that far from its way.
Sandbox past_the_enemy(const std::string& rule, double gap, int face) {
  Sandbox game = with_riders({.rules = rule,
                              .ground = area("wood", 1490, 1090, 1510, 1110),
                              .blue = unit("b", "infantry", 2800, 1000, R"(name="Fusiliers")"),
                              .red = unit("r", "picket", 1500, 1000 + gap),
                              .red_commander = {1500, 5100}});
  game.play(fmt::format("order b march to 3000,1000\ndice {}\nadvance 3", face));
  return game;
}

TEST(Capture, ARiderWithinAHundredPacesIsTakenOnThreeOrLessIfTheScenarioSaysSo) {
  EXPECT_TRUE(is_at(past_the_enemy(capturing, 100, 3).truth("b").at, 2800, 1000));
  EXPECT_TRUE(is_at(past_the_enemy(capturing, 100, 4).truth("b").at, 3000, 1000));
  EXPECT_TRUE(is_at(past_the_enemy(capturing, 101, 3).truth("b").at, 3000, 1000));
  EXPECT_TRUE(is_at(past_the_enemy(couriers, 100, 3).truth("b").at, 3000, 1000));
}

TEST(Capture, GoesByWhereBothAreAtTheSameMoment) {
  // The rider passes 1450,1000 in the middle of the turn, and the squadron trots north over that spot.
  const auto crossing_from = [](double y) {
    Sandbox game = with_riders(
        {.rules = capturing, .blue = second_seat(1900, 1000), .red = unit("r", "light-cavalry", 1450, y)});
    return game.play("letter blue second Hello.\nmarch r to 1450,5000\ndice 1\nadvance");
  };
  EXPECT_TRUE(holds(crossing_from(700), "he is taken"));
  EXPECT_FALSE(holds(crossing_from(400), "he is taken"));
}

TEST(Reports, TellOfLossesByFireWhenTheNextIsDue) {
  Sandbox game = with_riders({.rules = reisswitz + couriers,
                              .blue = unit("b", "infantry", 4000, 1000),
                              .red = unit("r", "infantry", 4400, 1000)});
  game.play("fire r at b\ndice 5\nadvance\nfire r when-told\nadvance 3");
  EXPECT_EQ(reports_written(game), (std::vector{0, 5}));
  EXPECT_EQ(game.known("b").strength, 78);
}

TEST(Capture, TheCaptorsCommanderGetsItByRiderWithoutItsIdsAndTheSenderIsNotTold) {
  Sandbox game = past_the_enemy(capturing, 100, 1);
  game.play("advance 3");
  EXPECT_FALSE(holds(game.show("red"), "enemy rider"));
  game.play("advance");
  EXPECT_TRUE(
      holds(game.show("red"), R"(<dispatch from="r" sent="1" arrived="7">Taken from an enemy rider)"));
  EXPECT_TRUE(holds(game.show("red"), "March to"));
  EXPECT_FALSE(holds(game.show("red"), "Fusiliers"));
  EXPECT_TRUE(game.picture().dispatches.empty());
}

}  // namespace
}  // namespace kriegsspiel::testing::couriers_test
