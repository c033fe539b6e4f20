#include "tests/sandbox/sandbox.hpp"
#include "umpire/game/survey.hpp"

namespace kriegsspiel::testing::ueberfall_test {
namespace {

using enum UnitState;

/// Red lies just inside a wood, 150 paces in front of Blue's place.
Layout wood(const std::string& blue = unit("b", "infantry", 4850, 5000, R"(facing="90")")) {
  return {.rules = reisswitz + ueberfall,
          .ground = area("wood", 4990, 4000, 6000, 6000),
          .blue = blue,
          .red = unit("r", "infantry", 5000, 5000)};
}

TEST(Ueberfall, AVictimWhoThrowsFiveIsAttackedOnDieFour) {
  Sandbox game(wood());
  EXPECT_TRUE(holds(game.play("attack r b\ndice 5 2\nadvance"), "180 points against 90: die IV"));
  EXPECT_EQ(game.truth("r").strength, 80);
  EXPECT_EQ(game.truth("b").strength, 72);
  EXPECT_EQ(game.truth("b").state, repulsed);
}

TEST(Ueberfall, AVictimWhoThrowsOneIsAttackedOnDieOne) {
  Sandbox game(wood());
  game.play("attack r b\ndice 1 2\nadvance");
  EXPECT_EQ(game.truth("r").strength, 65);
  EXPECT_EQ(game.truth("r").state, defeated);
  EXPECT_EQ(game.truth("b").strength, 80);
}

TEST(Ueberfall, TheVictimFailsFromFour) {
  EXPECT_TRUE(holds(Sandbox(wood()).play("attack r b\ndice 3 2\nadvance"), "90 points against 90"));
  EXPECT_TRUE(holds(Sandbox(wood()).play("attack r b\ndice 4 2\nadvance"), "180 points against 90"));
}

TEST(Ueberfall, AnAttackerWhoWasSeenAtTheLastSightingGetsNone) {
  Sandbox game(wood(unit("b", "infantry", 4600, 5000, R"(facing="90")")));
  EXPECT_FALSE(holds(game.play("attack r b\ndice 5\nadvance 2"), "Überfall"));
  EXPECT_EQ(game.truth("b").state, defeated);
}

TEST(Ueberfall, TheUmpireCanRuleItOut) {
  EXPECT_TRUE(holds(Sandbox(wood()).play("attack r b\nanswer ueberfall no\ndice 5\nadvance"),
                    "90 points against 90"));
}

TEST(Ueberfall, CountsDoubleForThisTurnAndTheNextTwoAgainstAnyEnemy) {
  const auto later = [](const std::string& wait) {
    Sandbox game(
        wood(unit("b", "infantry", 4850, 5000, R"(facing="90")") + unit("other", "infantry", 4900, 3000)));
    game.play("attack r b\ndice 5 2\nadvance\n" + wait +
              "\nplace other at 4900,4900\nrelease\nattack r other");
    return game.play("advance");
  };
  EXPECT_TRUE(holds(later(""), "160 points against 90"));
  EXPECT_TRUE(holds(later("advance"), "160 points against 90"));
  EXPECT_TRUE(holds(later("advance 2"), "\n80 points against 90"));
}

TEST(Ueberfall, NeverDoublesFire) {
  Sandbox game(wood());
  game.play("attack r b\ndice 5 2\nadvance\nfire r at b\ndice 5\nadvance");
  // At 300 paces the table gives 25, and 80 of 90 points make that 22.
  EXPECT_EQ(game.truth("b").strength, 72 - 22);
}

TEST(Ueberfall, TheConsoleShowsTheTurnsLeft) {
  Sandbox game(wood());
  game.play("attack r b\ndice 5 2\nadvance");
  EXPECT_EQ(details(game.game(), UnitId("r")).back().value, "2");
  EXPECT_EQ(truth_picture(game.game()).marks.back().text, "counts double, 2 turns left");
  game.play("advance");
  EXPECT_TRUE(holds(game.show("truth"), R"(ueberfall-turns="1")"));
  game.play("advance");
  EXPECT_FALSE(holds(game.show("truth"), "ueberfall"));
}

/// Blue marches north along x = 4,850, 200 or 400 paces a turn from y = 4,200.
Sandbox passing(const std::string& kind, const std::string& ambush) {
  Sandbox game(wood(unit("b", kind, 4850, 4200)));
  game.play("fire r at-will\n" + ambush + "\nmarch b to 4850,9000");
  return game;
}

TEST(Ambush, LiesStillAndSilentAndAttacksInTheTurnAfterTheEnemyIsSeenThatNear) {
  // After three turns he is 250 paces away.
  Sandbox game = passing("infantry", "ambush r within 250");
  game.play("advance 3");
  EXPECT_TRUE(is_at(game.truth("r").at, 5000, 5000));
  EXPECT_EQ(game.truth("b").strength, 90);
  EXPECT_TRUE(game.contacts().empty());
  EXPECT_TRUE(holds(game.play("advance"), "Überfall!"));

  Sandbox patient = passing("infantry", "ambush r within 249pace");
  patient.play("advance 4");
  EXPECT_TRUE(is_at(patient.truth("r").at, 5000, 5000));
}

TEST(Ambush, FallsOnThePartOfAColumnThatItCanReach) {
  // The head is abreast, 200 paces off, and would be 283 away by the end of the turn; the next block marches
  // up.
  Sandbox game(
      wood(formation("f", unit("head", "infantry", 4800, 5000) + unit("next", "infantry", 4800, 4875))));
  EXPECT_TRUE(holds(game.play("march f to 4800,9000\nambush r within 200\nadvance"),
                    "Überfall! next had no sight of r"));
}

TEST(Ambush, SpringsOnAnEnemyWhoIsAlreadyThatNear) {
  EXPECT_TRUE(holds(Sandbox(wood()).play("ambush r within 150\nadvance"), "Überfall!"));
}

TEST(Ambush, CanWaitUntilHeReachesAPoint) {
  Sandbox game = passing("infantry", "ambush r until 4850,5000");
  EXPECT_FALSE(holds(game.play("advance 3"), "springs"));
  EXPECT_TRUE(holds(game.play("advance"), "springs"));
}

TEST(Ambush, CanLetPatrolsPass) {
  EXPECT_TRUE(holds(passing("patrol", "ambush r within 250").play("advance 4"), "springs"));
  EXPECT_FALSE(holds(passing("patrol", "ambush r within 250 let-patrols-pass").play("advance 4"), "springs"));
  EXPECT_TRUE(
      holds(passing("infantry", "ambush r within 250 let-patrols-pass").play("advance 4"), "springs"));
}

TEST(Ambush, MarchesToItsPlaceFirst) {
  Sandbox game(wood(unit("b", "infantry", 1000, 1000)));
  game.play("ambush r in 5000,5100 within 200\nadvance 2\nplace b at 4850,5100\nadvance");
  EXPECT_TRUE(is_at(game.truth("r").at, 5000, 5100));
  EXPECT_TRUE(holds(game.play("advance"), "Überfall!"));
}

TEST(Ambush, ChoosingThePlaceShadesTheGroundThatConceals) {
  Sandbox game(wood());
  const Mask mask = shading_for(game.game(), "ambush", "place").value().mask;
  const auto shaded = [&](double x, double y) {
    return mask.at(static_cast<int>(x / 20'000 * mask.columns),
                   static_cast<int>((1 - y / 10'000) * mask.rows)) != 0;
  };
  EXPECT_TRUE(shaded(5500, 5000));
  EXPECT_FALSE(shaded(4500, 5000));
  EXPECT_FALSE(shading_for(game.game(), "march", "goal"));
}

TEST(Ambush, NeedsSomethingToSpringIt) {
  EXPECT_TRUE(holds(Sandbox(wood()).refusal("ambush r"), "within 200"));
}

}  // namespace
}  // namespace kriegsspiel::testing::ueberfall_test
