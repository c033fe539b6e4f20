#include <gmock/gmock.h>

#include "tests/gui/room_fixture.hpp"

namespace kriegsspiel::testing::manual_test {
namespace {

class ManualInTheRoom : public RoomTest {
 protected:
  void ask_for_help(const std::string& page) {
    room.focus(room.wait_for_window(console_title));
    umpire.press("F1");
    const ShownWindow manual = room.wait_for_window("Manual – " + page);
    EXPECT_TRUE(laptop.contains(manual.area.at(0, 0)) && laptop.contains(manual.area.at(1, 1)));
    room.focus(manual);
  }
};

TEST_F(ManualInTheRoom, IsReadSearchedAndClosedOnTheStartPageAndOpensAtTheEditorsPage) {
  umpire.start();
  room.move_pointer(second_projector.centre());
  ask_for_help("The manual");
  umpire.click("manual-page/first-game.html");
  room.wait_for_window("Manual – A first game");
  room.steady_shot(laptop).keep("manual-first-game");

  umpire.press("ctrl+f");
  umpire.type("BRIDGES obstacles");
  umpire.click("manual-list/rules/core#bridges-and-obstacles");
  room.wait_for_window("Manual – The core");
  room.steady_shot(laptop).keep("manual-search");
  umpire.press("alt+Left");
  room.wait_for_window("Manual – A first game");
  umpire.press("Escape");
  umpire.wait_for("manual-list/installing");
  umpire.press("Escape");
  room.wait_until_gone("Manual – ");

  umpire.click("edit/defile");
  room.wait_for_window("Umpire – Überfall");
  ask_for_help("The editor");
}

// Its pages tell what lies in the bundled scenarios' woods.
TEST_F(ManualInTheRoom, LeavesTheProjectorsAloneAndGoesWhenTheLaptopIsMirrored) {
  start_seated();
  ask_for_help("The console");
  EXPECT_TRUE(shows_sheet(first_projector, "blue"));
  EXPECT_TRUE(shows_sheet(second_projector, "red"));

  room.xrandr({"--output", "DUMMY1", "--same-as", "DUMMY0"});
  room.wait_for_window(question_title);
  room.wait_until_idle();
  EXPECT_FALSE(room.find_window("Manual – "));
}

TEST_F(ManualInTheRoom, IsOfferedBesideTheRefusalOfAFileThatTheDesktopOpened) {
  umpire.start({"--from-desktop", room.scratch().write("notes.kriegsspiel", "Buy chalk.")});
  umpire.wait_for_text("refusal", "notes.kriegsspiel");
  umpire.click("first-game");
  room.wait_for_window("Manual – A first game");
}

}  // namespace
}  // namespace kriegsspiel::testing::manual_test
