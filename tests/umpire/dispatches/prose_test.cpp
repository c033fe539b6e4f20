#include <fmt/core.h>

#include "tests/umpire/dispatches/army.hpp"

namespace kriegsspiel::testing::dispatching::prose_test {
namespace {

TEST(Prose, StopsTheStepWithoutReleasingAndThenPlaysTheRest) {
  Sandbox game(army());
  game.play("instruct b Push on to the east.");
  const std::string before = game.show("blue");
  EXPECT_TRUE(holds(game.play("step"), "Play stops"));
  EXPECT_EQ(game.game().situation().now(), Turn{2});
  EXPECT_EQ(game.show("blue"), before);
  EXPECT_TRUE(
      holds(matters(game), "Interpret for b, from Blue at 06:00: Push on to the east. [interpret 1]"));
  game.play("march b to 9000,1000\nstep");
  EXPECT_EQ(game.picture().turn, Turn{5});
  EXPECT_TRUE(is_at(game.truth("b").at, 2800 + 3 * 200, 1000));
  EXPECT_EQ(dispatch(game, 1).acted, Turn{2});
  EXPECT_EQ(matters(game), "");
  game.play("step");
  EXPECT_EQ(game.picture().turn, Turn{10});
}

TEST(Prose, TakesAnyOrderForItsMeaningWithoutASecondRide) {
  Sandbox game(army());
  game.play("instruct b slip 40\nrun-on");
  EXPECT_TRUE(holds(matters(game), "Slip 40."));
  EXPECT_TRUE(holds(forecast(game.game(), "order b march to 9000,1000").summary, "heard at once"));
  game.play("order b march to 2800,9000\norder b march to 9000,1000");
  EXPECT_TRUE(dispatches_on_road(game.game()).empty());
  game.play("step");
  EXPECT_TRUE(is_at(game.truth("b").at, 2800 + 3 * 200, 1000));
  game.play("order b halt");
  EXPECT_EQ(dispatches_on_road(game.game()).size(), 1U);
}

TEST(Prose, LeavesWhatIsEnteredMeanwhileDatedAtTheStartOfTheStep) {
  Sandbox game(army());
  game.play("step\ninstruct b Go east.\nstep\nletter second third Hello.");
  EXPECT_EQ(dispatch(game, 2).sent, Turn{5});
  EXPECT_EQ(dispatch(game, 2).entered, Turn{7});
  EXPECT_TRUE(holds(game.refusal("forward second"), "while play is stopped"));
}

TEST(Prose, IsCaughtUpIfItIsInterpretedLate) {
  for (const char* script : {"step\nstep", "accept prose\nstep"}) {
    Sandbox game(army());
    game.play(fmt::format("instruct b Go east.\n{}\ninterpret 1 march to 9000,1000", script));
    EXPECT_EQ(game.picture().turn, Turn{5});
    EXPECT_TRUE(is_at(game.truth("b").at, 2800 + 3 * 200, 1000)) << script;
    EXPECT_TRUE(holds(game.refusal("interpret 1"), "is no order in prose that waits"));
  }
}

TEST(Prose, CanBeTickedOffAndNeedsNoRiders) {
  Sandbox game(army("", ""));
  game.play("instruct b Stay alert.");
  EXPECT_TRUE(holds(matters(game), "Stay alert."));
  EXPECT_TRUE(holds(game.refusal("interpret 2"), "from 1 to 1"));
  game.play("interpret 1");
  EXPECT_EQ(matters(game), "");
}

}  // namespace
}  // namespace kriegsspiel::testing::dispatching::prose_test
