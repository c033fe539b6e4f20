#include <gtest/gtest.h>

#include "tests/gui/console_driver.hpp"

namespace kriegsspiel::testing::console_call_test {
namespace {

namespace fs = std::filesystem;

std::string defile() { return build_folder() / "share/kriegsspiel/scenarios/library/defile/scenario.xml"; }

bool mentions(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

class ConsoleWithoutADisplay : public ::testing::Test {
 protected:
  Finished call(const std::vector<std::string>& arguments) const {
    std::vector<std::string> words{"env",
                                   "-u",
                                   "DISPLAY",
                                   "GDK_BACKEND=x11",
                                   "XDG_DATA_HOME=" + (scratch / "data").string(),
                                   program("kriegsspiel")};
    words.insert(words.end(), arguments.begin(), arguments.end());
    return run_program(words);
  }

  Scratch scratch;
  const std::string save = scratch / "class.kriegsspiel";
};

TEST_F(ConsoleWithoutADisplay, PrintsItsHelp) {
  const Finished help = call({"--help"});
  EXPECT_EQ(help.status, 0);
  EXPECT_TRUE(mentions(help.out, "--screen SEAT=N")) << help.out;
}

TEST_F(ConsoleWithoutADisplay, AWrongCallEndsWithTwoAndNamesItsFault) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> calls{
      {{"--colour"}, "--colour"},
      {{"--seed", "1"}, "--seed"},
      {{defile(), "another.xml"}, "another.xml"},
      {{defile(), "--seed", "-1"}, "\"-1\""},
      {{defile(), "--seed", "12x"}, "\"12x\""},
      {{defile(), "--screen", "blue"}, "\"blue\""},
      {{defile(), "--screen", "blue=0"}, "\"blue=0\""}};
  for (const auto& [arguments, fault] : calls) {
    const Finished finished = call(arguments);
    EXPECT_EQ(finished.status, 2) << fault;
    EXPECT_TRUE(mentions(finished.err, fault)) << finished.err;
  }
}

TEST_F(ConsoleWithoutADisplay, RefusedInputEndsWithOneAndLeavesNoGameBehind) {
  const std::string missing = scratch / "missing.txt";
  const std::string map =
      scratch.write("map.xml", R"(<map format="1" name="M" unit="m" width="9" height="9"/>)");
  const std::vector<std::pair<std::vector<std::string>, std::string>> calls{
      {{missing, "--save", save}, missing + ": "},
      {{map, "--save", save}, "this is a map"},
      {{defile(), "--save", save, "--script", missing}, missing + ": "},
      {{defile(), "--save", save, "--screen", "bleu=2"}, "\"bleu\""},
      {{defile(), "--save", save}, "no display"}};
  for (const auto& [arguments, cause] : calls) {
    const Finished finished = call(arguments);
    EXPECT_EQ(finished.status, 1) << cause;
    EXPECT_TRUE(mentions(finished.err, cause)) << finished.err;
    EXPECT_FALSE(fs::exists(save)) << cause;
  }
}

TEST_F(ConsoleWithoutADisplay, ARefusedScriptKeepsItsEarlierCommandsAndNoCallRemovesAnOlderGame) {
  const std::string script = scratch.write("script.txt", "advance 2\nadvence\n");
  const Finished refused = call({defile(), "--script", script, "--save", save});
  EXPECT_EQ(refused.status, 1);
  EXPECT_TRUE(refused.err.starts_with(script + ":2: ")) << refused.err;

  EXPECT_EQ(call({defile(), "--save", save}).status, 1);
  EXPECT_EQ(call({save, "--save", save}).status, 1);
  EXPECT_EQ(call({save, "--screen", "bleu=2"}).status, 1);
  EXPECT_EQ(Game::inspect(save).next_undo(), "advance 2");
}

TEST(ConsoleCall, AScreenThatIsNotThereIsRefused) {
  Classroom room;
  const fs::path save = room.scratch() / "class.kriegsspiel";
  room.start({defile(), "--save", save, "--screen", "blue=2", "--screen", "red=4"});
  EXPECT_EQ(room.wait_for_exit(), 1);
  EXPECT_TRUE(mentions(room.console_output(), "screen 4")) << room.console_output();
  EXPECT_FALSE(fs::exists(save));
}

TEST(ConsoleCall, EverythingFitsASmallLaptop) {
  Classroom room;
  const Rect small = small_laptop;
  room.shrink_laptop();
  ConsoleDriver umpire(room);
  umpire.start({defile(), "--screen", "blue=2", "--screen", "red=3"});
  umpire.press("ctrl+shift+m");
  for (const char* name : {"clock", "curtain", "roster", "details", "map", "submit", "log", "command-line"}) {
    const Rect area = umpire.wait_for(name).area;
    EXPECT_TRUE(small.contains(area.at(0, 0)) && small.contains(area.at(0.99, 0.99))) << name;
  }
  const Rect map = umpire.wait_for("map").area;
  EXPECT_GT(map.width, small.width / 2);
  EXPECT_GT(map.height, small.height / 2);
  room.steady_shot(small).keep("console-small");
}

}  // namespace
}  // namespace kriegsspiel::testing::console_call_test
