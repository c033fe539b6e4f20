#include <gtest/gtest.h>

#include <algorithm>

#include "maps/ground/gazetteer.hpp"
#include "tests/gui/console_driver.hpp"
#include "tests/support/workspace.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::testing::normandy_test {
namespace {

TEST(Normandy, ACentreIsFoundOccupiedAndADivisionTravelsUnseenByMouse) {
  Classroom room;
  ConsoleDriver umpire(room);
  umpire.start({(source_folder() / "scenarios/library/normandy/scenario.xml").string(), "--seed", "1",
                "--screen", "allies=2", "--screen", "germans=3"});
  const std::shared_ptr<const Map> map = umpire.game().situation().chart();
  const auto click = [&](const char* hex, Button button) {
    umpire.click_map(std::get<Point>(locate(*map, hex)), button);
  };
  const auto last_line = [&] { return umpire.game().next_undo().value_or(""); };

  umpire.play("next-step");
  click("II4", Button::left);
  room.steady_shot(room.desktop()).keep("normandy-reach");
  click("GG7", Button::right);
  EXPECT_EQ(last_line(), "march br50 to GG7");
  EXPECT_EQ(std::ranges::count(umpire.game().picture(SeatId("allies")).contacts, "716th", &Contact::label),
            1);

  umpire.click("next-step");
  click("GG7", Button::right);
  EXPECT_EQ(last_line(), "attack br50 GG7");
  umpire.click("next-step");
  umpire.click("next-step");
  umpire.click("accept");

  const Picture before = umpire.game().picture(SeatId("allies"));
  click("C14", Button::left);
  click("U12", Button::right);
  EXPECT_EQ(last_line(), "transfer ss17 to U12");
  const Picture after = umpire.game().picture(SeatId("allies"));
  EXPECT_TRUE(before.contacts == after.contacts && before.marks == after.marks &&
              before.listings == after.listings);
  room.steady_shot(room.desktop()).keep("normandy-transfer");
}

}  // namespace
}  // namespace kriegsspiel::testing::normandy_test
