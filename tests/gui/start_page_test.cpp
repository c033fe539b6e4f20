#include <gtest/gtest.h>

#include "tests/gui/console_driver.hpp"
#include "umpire/ending/ending.hpp"

namespace kriegsspiel::testing::start_page_test {
namespace {

constexpr Rect small_laptop{0, 0, 1366, 768};

class StartPageOnALaptop : public ::testing::Test {
 protected:
  void SetUp() override {
    room.xrandr({"--newmode", "small", "85.5", "1366", "1436", "1579", "1792", "768", "771", "774", "798"});
    room.xrandr({"--addmode", "DUMMY0", "small"});
    room.xrandr({"--output", "DUMMY0", "--mode", "small"});
    umpire.start();
    room.wait_until("the console to fill the screen",
                    [&] { return umpire.wait_for("start-page").area.width > small_laptop.width - 40; });
    room.focus(room.wait_for_window("Umpire – "));
  }

  bool in_view(const std::string& name) {
    const Rect page = umpire.wait_for("start-page").area;
    const Rect area = umpire.wait_for(name).area;
    return area.x >= page.x && area.y >= page.y && area.x + area.width <= page.x + page.width &&
           area.y + area.height <= page.y + page.height;
  }
  void keep_shot(const std::string& name) { room.steady_shot(small_laptop).keep(name); }

  Classroom room;
  ConsoleDriver umpire{room};
};

TEST_F(StartPageOnALaptop, LessonsComeFirstAndARuleFiltersTheLibrary) {
  keep_shot("start-page");
  for (const char* name :
       {"play/defile", "play/stale-report", "play/two-roads", "play/valley", "example", "import"})
    EXPECT_TRUE(in_view(name)) << name;
  EXPECT_LT(umpire.wait_for("play/valley").area.y, umpire.wait_for("play/little-wars").area.y);

  umpire.click("rule/Decoys");
  keep_shot("start-page-filtered");
  EXPECT_TRUE(in_view("play/valley"));
  EXPECT_TRUE(in_view("play/valley-couriers"));
  EXPECT_FALSE(umpire.find("play/defile"));
  EXPECT_FALSE(umpire.find("group/GAMES ON A TABLE"));
  umpire.click("rule/Any rule");
  EXPECT_TRUE(in_view("play/defile"));
}

TEST_F(StartPageOnALaptop, ASheetIsReadPrintedAndPlayedWithoutTouchingAProjector) {
  const Shot projector = room.steady_shot(first_projector);
  EXPECT_FALSE(umpire.find("lesson"));
  for (const std::string name : {"defile", "two-roads", "valley"}) {
    umpire.click("sheet/" + name);
    keep_shot("lesson-" + name);
    EXPECT_TRUE(in_view("lesson")) << name;
    umpire.press("Escape");
    umpire.wait_for("example");
  }
  umpire.click("sheet/stale-report");
  umpire.wait_for_text("lesson/The learning point", "where the enemy was");
  keep_shot("lesson-stale-report");
  EXPECT_EQ(pixels_differing(room.steady_shot(first_projector), projector), 0);

  const std::filesystem::path file = room.scratch() / "sheet.pdf";
  room.click(umpire.wait_for("lesson-print").area.centre());
  room.focus(room.wait_for_window("Save the instructor's sheet"));
  room.press("ctrl+a");
  room.type(file.string());
  room.press("Return");
  umpire.wait_for_text("lesson-notice", "The sheet is in");
  EXPECT_TRUE(contents(file).starts_with("%PDF"));

  umpire.click("lesson-play");
  umpire.wait_for("confirm-seating");
  EXPECT_EQ(umpire.game().name(), "The Stale Report");
}

TEST_F(StartPageOnALaptop, GroundThatIsToBeExploredIsNotShown) {
  umpire.click("rule/Exploration");
  const Shot thumbnail = room.steady_shot(umpire.wait_for("thumbnail/desert-column").area);
  keep_shot("start-page-unexplored");
  // The lines of the grid run from edge to edge, unlike hills, wells and the Nile.
  const auto is_marked = [&](Spot spot) { return thumbnail.at(spot) != thumbnail.at({0, 0}); };
  int on_the_grid = 0;
  int off_it = 0;
  for (int y = 0; y < thumbnail.height; ++y) {
    for (int x = 0; x < thumbnail.width; ++x) {
      if (is_marked({x, y})) ++(is_marked({x, 0}) || is_marked({0, y}) ? on_the_grid : off_it);
    }
  }
  EXPECT_GT(on_the_grid, 0);
  EXPECT_LT(on_the_grid, thumbnail.width * thumbnail.height / 10);
  EXPECT_EQ(off_it, 0);
}

TEST_F(StartPageOnALaptop, OneClickOpensAFinishedGame) {
  umpire.click("example");
  room.wait_for_window("Umpire – An Example");
  EXPECT_TRUE(has_ended(umpire.game().situation()));
  keep_shot("start-example");
}

}  // namespace
}  // namespace kriegsspiel::testing::start_page_test
