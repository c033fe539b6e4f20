#include <algorithm>
#include <string>
#include <vector>

#include "tests/sandbox/sandbox.hpp"
#include "tests/sandbox/shorthand.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/referee/situation.hpp"

// What the umpire enters again, or has a script enter, and the help that he gets in typing it.

namespace kriegsspiel::testing::second_try_test {
namespace {

using Lines = std::vector<std::string>;

/// Riders need more than a step to reach `far` and `farther`.
Layout spread() {
  return {.rules = couriers,
          .blue = unit("near", "infantry", 1500, 1000) + unit("far", "infantry", 6000, 1000) +
                  unit("farther", "infantry", 1000, 7000),
          .red = unit("r", "infantry", 12'000, 9000),
          .blue_commander = {1000, 1000}};
}

Lines lost_riders(Sandbox& game) {
  Lines addressees;
  for (const Dispatch& dispatch : game.game().situation().world().all<Dispatch>()) {
    if (dispatch.lost) addressees.push_back(dispatch.destination.text);
  }
  return addressees;
}

const std::string three_orders =
    "order near halt\norder far halt\norder farther halt\nadvance\nlose-dispatch 2\nadvance\nrewind to "
    "06:00\n";

TEST(Rewind, LosesTheSameRiderThoughHisNumberHasChanged) {
  Sandbox game(spread());
  game.play(three_orders + "leave-out 1\nreenter all\nadvance 2");
  EXPECT_EQ(lost_riders(game), Lines{"far"});
  game.play("rewind to 06:00\norder near halt\norder near halt\nreenter all\nadvance 2");
  EXPECT_EQ(lost_riders(game), Lines{"far"});
}

TEST(Rewind, LosesNoOtherRiderInPlaceOfOneWhoWasNotSent) {
  Sandbox game(spread());
  game.play(three_orders + "leave-out 2\nreenter all");
  EXPECT_TRUE(holds(game.play("advance 2"), "has not been sent this time"));
  EXPECT_EQ(lost_riders(game), Lines{});
  EXPECT_EQ(buttons(game), Lines{"leave-out 4"});
}

TEST(Rewind, PlaysNoTurnsForAStepThatOnlyEndedAStop) {
  Sandbox game(spread());
  game.play("step-length 1\nadvance\ninstruct near Stand fast\nstep\nstep");
  ASSERT_EQ(game.game().situation().now(), Turn{2});
  game.play("advance\nrewind to 06:02\nleave-out 1\nreenter all\nadvance 2");
  EXPECT_EQ(game.game().situation().now(), Turn{3});
}

TEST(Events, ThatAScriptSchedulesDoNotAskForAttention) {
  Layout layout = spread();
  layout.more = R"(<event id="enemy" at="06:02"><do>at 06:06 march r to 11000,9000</do></event>)";
  Sandbox game(layout);
  game.play("advance\nat 06:06 halt near");
  EXPECT_EQ(buttons(game), Lines{"cancel 2"});
  game.play("advance 3");
  EXPECT_TRUE(is_at(game.truth("r").at, 11'800, 9000));
}

TEST(Commands, CompleteAnOrdersOwnKeywordsAndWhatFollowsThem) {
  Sandbox game(spread());
  EXPECT_EQ(completions(game.game(), "order far fr"), Lines{"order far from"});
  EXPECT_EQ(completions(game.game(), "order far from blue wr"), Lines{"order far from blue written"});
  EXPECT_EQ(completions(game.game(), "order far from blue fr"), Lines{});
  EXPECT_EQ(completions(game.game(), "order far written 06:00 mar"), Lines{"order far written 06:00 march"});
  EXPECT_EQ(completions(game.game(), "order far written 06:00 march to 1,1 on"),
            Lines{"order far written 06:00 march to 1,1 on-sight"});
}

}  // namespace
}  // namespace kriegsspiel::testing::second_try_test
