#include "tests/conformance/twins.hpp"

namespace kriegsspiel::testing::dispatch_twins_test {
namespace {

/// Blue's junior is four turns' ride away, and `b` and `j` are out of Blue's sight.
Layout two_armies(double enemy_x = 15'000, double enemy_y = 1000) {
  return {.rules = couriers,
          .blue = R"(<seat id="second" name="Blue 2" unit="hq2" superior="blue"/>)" +
                  unit("hq2", "commander", 4000, 1000) +
                  unit("j", "infantry", 4000, 1500, R"(seat="second")") + unit("b", "infantry", 1000, 4000) +
                  unit("post", "picket", 100, 1000),
          .red = R"(<seat id="red2" name="Red 2" unit="red-hq2" superior="red"/>)" +
                 unit("red-hq2", "commander", 20'000, 5000) + unit("r", "infantry", enemy_x, enemy_y),
          .blue_commander = {1000, 1000}};
}

const Layout quiet = two_armies();
/// Only the junior and his troops see the enemy.
const Twin enemy_here{two_armies(6000, 1000), ""};
const Twin enemy_there{two_armies(6000, 2000), ""};

TEST(DispatchTwins, ASlipShowsOnlyWhenItArrives) {
  EXPECT_TRUE(is_kept({{quiet, ""}, {quiet, "letter second blue"}, turns(3), "advance"}));
}

TEST(DispatchTwins, NoSlipTellsHowManyTheEnemyHasWritten) {
  const std::string three_more = "letter red red2\nletter red2 red\nletter red red2\n";
  EXPECT_TRUE(is_kept(
      {{quiet, "letter red red2 Hold.\nletter red red2\ncapture-dispatch 2 by post"},
       {quiet, "letter red red2 Advance.\n" + three_more + "letter red red2\ncapture-dispatch 5 by post"},
       "letter second blue\n" + turns(4),
       "capture-dispatch 1 by post\nadvance"}));
}

TEST(DispatchTwins, StoppingForTheEnemysProseShowsOnNoClock) {
  // Red's rider needs 3 turns in the one game and 4 in the other.
  EXPECT_TRUE(is_kept({{two_armies(20'000, 8000), "instruct r Wait."},
                       {two_armies(20'000, 7000), "instruct r Wait."},
                       "step\nhalt r\nletter second blue Meanwhile.\nstep\nstep",
                       "place blue-hq at 19000,6000\nrelease"}));
}

TEST(DispatchTwins, AForwardedReportShowsOnlyWhenItArrives) {
  EXPECT_TRUE(is_kept({enemy_here, enemy_there, "advance\nforward second report 1\n" + turns(3), "advance"}));
}

TEST(DispatchTwins, AllThatASeatKnowsIsNoMoreThanHeHasSeen) {
  EXPECT_TRUE(is_kept({{two_armies(9000, 1000), ""},
                       {two_armies(9000, 2000), ""},
                       "forward second\n" + turns(4),
                       "place hq2 at 7000,1000\nadvance\nforward second\nadvance 10"}));
}

TEST(DispatchTwins, AMergedSeatsKnowledgeComesByRider) {
  EXPECT_TRUE(is_kept({enemy_here, enemy_there, "merge-seat second\nrelease\n" + turns(3), "advance"}));
}

TEST(DispatchTwins, ASeatThatIsRestoredLearnsByRider) {
  EXPECT_TRUE(is_kept({enemy_here, enemy_there,
                       "merge-seat blue into second\nadvance 5\nrestore-seat blue\n" + turns(3), "advance"}));
}

TEST(DispatchTwins, ASuperiorsArrowOwesNothingToWhatHisJuniorKnows) {
  EXPECT_TRUE(
      is_kept({enemy_here, enemy_there, "order j from blue attack r\n" + turns(2), "forward second\nstep"}));
}

TEST(DispatchTwins, AJuniorsOrderLeavesHisSuperiorsArrowAlone) {
  const std::string ordered = "order j from blue march to 4000,9000\n";
  EXPECT_TRUE(is_kept(
      {{quiet, ordered}, {quiet, ordered + "order j march to 9000,1500"}, turns(2), "forward second\nstep"}));
}

TEST(DispatchTwins, AWriterIsNotToldWhatBecomesOfHisOrder) {
  const std::string ordered = "order b march to 1000,4400\n";
  for (const char* fate : {"edit-order 1 march to 1400,4000", "lose-dispatch 1", "delay-dispatch 1 20",
                           "capture-dispatch 1 by r"})
    EXPECT_TRUE(is_kept({{quiet, ordered}, {quiet, ordered + fate}, turns(2) + "advance 5", "step"})) << fate;
}

TEST(DispatchTwins, ARewordedLetterLooksLikeAnHonestOne) {
  EXPECT_TRUE(is_kept({{quiet, "letter second blue Retreat.\nletter second blue One.\ndelay-dispatch 2 5"},
                       {quiet,
                        "letter second blue Attack.\nedit-dispatch 1 Retreat.\nletter second blue Two.\n"
                        "delay-dispatch 2 5"},
                       "advance 3\nadvance\nadvance",
                       "step"}));
}

TEST(DispatchTwins, ACapturedDispatchGivesUpOnlyItsText) {
  EXPECT_TRUE(is_kept({{quiet, "letter red red2 Hold.\nletter red red2 East."},
                       {quiet, "letter red2 red Hold.\nletter red red2 West."},
                       "capture-dispatch 1 by post\n" + turns(2),
                       "capture-dispatch 2 by post\nadvance"}));
}

TEST(DispatchTwins, TroopsThatMakeUpTimeDoSoUnseen) {
  EXPECT_TRUE(is_kept({{quiet, "advance 8"},
                       {quiet, "place b at 1000,3800\nadvance 8"},
                       "order b written 06:00 march to 1000,5200\nrelease\n" + turns(2),
                       "advance 12"}));
}

}  // namespace
}  // namespace kriegsspiel::testing::dispatch_twins_test
