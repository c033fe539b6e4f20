#include <gmock/gmock.h>

#include <map>
#include <set>
#include <sstream>

#include "maps/text/words.hpp"
#include "tests/gui/console_drill.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/hand/records.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::testing::console_tools_test {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

void find_command(ConsoleDriver& umpire, const std::string& words) {
  umpire.press("ctrl+f");
  umpire.type(words);
  umpire.press("Return");
}

std::vector<hand::Drawing> drawings_of(const Game& game) {
  const auto all = game.situation().world().all<hand::Drawing>();
  return {all.begin(), all.end()};
}

TEST_F(ConsoleInPlay, EveryCommandOfTheRulesHasItsItemAndNoKeyHasTwoMeanings) {
  std::map<std::string, std::string> meanings;
  std::set<std::string> titles;
  const auto claim = [&](const std::string& key, const std::string& item) {
    EXPECT_TRUE(meanings.emplace(lowered(key), item).second)
        << key << ": " << item << ", " << meanings[lowered(key)];
  };
  umpire.wait_for("menu/Orders");
  for (const Control& item : umpire.controls()) {
    if (!item.name.starts_with("menu/")) continue;
    const std::size_t last_part = item.name.find('/', 5);
    if (last_part != std::string::npos) titles.insert(item.name.substr(last_part + 1));
    const std::size_t mark = item.text.find('&');
    const std::string menu = last_part == std::string::npos ? "Alt" : item.name.substr(0, last_part);
    if (mark != std::string::npos) claim(menu + "+" + item.text[mark + 1], item.name);
    std::istringstream keys(item.text);
    std::string key;
    for (std::getline(keys, key, '|'); std::getline(keys, key, '|');) claim(key, item.name);
  }
  for (const CommandSpec& spec : umpire.game().commands()) {
    const std::string title = spec.title.substr(0, spec.title.find("…"));
    EXPECT_TRUE(spec.menu.empty() || titles.contains(title) || titles.contains(title + "…")) << spec.name;
  }
  EXPECT_EQ(meanings["ctrl+shift+f"], "menu/Orders/Fire…");
  // Those are keys of the rules with markers and minefields.
  EXPECT_FALSE(meanings.contains("ctrl+shift+n") || meanings.contains("ctrl+shift+i"));

  umpire.press("m");
  EXPECT_TRUE(umpire.find("field/gallop"));
  EXPECT_FALSE(umpire.find("field/forced"));
}

TEST_F(ConsoleInPlay, ACommandIsFoundByItsTitleAndCanHoldAnother) {
  umpire.click("roster/scout");
  find_command(umpire, "for a time");
  umpire.type("06:04");
  umpire.click("field/command");
  umpire.type("by rider");
  umpire.press("Down");
  umpire.press("space");
  umpire.click("offer/command/March");
  umpire.click_map({1500, 3000});
  umpire.click_map({2500, 3500});
  umpire.click_map({1500, 3500});
  umpire.press("Return");
  EXPECT_THAT(
      last_command(),
      ::testing::MatchesRegex("at 06:04 order scout march to mill via 2[45]..,3[45].. via 1[45]..,3[45].."));

  umpire.click("step-length");
  umpire.type("6min");
  umpire.press("Return");
  EXPECT_EQ(umpire.text("step-length"), "6 min");
  umpire.press("k");
  EXPECT_EQ(last_command(), "bookmark");
  umpire.play("next-step");
  EXPECT_EQ(umpire.text("clock"), "06:06");
  EXPECT_TRUE(umpire.find("dispatches/order"));
}

TEST_F(ConsoleInPlay, ACommandThatWritesAFileAsksWhere) {
  find_command(umpire, "fork");
  // GTK's file dialog never falls idle.
  room.press("Return");
  room.wait_until("the file dialog", [&] {
    const auto dialog = room.find_window("Fork");
    return dialog && room.has_focus(*dialog);
  });
  room.press("ctrl+a");
  room.type(room.scratch() / "second class");
  room.press("Return");
  room.wait_until("the form to close", [&] { return !umpire.find("form"); });
  EXPECT_EQ(Game::inspect(room.scratch() / "second class.kriegsspiel").name(), "Drill & Field");
  umpire.press("ctrl+w");
  umpire.click("recent/2");
  room.wait_until("the fork to open",
                  [&] { return umpire.game_file().filename() == "second class.kriegsspiel"; });
}

TEST_F(ConsoleInPlay, WordsTypedBeforeTheSeatIsChosenAreKeptWhole) {
  find_command(umpire, "record a plan");
  umpire.type("Wait at the mill");
  EXPECT_EQ(umpire.text("field/text"), "Wait at the mill");
  EXPECT_EQ(umpire.text("field/seat/Blue"), "");
  umpire.click("field/seat/Red");
  umpire.press("Return");
  EXPECT_THAT(last_command(), ::testing::AllOf(StartsWith("plan red"), HasSubstr("Wait at the mill")));
}

TEST_F(ConsoleInPlay, AnOfferIsLeftOutByItsButtonAndTheMenuDoesNotEndTheGame) {
  for (const char* line : {"halt guard", "advance", "rewind to 06:00"}) umpire.command(line);
  umpire.click("attention/reenter 1/Leave out");
  EXPECT_EQ(last_command(), "leave-out 1");

  find_command(umpire, "end the game");
  umpire.wait_for_text("project", "End the game");
  EXPECT_EQ(last_command(), "leave-out 1");
  umpire.click("lesson-on");
  umpire.wait_for_text("slide/heading", "Who wrote to whom");
  umpire.press("Escape");
  umpire.wait_for("next-turn");
  umpire.press("ctrl+shift+F1");
  umpire.wait_for_text("debrief-standing", "Only on the screen of Blue");
}

TEST_F(ConsoleInPlay, TheRulerAndThePenReachOnlyTheirAudience) {
  const Shot blue = blue_screen();
  const Shot red = room.steady_shot(second_projector);
  const auto players_see_nothing = [&] {
    return pixels_differing(blue_screen(), blue) +
               pixels_differing(room.steady_shot(second_projector), red) ==
           0;
  };
  // 1,900 paces, at 200, 600 and 900 in a turn of two minutes.
  umpire.press("u");
  umpire.click_map({1000, 1000});
  room.move_pointer(umpire.spot_of({2900, 1000}));
  umpire.wait_for_text("forecast", "Foot 20 min · horse 8 min · rider 6 min");
  EXPECT_THAT(umpire.text("forecast"), ::testing::ContainsRegex("^1,(89|90). paces"));
  EXPECT_TRUE(players_see_nothing());
  umpire.press("y");
  umpire.click_map({3000, 2000});
  room.move_pointer(umpire.spot_of({3000, 2550}));
  umpire.wait_for_text("forecast", " paces");
  EXPECT_THAT(umpire.text("forecast"), ::testing::MatchesRegex("5[45]. paces"));
  EXPECT_TRUE(players_see_nothing());
  EXPECT_EQ(last_command(), "");

  umpire.press("z");
  umpire.wait_for_text("prompt", "Only you");
  umpire.drag_on_map({1000, 1000}, {2000, 1200});
  umpire.click("release");
  ASSERT_EQ(drawings_of(umpire.game()).size(), 1U);
  EXPECT_TRUE(players_see_nothing());

  umpire.click("field/audience/Blue");
  umpire.click("field/shape/ring");
  umpire.wait_for_text("prompt", "Players will see this: Blue");
  umpire.drag_on_map({4000, 1500}, {4400, 1500});
  umpire.click("release");
  EXPECT_GT(pixels_differing(blue_screen(), blue), 0);
  EXPECT_EQ(pixels_differing(room.steady_shot(second_projector), red), 0);

  umpire.click("cancel");
  umpire.press("shift+e");
  umpire.click_map({4000, 1900});
  umpire.click("release");
  EXPECT_TRUE(players_see_nothing());
  ASSERT_EQ(drawings_of(umpire.game()).size(), 1U);

  umpire.click("cancel");
  umpire.press("shift+z");
  umpire.click_map({2000, 3500});
  umpire.type("Mud to the axles");
  umpire.press("Return");
  EXPECT_EQ(drawings_of(umpire.game()).back().mark.text, "Mud to the axles");

  find_command(umpire, "place an obs");
  umpire.click_map({4800, 500});
  umpire.click_map({4800, 1500});
  umpire.press("Return");
  EXPECT_THAT(last_command(), ::testing::MatchesRegex("obstacle 4[78]..,[45].. 4[78]..,1[45].."));
}

TEST_F(ConsoleInPlay, ARiderIsDelayedEditedLostAndCapturedByMouse) {
  const auto orders = [&] {
    std::vector<DispatchOnRoad> all = dispatches_on_road(umpire.game());
    std::erase_if(all, [](const DispatchOnRoad& each) { return each.kind != "order"; });
    return all;
  };
  umpire.click("attention/brigade");
  EXPECT_EQ(umpire.text("selection"), "brigade");
  umpire.click_map({2500, 2600}, Button::right);
  EXPECT_FALSE(umpire.find("attention/brigade"));
  const ClockTime due = *orders().at(0).arrives;

  umpire.click("dispatches/order");
  umpire.click("dispatches/order/Delay…");
  umpire.type("10min");
  umpire.press("Return");
  EXPECT_EQ((*orders().at(0).arrives - due).seconds, 600);

  umpire.click("dispatches/order/Edit…");
  EXPECT_THAT(umpire.text("field/command"), StartsWith("march to 2"));
  umpire.click("more/command/▾");
  umpire.click("offer/command/Halt");
  umpire.press("Return");
  EXPECT_THAT(orders().at(0).text, HasSubstr("Halt"));

  umpire.click("dispatches/order/Lose");
  EXPECT_TRUE(orders().empty());
  EXPECT_TRUE(umpire.find("attention/brigade"));
  umpire.click("undo");
  umpire.click("dispatches/order/Capture…");
  click_block("foe");
  umpire.press("Return");
  EXPECT_THAT(last_command(), HasSubstr(" by foe"));
  EXPECT_TRUE(orders().empty());
}

}  // namespace
}  // namespace kriegsspiel::testing::console_tools_test
