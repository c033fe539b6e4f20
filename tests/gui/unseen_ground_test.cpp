#include <gmock/gmock.h>

#include <algorithm>

#include "tests/gui/console_tally.hpp"
#include "tests/support/workspace.hpp"

namespace kriegsspiel::testing::unseen_ground_test {
namespace {

class UnseenGround : public ::testing::Test {
 protected:
  void start(const std::string& name, const std::string& first, const std::string& second) {
    umpire.start({(source_folder() / "scenarios/library" / name / "scenario.xml").string(), "--seed", "1",
                  "--screen", first + "=2", "--screen", second + "=3"});
  }
  Picture picture(const std::string& seat) { return umpire.game().picture(SeatId(seat)); }

  Classroom room;
  ConsoleDriver umpire{room};
  Tally hand{umpire};
};

TEST_F(UnseenGround, TheDesertColumnsChartGrowsAndAWoodAddedByMouseIsNotOnItUntilItIsSeen) {
  start("desert-column", "column", "ansar");
  const Shot at_first = room.steady_shot(first_projector);
  hand.find("add terrain");
  umpire.click("field/kind/wood");
  for (const Point corner : {Point{3900, 1700}, Point{4400, 1700}, Point{4300, 2050}})
    umpire.click_map(corner);
  room.steady_shot(laptop).keep("desert-adding");
  umpire.press("Return");
  EXPECT_THAT(umpire.game().next_undo().value_or(""), ::testing::StartsWith("terrain wood "));
  umpire.press("l");
  EXPECT_EQ(pixels_differing(room.steady_shot(first_projector), at_first), 0);

  hand.right_click("square", {6900, 2000});
  hand.right_click("scouts", {4700, 3350});
  hand.right_click("camelry", {4900, 2150});
  for (int step = 0; step < 2; ++step) umpire.play("next-step");
  const std::shared_ptr<const Map> chart = picture("column").chart;
  EXPECT_GT(chart->table->south_west.x, 0);
  EXPECT_TRUE(std::ranges::any_of(chart->areas, [](const Area& area) {
    return area.kind == AreaKind::wood && distance(area.outline.front(), {4100, 1800}) < Length(400);
  }));
  EXPECT_GT(pixels_differing(room.steady_shot(first_projector).keep("desert-column"), at_first), 0);
  room.steady_shot(second_projector).keep("desert-emir");
}

TEST_F(UnseenGround, AtPuketutuWarriorsCreepUpUnseenAndAreShownAndHiddenAgainByMouse) {
  start("puketutu", "crown", "heke");
  hand.right_click("k2", {60, 32});
  umpire.play("next-turn");
  EXPECT_NE(umpire.unit("k2").at, (Point{56, 34}));
  EXPECT_TRUE(picture("crown").contacts.empty());
  const Shot unseen = room.steady_shot(first_projector).keep("puketutu-crown");

  hand.begin_by_title("k2", "hidden unit on the table");
  umpire.press("Return");
  umpire.press("l");
  EXPECT_EQ(picture("crown").contacts.size(), 1U);
  EXPECT_GT(pixels_differing(room.steady_shot(first_projector), unseen), 0);

  hand.begin_by_title("k2", "move hidden");
  room.steady_shot(laptop).keep("puketutu-hiding");
  umpire.press("Return");
  umpire.press("l");
  EXPECT_EQ(pixels_differing(room.steady_shot(first_projector), unseen), 0);
}

}  // namespace
}  // namespace kriegsspiel::testing::unseen_ground_test
