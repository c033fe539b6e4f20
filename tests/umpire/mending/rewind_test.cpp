#include <fmt/core.h>

#include <random>

#include "tests/umpire/mending/apart.hpp"
#include "umpire/game/history.hpp"

namespace kriegsspiel::testing::mended::rewind_test {
namespace {

TEST(Rewind, GoesToTheMiddleOfAStepWithTheScreensAsTheyWereThen) {
  Sandbox game(apart());
  game.play("march b to 9000,1000\nstep");
  const std::string screen = game.show("blue");
  game.play("step\nstep");
  const std::string before = game.everything();
  EXPECT_TRUE(holds(game.play("rewind to 06:15"), "The screens show 06:10"));
  EXPECT_EQ(game.game().situation().now(), Turn{7});
  EXPECT_TRUE(is_at(game.truth("b").at, 3000 + 7 * 200, 1000));
  EXPECT_EQ(game.show("blue"), screen);
  EXPECT_EQ(corrections(game), std::vector<std::string>{"The umpire rewinds the game from 06:30 to 06:14."});
  for (const LogLine& line : game.game().log()) EXPECT_LE(line.time, *parse_clock_time("06:14")) << line.text;

  const Scratch folder;
  Sandbox again = reopened(game, folder / "game");
  again.play("undo");
  EXPECT_EQ(again.everything(), before);
  again.play("redo\nhalt b\nadvance 3");
  History history(again.game());
  EXPECT_EQ(history.last_turn(), Turn{10});
  EXPECT_TRUE(is_at(history.seek({6}).unit(UnitId("b")).at, 4200, 1000));
  EXPECT_TRUE(is_at(history.seek({9}).unit(UnitId("b")).at, 4400, 1000));
  EXPECT_EQ(history.commands()[2].until, Turn{7});
}

TEST(Rewind, WithEveryOrderEnteredAgainPlaysTheSameGame) {
  for (unsigned seed = 1; seed <= 4; ++seed) {
    std::mt19937 chance(seed);
    Layout layout = apart(reisswitz + couriers);
    layout.red = unit("r", "infantry", 5000, 2500);
    Sandbox game(layout);
    for (int round = 0; round < 6; ++round) {
      const std::vector<std::string> units{"b", "bde", "r"};
      game.play(fmt::format("order {} march to {},{}", units[chance() % 3], 3000 + chance() % 2000,
                            1500 + chance() % 2000));
      game.play(fmt::format("advance {}", 2 + chance() % 3));
    }
    const std::string played = game.everything();
    const int end = game.game().situation().now().number;
    for (const int back : {5, end - 1}) {
      game.play(fmt::format("rewind {0}\nreenter all\nadvance {0}", back));
      EXPECT_EQ(game.everything(), played) << "seed " << seed << ", back " << back;
    }
  }
}

TEST(Rewind, OffersTheLaterCommandsOneByOne) {
  Sandbox game(apart());
  game.play("step\nmarch b to 3000,3000\nstep\nmarch bde to 9000,5000\nrelease\nstep\nrewind to 06:10");
  EXPECT_EQ(buttons(game), (std::vector<std::string>{"reenter all", "reenter 1", "reenter 2"}));
  const Scratch folder;
  Sandbox again = reopened(game, folder / "game");
  again.play("leave-out 1\nreenter 2\nstep");
  EXPECT_TRUE(is_at(again.truth("b1").at, 3000, 5000));
  again.play("step");
  EXPECT_TRUE(is_at(again.truth("b1").at, 4000, 5000));
  EXPECT_TRUE(is_at(again.truth("b").at, 3000, 1000));
  EXPECT_TRUE(holds(again.refusal("reenter 1"), "no offer is left"));
  game.play("reenter 2 now\nstep");
  EXPECT_TRUE(is_at(game.truth("b1").at, 4000, 5000));
  EXPECT_TRUE(holds(game.refusal("reenter 7"), "give 1, or all"));
}

TEST(Rewind, FlagsAnOfferThatIsRefusedAndPlaysOn) {
  Sandbox game(apart());
  game.play(
      "step\nhalt b\nmarch bde to 9000,5000\nstep\nrewind to 06:00\nreenter all\nset b state destroyed");
  EXPECT_TRUE(holds(game.play("advance 10"), "cannot be entered again"));
  EXPECT_TRUE(is_at(game.truth("b1").at, 4000, 5000));
  EXPECT_EQ(buttons(game), std::vector<std::string>{"leave-out 1"});
}

TEST(Rewind, KeepsTheOldLineOfPlayToReturnTo) {
  Sandbox game(apart());
  game.play("march b to 9000,1000\nstep\nstep");
  const std::string first = game.everything();
  game.play("rewind to 06:04\nmarch b to 3400,4000\nadvance 4");
  const std::string second = game.everything();
  const Scratch folder;
  Sandbox again = reopened(game, folder / "game");
  EXPECT_EQ(std::get<Done>(again.game().run("lines")).printed,
            "1. Played to 06:20 in 3 commands, and left by \"rewind to 06:04\"\n");
  again.play("return-to 1");
  EXPECT_EQ(again.everything(), first);
  EXPECT_TRUE(is_at(History(again.game()).seek({4}).unit(UnitId("b")).at, 3800, 1000));
  again.play("return-to 2");
  EXPECT_EQ(again.everything(), second);
  EXPECT_TRUE(holds(again.refusal("return-to 9"), "\"lines\" lists them"));
}

TEST(Rewind, RefusesTimesThatTheGameHasNotSeen) {
  Sandbox game(apart());
  game.play("step");
  EXPECT_TRUE(holds(game.refusal("rewind to 06:30"), "yet to come; give a time from 06:00 to 06:10"));
  EXPECT_TRUE(holds(game.refusal("rewind to 05:00"), "before the game began"));
  EXPECT_TRUE(holds(game.refusal("rewind 6"), "at most 5 turns"));
  EXPECT_TRUE(holds(game.refusal("rewind to 06:10"), "nothing has happened"));
  EXPECT_TRUE(holds(game.refusal("rewind"), "takes a time"));
}

TEST(Rewind, FindsATimeBeforeMidnight) {
  Layout layout = apart();
  layout.attributes = R"(turn-length="1h")";
  Sandbox game(layout);
  game.play("advance 20\nrewind to 23:00");
  EXPECT_EQ(game.game().situation().now(), Turn{17});
}

TEST(Corrections, AnUndoneTurnIsFlaggedOnlyIfTheScreensHadShownIt) {
  Sandbox game(apart());
  game.play("hold on\nstep\nundo\nhold off\nstep\nundo\nredo\nhalt b\nundo\nhalt bde");
  EXPECT_TRUE(corrections(game).empty());
  game.play("step\nundo\nhalt b");
  ASSERT_EQ(corrections(game).size(), 1u);
  EXPECT_TRUE(holds(corrections(game).front(), "from 06:10 to 06:20"));
}

}  // namespace
}  // namespace kriegsspiel::testing::mended::rewind_test
