#include <fmt/core.h>

#include "tests/umpire/dispatches/army.hpp"

namespace kriegsspiel::testing::dispatching::backdating_test {
namespace {

TEST(Backdating, GivesARiderTheMinutesThatHeHasLost) {
  Sandbox game(army());
  game.play("advance\nletter blue second written 06:00 Come.");
  EXPECT_TRUE(is_at(dispatches_on_road(game.game()).at(0).at, 1000, 1900));
  game.play("advance");
  EXPECT_EQ(game.picture("second").dispatches.at(0).sent, Turn{0});
  EXPECT_EQ(dispatch(game, 1).entered, Turn{1});
}

TEST(Backdating, StartsFromWhereTheCommanderThenWas) {
  Sandbox game(army());
  game.play("march blue-hq to 9000,1000\nadvance 2\nletter blue second written 06:00 Come.");
  // From 2200,1000, where he now is, it would take three turns.
  EXPECT_EQ(dispatch(game, 1).arrived, Turn{2});
}

TEST(Backdating, LeavesTroopsWhereAnOrderEnteredInTimeWouldHave) {
  for (const char* order :
       {"march to 2800,9000", "halt", "march to 2800,9000 at 06:08", "march to 3400,1300"}) {
    Sandbox prompt(army());
    Sandbox late(army());
    prompt.play(fmt::format("march b to 9000,1000\norder b {}\nstep", order));
    late.play(fmt::format("march b to 9000,1000\nstep\norder b written 06:00 {}", order));
    EXPECT_EQ(dispatch(late, 1).arrived, dispatch(prompt, 1).arrived) << order;
    EXPECT_EQ(dispatch(late, 1).acted.has_value(), true) << order;
    for (int step = 0; step < 2; ++step) {
      const Point at = prompt.truth("b").at;
      EXPECT_TRUE(is_at(late.truth("b").at, at.x, at.y)) << order;
      prompt.play("step");
      late.play("step");
    }
  }
}

TEST(Backdating, CostsAForcedMarchItsStragglers) {
  Layout layout = army();
  layout.more = R"(<figures><kind id="infantry" gallop="300pace" stragglers="0.05"/></figures>)";
  Sandbox prompt(layout);
  Sandbox late(layout);
  const int fresh = prompt.truth("b").strength;
  prompt.play("order b march to 2800,9000 forced\nstep");
  late.play("step\norder b written 06:00 march to 2800,9000 forced");
  EXPECT_EQ(late.truth("b").at, prompt.truth("b").at);
  EXPECT_EQ(late.truth("b").strength, prompt.truth("b").strength);
  EXPECT_LT(late.truth("b").strength, fresh);
}

TEST(Backdating, MakesUpNoTimePastTheEnemy) {
  Sandbox game(army(unit("r", "infantry", 6000, 1000)));
  // From 2800 he is first within 2,700 paces of the enemy at 3400.
  const std::string log = game.play("advance 10\norder b written 06:00 march to 9000,1000 on-sight halt");
  EXPECT_TRUE(holds(log, "about to meet the enemy"));
  EXPECT_TRUE(is_at(game.truth("b").at, 3200, 1000));
  game.play("advance 3");
  EXPECT_TRUE(is_at(game.truth("b").at, 3400, 1000));
}

TEST(Backdating, DoesNotPutAnOlderOrderBeforeANewerOne) {
  Sandbox game(army());
  game.play(
      "advance 2\norder b march to 9000,1000\nadvance 3\norder b written 06:00 march to 2800,9000\nadvance");
  EXPECT_TRUE(is_at(game.truth("b").at, 2800 + 2 * 200, 1000));
  EXPECT_FALSE(dispatch(game, 2).acted);
  EXPECT_TRUE(is_at(arrows(game, "blue").at(0).back(), 9000, 1000));
}

TEST(Backdating, CanBeSaidOnceUntilTheClockMoves) {
  Sandbox game(army());
  game.play("step\nbackdate 06:03\nletter blue second A\ninstruct j B\nletter blue second written 06:08 C");
  EXPECT_TRUE(holds(matters(game), "dated 06:02 [backdate]"));
  game.play("interpret 2\nadvance\nletter blue second D");
  std::vector<int> sent;
  for (int number = 1; number <= 4; ++number) sent.push_back(dispatch(game, number).sent.number);
  EXPECT_EQ(sent, (std::vector{1, 1, 4, 6}));
}

TEST(Backdating, RefusesTheFutureAndTheFarPast) {
  Sandbox game(army());
  game.play("advance 35");
  EXPECT_TRUE(holds(game.refusal("backdate 07:11"), "still to come; give a time from 06:10 to 07:10"));
  EXPECT_TRUE(holds(game.refusal("order b written 06:09 halt"), "too far back"));
}

}  // namespace
}  // namespace kriegsspiel::testing::dispatching::backdating_test
