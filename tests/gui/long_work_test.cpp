#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/gui/room_fixture.hpp"

namespace kriegsspiel::testing::long_work_test {
namespace {

/// The console is never idle during the work, so the hand here does not wait for that.
class LongAdvance : public RoomTest {
 protected:
  /// Two corps creep along in sight of each other, for more turns than any machine plays during the test.
  void SetUp() override {
    std::string sides;
    std::string script;
    for (const auto& [id, name, south] : {std::tuple("blue", "Blue", 500), std::tuple("red", "Red", 2500)}) {
      sides += fmt::format(R"(<side id="{0}" name="{1}"><seat id="{0}" name="{1}" unit="{0}-hq"/>
          <unit id="{0}-hq" kind="commander" x="100" y="{2}"/><formation id="{0}-corps" name="{1} Corps">)",
                           id, name, south);
      for (int block = 0; block < 100; ++block) {
        const int north = south + block % 5 * 150;
        sides += fmt::format(R"(<unit id="{}-{}" kind="snail" x="{}" y="{}"/>)", id, block,
                             300 + block / 5 * 150, north);
      }
      sides += "</formation></side>";
      script += fmt::format("march {}-corps to 19000,{}\n", id, south);
    }
    room.scratch().write("plain.xml",
                         R"(<map format="1" name="Plain" unit="pace" width="20000" height="4000"/>)");
    const auto file =
        room.scratch().write("creep.xml", R"(<scenario format="1" name="Creep" map="plain.xml" start="06:00">
        <rules><rule id="reisswitz"/></rules><figures><kind id="snail" like="infantry" march="1pace"/></figures>)" +
                                              sides + "</scenario>");
    umpire.start({file, "--script", room.scratch().write("march.txt", script), "--screen", "blue=2",
                  "--screen", "red=3"});
    room.wait_for_window("Red – ");
  }

  void begin_advance() {
    umpire.click("command-line");
    umpire.type("advance 10000");
    room.press("Return");
    wait_for_more_turns();
  }

  void wait_for_more_turns() {
    const std::string before = umpire.text("long-work-doing");
    room.wait_until("more turns", [&] {
      const std::string now = umpire.text("long-work-doing");
      return now != before && now.ends_with(" of 10000");
    });
  }

  void mirror_laptop() {
    room.xrandr({"--output", "DUMMY1", "--same-as", "DUMMY0"});
    room.wait_until("the question about the screens", [&] {
      const auto question = room.find_window(question_title);
      return question && room.has_focus(*question);
    });
  }
};

TEST_F(LongAdvance, ShowsItsHeadwayLeavesTheRoomInHandAndChangesNothingIfCancelled) {
  const std::optional<std::string> last_command = umpire.game().next_undo();
  const Shot sheet = room.steady_shot(first_projector);
  umpire.press("F12");
  const Shot curtain = room.steady_shot(first_projector);
  umpire.press("F12");
  ASSERT_GT(pixels_differing(curtain, sheet), 0);
  const auto wait_for_blue_to_see = [&](std::string_view what, const Shot& shot) {
    room.wait_until(what, [&] { return pixels_differing(room.shot(first_projector), shot) == 0; });
  };

  begin_advance();
  EXPECT_TRUE(laptop.contains(umpire.wait_for("long-work").area.centre()));
  room.press("F12");
  wait_for_blue_to_see("the curtain", curtain);
  // Words that are typed ahead neither lift the curtain nor press Cancel.
  room.type("cancel it\n");
  wait_for_more_turns();
  room.shot(laptop).keep("long-work");
  EXPECT_EQ(pixels_differing(room.shot(first_projector), curtain), 0);
  room.click(umpire.wait_for("long-work-curtain").area.centre());
  wait_for_blue_to_see("the sheet of before", sheet);
  EXPECT_EQ(umpire.text("clock"), "06:00");

  room.click(umpire.wait_for("long-work-cancel").area.centre());
  room.wait_until_gone("Umpire – Carrying out");
  EXPECT_TRUE(shows_sheet(first_projector, "blue"));
  room.shot(laptop).keep("long-work-cancelled");
  EXPECT_EQ(umpire.text("refusal"), "");
  EXPECT_EQ(umpire.text("clock"), "06:00");
  EXPECT_EQ(umpire.game().next_undo(), last_command);

  // The game plays on from there, and a key that comes during a quick command is not lost.
  umpire.press("Escape");
  room.xdotool({"key", "--delay", "0", "k", "k", "k"});
  room.wait_until("three bookmarks", [&] {
    return umpire.game().log_tail(3).front().text.find("ookmark") != std::string::npos;
  });

  // The guard takes the dialog away with the console, and its Quit ends the work before the program.
  begin_advance();
  mirror_laptop();
  EXPECT_THAT(titles(), ::testing::Not(::testing::Contains("Umpire")));
  room.press("alt+q");
  EXPECT_EQ(room.wait_for_exit(), 0);
  EXPECT_EQ(umpire.game().next_undo(), "bookmark");
  EXPECT_EQ(umpire.game().picture(SeatId("blue")).turn, Turn{0});
}

}  // namespace
}  // namespace kriegsspiel::testing::long_work_test
