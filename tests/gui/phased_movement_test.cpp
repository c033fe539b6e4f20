#include <gtest/gtest.h>

#include "tests/gui/console_driver.hpp"

namespace kriegsspiel::testing::phased_movement_test {
namespace {

TEST(OptionsAtSainteOdile, APhaseIsDeclaredAnsweredChosenAndSettledByMouse) {
  Classroom room;
  ConsoleDriver umpire(room);
  umpire.start({source_folder() / "scenarios/library/phased-movement/scenario.xml", "--screen", "french=2",
                "--screen", "austrian=3"});
  room.wait_for_window("Austrian – ");
  const auto choose = [&](const std::string& cell, const std::string& choice) {
    umpire.click("sheet/" + cell);
    umpire.click("sheet/choice/" + choice);
  };
  const auto keep = [&](const std::string& name) { room.steady_shot(room.desktop()).keep("phases-" + name); };

  umpire.command("dice 5 2 77 86 90 53");
  umpire.click("sheet/button/Initiative");
  umpire.click("accept");
  umpire.wait_for_text("sheet/title", "French options");
  choose("horse/0", "charge");
  choose("all/1", "advance");
  choose("ligne-4/0", "charge");
  choose("ligne-18/0", "charge…");
  umpire.click_map({34, 28});
  EXPECT_EQ(umpire.text("sheet/ligne-18/0"), "charge Zach");
  umpire.click("sheet/button/Show options");

  EXPECT_EQ(umpire.text("sheet/kaiser/1"), "charge → square");
  umpire.click("sheet/jaegers/1");
  keep("answers");
  umpire.click("sheet/choice/cover");
  umpire.click("sheet/button/Show answers");

  umpire.click("sheet/garde/1");
  keep("choice");
  umpire.click("sheet/button/Play");
  umpire.wait_for("question/Cuirassiers");

  umpire.click("accept");
  EXPECT_NEAR(umpire.unit("garde").at.x, 21, 0.01);
  EXPECT_EQ(umpire.text("sheet/kaiser/1"), "square");
  keep("sums");

  choose("zach/2", "passed");
  EXPECT_EQ(umpire.text("sheet/zach/1"), "formed");
  umpire.click("tab/forces");
  umpire.wait_for("tab/sheet");
}

}  // namespace
}  // namespace kriegsspiel::testing::phased_movement_test
