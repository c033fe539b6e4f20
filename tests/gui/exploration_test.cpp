#include <gtest/gtest.h>

#include "tests/gui/console_driver.hpp"
#include "tests/support/workspace.hpp"

namespace kriegsspiel::testing {
namespace {

TEST(DesertColumn, TheChartGrowsOnTheExplorersProjectorAndTheUmpireAddsAWoodByMouse) {
  Classroom room;
  ConsoleDriver umpire(room);
  umpire.start({(source_folder() / "scenarios/library/desert-column/scenario.xml").string(), "--seed", "1",
                "--screen", "column=2", "--screen", "ansar=3"});
  const Shot at_first = room.steady_shot(first_projector);
  umpire.click("piece/scouts");
  umpire.click_map({4700, 3350}, Button::right);
  umpire.click("piece/camelry");
  umpire.click_map({4900, 2150}, Button::right);
  umpire.play("next-step");
  umpire.play("next-step");
  EXPECT_FALSE(room.steady_shot(first_projector) == at_first);
  EXPECT_GT(umpire.game().picture(SeatId("column")).chart->table->south_west.x, 0);
}

}  // namespace
}  // namespace kriegsspiel::testing
