#include <gtest/gtest.h>

#include "displays/drawing/sheet.hpp"
#include "tests/gui/console_drill.hpp"
#include "umpire/game/survey.hpp"

namespace kriegsspiel::testing::console_test {
namespace {

TEST_F(ConsoleInPlay, ADraggedBlockWaitsForTheReleaseAndUndoBringsBackTheEarlierPicture) {
  const Shot before = blue_screen();
  umpire.drag_on_map({1900, 2000}, {1000, 1200});
  umpire.wait_for_text("standing", "not on the screens");
  EXPECT_TRUE(stands_at("first", {1000, 1200}));
  EXPECT_EQ(pixels_differing(blue_screen(), before), 0);

  umpire.click("release");
  EXPECT_GT(pixels_differing(blue_screen(), before), 0);
  EXPECT_EQ(umpire.text("standing"), "");

  umpire.click("undo");
  EXPECT_EQ(pixels_differing(blue_screen(), before), 0);
  umpire.press("ctrl+z");
  EXPECT_TRUE(stands_at("first", {1900, 2000}));
  EXPECT_FALSE(umpire.wait_for("undo").enabled);
  umpire.click("redo");
  EXPECT_TRUE(stands_at("first", {1000, 1200}));
}

TEST_F(ConsoleInPlay, ARightClickSendsAFormationOneRiderAfterForecastingIt) {
  room.double_click(umpire.spot_of({1900, 2000}));
  umpire.wait_for_text("selection", "brigade");
  room.move_pointer(umpire.spot_of({2500, 2600}));
  // The nearer block is 1,000 paces from the commander, and a rider makes 900 a turn.
  umpire.wait_for_text("forecast", "06:04");
  EXPECT_EQ(last_command(), "");

  umpire.click_map({2500, 2600}, Button::right);
  EXPECT_TRUE(last_command().starts_with("order brigade march to ")) << last_command();
  EXPECT_TRUE(umpire.find("dispatches/order"));

  room.xdotool({"keydown", "shift"});
  umpire.click_map({2500, 1400}, Button::right);
  room.xdotool({"keyup", "shift"});
  EXPECT_TRUE(last_command().starts_with("march brigade to ")) << last_command();

  umpire.press("d");
  click_block("foe", Button::right);
  EXPECT_EQ(last_command(), "attack brigade foe");
}

TEST_F(ConsoleInPlay, ABoxSelectsWhatIsInItAndPanningOrdersNothing) {
  umpire.drag_on_map({1200, 3700}, {3300, 1700});
  EXPECT_EQ(umpire.text("selection"), "brigade scout");

  // The field of view is worked out for a selection, and not again for a pan.
  const std::string surveys_before = umpire.text("surveys");
  click_block("scout");
  const std::string surveys = umpire.text("surveys");
  EXPECT_NE(surveys, surveys_before);

  const Spot mill = umpire.spot_of({1500, 3000});
  const Length coarse = umpire.pixel_length();
  room.wheel(mill, 3);
  room.wait_until_idle();
  EXPECT_LT(umpire.pixel_length(), coarse);
  EXPECT_NEAR(umpire.spot_of({1500, 3000}).x, mill.x, 2);
  umpire.drag(mill, {mill.x - 100, mill.y}, Button::right);
  EXPECT_NEAR(umpire.spot_of({1500, 3000}).x, mill.x - 100, 2);
  EXPECT_EQ(umpire.text("surveys"), surveys);
  EXPECT_EQ(last_command(), "");
  umpire.press("f");
  EXPECT_EQ(umpire.pixel_length(), coarse);
}

TEST_F(ConsoleInPlay, ARulingChangesNothingUntilItIsAcceptedWithTheUmpiresThrow) {
  const Shot before = blue_screen();
  raise_a_ruling();
  EXPECT_FALSE(umpire.wait_for("next-turn").enabled);
  EXPECT_EQ(pixels_differing(blue_screen(), before), 0);
  umpire.click("cancel");
  EXPECT_FALSE(umpire.find("ruling"));
  EXPECT_EQ(umpire.text("clock"), "06:00");

  // 90 against 90 is die I, which favours the attacker: he is routed by a 3, and defeats the other with a 5.
  umpire.click("next-turn");
  umpire.click("question/Throw/3");
  umpire.wait_for_text("ruling", "routed");
  umpire.click("question/Throw/5");
  umpire.wait_for_text("ruling", "defeated");
  room.shot(laptop).keep("console-ruling");
  EXPECT_EQ(umpire.unit("foe").state, UnitState::ready);
  umpire.click("accept");
  umpire.wait_for_text("clock", "06:02");
  EXPECT_EQ(umpire.unit("foe").state, UnitState::defeated);
  EXPECT_EQ(umpire.unit("foe").strength, 90 - 25);
}

TEST_F(ConsoleInPlay, AKindOfRulingThatIsAlwaysAcceptedIsNotAskedAgain) {
  raise_a_ruling();
  umpire.click("accept-always");
  umpire.wait_for_text("clock", "06:02");
  umpire.click("undo");
  umpire.click("next-turn");
  umpire.wait_for_text("clock", "06:02");
  EXPECT_FALSE(umpire.find("ruling"));
  EXPECT_LT(umpire.unit("foe").strength, 90);
}

TEST_F(ConsoleInPlay, TheCommandLineCompletesRecallsAndKeepsARefusedLine) {
  umpire.press("slash");
  umpire.type("mar\tsco\tto nowhere");
  umpire.press("Return");
  EXPECT_NE(umpire.text("refusal").find("\"nowhere\""), std::string::npos);
  EXPECT_EQ(umpire.text("command-line"), "march scout to nowhere");
  // N, R and C are among those letters, and are also keys.
  EXPECT_EQ(umpire.text("clock"), "06:00");
  EXPECT_EQ(last_command(), "");

  room.xdotool({"key", "--repeat", "7", "BackSpace"});
  umpire.type("mill");
  umpire.press("Return");
  EXPECT_EQ(last_command(), "march scout to mill");
  EXPECT_EQ(umpire.text("refusal"), "");
  umpire.press("Up");
  EXPECT_EQ(umpire.text("command-line"), "march scout to mill");

  const Shot uncovered = blue_screen();
  umpire.press("F12");
  EXPECT_GT(pixels_differing(blue_screen(), uncovered), first_projector.width * first_projector.height / 2);
  umpire.press("Escape");
  umpire.press("c");
  EXPECT_EQ(pixels_differing(blue_screen(), uncovered), 0);
  umpire.press("n");
  umpire.wait_for_text("clock", "06:02");
}

TEST_F(ConsoleInPlay, AFormStartsWithTheSelectionAndTakesTheRestFromTheMap) {
  umpire.click("roster/brigade");
  umpire.press("ctrl+shift+m");
  EXPECT_EQ(umpire.text("field/unit"), "Blue: 1st Brigade");
  umpire.click("submit");
  EXPECT_NE(umpire.text("refusal"), "");
  umpire.type("Old Mill");
  umpire.click("field/start");
  umpire.type("06:30");
  umpire.click("field/reaction/halt");
  umpire.click("submit");
  EXPECT_EQ(last_command(), "order brigade march to mill at 06:30 on-sight halt");
  EXPECT_FALSE(umpire.find("form"));

  umpire.press("ctrl+shift+x");
  umpire.click_map({5600, 1500});
  umpire.press("Return");
  EXPECT_EQ(last_command(), "destroy aue-bridge");
}

TEST_F(ConsoleInPlay, WordsMeantForAFormPlayNoTurnWhereverTheKeyboardIs) {
  umpire.press("ctrl+shift+l");
  umpire.type("nsr");
  EXPECT_EQ(umpire.text("clock"), "06:00");
  umpire.click("field/from/Blue");
  umpire.click("field/to/Red");
  umpire.type("no surrender");
  umpire.press("Return");
  EXPECT_TRUE(umpire.find("dispatches/letter"));
  EXPECT_NE(dispatches_on_road(umpire.game()).back().text.find("no surrender"), std::string::npos);
  EXPECT_EQ(umpire.text("clock"), "06:00");
}

TEST_F(ConsoleInPlay, AnExportedSheetIsTheSeatsReleasedPicture) {
  write_sheet(umpire.game().picture(SeatId("blue")), room.scratch() / "expected.png");
  umpire.drag_on_map({1900, 2000}, {1000, 1200});
  // GTK's file dialog animates for as long as it is open, so nothing here can wait for the console to fall
  // idle.
  room.press("alt+1");
  room.wait_until("the file dialog", [&] {
    const auto dialog = room.find_window("Export the sheet of Blue");
    return dialog && room.has_focus(*dialog);
  });
  room.press("ctrl+a");
  room.type(room.scratch() / "handout");
  room.press("Return");
  room.wait_until("the sheet", [&] { return std::filesystem::exists(room.scratch() / "handout.png"); });
  EXPECT_TRUE(contents(room.scratch() / "handout.png") == contents(room.scratch() / "expected.png"));
}

TEST_F(ConsoleInPlay, AnExportIsOfTheKindThatIsChosenUnderItsProposedName) {
  const auto before = std::filesystem::current_path();
  std::filesystem::current_path(room.scratch() / "home");
  umpire.start({room.scratch() / "drill.xml", "--screen", "blue=2"});
  std::filesystem::current_path(before);
  room.wait_for_window("Blue – ");
  room.press("alt+1");
  std::optional<ShownWindow> dialog;
  room.wait_until("the file dialog", [&] {
    dialog = room.find_window("Export the sheet of Blue");
    return dialog && room.has_focus(*dialog);
  });
  // The list of kinds lies above the buttons, and the wheel steps it from PNG to PDF.
  room.wheel({dialog->area.x + dialog->area.width - 50, dialog->area.y + dialog->area.height - 75}, -1);
  room.press("alt+s");
  const std::filesystem::path sheet = room.scratch() / "home/blue-0600.pdf";
  room.wait_until("the sheet", [&] { return std::filesystem::exists(sheet); });
  EXPECT_TRUE(contents(sheet).starts_with("%PDF"));
}

TEST_F(ConsoleInPlay, TheGameCanBeClosedInTheMiddleOfADrag) {
  room.move_pointer(umpire.spot_of({1900, 2000}));
  room.xdotool({"mousedown", "1"});
  room.move_pointer(umpire.spot_of({1000, 1200}));
  umpire.press("ctrl+w");
  room.xdotool({"mouseup", "1"});
  umpire.click("recent/1");
  umpire.wait_for("next-turn");
  EXPECT_TRUE(stands_at("first", {1900, 2000}));
}

TEST_F(ConsoleInPlay, ADetailIsEditedInPlace) {
  click_block("guard");
  umpire.click("details/Name");
  umpire.type("Crown & Anchor #1");
  umpire.press("Return");
  EXPECT_EQ(umpire.unit("guard").name, "Crown & Anchor #1");
  EXPECT_EQ(umpire.text("roster/guard"), "Crown & Anchor #1");
  umpire.click("details/Strength");
  umpire.type("45");
  umpire.press("Escape");
  EXPECT_EQ(umpire.unit("guard").strength, 90);
}

TEST_F(ConsoleInPlay, NothingThatTheUmpireLooksAtReachesAProjector) {
  const Rect projectors{first_projector.x, 0, 2 * first_projector.width, first_projector.height};
  const Shot before = room.steady_shot(projectors);
  click_block("scout");
  umpire.press("v");
  click_block("red-hq");
  umpire.wait_for_text("sight", "Black Wood");
  umpire.press("b");
  EXPECT_EQ(umpire.text("belief"), "Blue");
  umpire.press("b");
  EXPECT_EQ(umpire.text("belief"), "Red");
  umpire.press("i");
  umpire.wait_for("briefings");
  room.wheel(umpire.spot_of({3000, 2000}), 2);
  umpire.press("alt+u");
  room.shot(laptop).keep("console-overlays");
  EXPECT_EQ(pixels_differing(room.steady_shot(projectors), before), 0);

  umpire.press("Escape");
  umpire.press("F3");
  EXPECT_GT(pixels_differing(room.steady_shot(projectors), before), 0);
}

TEST_F(ConsoleInPlay, AKilledGameIsResumedFromTheStartPageBehindTheCurtain) {
  umpire.play("next-step");
  const Shot shown = blue_screen();
  room.kill();

  umpire.start();
  EXPECT_EQ(umpire.text("recent/1"), "Drill & Field");
  umpire.click("recent/1");
  umpire.click("confirm-seating");
  room.focus(room.wait_for_window("Umpire – Drill & Field"));
  EXPECT_EQ(umpire.text("clock"), "06:10");
  EXPECT_GT(pixels_differing(blue_screen(), shown), first_projector.width * first_projector.height / 2);
  umpire.click("curtain");
  EXPECT_EQ(pixels_differing(blue_screen(), shown), 0);

  umpire.press("ctrl+w");
  umpire.wait_for("start-page");
  room.wait_until_gone("Blue – ");
  room.press("ctrl+q");
  EXPECT_EQ(room.wait_for_exit(), 0);
}

}  // namespace
}  // namespace kriegsspiel::testing::console_test
