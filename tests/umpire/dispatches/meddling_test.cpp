#include "tests/umpire/dispatches/army.hpp"

namespace kriegsspiel::testing::dispatching::meddling_test {
namespace {

std::string lost_riders(Sandbox& game) {
  std::string text;
  for (const Bookmark& bookmark : game.game().situation().world().all<Bookmark>()) {
    if (bookmark.kind == BookmarkKind::lost_rider) text += bookmark.text;
  }
  return text;
}

TEST(Meddling, DelaysARider) {
  Sandbox game(army());
  game.play("letter blue second A\ndelay-dispatch 1 4min\ndelay-dispatch 1 1");
  EXPECT_EQ(dispatches_on_road(game.game()).at(0).arrives, game.game().situation().time_of(Turn{5}));
  game.play("advance 6");
  EXPECT_EQ(dispatch(game, 1).arrived, Turn{5});
  EXPECT_TRUE(holds(game.refusal("lose-dispatch 1"), "arrived at 06:10"));
}

TEST(Meddling, LosesARiderAndKeepsTheOthersNumbers) {
  Sandbox game(army());
  game.play("order b march to 9000,1000\nletter blue second A\nlose-dispatch 1");
  EXPECT_EQ(offered(game, "lose-dispatch", "dispatch"), Words{"2"});
  EXPECT_EQ(dispatches_on_road(game.game()).at(0).number, 2);
  game.play("step");
  EXPECT_TRUE(is_at(game.truth("b").at, 2800, 1000));
  EXPECT_EQ(lost_riders(game), "The order from Blue to b is lost.");
}

TEST(Meddling, GarblesAnOrderButNotItsArrow) {
  Sandbox game(army());
  game.play("order b march to 9000,1000\nedit-order 1 march to 2800,9000\nstep");
  EXPECT_TRUE(is_at(game.truth("b").at, 2800, 1000 + 3 * 200));
  EXPECT_TRUE(is_at(arrows(game, "blue").at(0).back(), 9000, 1000));
  EXPECT_NE(dispatch(game, 1).unedited, dispatch(game, 1).text);
}

TEST(Meddling, RewordsALetterAndTurnsAnOrderIntoProse) {
  Sandbox game(army());
  game.play(
      "letter blue third Attack.\norder b halt\nedit-dispatch 1 Retreat.\nedit-dispatch 2 Do as you like.");
  EXPECT_TRUE(holds(game.refusal("edit-order 1 halt"), "is a letter"));
  game.play("advance\nadvance");
  EXPECT_EQ(game.picture("third").dispatches.at(0).text, "Retreat.");
  EXPECT_EQ(dispatch(game, 1).unedited, "Attack.");
  EXPECT_TRUE(holds(matters(game), "Do as you like."));
}

TEST(Meddling, GivesARiderToTheNearestEnemy) {
  Sandbox game(army(enemy_far_off));
  game.play("letter blue second Attack at dawn.");
  EXPECT_TRUE(holds(game.refusal("capture-dispatch 1 by b"), "troops of his enemy"));
  game.play("capture-dispatch 1\nadvance");
  EXPECT_EQ(dispatch(game, 1).captor, UnitId("r"));
  EXPECT_TRUE(holds(game.picture("red").dispatches.at(0).text, "“Attack at dawn.”"));
}

TEST(Riders, WhomTheRuleGivesToTheEnemyAreBookmarked) {
  Sandbox game(army(unit("r", "train", 1050, 1600), R"(<rule id="couriers" capture="true"/>)"));
  game.play("letter blue second A\ndice 1 1 1\nadvance");
  EXPECT_TRUE(holds(lost_riders(game), "The letter from Blue to Blue 2 is taken by r."));
}

}  // namespace
}  // namespace kriegsspiel::testing::dispatching::meddling_test
