#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <csignal>
#include <numeric>
#include <random>
#include <span>
#include <thread>

#include "tests/gui/console_driver.hpp"
#include "tests/support/disk_faults.hpp"

namespace kriegsspiel::testing::console_safety_test {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;

std::string state_of(Game& game) {
  std::string text = game.next_undo().value_or("-") + game.next_redo().value_or("-");
  for (const char* line : {"show truth", "show blue"}) text += std::get<Done>(game.run(line)).printed;
  return text;
}

class ConsoleOnAStick : public ::testing::Test {
 protected:
  ConsoleOnAStick() {
    fs::create_directory(stick);
    room.scratch().write("map.xml", R"(<map format="1" unit="pace" width="6000" height="4000"/>)");
  }

  void start(const std::vector<std::string>& environment = {}) {
    umpire.start({scenario, "--seed", "1", "--save", file, "--screen", "blue=2", "--script", script},
                 environment);
    room.wait_for_window("Blue – ");
    room.focus(room.wait_for_window("Umpire – Drill"));
  }

  void expect_dialog(const std::string& cause) {
    umpire.wait_for_text("unsaved-cause", cause);
    const Rect area = room.wait_for_window("Umpire – The game cannot be saved").area;
    EXPECT_TRUE(laptop.contains({area.x, area.y}) &&
                laptop.contains({area.x + area.width, area.y + area.height}));
  }

  Classroom room;
  ConsoleDriver umpire{room};
  fs::path stick = room.scratch() / "stick";
  fs::path file = stick / "drill.kriegsspiel";
  fs::path scenario = room.scratch().write("drill.xml", R"(<scenario format="1" name="Drill" map="map.xml">
    <side id="blue" name="Blue"><seat id="blue" name="Blue"/><unit id="b" kind="infantry" x="500" y="2000"/></side>
    <side id="red"><seat id="red"/><unit id="r" kind="infantry" x="5500" y="3000"/></side></scenario>)");
  fs::path script = room.scratch().write("script", "march b to 5500,2000\n");
};

TEST_F(ConsoleOnAStick, ThatIsPulledSaysSoUnaskedAndGoesOnElsewhereWithItsHistory) {
  start();
  umpire.play("next-turn");
  fs::remove_all(stick);
  expect_dialog("The file is gone");
  room.steady_shot(room.wait_for_window("Umpire – The game cannot").area).keep("unsaved");
  room.steady_shot(laptop).keep("unsaved-console");
  umpire.click("unsaved-later");
  umpire.click("next-turn");
  expect_dialog("The file is gone");
  umpire.click("unsaved-refuge");
  umpire.wait_for_text("clock", "06:04");
  EXPECT_EQ(umpire.unit("b").at, (Point{900, 2000}));
  umpire.click("undo");
  umpire.click("undo");
  umpire.wait_for_text("clock", "06:00");
  EXPECT_EQ(umpire.game().next_undo(), "march b to 5500,2000");

  // Even if he will not choose a place, closing the game does not lose it.
  fs::remove(umpire.game_file());
  expect_dialog("The file is gone");
  umpire.click("unsaved-later");
  room.focus(room.wait_for_window("Umpire – Drill"));
  room.press("ctrl+q");
  EXPECT_EQ(room.wait_for_exit(), 0);
  EXPECT_EQ(umpire.game().next_redo(), "advance");
}

TEST_F(ConsoleOnAStick, ThatGoesWhileTheConsoleIsAtRestSaysSoEachTime) {
  // By then the console has had its last look at the file, and only the system can wake it.
  const auto rest = [] { std::this_thread::sleep_for(std::chrono::seconds(3)); };
  start();
  rest();
  fs::rename(stick, room.scratch() / "pocket");
  expect_dialog("The file is gone");
  fs::rename(room.scratch() / "pocket", stick);
  umpire.click("unsaved-again");
  room.wait_until_gone("Umpire – The game cannot");
  rest();
  fs::remove_all(stick);
  expect_dialog("The file is gone");
  umpire.click("unsaved-refuge");
  rest();
  fs::remove(umpire.game_file());
  expect_dialog("The file is gone");
}

TEST_F(ConsoleOnAStick, ThatIsFullShowsNothingUnsavedAndCarriesTheCommandOutInAChosenPlace) {
  Game::start(scenario, 1, file);
  umpire.start({file, "--screen", "blue=2"}, disk_fault(stick, "full", 0));
  room.wait_for_window("Blue – ");
  const Shot before = room.steady_shot(first_projector);
  umpire.click("next-turn");
  expect_dialog("The disk is full");
  EXPECT_EQ(umpire.text("clock"), "06:00");
  EXPECT_EQ(pixels_differing(room.steady_shot(first_projector), before), 0);
  // GTK's file dialog never falls idle.
  room.click(umpire.wait_for("unsaved-elsewhere").area.centre());
  room.wait_until("the file dialog", [&] {
    const auto dialog = room.find_window("Go on in another place");
    return dialog && room.has_focus(*dialog);
  });
  room.press("ctrl+a");
  room.type(room.scratch() / "roomy");
  room.press("Return");
  umpire.wait_for_text("clock", "06:02");
  EXPECT_EQ(Game::inspect(room.scratch() / "roomy.kriegsspiel").next_undo(), "advance");
  EXPECT_EQ(Game::inspect(file).next_undo(), std::nullopt);
}

TEST_F(ConsoleOnAStick, RefusesADamagedGameAndWaitsForOneThatIsOpenElsewhere) {
  std::optional<Game> first = Game::start(scenario, 1, file);
  std::string bytes = contents(file);
  bytes[bytes.find(R"(x="500")") + 3] = '6';
  const fs::path damaged = room.scratch().write("other/damaged.kriegsspiel", bytes);
  room.start({damaged});
  EXPECT_EQ(room.wait_for_exit(), 1);
  EXPECT_THAT(room.console_output(), HasSubstr("is damaged"));
  EXPECT_TRUE(contents(damaged) == bytes);
  EXPECT_EQ(std::distance(fs::directory_iterator(damaged.parent_path()), {}), 1);

  umpire.start({file, "--screen", "blue=2"});
  expect_dialog("The game is open in another program");
  first.reset();
  umpire.click("unsaved-again");
  umpire.play("next-turn");
  EXPECT_EQ(Game::inspect(file).next_undo(), "advance");
}

TEST_F(ConsoleOnAStick, KilledAtAnyMomentKeepsAllThatItHasShown) {
  const std::vector<std::pair<std::string, std::string>> lines_and_clocks{{"advance 17", "06:34"},
                                                                          {"undo", "06:00"},
                                                                          {"advance 2", "06:04"},
                                                                          {"undo", "06:00"},
                                                                          {"redo", "06:04"}};
  Game unbroken = Game::start(scenario, 1, std::nullopt);
  std::vector<std::string> states{state_of(unbroken)};
  unbroken.run(contents(script));
  states.push_back(state_of(unbroken));
  for (const auto& [line, clock] : lines_and_clocks) {
    unbroken.run(line);
    states.push_back(state_of(unbroken));
  }

  // Gives the number of states that have been on the screen.
  const auto play = [&](const std::string& fault, std::size_t at, const fs::path& trace) {
    fs::remove_all(stick);
    fs::create_directory(stick);
    std::size_t shown = 0;
    try {
      start(disk_fault(stick, fault, at, trace));
      shown = 2;
      umpire.click("command-line");
      for (const auto& step : lines_and_clocks) {
        room.type(step.first);
        room.press("Return");
        room.wait_until(step.second, [&] { return umpire.text("clock") == step.second; });
        ++shown;
      }
    } catch (const std::runtime_error&) {
      if (room.console().exit_status() != 128 + SIGKILL) throw;
    }
    room.kill();
    return shown;
  };
  ASSERT_EQ(play("none", 0, room.scratch() / "trace"), states.size());
  std::vector<std::size_t> moments(
      static_cast<std::size_t>(std::ranges::count(contents(room.scratch() / "trace"), '\n')));
  std::iota(moments.begin(), moments.end(), 0);
  std::ranges::shuffle(moments, std::mt19937(1));
  const std::size_t kills = std::min(moments.size(), faults_to_try(2));
  for (const std::size_t at : std::span(moments).first(kills)) {
    const std::size_t shown = play("kill", at, {});
    EXPECT_LT(shown, states.size()) << at;
    if (shown == 0 && !fs::exists(file)) continue;
    Game game = Game::open(file);
    game.verify();
    EXPECT_THAT(state_of(game), ::testing::AnyOf(states.at(std::max<std::size_t>(shown, 1) - 1),
                                                 states.at(std::max<std::size_t>(shown, 1))))
        << at;
    EXPECT_TRUE(std::holds_alternative<Done>(game.run("advance"))) << at;
  }
  fmt::print("{} of {} calls on the disk\n", kills, moments.size());
}

}  // namespace
}  // namespace kriegsspiel::testing::console_safety_test
