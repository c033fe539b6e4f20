// The five rooms, the real-time clock and resuming, with real keys.

#include <gmock/gmock.h>

#include <cstdlib>

#include "tests/gui/room_fixture.hpp"

namespace kriegsspiel::testing::room_set_ups_test {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

class Rooms : public RoomTest {
 protected:
  static constexpr const char* may_look = "may look next. Everybody else, please look away";

  /// A curtain is nearly all dark, and a sheet or the console nearly all light.
  static bool is_dark(const Shot& shot) {
    return shot.count([](Rgb pixel) { return pixel.green > 128; }) < shot.width * shot.height / 10;
  }

  std::string script(const std::string& lines) { return room.scratch().write("script.txt", lines).string(); }
  fs::path handouts() { return umpire.game_file().replace_extension().string() + "-handouts"; }

  /// Puts a viewer first on the path that only notes what it is asked to open. A teacher's own folder is
  /// on the path too, with whatever letters his name has.
  std::string viewer() {
    fs::permissions(room.scratch().write("xdg-open", "#!/bin/sh\necho \"$1\" > \"$0.asked\"\n"),
                    fs::perms::owner_all);
    return "PATH=" + (room.scratch() / "").string() + ":/home/jürgen/bin:" + std::getenv("PATH");
  }

  Rect wait_for_booth(const std::string& name) {
    room.wait_until(name + " to fill the laptop", [&] {
      const auto booth = room.find_window(name + " – ");
      return booth && booth->area == laptop && room.has_focus(*booth);
    });
    room.wait_until_idle();
    return umpire.wait_for("booth").area;
  }
};

TEST_F(Rooms, OneProjectorPassesFromSeatToSeatOnlyThroughTheCurtain) {
  room.xrandr({"--output", "DUMMY2", "--off"});
  start();
  room.wait_for_window(question_title);
  room.steady_shot(laptop).keep("rooms-question");
  confirm();
  EXPECT_TRUE(shows_sheet(first_projector, "blue"));
  room.wheel(umpire.wait_for("preview-blue").area.at(0.3, 0.4), 4);
  const Shot blues_view = room.steady_shot(first_projector);

  room.press("q");
  room.wait_until("Red to be called", [&] { return room.find_window("Red – ").has_value(); });
  EXPECT_TRUE(is_dark(room.shot(first_projector)));
  // The curtain is drawn here from the name alone, so it is the same in every game.
  EXPECT_TRUE(shows_curtain(first_projector, "Red", may_look));
  room.shot(room.desktop()).keep("rooms-turns");
  umpire.command("advance");
  EXPECT_TRUE(shows_curtain(first_projector, "Red", may_look));
  umpire.press("c");
  // The whole map: where Blue was looking would tell Red something.
  EXPECT_TRUE(shows_sheet(first_projector, "red"));

  for (const char* key : {"ctrl+z", "q", "q", "q"}) umpire.press(key);
  EXPECT_TRUE(shows_curtain(first_projector, "Blue", may_look));
  umpire.press("c");
  EXPECT_EQ(pixels_differing(room.steady_shot(first_projector), blues_view), 0);
}

TEST_F(Rooms, OnAMirroredLaptopTheTruthComesBackOnlyThroughACurtain) {
  room.xrandr({"--output", "DUMMY1", "--same-as", "DUMMY0", "--output", "DUMMY2", "--off"});
  room.start({scenario(), "--room", "laptop"},
             {"KRIEGSSPIEL_LAYOUT=" + (room.scratch() / "layout").string()});
  wait_for_booth("Curtain");
  umpire.press("alt+s");
  room.focus(room.wait_for_window(console_title));
  room.steady_shot(laptop).keep("rooms-laptop-console");

  umpire.press("q");
  const Rect booth = wait_for_booth("Blue");
  EXPECT_TRUE(shows_curtain(booth, "Blue", may_look));
  umpire.press("Return");
  umpire.press("alt+s");
  EXPECT_THAT(titles(), ElementsAre("Blue"));
  EXPECT_TRUE(shows_sheet(booth, "blue"));
  room.shot(laptop).keep("rooms-laptop-map");
  umpire.press("q");
  EXPECT_TRUE(shows_curtain(booth, "Red", may_look));
  umpire.click("look");
  EXPECT_TRUE(shows_sheet(booth, "red"));

  for (const char* key : {"Escape", "Escape", "Return", "c", "alt+F4"}) umpire.press(key);
  EXPECT_THAT(titles(), ElementsAre("Curtain"));
  EXPECT_TRUE(is_dark(room.steady_shot(laptop).keep("rooms-laptop-curtain")));

  // Nor does a pulled cable bring it back.
  room.xrandr({"--output", "DUMMY1", "--off"});
  room.focus(room.wait_for_window(question_title));
  umpire.press("Return");
  wait_for_booth("Curtain");
  EXPECT_THAT(titles(), ElementsAre("Curtain"));
  umpire.press("alt+s");
  room.wait_for_window(console_title);
  EXPECT_THAT(titles(), ElementsAre("Umpire"));
}

TEST_F(Rooms, TeamsSeeTheirSeniorsAndJuniorsGetSlips) {
  umpire.start(
      {source_folder() / "scenarios/library/two-roads/scenario.xml", "--seed", "1", "--script",
       script("letter blue blue-north Take the ridge\nletter red red-south Hold the ford\nadvance 5\n")},
      {viewer()});
  room.wait_for_window(question_title);
  room.wait_until_idle();
  room.shot(room.wait_for_window(question_title).area).keep("rooms-seating");
  confirm();
  EXPECT_TRUE(shows_sheet(first_projector, "blue"));
  EXPECT_TRUE(shows_sheet(second_projector, "red"));

  umpire.click("curtain-blue");
  for (const char* key : {"c", "c"}) umpire.press(key);
  EXPECT_TRUE(shows_curtain(first_projector, umpire.game().picture(SeatId("blue")).title));
  EXPECT_TRUE(shows_sheet(second_projector, "red"));
  umpire.press("shift+F1");
  EXPECT_TRUE(shows_sheet(first_projector, "blue"));

  EXPECT_THAT(umpire.text("attention/news-given blue-north red-south"), HasSubstr("due a slip"));
  umpire.press("shift+s");
  umpire.wait_for_text("news-slip", "Take the ridge");
  room.shot(laptop).keep("rooms-slip");
  umpire.click("given");
  EXPECT_EQ(umpire.game().next_undo(), "news-given blue-north");
  umpire.press("ctrl+p");
  room.wait_until("the viewer", [&] { return fs::exists(room.scratch() / "xdg-open.asked"); });
  EXPECT_TRUE(contents(handouts() / "slips-turn-005.pdf").starts_with("%PDF"));
  EXPECT_THAT(*umpire.game().next_undo(), HasSubstr("red-south"));
  EXPECT_THAT(*umpire.game().next_undo(), Not(HasSubstr("blue-north")));
}

TEST_F(Rooms, AgainstTheUmpireOnlyOneSideHasAScreen) {
  start();
  umpire.click("room-umpire");
  confirm();
  EXPECT_THAT(titles(), ElementsAre("Blue", "Umpire"));
  umpire.press("q");
  EXPECT_TRUE(shows_sheet(first_projector, "blue"));
}

TEST_F(Rooms, ByPostOneKeyExportsAndOneCopies) {
  start({"--room", "post", "--script", script("tell blue that Rain\ntell red that Snow\nadvance\n")});
  room.wait_until_idle();
  EXPECT_THAT(titles(), ElementsAre("Umpire"));
  umpire.press("ctrl+alt+2");
  umpire.click("command-line");
  umpire.press("ctrl+v");
  umpire.wait_for_text("command-line", "Snow");
  EXPECT_THAT(umpire.text("command-line"), Not(HasSubstr("Rain")));

  umpire.press("ctrl+e");
  room.wait_until("the export", [&] { return umpire.game().next_undo() == "news-given blue red"; });
  EXPECT_THAT(contents(handouts() / "blue/blue-turn-001.txt"), HasSubstr("Rain"));
  EXPECT_THAT(contents(handouts() / "red/red-turn-001.txt"), HasSubstr("Nothing new"));
}

TEST_F(Rooms, TheClockPlaysPastARulingThatNobodyAnswers) {
  start({"--screen", "blue=2", "--pace", "6s", "--script",
         script("place jaegers at 1000,2400\nattack jaegers b1\n")});
  room.wait_for_window("Blue – ");
  const Rect plate{first_projector.x + 480, 1024, 460, 56};
  const Rect panel{first_projector.x + 1420, 0, 500, 1080};
  const Shot before = room.steady_shot(panel);
  room.focus(room.wait_for_window(console_title));
  room.press("F11");
  room.wait_until("the countdown", [&] {
    return room.shot(plate).count([](Rgb pixel) { return pixel.green < 64; }) > 15'000;
  });
  room.wait_until("the screen to move", [&] { return pixels_differing(room.shot(panel), before) > 0; });
  room.press("F11");
  umpire.wait_for_text("room-remark", "paused");
  room.shot(room.desktop()).keep("rooms-clock");
  EXPECT_LT(umpire.unit("jaegers").strength, umpire.unit("jaegers").full_strength);

  // A step without a ruling waits for the end of the interval too. A slow hand may pause only after that.
  const Turn played = umpire.game().picture(SeatId("blue")).turn;
  room.press("F11");
  room.wait_until("another step", [&] { return umpire.game().picture(SeatId("blue")).turn > played; });
  room.press("F11");
  umpire.wait_for_text("room-remark", "paused");
  const bool waits = umpire.text("room-remark").find("screens wait") != std::string::npos;
  const Shot paused = room.steady_shot(panel);
  umpire.press("shift+F11");
  EXPECT_EQ(pixels_differing(room.steady_shot(panel), paused) > 0, waits);
  EXPECT_TRUE(shows_sheet(first_projector, "blue"));
}

TEST_F(Rooms, AGameIsResumedCurtainedWithItsNotesAndRecaps) {
  const fs::path file = room.scratch() / "old.kriegsspiel";
  {
    Game game = Game::start(scenario(), 1, file);
    for (const char* line : {"advance 5", "note Blue wants the heath"}) game.run(line);
  }
  umpire.start({file.string()});
  confirm();
  EXPECT_TRUE(shows_curtain(first_projector, "Blue"));
  EXPECT_THAT(umpire.text("recap"), HasSubstr("Blue wants the heath"));
  EXPECT_THAT(umpire.text("recap"), Not(HasSubstr("is due a slip")));
  room.shot(laptop).keep("rooms-resumed");
  umpire.click("reader/Red");
  umpire.wait_for_text("recap", "1st Grenadiers");
  EXPECT_THAT(umpire.text("recap"), Not(HasSubstr("Fusiliers")));
  room.shot(laptop).keep("rooms-recap");
}

}  // namespace
}  // namespace kriegsspiel::testing::room_set_ups_test
