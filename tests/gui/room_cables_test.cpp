// Pulled cables and mirrored screens.

#include <gmock/gmock.h>

#include "tests/gui/room_fixture.hpp"

namespace kriegsspiel::testing::room_cables_test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

class Cables : public RoomTest {
 protected:
  /// Changes the outputs, and waits for the question about what they now are.
  void change(const std::vector<std::string>& outputs) {
    const auto earlier = room.find_window(question_title);
    room.xrandr(outputs);
    room.wait_until("a new question", [&] {
      const auto question = room.find_window(question_title);
      return question && (!earlier || question->id != earlier->id);
    });
    room.wait_for_window(question_title);
  }

  void mirror_laptop() { change({"--output", "DUMMY1", "--same-as", "DUMMY0"}); }

  void put_all_back() {
    change({"--output", "DUMMY0", "--mode", "1920x1080", "--pos", "0x0", "--primary", "--output", "DUMMY1",
            "--mode", "1920x1080", "--pos", "1920x0", "--output", "DUMMY2", "--mode", "1920x1080", "--pos",
            "3840x0"});
  }

  /// One key, and the game goes on as it stood.
  void expect_way_back() {
    put_all_back();
    EXPECT_TRUE(shows_no_map(first_projector));
    EXPECT_TRUE(shows_no_map(second_projector));
    confirm();
    EXPECT_THAT(titles(), ElementsAre("Blue", "Red", "Umpire"));
    EXPECT_TRUE(laptop.contains(room.wait_for_window(console_title).area.centre()));
    umpire.command("advance");
    EXPECT_EQ(umpire.game().picture(SeatId("blue")).turn, Turn{1});
    EXPECT_TRUE(shows_sheet(first_projector, "blue"));
    EXPECT_TRUE(shows_sheet(second_projector, "red"));
  }
};

TEST_F(Cables, UnpluggingTheSecondProjectorPutsNothingOfRedsOnTheFirst) {
  start_seated();
  change({"--output", "DUMMY2", "--off"});
  EXPECT_THAT(titles(), ElementsAre("Screen 2", "Screens", "Umpire"));
  EXPECT_TRUE(shows_no_map(first_projector));
  room.shot(room.desktop()).keep("room-second-unplugged");
  confirm();
  EXPECT_THAT(titles(), ElementsAre("Blue", "Umpire"));
  EXPECT_TRUE(shows_sheet(first_projector, "blue"));
  expect_way_back();
}

TEST_F(Cables, UnpluggingTheFirstLetsTheSecondSlideOverWithoutShowingBlues) {
  start_seated();
  change({"--output", "DUMMY1", "--off", "--output", "DUMMY2", "--pos", "1920x0"});
  EXPECT_THAT(titles(), ElementsAre("Screen 2", "Screens", "Umpire"));
  EXPECT_TRUE(shows_no_map(first_projector));
  room.shot(room.desktop()).keep("room-first-unplugged");
  confirm();
  EXPECT_TRUE(shows_sheet(first_projector, "red"));
  expect_way_back();
}

TEST_F(Cables, MirroringTheLaptopHidesTheConsoleAndNoTypingUncoversIt) {
  start_seated();
  const Rect before = room.wait_for_window(console_title).area;
  ASSERT_FALSE(shows_no_map(laptop));
  mirror_laptop();
  for (const char* key : {"s", "q", "space", "Tab", "Return", "Escape"}) umpire.press(key);
  EXPECT_THAT(titles(), ElementsAre("Screen 3", "Screens"));
  EXPECT_TRUE(shows_no_map(room.desktop()));
  room.shot(room.desktop()).keep("room-laptop-mirrored");
  expect_way_back();
  EXPECT_EQ(room.wait_for_window(console_title).area, before);
}

TEST_F(Cables, MirroringOneProjectorOntoTheOtherShowsNeitherSeat) {
  start_seated();
  change({"--output", "DUMMY2", "--same-as", "DUMMY1"});
  EXPECT_THAT(titles(), ElementsAre("Screens"));
  EXPECT_TRUE(shows_no_map(room.desktop()));
  room.shot(room.desktop()).keep("room-projectors-mirrored");
  confirm();
  EXPECT_THAT(titles(), ElementsAre("Umpire"));
  EXPECT_TRUE(shows_no_map(first_projector));
  expect_way_back();
}

TEST_F(Cables, TheConsoleDoesNotLandOnAProjectorWhenTheLaptopGoesDark) {
  start_seated();
  change({"--output", "DUMMY0", "--off", "--output", "DUMMY1", "--pos", "0x0", "--output", "DUMMY2", "--pos",
          "1920x0"});
  umpire.press("Return");
  EXPECT_THAT(titles(), ElementsAre("Screen 2", "Screens"));
  EXPECT_TRUE(shows_no_map(room.desktop()));
  expect_way_back();
}

TEST_F(Cables, TheConsoleFollowsTheLaptopWhenItChangesPlacesWithAProjector) {
  start_seated();
  change({"--output", "DUMMY1", "--pos", "0x0", "--output", "DUMMY0", "--pos", "1920x0"});
  EXPECT_TRUE(shows_no_map(room.desktop()));
  confirm();
  EXPECT_TRUE(first_projector.contains(room.wait_for_window(console_title).area.centre()));
  EXPECT_TRUE(shows_sheet(laptop, "blue"));
}

TEST_F(Cables, DialogsOpenOnTheLaptopThoughAProjectorIsPrimaryAndHasThePointer) {
  start_seated();
  change({"--output", "DUMMY1", "--pos", "0x0", "--primary", "--output", "DUMMY0", "--pos", "1920x0"});
  confirm();
  const Rect moved_laptop = first_projector;
  for (const auto& [keys, title] : {std::pair{"ctrl+o", "Open"}, {"ctrl+s", "Save a copy"}}) {
    room.focus(room.wait_for_window(console_title));
    room.move_pointer(laptop.centre());
    room.press(keys);
    const ShownWindow dialog = room.wait_for_window(title);
    EXPECT_TRUE(moved_laptop.contains({dialog.area.x, dialog.area.y})) << title;
    EXPECT_TRUE(moved_laptop.contains({dialog.area.x + dialog.area.width - 1, dialog.area.y})) << title;
    room.focus(dialog);
    room.press("Escape");
    room.wait_until_gone(title);
  }
}

TEST_F(Cables, DialogsAndMenusGoWithTheConsoleAndTheDialogComesBack) {
  start_seated();
  umpire.press("F10");
  mirror_laptop();
  EXPECT_THAT(titles(), ElementsAre("Screen 3", "Screens"));
  put_all_back();
  confirm();

  umpire.press("ctrl+o");
  room.wait_for_window("Open");
  mirror_laptop();
  EXPECT_THAT(titles(), ElementsAre("Screen 3", "Screens"));
  EXPECT_TRUE(shows_no_map(room.desktop()));
  put_all_back();
  confirm();
  const ShownWindow dialog = room.wait_for_window("Open");
  EXPECT_TRUE(laptop.contains(dialog.area.centre()));
  room.focus(dialog);
  room.press("Escape");
  room.wait_until_gone("Open");
  EXPECT_TRUE(shows_sheet(first_projector, "blue"));
}

TEST_F(Cables, EverythingGoesEvenWhileTheProgramIsBusy) {
  start_seated();
  if (!room.console().hold_main_thread()) GTEST_SKIP() << "this system lets no process trace its child";
  room.xrandr({"--output", "DUMMY1", "--same-as", "DUMMY0"});
  EXPECT_TRUE(eventually([&] { return room.windows().empty() && shows_no_map(room.desktop()); }));
  EXPECT_THAT(titles(), IsEmpty());
  room.console().release_main_thread();
  room.wait_for_window(question_title);
  expect_way_back();
}

TEST_F(Cables, AGameBegunOnAMirroredLaptopNeverShowsTheTruthBesideASeat) {
  room.xrandr({"--output", "DUMMY1", "--same-as", "DUMMY0"});
  room.start({scenario(), "--screen", "blue=2"});
  EXPECT_EQ(room.wait_for_exit(), 1);
  EXPECT_THAT(room.console_output(), HasSubstr("screen 2 mirrors screen 1; use screen 3"));

  room.start({scenario(), "--room", "teams"}, {"KRIEGSSPIEL_LAYOUT=" + (room.scratch() / "layout").string()});
  room.wait_for_window(question_title);
  EXPECT_THAT(titles(), ElementsAre("Screen 3", "Screens"));
  EXPECT_TRUE(shows_no_map(room.desktop()));

  umpire.click("confirm-seating");
  room.focus(room.wait_for_window(console_title));
  EXPECT_FALSE(shows_no_map(laptop));
  umpire.press("ctrl+2");
  const ShownWindow red = room.wait_for_window("Red – ");
  EXPECT_THAT(titles(), ElementsAre("Blue", "Red"));
  room.focus(red);
  room.press("alt+F4");
  room.wait_for_window(question_title);
  EXPECT_THAT(titles(), ElementsAre("Screen 3", "Screens"));
}

TEST_F(Cables, AnOrdinaryWindowGoesTooWhenAProjectorArrivesMirrored) {
  room.xrandr({"--output", "DUMMY1", "--off", "--output", "DUMMY2", "--off"});
  start({"--room", "teams"});
  umpire.press("ctrl+1");
  room.wait_for_window("Blue – ");
  change({"--output", "DUMMY1", "--mode", "1920x1080", "--same-as", "DUMMY0"});
  EXPECT_THAT(titles(), ElementsAre("Screens"));
  EXPECT_TRUE(shows_no_map(laptop));
  room.focus(room.wait_for_window(question_title));
  room.press("alt+q");
  EXPECT_EQ(room.wait_for_exit(), 0);
}

}  // namespace
}  // namespace kriegsspiel::testing::room_cables_test
