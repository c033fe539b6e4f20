#include <gtest/gtest.h>

#include "tests/gui/console_driver.hpp"

// The bundled Relay Nine, played by mouse.

namespace kriegsspiel::testing::skirmish_test {
namespace {

TEST(RelayNine, IsPlayedFromTheAttentionListAndByRightClicks) {
  Classroom room;
  ConsoleDriver umpire{room};
  umpire.start_bundled("relay-valley", "Blue", "Red");
  const auto picture = [&](const char* seat) { return umpire.game().picture(SeatId(seat)); };
  const auto settle = [&](const std::string& row) { umpire.click("attention/" + row); };
  const auto accept = [&] { umpire.click("accept"); };

  settle("advance/Next turn");
  umpire.command("dice 5 2 4 1 1 1");
  settle("go-active command/Go active");
  accept();
  settle("pass/End it");
  EXPECT_EQ(picture("red").dispatches.back().text, "Nothing noticeable.");
  settle("go-active warden/Go active");
  accept();
  settle("pass/End it");

  settle("remote-spot command/Remote spot");
  EXPECT_EQ(picture("red").notices.size(), 1U);
  EXPECT_TRUE(picture("blue").notices.empty());
  room.steady_shot(room.desktop()).keep("skirmish-defender-is-asked");
  settle("spend 1/Spend 1");
  EXPECT_EQ(picture("blue").notices.size(), 1U);
  settle("spend 0/None");
  accept();

  umpire.click_map(umpire.unit("bravo").at);
  umpire.click_map({26, 24.5}, Button::right);
  EXPECT_LT(distance(umpire.unit("bravo").at, {26, 24.5}), Length(0.3));
  EXPECT_EQ(picture("blue").stage, "Red's activation 2 of 24");

  umpire.command("dice 1 1 4 1 1 4 1 1 4");
  umpire.click_map(umpire.unit("pickets").at);
  umpire.click_map({33, 33}, Button::right);
  accept();
  settle("pass/End it");
  EXPECT_EQ(picture("blue").dispatches.back().text, "Nothing noticeable.");

  umpire.command("dice 8 6 1");
  umpire.click_map(umpire.unit("alpha").at);
  umpire.click_map({33, 33}, Button::right);
  room.steady_shot(room.desktop()).keep("skirmish-attempt");
  accept();
  umpire.click_map({33, 33}, Button::right);
  EXPECT_EQ(umpire.game().next_undo(), "attack alpha pickets");
  settle("outcome pickets suppressed/Suppressed");
  EXPECT_EQ(picture("blue").dispatches.back().text, "The target has 1 suppression marker.");
  room.steady_shot(room.desktop()).keep("skirmish-pickets-suppressed");
}

}  // namespace
}  // namespace kriegsspiel::testing::skirmish_test
