#include "umpire/debrief/debrief.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cstdlib>
#include <string>
#include <vector>

#include "tests/gui/room_fixture.hpp"
#include "umpire/ending/ending.hpp"

namespace kriegsspiel::testing::debrief_test {
namespace {

constexpr Rgb blue_troops{0x1f, 0x4e, 0x9e};
constexpr Rgb red_troops{0xc0, 0x26, 0x1f};
constexpr Rgb truths_title{0x4a, 0x3d, 0x2c};
constexpr Rgb ring{0xff, 0xcf, 0x2e};

int count_of(const Shot& shot, Rgb colour) {
  return shot.count([&](Rgb pixel) { return alike(pixel, colour, 14); });
}

/// The middle of one of so many maps in a row, clear of its title and of the caption.
Shot map_in(const Shot& screen, int place, int maps) {
  const int width = screen.width / maps;
  return screen.part({place * width + 30, 190, width - 60, 620});
}

/// The colour of the title above that map.
Rgb title_in(const Shot& screen, int place, int maps) {
  return screen.at({screen.width * (2 * place + 1) / (2 * maps), 119});
}

class DebriefInClass : public RoomTest {
 protected:
  /// At the last turn of its walkthrough.
  void start_played(const std::vector<std::string>& screens = {"--screen", "blue=2", "--screen", "red=3"}) {
    std::vector<std::string> options{"--script",
                                     source_folder() / "scenarios/library/defile/walkthrough.txt"};
    options.insert(options.end(), screens.begin(), screens.end());
    start(options);
    room.wait_for_window("Blue – ");
    room.focus(room.wait_for_window(console_title));
    room.wait_until_idle();
  }

  void end_and_project() {
    umpire.press("ctrl+d");
    umpire.click("project");
    umpire.wait_for_text("debrief-standing", "follow you");
  }

  bool has_ended() { return kriegsspiel::has_ended(umpire.game().situation()); }
};

TEST_F(DebriefInClass, TwoActionsProjectItAndTheAmbushShowsBluesEmptyMapBesideTheTruth) {
  start_played();
  end_and_project();
  EXPECT_TRUE(has_ended());
  room.steady_shot(first_projector).keep("debrief-plans");

  umpire.click("bookmark/ambush");
  umpire.wait_for_text("slide/heading", "An ambush");
  const Shot blues = room.steady_shot(first_projector).keep("debrief-ambush-blue");
  EXPECT_EQ(title_in(blues, 0, 2), blue_troops);
  EXPECT_EQ(title_in(blues, 1, 2), truths_title);
  EXPECT_GT(count_of(map_in(blues, 0, 2), blue_troops), 300);
  EXPECT_EQ(count_of(map_in(blues, 0, 2), red_troops), 0);
  EXPECT_GT(count_of(map_in(blues, 1, 2), red_troops), 300);
  for (const int place : {0, 1}) EXPECT_GT(count_of(map_in(blues, place, 2), ring), 1000);
  const Shot reds = room.steady_shot(second_projector).keep("debrief-ambush-red");
  EXPECT_EQ(title_in(reds, 0, 2), red_troops);
  EXPECT_EQ(title_in(reds, 1, 2), truths_title);

  umpire.press("c");
  EXPECT_TRUE(shows_curtain(first_projector, "Blue"));
  EXPECT_TRUE(shows_curtain(second_projector, "Red"));
  umpire.press("c");
  EXPECT_EQ(pixels_differing(room.steady_shot(first_projector), blues), 0);

  umpire.press("ctrl+z");
  umpire.wait_for("next-turn");
  EXPECT_FALSE(has_ended());
  EXPECT_TRUE(shows_sheet(first_projector, "blue"));
  EXPECT_TRUE(shows_sheet(second_projector, "red"));
}

TEST_F(DebriefInClass, OneProjectorHasAllThreeMapsAndTheGuardStillWorks) {
  room.xrandr({"--output", "DUMMY2", "--off"});
  start_played({"--screen", "blue=2"});
  end_and_project();
  umpire.click("bookmark/ambush");
  const Shot all = room.steady_shot(first_projector).keep("debrief-one-projector");
  EXPECT_EQ(title_in(all, 0, 3), blue_troops);
  EXPECT_EQ(title_in(all, 1, 3), truths_title);
  EXPECT_EQ(title_in(all, 2, 3), red_troops);
  EXPECT_EQ(count_of(map_in(all, 0, 3), red_troops), 0);
  EXPECT_GT(count_of(map_in(all, 1, 3), red_troops), 200);

  room.xrandr({"--output", "DUMMY1", "--same-as", "DUMMY0"});
  room.wait_for_window(question_title);
  room.wait_until_idle();
  EXPECT_FALSE(room.find_window("Blue – "));
  EXPECT_FALSE(room.find_window(console_title));
}

TEST_F(DebriefInClass, NoTruthReachesAProjectorBeforeTheEnd) {
  start_played();
  umpire.press("ctrl+d");
  umpire.click("bookmark/ambush");
  umpire.wait_for("map/truth");
  for (const char* stray : {"Return", "s", "e", "ctrl+d", "Tab", "Return", "space", "space"})
    umpire.press(stray);
  EXPECT_FALSE(has_ended());
  EXPECT_TRUE(shows_sheet(first_projector, "blue"));
  EXPECT_TRUE(shows_sheet(second_projector, "red"));

  // An end that comes from elsewhere projects nothing until it is asked to.
  umpire.press("Escape");
  umpire.click("command-line");
  umpire.type("end-game");
  umpire.press("Return");
  umpire.wait_for_text("project", "Put on the screens");
  EXPECT_TRUE(shows_sheet(first_projector, "blue"));
  umpire.click("project");
  EXPECT_EQ(title_in(room.steady_shot(first_projector), 0, 2), blue_troops);
}

TEST_F(DebriefInClass, ASeatReviewsItsOwnStoryOnItsOwnScreenAlone) {
  start_played();
  umpire.press("ctrl+f");
  umpire.type("Blue's own story");
  umpire.press("Return");
  umpire.wait_for_text("debrief-standing", "Only on the screen of Blue");
  umpire.click("chapter/moments");
  umpire.wait_for("map/blue");
  EXPECT_FALSE(umpire.find("map/truth"));
  const Shot own = room.steady_shot(first_projector).keep("debrief-own-story");
  for (const int place : {0, 1}) EXPECT_EQ(title_in(own, place, 2), blue_troops);
  EXPECT_TRUE(shows_sheet(second_projector, "red"));
  umpire.click("back-to-game");
  umpire.wait_for("next-turn");
  EXPECT_TRUE(shows_sheet(first_projector, "blue"));
}

TEST_F(DebriefInClass, TheLaptopSteersByMouseAndKeys) {
  start_played();
  end_and_project();
  umpire.press("Next");
  umpire.click("dispatch/3");
  umpire.wait_for_text("slide/heading", " from ");
  EXPECT_EQ(umpire.text("slide/caption"), Debrief::of(umpire.game()).story().passages.at(3).text);
  room.steady_shot(first_projector).keep("debrief-timeline");
  umpire.press("End");
  umpire.wait_for_text("slide/slider", "06:30");
  umpire.press("3");
  umpire.press("Left");
  umpire.wait_for_text("slide/slider", "06:28");
  room.steady_shot(first_projector).keep("debrief-plots");

  umpire.click("chapter/orders");
  umpire.click("topics/order-1");
  umpire.wait_for_text("slide/slider", "06:00");
  room.steady_shot(first_projector).keep("debrief-order");

  umpire.press("4");
  umpire.click("show/red");
  EXPECT_FALSE(umpire.find("map/red"));
  umpire.press("f");
  const Shot whole = room.steady_shot(first_projector);
  room.wheel(umpire.wait_for("map/blue").area.centre(), 1);
  umpire.wait_for_text("map/truth", "0.80");
  const Shot nearer = room.steady_shot(first_projector);
  EXPECT_GT(pixels_differing(map_in(whole, 1, 2), map_in(nearer, 1, 2)), 100'000);
  umpire.press("shift+Right");
  umpire.press("shift+Right");
  umpire.wait_for_text("slide/slider", "06:20");
  room.press("space");
  umpire.wait_for_text("slide/heading", "How it ended");
}

// The times are printed for the record, and not asserted.
TEST_F(DebriefInClass, AFinishedGameOf200TurnsOpensInItAndFollowsTheSlider) {
  const char* other = std::getenv("KRIEGSSPIEL_DRAG");
  const std::filesystem::path folder = source_folder() / "scenarios/library" / (other ? other : "defile");
  const std::string script = contents(folder / "walkthrough.txt") + "advance to 12:40\nend-game\n";
  umpire.start({folder / "scenario.xml", "--seed", "1", "--script", room.scratch().write("script", script),
                "--screen", "blue=2", "--screen", "red=3"});
  umpire.wait_for_text("debrief-standing", "follow you");
  room.focus(room.wait_for_window(console_title));
  umpire.press("End");
  umpire.wait_for_text("slide/slider", "12:40");
  const Shot at_the_end = room.steady_shot(second_projector);

  const Rect slider = umpire.wait_for("slide/slider").area;
  const auto move_to = [&](int turn) -> std::vector<std::string> {
    const Spot spot = slider.at(turn / 200.0, 0.6);
    return {"mousemove", std::to_string(spot.x), std::to_string(spot.y)};
  };
  room.xdotool(move_to(0));
  room.xdotool({"mousedown", "1"});
  umpire.wait_for_text("slide/slider", "06:00");
  constexpr int frames = 20;
  const double used = room.console().seconds_used();
  for (int frame = 1; frame <= frames; ++frame) {
    room.xdotool(move_to(frame * 2));
    room.wait_until_idle();
  }
  const double each = (room.console().seconds_used() - used) * 1000 / frames;

  std::vector<std::string> sweep;
  for (int turn = 1; turn <= 200; ++turn) {
    for (const std::string& word : move_to(turn)) sweep.push_back(word);
    sweep.insert(sweep.end(), {"sleep", "0.01"});
  }
  room.xdotool(sweep);
  const auto stopped = std::chrono::steady_clock::now();
  const double before = room.console().seconds_used();
  umpire.wait_for_text("slide/slider", "12:40");
  const std::chrono::duration<double, std::milli> lag = std::chrono::steady_clock::now() - stopped;
  fmt::print(
      "A frame on three screens: {:.0f} ms of processor. After a sweep: {:.0f} ms of processor, and idle "
      "within {:.0f} ms on the clock\n",
      each, (room.console().seconds_used() - before) * 1000, lag.count());
  room.xdotool({"mouseup", "1"});
  EXPECT_EQ(pixels_differing(room.steady_shot(second_projector), at_the_end), 0);
}

}  // namespace
}  // namespace kriegsspiel::testing::debrief_test
