#include <algorithm>

#include "tests/sandbox/sandbox.hpp"
#include "umpire/game/survey.hpp"

// On a plain, foot makes 200 paces a turn, a patrol 400 and horse 600. Blocks keep 125 paces apart.

namespace kriegsspiel::testing::orders_test {
namespace {

const std::string brigade =
    formation("bde", unit("b1", "infantry", 1000, 1000, R"(facing="90")") +
                         unit("b2", "infantry", 875, 1000) + unit("h", "light-cavalry", 750, 1000));

std::vector<Mark> arrows(const Sandbox& game) {
  std::vector<Mark> marks = game.picture().marks;
  std::erase_if(marks, [](const Mark& mark) { return mark.shape != MarkShape::arrow; });
  return marks;
}

TEST(AdvanceGuard, HorseRidesOutToItsLeadKeepsItAndIsClosedUpOnAtTheGoal) {
  Sandbox game({.blue = brigade});
  // It needs a turn to get past the head, in which the foot stands.
  game.play("march bde to 5000,1000 ahead h\nadvance 5");
  EXPECT_TRUE(is_at(game.truth("b1").at, 1800, 1000));
  EXPECT_TRUE(is_at(game.truth("h").at, 2300, 1000));
  game.play("advance 20");
  EXPECT_TRUE(is_at(game.truth("h").at, 5000, 1000));
  EXPECT_TRUE(is_at(game.truth("b1").at, 4875, 1000));
  EXPECT_TRUE(is_at(game.truth("b2").at, 4750, 1000));
}

TEST(AdvanceGuard, TheMainBodyWaitsForAGuardOfFootToGainItsLead) {
  Sandbox game({.blue = brigade});
  game.play("march bde to 5000,1000 ahead b1 by 700\nadvance 2");
  EXPECT_TRUE(is_at(game.truth("b2").at, 875, 1000));
  game.play("advance 2");
  EXPECT_TRUE(is_at(game.truth("b1").at, 1800, 1000));
  EXPECT_TRUE(is_at(game.truth("b2").at, 1100, 1000));
}

TEST(AdvanceGuard, WhatItSightsHaltsTheWholeColumnAndCutsOffWhatWasToFollow) {
  Sandbox game({.blue = brigade, .red = unit("r1", "infantry", 5000, 1000)});
  game.play("march bde to 4000,1000 ahead h on-sight halt then march to 1000,5000\nadvance 12");
  EXPECT_TRUE(is_at(game.truth("h").at, 2300, 1000));
  EXPECT_TRUE(is_at(game.truth("b1").at, 1800, 1000));
}

TEST(AdvanceGuard, MustBeOfTheFormation) {
  Sandbox game({.blue = brigade + unit("other", "light-cavalry", 900, 900)});
  EXPECT_TRUE(holds(game.refusal("march bde to 5000,1000 ahead other"), "other is no part of bde"));
  EXPECT_TRUE(holds(game.refusal("march bde to 5000,1000 by 300"), "name one with \"ahead\""));
}

TEST(Sequence, EachPartBeginsInTheTurnAfterTheOneBeforeEnds) {
  Sandbox game({.blue = unit("b1", "infantry", 1000, 1000)});
  game.play("march b1 to 1400,1000 then halt for 4min then march to 1400,1600\nadvance 4");
  EXPECT_TRUE(is_at(game.truth("b1").at, 1400, 1000));
  game.play("advance");
  EXPECT_TRUE(is_at(game.truth("b1").at, 1400, 1200));
}

TEST(Sequence, WaitsWithAMarchWhoseStartIsPutOff) {
  Sandbox game({.blue = unit("b1", "infantry", 1000, 1000)});
  game.play("march b1 to 1200,1000 at 06:10 then march to 1200,1600\nadvance 5");
  EXPECT_TRUE(is_at(game.truth("b1").at, 1000, 1000));
  game.play("advance 2");
  EXPECT_TRUE(is_at(game.truth("b1").at, 1200, 1200));
}

TEST(Sequence, ANewTaskReplacesAllOfIt) {
  Sandbox game({.blue = unit("b1", "infantry", 1000, 1000)});
  game.play("march b1 to 1400,1000 then march to 1400,3000\nadvance\nhalt b1\nadvance 5");
  EXPECT_TRUE(is_at(game.truth("b1").at, 1200, 1000));
}

TEST(Sequence, GoesOnAfterAnAttackThatDestroysItsEnemyButNotAfterADefeat) {
  const Layout layout{.rules = reisswitz,
                      .blue = unit("b1", "infantry", 1000, 1000),
                      .red = unit("r1", "infantry", 1300, 1000, R"(facing="270" strength="10")")};
  Sandbox won(layout);
  won.play("attack b1 r1 then march to 1000,2000\nadvance 10");
  EXPECT_TRUE(is_at(won.truth("b1").at, 1000, 2000));
  Sandbox lost(layout);
  lost.play("set r1 strength 900\nattack b1 r1 then march to 1000,2000\nadvance 20");
  EXPECT_NEAR(lost.truth("b1").at.y, 1000, 1e-6);
}

TEST(Sequence, ASlipInALaterPartIsRefusedAtOnce) {
  Sandbox game({.rules = couriers, .blue = brigade});
  for (const std::string start : {"march bde", "order bde march"}) {
    EXPECT_TRUE(holds(game.refusal(start + " to 2000,1000 then form square"), "\"square\" is no choice"));
    EXPECT_TRUE(
        holds(game.refusal(start + " to 2000,1000 then halt then ambush"), "needs something to spring it"));
    EXPECT_TRUE(holds(game.refusal(start + " to 2000,1000 then advance"), "is no order for a unit"));
  }
  std::string endless = "halt bde";
  for (int part = 1; part < 20; ++part) endless += " then halt";
  EXPECT_EQ(game.refusal(endless), "not refused");
  EXPECT_TRUE(holds(game.refusal(endless + " then halt"), "has 21 parts; give at most 20"));
}

TEST(Sequence, RidesAsOneOrderThatNamesNoUnit) {
  Sandbox game(
      {.rules = couriers, .ground = R"(<place id="mill" name="Mill" x="3000" y="1000"/>)", .blue = brigade});
  game.play("order bde march to mill at 06:30 ahead h on-sight halt then form line facing mill");
  const std::vector<DispatchOnRoad> riders = dispatches_on_road(game.game());
  ASSERT_EQ(riders.size(), 1U);
  EXPECT_EQ(
      riders[0].text,
      "March to the Mill, at 06:30, with a guard 500 paces ahead; on sighting the enemy, halt. Then form "
      "line, with your front to the Mill.");
}

TEST(Patrol, GoesOutWatchesAndComesBack) {
  Sandbox game({.blue = unit("p", "patrol", 1000, 1000)});
  game.play("patrol p to 2200,1000 wait 2\nadvance 5");
  EXPECT_TRUE(is_at(game.truth("p").at, 2200, 1000));
  game.play("advance");
  EXPECT_TRUE(is_at(game.truth("p").at, 1800, 1000));
  game.play("advance 9");
  EXPECT_TRUE(is_at(game.truth("p").at, 1000, 1000));
}

TEST(Patrol, StillComesHomeAfterWithdrawingFromTheEnemy) {
  Sandbox game({.blue = unit("p", "patrol", 1000, 1000), .red = unit("r1", "infantry", 5200, 1000)});
  EXPECT_TRUE(holds(game.play("patrol p to 4000,1000 on-sight withdraw\nadvance 12"),
                    "sights the enemy and withdraws"));
  EXPECT_TRUE(is_at(game.truth("p").at, 1000, 1000));
}

TEST(Form, ALineLiesAcrossItsFrontAndAColumnBehindItsLeader) {
  Sandbox game({.blue = brigade});
  game.play("form bde line facing 5000,1000\nadvance 2");
  EXPECT_TRUE(is_at(game.truth("b1").at, 1000, 1000));
  EXPECT_TRUE(is_at(game.truth("h").at, 1000, 1125));
  EXPECT_TRUE(is_at(game.truth("b2").at, 1000, 875));
  for (const char* block : {"b1", "b2", "h"}) EXPECT_NEAR(game.truth(block).facing.degrees, 90, 1e-6);
  game.play("form bde column facing 1000,5000\nadvance 2");
  EXPECT_TRUE(is_at(game.truth("b2").at, 1000, 875));
  EXPECT_TRUE(is_at(game.truth("h").at, 1000, 750));
  EXPECT_NEAR(game.truth("h").facing.degrees, 0, 1e-6);
}

TEST(Follow, KeepsItsDistanceBehindTheTailAndGoesOnWhenTheLeaderDoes) {
  Sandbox game({.blue = brigade + unit("guns", "foot-artillery", 450, 1000)});
  game.play("follow guns bde at 300\nmarch bde to 2000,1000\nadvance 3");
  EXPECT_TRUE(is_at(game.truth("guns").at, 1050, 1000));
  game.play("advance 5");
  EXPECT_TRUE(is_at(game.truth("guns").at, 1450, 1000));
  game.play("march bde to 3000,1000\nadvance 8");
  EXPECT_TRUE(is_at(game.truth("guns").at, 2450, 1000));
}

TEST(Follow, IsRefusedForAnEnemyOrOneself) {
  Sandbox game({.blue = brigade, .red = unit("r1", "infantry", 9000, 1000)});
  EXPECT_TRUE(holds(game.refusal("follow bde r1"), "use \"shadow\""));
  EXPECT_TRUE(holds(game.refusal("follow bde h"), "would follow itself"));
}

TEST(Shadow, ClosesToItsDistanceGivesWayAndReportsLosingTheEnemy) {
  Sandbox game({.ground = area("wood", 6000, 0, 9000, 3000),
                .blue = unit("p", "patrol", 3000, 1000),
                .red = unit("r1", "infantry", 5000, 1000)});
  game.play("shadow p contact A\nadvance 4");
  EXPECT_TRUE(is_at(game.truth("p").at, 4000, 1000));
  game.play("march r1 to 4400,1000\nadvance 5");
  EXPECT_TRUE(is_at(game.truth("p").at, 3400, 1000));
  EXPECT_TRUE(holds(game.play("place r1 at 8000,1000\nadvance 6"), "has lost the enemy"));
  EXPECT_TRUE(is_at(game.truth("p").at, 4400, 1000));
}

TEST(Detach, LeavesTheBlockBehindAndAttachBringsItToTheTail) {
  Sandbox game({.blue = brigade});
  game.play("detach b1\nmarch bde to 2875,1000\nadvance 10");
  EXPECT_TRUE(is_at(game.truth("b1").at, 1000, 1000));
  EXPECT_TRUE(is_at(game.truth("b2").at, 2875, 1000));
  game.play("attach b1 to bde\nadvance 10\nmarch bde to 4000,1000\nadvance 10");
  EXPECT_TRUE(is_at(game.truth("b2").at, 4000, 1000));
  EXPECT_TRUE(is_at(game.truth("b1").at, 3750, 1000));
  EXPECT_EQ(orders_of_battle(game.game()).front().members.back().members.size(), 3U);
}

TEST(Detach, CostsItsSequelNoTurnAndNeverEmptiesAFormation) {
  Sandbox game({.blue = brigade + formation("lone", unit("l1", "infantry", 500, 500))});
  game.play("march h to 1350,1000 then detach then march to 1350,1600\nadvance 2");
  EXPECT_TRUE(is_at(game.truth("h").at, 1350, 1600));
  EXPECT_TRUE(holds(game.refusal("detach l1"), "is all that lone has"));
  EXPECT_TRUE(holds(game.refusal("attach l1 to b1"), "is no formation"));
  EXPECT_TRUE(holds(game.refusal("attach bde to bde"), "a part of itself"));
}

TEST(OrderByContact, SendsTheTroopsToWhereTheCommanderBelievesTheEnemyIs) {
  Sandbox game({.rules = reisswitz,
                .blue = unit("b1", "infantry", 1000, 1000),
                .red = unit("r1", "infantry", 2000, 1000)});
  EXPECT_TRUE(holds(game.refusal("order b1 attack contact Q"), "has no contact \"Q\""));
  EXPECT_TRUE(holds(game.refusal("attack b1"), "lacks its enemy"));
  game.play("place r1 at 9000,9000\norder b1 attack contact A\nadvance 6");
  EXPECT_NEAR(game.truth("b1").at.x, 2000, 50);
  EXPECT_NEAR(game.truth("b1").at.y, 1000, 1e-6);
}

TEST(OrderByContact, FireFallsOnWhoeverIsAboutThatPlace) {
  Sandbox game({.rules = reisswitz,
                .blue = unit("b1", "infantry", 1000, 1000),
                .red = unit("r1", "infantry", 1200, 1000)});
  game.play("order b1 fire contact A\ndice 1\nadvance");
  EXPECT_EQ(game.truth("r1").strength, 70);
}

TEST(OrderArrow, IsNotConfirmedUntilNewsOfTheTroopsSaysSoAndGoesWhenTheyAreIdle) {
  // The rider needs 6 turns for the 4,000 paces, the march 5, and the report 7 for its 5,000.
  Sandbox game({.rules = couriers, .blue = unit("b1", "infantry", 4000, 10'000)});
  game.play("order b1 march to 5000,10000\nadvance 17");
  ASSERT_EQ(arrows(game).size(), 1U);
  EXPECT_TRUE(arrows(game)[0].tentative);
  EXPECT_EQ(arrows(game)[0].text, "ordered, not confirmed");
  EXPECT_EQ(arrows(game)[0].points, (Polyline{{4000, 10'000}, {5000, 10'000}}));
  game.play("advance");
  EXPECT_TRUE(arrows(game).empty());
}

TEST(OrderArrow, IsSolidOnceTheCommanderSeesTheOrderObeyedAndIsReplacedByTheNext) {
  Sandbox game({.rules = couriers, .blue = unit("b1", "infantry", 800, 10'000)});
  game.play("order b1 march to 2000,10000 then march to 2000,9000\nadvance 2");
  ASSERT_EQ(arrows(game).size(), 1U);
  EXPECT_FALSE(arrows(game)[0].tentative);
  EXPECT_EQ(arrows(game)[0].points, (Polyline{{800, 10'000}, {2000, 10'000}, {2000, 9000}}));
  game.play("order b1 halt\nrelease");
  EXPECT_TRUE(arrows(game).empty());
}

const std::string river =
    R"(<river points="3000,0 3000,10000"/><road points="0,1000 6000,1000"/><bridge id="near" x="3000" y="1000"/>)";

TEST(Obstacle, StopsTroopsWhoThenReportItAndGoRoundItsEnd) {
  Sandbox game({.blue = unit("b1", "infantry", 1000, 1000)});
  game.play("obstacle 2000,600 2000,3000 called abatis\nmarch b1 to 3000,1000\nadvance 4");
  EXPECT_TRUE(game.picture().marks.empty());
  EXPECT_TRUE(holds(game.play("advance"), "finds the abatis"));
  EXPECT_TRUE(is_at(game.truth("b1").at, 1950, 1000));
  ASSERT_EQ(game.picture().marks.size(), 1U);
  EXPECT_EQ(game.picture().marks[0].text, "abatis");
  double lowest = 1000;
  for (int turn = 0; turn < 10; ++turn) {
    game.play("advance");
    lowest = std::min(lowest, game.truth("b1").at.y);
  }
  EXPECT_LT(lowest, 700);
  EXPECT_TRUE(is_at(game.truth("b1").at, 3000, 1000));
}

TEST(Obstacle, OnTheOnlyBridgeBarsThoseWhoKnowOfItAndNobodyElsesPlans) {
  Sandbox game({.ground = river,
                .blue = unit("b1", "infantry", 1000, 1000),
                .red = unit("r1", "infantry", 1000, 5000)});
  game.play("obstacle 3000,900 3000,1100 known-to blue");
  EXPECT_TRUE(holds(game.refusal("march b1 to 5000,1000"), "has no way"));
  EXPECT_EQ(game.refusal("march r1 to 5000,1000"), "not refused");
  game.play("halt r1\nclear-obstacle obstacle-1 known-to blue\nmarch b1 to 5000,1000\nadvance 20");
  EXPECT_TRUE(is_at(game.truth("b1").at, 5000, 1000));
  EXPECT_TRUE(holds(game.refusal("clear-obstacle obstacle-1"), "none stands"));
  EXPECT_TRUE(holds(game.refusal("obstacle 10,10 10,10"), "two different points"));
}

TEST(Obstacle, TurnsARiderAside) {
  Sandbox game({.rules = couriers, .blue = unit("b1", "infantry", 1800, 10'000)});
  EXPECT_TRUE(holds(game.play("obstacle 900,8000 900,10000\norder b1 halt\nadvance 2"),
                    "A rider finds the obstacle"));
  EXPECT_EQ(dispatches_on_road(game.game()).size(), 1U);
  EXPECT_TRUE(holds(game.play("advance 8"), "has its order"));
}

TEST(Time, TheLengthOfAStepCanBeChanged) {
  Sandbox game(Layout{});
  game.play("step\nstep-length 30min\nstep");
  EXPECT_EQ(game.picture().turn, Turn{20});
}

const Layout two_fire_fights{.rules = reisswitz,
                             .blue = unit("b1", "infantry", 1000, 1000) + unit("b2", "infantry", 1000, 1125) +
                                     unit("b3", "infantry", 9000, 1000),
                             .red = unit("r1", "infantry", 1300, 1000) + unit("r2", "infantry", 9300, 1000)};

int rulings_in(Game& game, const std::string& line) {
  Answers answers{.ask = true};
  for (int rulings = 0;; ++rulings) {
    const Outcome outcome = game.run(line, answers);
    if (!std::holds_alternative<Ruling>(outcome)) return rulings;
    answers.given[std::get<Ruling>(outcome).key] = {};
  }
}

TEST(Rulings, FireIsOneAnEngagementAndAKindCanAlwaysBeAccepted) {
  Sandbox game(two_fire_fights);
  game.play("fire b1 at-will\nfire b2 at-will\nfire b3 at-will\nfire r1 at-will");
  EXPECT_EQ(rulings_in(game.game(), "advance"), 2);
  game.play("accept fire");
  EXPECT_EQ(rulings_in(game.game(), "advance"), 0);
  game.play("accept fire off");
  EXPECT_EQ(rulings_in(game.game(), "advance"), 2);
  EXPECT_TRUE(holds(game.refusal("accept fire off"), "is not always accepted"));
}

TEST(Attention, ListsAFormationUntilItHasOrdersOrTheyAreOnTheirWay) {
  Sandbox game({.rules = couriers, .blue = brigade});
  const auto idle = [&] {
    return std::ranges::count(attention(game.game()), "No orders for bde", &Matter::text);
  };
  EXPECT_EQ(idle(), 1);
  game.play("order bde march to 1400,1000");
  EXPECT_EQ(idle(), 0);
  game.play("advance 20");
  EXPECT_EQ(idle(), 1);
}

}  // namespace
}  // namespace kriegsspiel::testing::orders_test
