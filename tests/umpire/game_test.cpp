#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "maps/text/files.hpp"
#include "tests/sandbox/sandbox.hpp"
#include "umpire/game/library.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/record/store.hpp"
#include "umpire/referee/referee.hpp"

namespace kriegsspiel::testing::game_test {
namespace {

namespace fs = std::filesystem;

const Layout skirmish{
    .rules = reisswitz + couriers + ueberfall,
    .ground = R"(<place id="mill" name="Old Mill" x="1000" y="1400"/><place id="a" name="Twin" x="1" y="1"/>
                                   <place id="c" name="Twin" x="2" y="2"/><place id="d" name="mill" x="3" y="3"/>)",
    .blue = unit("b", "infantry", 1000, 1000, R"(name="1st Fusiliers")"),
    .red = unit("r", "infantry", 1200, 1000, R"(facing="270")")};

std::string failure_of(const std::function<void()>& act) {
  try {
    act();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no failure";
}

TEST(Commands, AreReadAsPeopleTypeThem) {
  for (const char* line : {"march b to mill", "march b to \"Old\u00a0Mill\"", "MARCH B TO \"old mill\"",
                           "  march\tb to 1000, 1400  # north", "march \"1st Fusiliers\" to 1000 , 1400",
                           "march b to “Old Mill” at 6:00", "order b march to \"Old Mill\""}) {
    Layout layout = skirmish;
    layout.blue_commander = {950, 1000};
    Sandbox game(layout);
    game.play(std::string(line) + "\nadvance 4 min");
    EXPECT_TRUE(is_at(game.truth("b").at, 1000, 1400)) << line;
  }
}

TEST(Commands, ARefusalQuotesTheValueSaysWhatWouldBeRightAndChangesNothing) {
  Sandbox game(skirmish);
  const std::string before = game.everything();
  for (const auto& [line, reason] : std::map<std::string, std::string>{
           {"marhc b to mill", R"("marhc" is no command; did you mean "march")"},
           {"march bb to mill", R"(there is no unit "bb")"},
           {"march b", "write: march UNIT to POINT"},
           {"march b to Twin", "a (square A1) or c (square A1)"},
           {"march b to mill quickly", R"("quickly" does not belong here)"},
           {"march b to mill to a", R"("to" is given twice)"},
           {"march b to mill at noon", R"("noon" is not a time)"},
           {"march b to mill on-sight hlat", R"(did you mean "halt")"},
           {"march b to \"Old Mill", "never closed"},
           {"march b to 99999,0", "99999,0"},
           {"attack b blue-hq", "same side"},
           {"ambush b within 3inch", R"("3inch" cannot be converted)"},
           {"ambush b within -5", R"("-5" is not a length)"},
           {"order b advance", "is no order for a unit"},
           {"advance 0", R"("0" cannot be played)"},
           {"advance 1.5", R"("1.5" cannot be played)"},
           {"advance to 05:00", R"("05:00" is not ahead)"},
           {"dice 3 0", R"("0" cannot be a throw)"},
           {"set b facing 10 strength -1", R"("-1" cannot be a strength)"},
           {"set b seat red", "another side"},
           {"show green", R"(no seat "green")"},
           {"undo", "nothing to undo"},
           {"redo", "nothing to redo"}}) {
    EXPECT_TRUE(holds(game.refusal(line), reason)) << line;
    EXPECT_EQ(game.everything(), before) << line;
  }
  EXPECT_FALSE(game.game().next_undo());
}

TEST(Commands, ARefusalInMidTurnTakesTheWholeTurnBack) {
  Sandbox game(skirmish);
  game.play("attack b r\ndice 9");
  const std::string before = game.everything();
  EXPECT_TRUE(holds(game.refusal("advance"), "the next real throw is 9"));
  EXPECT_EQ(game.everything(), before);
  game.play("dice clear\nadvance");
  EXPECT_EQ(game.picture().turn, Turn{1});
}

TEST(Commands, AdvanceTakesTurnsMinutesOrATime) {
  Sandbox game({});
  for (const auto& [line, turn] : std::vector<std::pair<std::string, int>>{{"advance", 1},
                                                                           {"advance 3", 4},
                                                                           {"advance 10min", 9},
                                                                           {"advance 3min", 11},
                                                                           {"advance to 7:00", 30},
                                                                           {"advance to 20:00", 420},
                                                                           {"advance to 00:30", 555}}) {
    game.play(line);
    EXPECT_EQ(game.picture().turn.number, turn) << line;
  }
}

TEST(Commands, RunOnStopsAtTheEndOfTheStepInWhichASeatHasNews) {
  Sandbox game({.blue = unit("b", "infantry", 1000, 1000), .red = unit("r", "infantry", 5100, 1000)});
  game.play("march r to 0,0 via 2000,1000\nrun-on");
  EXPECT_EQ(game.picture().turn, Turn{10});
}

TEST(Commands, UsersTextStaysText) {
  Sandbox game({.blue = R"(<seat id="second"/>)" + unit("b", "infantry", 0, 0)});
  const std::string text = R"(<b>"Ä" & {0} %s \ # '); DROP TABLE log;--)";
  game.play(fmt::format("letter blue second {0}\nset b name {0}\nrelease", as_word(text)));
  EXPECT_EQ(game.picture("second").dispatches.at(0).text, text);
  EXPECT_EQ(game.known("b").name, text);
  EXPECT_TRUE(holds(game.show("second"), R"(>&lt;b&gt;"Ä" &amp; {0} %s)"));
}

TEST(Commands, CompleteFromTheirDeclarations) {
  Sandbox game(skirmish);
  using Lines = std::vector<std::string>;
  EXPECT_EQ(completions(game.game(), "mar"), Lines{"march"});
  EXPECT_EQ(completions(game.game(), "march r"), (Lines{"march red-hq", "march r"}));
  EXPECT_EQ(completions(game.game(), "march b to m"), Lines{"march b to mill"});
  EXPECT_EQ(completions(game.game(), "order b march to mill on"), Lines{"order b march to mill on-sight"});
  EXPECT_EQ(completions(game.game(), "order b a"),
            (Lines{"order b attack", "order b ambush", "order b attach"}));
  EXPECT_EQ(completions(game.game(), "show t"), Lines{"show truth"});
}

TEST(Commands, OfARuleExistOnlyWithIt) {
  EXPECT_TRUE(holds(Sandbox({}).refusal("fire blue-hq at-will"), "is no command"));
}

TEST(Commands, EveryDetailOfAUnitCanBeSetToItsOwnValue) {
  Sandbox game(skirmish);
  const std::string before = game.show("truth");
  int editable = 0;
  for (const Detail& detail : details(game.game(), UnitId("b"))) {
    if (detail.command.empty()) continue;
    game.play(detail.command + " " + as_word(detail.value));
    ++editable;
  }
  EXPECT_EQ(editable, 8);
  EXPECT_EQ(game.show("truth"), before);
}

TEST(Rulings, ChangeNothingUntilTheyAreSettled) {
  Sandbox game(skirmish);
  game.play("attack b r\ndice 4");
  const std::string before = game.everything();
  Answers answers{.ask = true};
  const Ruling first = std::get<Ruling>(game.game().run("advance", answers));
  EXPECT_EQ(game.everything(), before);
  EXPECT_EQ(first.kind, "close combat");
  EXPECT_TRUE(is_at(std::ranges::find(first.scene->units, UnitId("b"), &KnownUnit::id)->at, 1150, 1000));
  EXPECT_EQ(first.questions.back().chosen, "4");

  answers.given[first.key] = {.choices = {{first.questions.back().name, "3"}}, .settled = false};
  const Ruling second = std::get<Ruling>(game.game().run("advance", answers));
  EXPECT_EQ(std::ranges::count(second.explanation, "The throw is 3: the attacker is routed."), 1);
  EXPECT_EQ(game.everything(), before);

  answers.given[first.key].settled = true;
  ASSERT_TRUE(std::holds_alternative<Done>(game.game().run("advance", answers)));
  EXPECT_EQ(game.truth("b").state, UnitState::routed);
  game.play("undo");
  EXPECT_EQ(game.everything(), before);
  EXPECT_TRUE(std::holds_alternative<Done>(
      game.game().run("advance", {.ask = true, .kinds_never_asked = {"close combat"}})));
}

TEST(Dice, AreFairAndDependOnEachOfTheirParts) {
  std::array<int, 6> counts{};
  std::array<int, 5> same{};
  for (int i = 0; i < 6000; ++i) {
    const int face = derived_throw(7, {i}, "rule", "subject", 0, 6);
    ++counts.at(static_cast<std::size_t>(face - 1));
    const std::array others{
        derived_throw(8, {i}, "rule", "subject", 0, 6), derived_throw(7, {i + 1}, "rule", "subject", 0, 6),
        derived_throw(7, {i}, "rulf", "subject", 0, 6), derived_throw(7, {i}, "rule", "subjecu", 0, 6),
        derived_throw(7, {i}, "rule", "subject", 1, 6)};
    for (std::size_t part = 0; part < others.size(); ++part) same.at(part) += others.at(part) == face ? 1 : 0;
  }
  // The standard deviation of each is 29.
  for (const int count : counts) EXPECT_NEAR(count, 1000, 120);
  for (const int count : same) EXPECT_NEAR(count, 1000, 120);
}

TEST(Dice, UndoDoesNotReroll) {
  Sandbox game(skirmish);
  game.play("attack b r");
  const std::string first = game.play("advance");
  game.play("undo\nplace blue-hq at 0,10000");
  EXPECT_EQ(game.play("advance"), first);
}

class SavedGame : public ::testing::Test {
 protected:
  Scratch folder;
  fs::path scenario = write_scenario(folder, skirmish);
  fs::path file = folder / "Mein Spiel ü.kriegsspiel";
  Sandbox game{Game::start(scenario, 1, file)};
};

TEST_F(SavedGame, IsWholeAfterEveryCommandWithoutItsScenarioOrMap) {
  fs::remove(scenario);
  fs::remove(folder / "map.xml");
  for (const char* line : {"attack b r", "advance 3", "undo", "redo", "set b name Renamed"}) {
    game.play(line);
    fs::copy_file(file, folder / "copy", fs::copy_options::overwrite_existing);
    Sandbox copy(Game::open(folder / "copy"));
    EXPECT_EQ(copy.everything(), game.everything()) << line;
    EXPECT_EQ(copy.game().log().size(), game.game().log().size()) << line;
  }
  EXPECT_EQ(heading_of_game(file).time, ClockTime{6 * 3600 + 360});
}

TEST_F(SavedGame, UndoAndRedoSurviveReopeningAndShowDoesNotCount) {
  const std::string start = game.everything();
  game.play("attack b r\nadvance 3\nshow blue");
  const std::string end = game.everything();
  game.play("undo");
  game = Sandbox(Game::open(file));
  game.play("undo");
  EXPECT_EQ(game.everything(), start);
  game = Sandbox(Game::open(file));
  game.play("redo\nredo");
  EXPECT_EQ(game.everything(), end);
  game.play("undo\nhalt b");
  EXPECT_TRUE(holds(game.refusal("redo"), "nothing to redo"));
}

TEST_F(SavedGame, KeepsTheFiguresThatItWasStartedWith) {
  game = Sandbox(skirmish);
  {
    Store store(file, false);
    store.update("figures", R"(xml = replace(xml, 'march="200pace"', 'march="170pace"'))", "true", {});
    store.commit();
  }
  Sandbox older(Game::open(file));
  older.play("march b to mill\nadvance");
  EXPECT_TRUE(is_at(older.truth("b").at, 1000, 1170));
}

TEST_F(SavedGame, IsNeverOverwritten) {
  game.play("advance");
  const std::string bytes = contents(file);
  EXPECT_TRUE(holds(failure_of([&] { Game::start(scenario, 1, file); }), "already exists"));
  EXPECT_TRUE(holds(failure_of([&] { Game::open(file, file); }), "already exists"));
  Sandbox(Game::open(file, folder / "fork")).play("advance");
  Game::inspect(file).verify();
  EXPECT_EQ(contents(file), bytes);
  EXPECT_EQ(heading_of_game(folder / "fork").turn, Turn{2});
}

}  // namespace
}  // namespace kriegsspiel::testing::game_test
