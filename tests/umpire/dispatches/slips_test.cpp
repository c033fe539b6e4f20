#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "tests/umpire/dispatches/army.hpp"

namespace kriegsspiel::testing::dispatching::slips_test {
namespace {

TEST(Slips, AreHandedOverWhenTheyArriveAndTickedOff) {
  Sandbox game(army());
  game.play("letter blue second slip 17\nadvance");
  EXPECT_EQ(matters(game), "");
  EXPECT_TRUE(holds(game.refusal("handed 17"), "is not due"));
  game.play("advance");
  EXPECT_EQ(matters(game), "Hand slip 17 to Blue 2 [handed 17]\n");
  EXPECT_EQ(game.picture("second").dispatches.at(0).text, "See the slip that the umpire hands you.");
  game.play("handed 17");
  EXPECT_EQ(matters(game), "");
  EXPECT_EQ(dispatch(game, 1).acted, Turn{2});
  game.play("undo");
  EXPECT_TRUE(holds(matters(game), "Hand slip 17"));
}

TEST(Slips, WaitForTheScreens) {
  Sandbox game(army());
  game.play("hold on\nletter blue second slip 17\nstep");
  EXPECT_EQ(matters(game), "");
  game.play("release");
  EXPECT_TRUE(holds(matters(game), "Hand slip 17"));
}

TEST(Slips, GetNumbersThatDifferAndCountNothing) {
  Sandbox game(army());
  std::vector<int> numbers;
  for (int slip = 1; slip <= 92; ++slip) {
    const std::string log = game.play("letter blue second");
    numbers.push_back(dispatch(game, slip).slip);
    ASSERT_TRUE(holds(log, fmt::format("Write {} on the slip", numbers.back())));
  }
  EXPECT_EQ(std::set(numbers.begin(), numbers.end()).size(), 92U);
  EXPECT_EQ(std::ranges::count_if(numbers, [](int number) { return number >= 10 && number <= 99; }), 90);
  EXPECT_FALSE(std::is_sorted(numbers.begin(), numbers.begin() + 10));
}

TEST(Slips, RefuseANumberThatIsInUseOrIsNone) {
  Sandbox game(army());
  game.play("letter blue second slip 17");
  EXPECT_TRUE(holds(game.refusal("letter third blue slip 17"), "slip 17 is still on its way"));
  EXPECT_TRUE(holds(game.refusal("letter third blue slip 1.5"), "whole number"));
  EXPECT_TRUE(holds(game.refusal("letter third blue slip 4 Come"), "either typed or on a slip"));
  game.play("step\nhanded 17\nletter third blue slip 17");
}

TEST(Slips, GoToTheCaptorOrAreWithheld) {
  Sandbox game(army(enemy_far_off));
  game.play(
      "letter blue second slip 17\nletter blue second slip 18\ncapture-dispatch 1 by r\nlose-dispatch 2");
  EXPECT_EQ(matters(game), "Withhold slip 18: it never reaches Blue 2 [handed 18]\n");
  game.play("handed 18\nstep");
  EXPECT_EQ(matters(game), "Hand slip 17 to Red [handed 17]\n");
  EXPECT_EQ(game.picture("red").dispatches.at(0).text,
            "Taken from an enemy rider, dated 06:00: see the slip.");
  EXPECT_TRUE(game.picture("second").dispatches.empty());
}

TEST(Letters, MayBeginWithAKeyword) {
  Sandbox game(army());
  game.play(
      "letter blue third Slip away by night.\nletter blue third Written in haste.\nletter blue third slip");
  EXPECT_EQ(dispatch(game, 1).text, "Slip away by night.");
  EXPECT_EQ(dispatch(game, 2).text, "Written in haste.");
  EXPECT_TRUE(holds(game.refusal("letter blue third written 6h99 Come"), "is not a time"));
}

}  // namespace
}  // namespace kriegsspiel::testing::dispatching::slips_test
