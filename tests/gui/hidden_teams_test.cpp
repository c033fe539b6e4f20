#include <gtest/gtest.h>

#include "tests/gui/console_driver.hpp"
#include "tests/support/workspace.hpp"

namespace kriegsspiel::testing::hidden_teams_test {
namespace {

class OnTheTable : public ::testing::Test {
 protected:
  void start(const std::string& name, const std::string& first, const std::string& second) {
    umpire.start({(source_folder() / "scenarios/library" / name / "scenario.xml").string(), "--seed", "1",
                  "--screen", first + "=2", "--screen", second + "=3"});
  }
  void keep(const std::string& name) { room.steady_shot(room.desktop()).keep(name); }

  Classroom room;
  ConsoleDriver umpire{room};
};

TEST_F(OnTheTable, AGunIsRevealedByARightClickAndTheReconTeamActsAgain) {
  start("hidden-teams", "british", "german");
  const Shot at_first = room.steady_shot(first_projector);
  umpire.click("roster/pak");
  umpire.wait_for_text("prompt", "for no order point");
  umpire.click_map({38, 20}, Button::right);
  umpire.wait_for_text("refusal", "nothing conceals it");
  keep("hidden-teams-refused");
  EXPECT_EQ(pixels_differing(room.steady_shot(first_projector), at_first), 0);

  umpire.command("dice 6");
  umpire.click_map({39.5, 12}, Button::right);
  umpire.click("accept");
  umpire.click("attention/act-again humber");
  umpire.click_map({16, 25.1}, Button::right);
  umpire.click("attention/release/Release");
  keep("hidden-teams-revealed");
  EXPECT_NEAR(umpire.unit("humber").at.x, 16, 0.3);
  EXPECT_EQ(umpire.game().picture(SeatId("british")).contacts.size(), 2U);
}

TEST_F(OnTheTable, ABushmentIsSetByARightClickAndSprungFromTheAttentionList) {
  start("bushment", "york", "lancaster");
  const Shot at_first = room.steady_shot(first_projector);
  umpire.command("dice 4 1 1");
  umpire.click("attention/l-van");
  umpire.wait_for_text("prompt", "on a card of 6 or less");
  keep("bushment-ground");
  umpire.click_map({39, 39}, Button::right);
  umpire.click("accept");
  umpire.press("l");
  EXPECT_EQ(pixels_differing(room.steady_shot(first_projector), at_first), 0);

  umpire.click("roster/y-van");
  umpire.click_map({34, 31}, Button::right);
  umpire.play("next-turn");
  umpire.play("next-turn");
  umpire.click("attention/spring l-van/Spring");
  umpire.click("attention/release/Release");
  keep("bushment-sprung");
  umpire.click("attention/falter y-van falters/Falters");
  EXPECT_EQ(umpire.unit("yv1").state, UnitState::repulsed);
}

}  // namespace
}  // namespace kriegsspiel::testing::hidden_teams_test
