#include <fmt/core.h>

#include <random>

#include "tests/umpire/mending/apart.hpp"

namespace kriegsspiel::testing::mended::mend_test {
namespace {

TEST(Mend, MendsAMistakeOfFiveTurnsAgoAndLosesNobodysOrders) {
  Sandbox game(apart());
  game.play("march b to 9000,1000\nadvance 2\nmarch bde to 9000,5000\nmarch r to 12000,4000\nadvance 3");
  const std::string screens = game.show("blue") + game.show("red");
  const std::string before = game.everything();
  EXPECT_TRUE(holds(game.play("mend 06:00 march b to 3000,4000"), "No sighting was missed"));
  EXPECT_TRUE(is_at(game.truth("b").at, 3000, 2000));
  EXPECT_EQ(game.show("blue") + game.show("red"), screens);
  EXPECT_EQ(corrections(game).size(), 1u);
  const Scratch folder;
  Sandbox again = reopened(game, folder / "game");
  again.play("advance 2");
  EXPECT_TRUE(is_at(again.truth("b").at, 3000, 2400));
  EXPECT_TRUE(is_at(again.truth("b1").at, 4000, 5000));
  EXPECT_TRUE(is_at(again.truth("r").at, 12'000, 2000));
  again.play("undo\nundo");
  EXPECT_EQ(again.everything(), before);
}

TEST(Mend, PutsTroopsWhereThoseOrderedInTimeStand) {
  for (unsigned seed = 1; seed <= 12; ++seed) {
    std::mt19937 chance(seed);
    Layout layout = apart(couriers);
    layout.ground = area("wood", 3300, 1500, 4200, 3000);
    const std::string troops = seed % 3 == 0 ? "bde" : "b";
    const auto somewhere = [&] {
      const std::string goal = fmt::format("{},{}", 2000 + chance() % 3000, 500 + chance() % 5000);
      return chance() % 3 == 0 ? fmt::format("march {} to {}", troops, goal)
                               : fmt::format("order {} march to {}", troops, goal);
    };
    const unsigned then = 1 + chance() % 4;
    const std::string before = somewhere() + fmt::format("\nadvance {}\n", then);
    const std::string right = somewhere();
    std::string after = fmt::format("\nadvance {}\n", 1 + chance() % 7);
    if (seed % 2 == 0) after += fmt::format("march {} to 4000,4000\nadvance 2\n", troops);
    Sandbox in_time(layout);
    Sandbox mended(layout);
    in_time.play(before + right + after);
    mended.play(before + after + fmt::format("mend 06:{:02} {}", 2 * then, right));
    for (int look = 0; look < 3; ++look) {
      for (const char* id : {"b", "b1", "b2"}) {
        EXPECT_TRUE(is_at(mended.truth(id).at, in_time.truth(id).at.x, in_time.truth(id).at.y, 0.01))
            << before << right << after << "look " << look;
      }
      in_time.play("advance 4");
      mended.play("advance 4");
    }
  }
}

TEST(Mend, AnOrderOvertakesTheMistakenOneButNotALaterOne) {
  // The rider needs three turns for the 2,000 paces.
  Sandbox in_time(apart(couriers));
  Sandbox mended(apart(couriers));
  const std::string later = "advance\norder b march to 3000,100\n";
  in_time.play("order b march to 3000,4000\n" + later);
  mended.play("order b march to 9000,1000\n" + later);
  EXPECT_TRUE(holds(mended.play("mend 06:00 order b march to 3000,4000"), "still be on the road"));
  for (int turn = 0; turn < 12; ++turn) {
    in_time.play("advance");
    mended.play("advance");
    EXPECT_TRUE(is_at(mended.truth("b").at, in_time.truth("b").at.x, in_time.truth("b").at.y));
  }
  EXPECT_TRUE(is_at(mended.truth("b").at, 3000, 100));
}

TEST(Mend, ListsWhatItWouldHaveSeenAndWhoWouldHaveSeenIt) {
  Layout layout = apart();
  layout.blue = unit("b", "infantry", 3000, 1000);
  layout.red = unit("r", "infantry", 5000, 2000);
  layout.more = R"(<figures><sight noticed="1100pace"/></figures>)";
  Sandbox game(layout);
  game.play("advance 20");
  // It is within 1,100 paces while it is less than 458 from x = 5,000: in turns 8 to 12.
  const std::string log = game.play("mend 06:00 march b to 9000,1000");
  EXPECT_TRUE(holds(log, "b would have seen r from 06:16 to 06:24"));
  EXPECT_TRUE(holds(log, "r would have seen b from 06:16 to 06:24"));
  EXPECT_EQ(buttons(game),
            (std::vector<std::string>{"report-missed 1", "report-missed 2", "withhold-missed all"}));
  game.play("report-missed 2\nwithhold-missed all\nrelease");
  EXPECT_TRUE(game.picture("blue").contacts.empty());
  ASSERT_EQ(game.picture("red").contacts.size(), 1u);
  EXPECT_TRUE(is_at(game.picture("red").contacts.front().at, 5400, 1000));
  EXPECT_EQ(game.picture("red").contacts.front().seen, Turn{12});
  EXPECT_TRUE(buttons(game).empty());
}

TEST(Mend, HaltsOnSightAndStopsAtAFightThatItDoesNotThrowFor) {
  Layout layout = apart(reisswitz);
  layout.red = unit("r", "infantry", 5000, 1000, R"(fire="at-will")");
  layout.more = R"(<figures><sight noticed="1100pace"/></figures>)";
  Sandbox game(layout);
  game.play("advance 15\nmend 06:00 march b to 9000,1000 on-sight halt");
  EXPECT_TRUE(is_at(game.truth("b").at, 4000, 1000));
  const int strength = game.truth("b").strength;
  EXPECT_TRUE(holds(game.play("undo\nmend 06:00 march b to 9000,1000"), "b would have run into r at 06:20"));
  EXPECT_TRUE(is_at(game.truth("b").at, 5000 - game.game().situation().figures().touch.value, 1000, 0.01));
  EXPECT_EQ(game.truth("b").strength, strength);
  EXPECT_EQ(game.truth("r").strength, strength);
}

TEST(Mend, LeavesACourseFromWhichABackdatedOrderStarts) {
  Sandbox game(apart());
  game.play(
      "march b to 9000,1000\nstep\nmend 06:00 march b to 3000,4000\norder b written 06:04 march to 100,1400");
  // Two turns north, and then three west.
  EXPECT_TRUE(is_at(game.truth("b").at, 2400, 1400));
}

TEST(Mend, KeepsWhatALaterOrderInProseWasTakenToMean) {
  Sandbox game(apart());
  game.play("march b to 9000,1000\nadvance 2\ninstruct b Go west.\ninterpret 1 march to 100,1400");
  game.play("advance 3\nmend 06:00 march b to 3000,4000");
  EXPECT_TRUE(is_at(game.truth("b").at, 2400, 1400));
}

TEST(Mend, RefusesWhatItCannotCatchUp) {
  Sandbox game(apart(couriers));
  game.play("step\nstep\nset b2 state destroyed");
  const std::string before = game.everything();
  EXPECT_TRUE(holds(game.refusal("mend 06:20 halt b"), "is now"));
  EXPECT_TRUE(holds(game.refusal("mend 06:02 advance"), "sets no troops going"));
  EXPECT_TRUE(holds(game.refusal("mend 06:02 halt b2"), "rewind instead"));
  EXPECT_TRUE(holds(game.refusal("mend 06:02 order b withdraw"), "sees no enemy"));
  EXPECT_TRUE(holds(game.refusal("mend 06:02 march b to nowhere"), "nowhere"));
  EXPECT_EQ(game.everything(), before);
}

TEST(Mend, IsOfferedAtItsProperTimeAfterARewind) {
  Sandbox game(apart());
  game.play("step\nmend 06:04 march b to 9000,1000\nrewind to 06:00\nreenter all\nstep");
  EXPECT_TRUE(is_at(game.truth("b").at, 3600, 1000));
  game.play("step\nmend 06:02 march bde to 9000,5000\nrewind to 06:10\nreenter all");
  EXPECT_TRUE(is_at(game.truth("b1").at, 3800, 5000));
}

}  // namespace
}  // namespace kriegsspiel::testing::mended::mend_test
