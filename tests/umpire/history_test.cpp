#include "umpire/game/history.hpp"

#include <fmt/core.h>

#include <random>

#include "tests/sandbox/sandbox.hpp"
#include "umpire/game/printing.hpp"

namespace kriegsspiel::testing::history_test {
namespace {

Layout skirmish(int seed) {
  return {.rules = reisswitz + couriers,
          .blue = formation("bde", unit("b1", "infantry", 3000, 1000) + unit("b2", "infantry", 2800, 1000)) +
                  unit("b3", "light-cavalry", 2500, 2000),
          .red = unit("r1", "infantry", 5000, 1000) + unit("r2", "foot-artillery", 5500, 1500),
          .blue_commander = {1000, 1000},
          .red_commander = {7000, 1000},
          .seed = static_cast<std::uint64_t>(seed)};
}

std::string all_of(const Situation& situation) {
  return shown_xml(situation, "truth") + shown_xml(situation, "blue") + shown_xml(situation, "red");
}

TEST(GamesHistory, AtEveryTurnIsTheGameAsItWasPlayedToThatTurn) {
  for (int seed = 1; seed <= 4; ++seed) {
    std::mt19937 chance(static_cast<unsigned>(seed));
    Sandbox by_steps(skirmish(seed));
    Sandbox by_turns(skirmish(seed));
    // Its screens move when those of the other game do.
    by_turns.play("hold on");
    std::vector<std::string> at_start{all_of(by_turns.game().situation())};
    std::vector<std::string> at_end;
    for (int step = 0; step < 6; ++step) {
      const std::vector<std::string> units{"bde", "b3", "r1", "r2"};
      const std::string order = fmt::format("order {} march to {},{}", units[chance() % 4],
                                            3000 + chance() % 2500, 800 + chance() % 800);
      by_steps.play(order);
      by_turns.play(order);
      const int turns = 1 + static_cast<int>(chance() % 5);
      by_steps.play(fmt::format("advance {}", turns));
      for (int turn = 1; turn <= turns; ++turn) {
        at_end.push_back(all_of(by_turns.game().situation()));
        by_turns.play(turn < turns ? "advance" : "hold off\nadvance\nhold on");
        at_start.push_back(all_of(by_turns.game().situation()));
      }
    }
    at_end.push_back(at_start.back());
    const Scratch folder;
    by_steps.game().save_copy(folder / "game");
    History history(Game::inspect(folder / "game"));
    ASSERT_EQ(history.last_turn().number + 1, std::ssize(at_end));
    for (int seek = 0; seek < 40; ++seek) {
      const std::size_t turn = chance() % at_end.size();
      EXPECT_EQ(all_of(history.seek({static_cast<int>(turn)})), at_end[turn]) << "seed " << seed;
      EXPECT_EQ(all_of(history.seek_start({static_cast<int>(turn)})), at_start[turn]) << "seed " << seed;
    }
  }
}

TEST(GamesHistory, GivesTheCommandsInForceAndTheWorldAboutEach) {
  Sandbox game(skirmish(1));
  game.play("step\nplace b3 at 100,200\nadvance 2\nhalt b1\nundo");
  History history(game.game());
  game.play("undo\nundo");
  const std::vector<PastCommand>& commands = history.commands();
  ASSERT_EQ(commands.size(), 3u);
  EXPECT_EQ(commands[1].line, "place b3 at 100,200");
  EXPECT_EQ(commands[2].turn, Turn{5});
  EXPECT_EQ(commands[2].until, Turn{7});
  EXPECT_TRUE(is_at(history.seek_before(commands[1]).unit(UnitId("b3")).at, 2500, 2000));
  EXPECT_TRUE(is_at(history.seek_after(commands[1]).unit(UnitId("b3")).at, 100, 200));
  EXPECT_EQ(history.seek({-3}).now(), Turn{0});
  EXPECT_EQ(history.seek({99}).now(), Turn{7});
}

TEST(GamesHistory, KeepsNothingOfAStepThatARulingBrokeOff) {
  Sandbox game(skirmish(1));
  game.play("place b1 at 4400,1000\nattack b1 r1");
  const std::string before = game.everything();
  const Outcome outcome = game.game().run("step", {.ask = true});
  ASSERT_TRUE(std::holds_alternative<Ruling>(outcome));
  ASSERT_GT(std::get<Ruling>(outcome).time, *parse_clock_time("06:02"));
  EXPECT_EQ(game.everything(), before);
  game.play("halt b1\nstep");
  EXPECT_TRUE(is_at(History(game.game()).seek({1}).unit(UnitId("b1")).at, 4400, 1000));
}

}  // namespace
}  // namespace kriegsspiel::testing::history_test
