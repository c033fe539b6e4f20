// The players' screens while no cable is touched.

#include <gmock/gmock.h>

#include <algorithm>

#include "tests/gui/room_fixture.hpp"

namespace kriegsspiel::testing::room_test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class Projectors : public RoomTest {
 protected:
  static constexpr Rect left = laptop;
  static constexpr Rect middle = first_projector;

  void start_with_laptop_in_the_middle() {
    room.xrandr({"--output", "DUMMY1", "--pos", "0x0", "--output", "DUMMY0", "--pos", "1920x0"});
    start({"--screen", "blue=1", "--screen", "red=3"});
  }

  /// The share of the preview's pixels that are unlike the projector's, once both are shrunk alike.
  double unlikeness(const std::string& seat, Rect projector) {
    const Shot preview = room.steady_shot(umpire.wait_for("preview-" + seat).area);
    const Shot expected = room.shot(projector).shrunk_to(preview.width, preview.height);
    return pixels_differing(preview.shrunk_to(48, 27), expected.shrunk_to(48, 27), 24) / (48.0 * 27);
  }
};

TEST_F(Projectors, ShowTheirNumbersAndThenTheSeatsThatEnterAccepts) {
  start();
  EXPECT_TRUE(laptop.contains(room.wait_for_window(question_title).area.centre()));
  EXPECT_EQ(room.wait_for_window("Screen 2").area, first_projector);
  EXPECT_EQ(room.wait_for_window("Screen 3").area, second_projector);
  room.shot(room.desktop()).keep("room-numbers");
  EXPECT_GT(pixels_differing(room.shot(first_projector), room.shot(second_projector)), 10'000);
  EXPECT_TRUE(shows_no_map(first_projector));
  EXPECT_TRUE(shows_no_map(second_projector));

  confirm();
  EXPECT_THAT(titles(), ElementsAre("Blue", "Red", "Umpire"));
  EXPECT_TRUE(shows_sheet(first_projector, "blue"));
  EXPECT_TRUE(shows_sheet(second_projector, "red"));
  EXPECT_FALSE(shows_no_map(first_projector));
  room.shot(room.desktop()).keep("room-seated");
}

TEST_F(Projectors, TakeTheirSeatsFromTheCommandLineWithoutAQuestion) {
  start({"--screen", "red=2", "--screen", "blue=3"});
  const ShownWindow blue = room.wait_for_window("Blue – ");
  EXPECT_EQ(blue.area, second_projector);
  EXPECT_TRUE(blue.override_redirect);
  EXPECT_THAT(titles(), ElementsAre("Blue", "Red", "Umpire"));
  EXPECT_TRUE(shows_sheet(first_projector, "red"));
  umpire.command("advance 2");
  EXPECT_TRUE(shows_sheet(first_projector, "red"));
  EXPECT_TRUE(shows_sheet(second_projector, "blue"));
}

TEST_F(Projectors, RefuseAScreenThatIsMissingOrTheUmpiresOrTaken) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"red=4", "screen 4 does not exist; use screen 3"},
      {"red=1", "screen 1 holds the console; use screen 3"},
      {"red=2", "screen 2"}};
  for (const auto& [wish, cause] : cases) {
    room.start({scenario(), "--screen", "blue=2", "--screen", wish});
    EXPECT_THAT(room.wait_for_exit(), ::testing::AnyOf(1, 2));
    EXPECT_THAT(room.console_output(), HasSubstr(cause));
  }
}

TEST_F(Projectors, TheCurtainCoversThemAndTheirPreviewsWhilePlayGoesOn) {
  start_seated();
  umpire.press("c");
  EXPECT_TRUE(shows_curtain(first_projector, "Blue"));
  EXPECT_LT(unlikeness("blue", first_projector), 0.02);
  room.shot(room.desktop()).keep("room-curtain");
  umpire.command("advance");
  EXPECT_TRUE(shows_curtain(second_projector, "Red"));
  umpire.press("c");
  EXPECT_TRUE(shows_sheet(first_projector, "blue"));
  EXPECT_TRUE(shows_sheet(second_projector, "red"));
}

TEST_F(Projectors, ChangeHandsOnlyBehindTheCurtain) {
  start_seated();
  umpire.press("p");
  choose("red", 2);
  confirm();
  EXPECT_TRUE(shows_curtain(first_projector, "Red"));
  EXPECT_TRUE(shows_curtain(second_projector, "Blue"));
  umpire.press("c");
  EXPECT_TRUE(shows_sheet(first_projector, "red"));

  umpire.press("p");
  choose("blue", 2);
  umpire.press("Escape");
  EXPECT_TRUE(shows_sheet(first_projector, "red"));
}

TEST_F(Projectors, EachIsSteeredFromItsOwnPreviewWhichShowsTheSame) {
  start_seated();
  EXPECT_LT(unlikeness("blue", first_projector), 0.02);
  EXPECT_GT(unlikeness("blue", second_projector), 0.02);
  const Rect preview = umpire.wait_for("preview-blue").area;
  const Shot whole = room.shot(first_projector);
  room.wheel(preview.at(0.3, 0.4), 4);
  const Shot zoomed = room.steady_shot(first_projector);
  EXPECT_GT(pixels_differing(zoomed, whole), 500'000);
  room.drag(preview.at(0.5, 0.5), preview.at(0.3, 0.4));
  room.move_pointer(laptop.at(0.999, 0.999));
  EXPECT_GT(pixels_differing(room.steady_shot(first_projector), zoomed), 500'000);
  EXPECT_LT(unlikeness("blue", first_projector), 0.02);
  EXPECT_TRUE(shows_sheet(second_projector, "red"));
  room.shot(room.desktop()).keep("room-steered");

  room.double_click(preview.centre());
  EXPECT_TRUE(shows_sheet(first_projector, "blue"));
}

TEST_F(Projectors, ShowNoPointerAndTakeNoInput) {
  start_seated();
  room.move_pointer(laptop.centre());
  room.wait_until("a pointer on the laptop", [&] { return room.pointer_is_visible(); });
  room.wheel(first_projector.centre(), 3);
  room.drag(first_projector.at(0.2, 0.2), first_projector.centre());
  room.click(first_projector.centre(), Button::right);
  EXPECT_TRUE(shows_sheet(first_projector, "blue"));
  EXPECT_FALSE(room.pointer_is_visible());
  EXPECT_TRUE(room.has_focus(room.wait_for_window(console_title)));
}

TEST_F(Projectors, StayAboveAConsoleThatIsDraggedOntoThemAndAboveItsMenus) {
  start_with_laptop_in_the_middle();
  const ShownWindow console = room.wait_for_window(console_title);
  const auto move_console = [&](const std::function<void()>& hand) {
    const Rect before = room.wait_for_window(console_title).area;
    hand();
    room.wait_until("the console to move", [&] { return room.find_window(console_title)->area != before; });
  };
  const std::string id = std::to_string(console.id);
  move_console([&] { room.double_click({middle.centre().x, console.area.y - 10}); });
  move_console([&] { room.xdotool({"windowmove", id, "1500", "40", "windowraise", id}); });
  EXPECT_TRUE(shows_sheet(left, "blue"));

  room.press("F10");
  room.wait_until("a menu on Blue's screen", [&] {
    return std::ranges::any_of(room.windows(), [](const ShownWindow& window) {
      return window.override_redirect && window.area != left && left.contains(window.area.centre());
    });
  });
  EXPECT_TRUE(shows_sheet(left, "blue"));
  umpire.press("Escape");

  move_console([&] { room.xdotool({"windowmove", id, "40", "40"}); });
  room.wait_until("the console to come home",
                  [&] { return middle.contains(room.find_window(console_title)->area.centre()); });
}

TEST_F(Projectors, CountFromTheLeftWhenTheLaptopStandsInTheMiddle) {
  start_with_laptop_in_the_middle();
  EXPECT_TRUE(middle.contains(room.wait_for_window(console_title).area.centre()));
  room.move_pointer({10, 10});
  umpire.press("ctrl+o");
  EXPECT_TRUE(middle.contains(room.wait_for_window("Open").area.centre()));
  EXPECT_TRUE(shows_sheet(left, "blue"));
}

TEST_F(Projectors, KeepEveryPixelAtTwoHundredPerCent) {
  start_seated({"GDK_SCALE=2"});
  EXPECT_EQ(room.wait_for_window("Red – ").area, second_projector);
  EXPECT_TRUE(shows_sheet(first_projector, "blue"));
  umpire.press("p");
  room.wait_for_window(question_title);
  room.shot(room.desktop()).keep("room-200");
}

TEST_F(Projectors, WithoutOneASeatGetsAnOrdinaryWindow) {
  room.xrandr({"--output", "DUMMY1", "--off", "--output", "DUMMY2", "--off"});
  start({"--room", "teams"});
  umpire.press("ctrl+2");
  const ShownWindow red = room.wait_for_window("Red – ");
  EXPECT_FALSE(red.override_redirect);
  EXPECT_TRUE(shows_sheet(red.area, "red"));
  room.shot(laptop).keep("room-window");
  room.focus(red);
  room.press("alt+F4");
  room.wait_until_gone("Red – ");
  EXPECT_THAT(titles(), ElementsAre("Umpire"));
}

TEST_F(Projectors, GoDarkWhenTheGameIsClosedAndTheConsoleQuitsCleanly) {
  start_seated();
  umpire.press("ctrl+w");
  room.wait_until_gone("Red – ");
  EXPECT_THAT(titles(), ElementsAre("Umpire"));
  start_seated();
  const std::string complaints = room.console_output();
  room.press("ctrl+q");
  EXPECT_EQ(room.wait_for_exit(), 0);
  EXPECT_EQ(room.console_output(), complaints);
}

}  // namespace
}  // namespace kriegsspiel::testing::room_test
