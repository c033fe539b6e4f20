#include "scenarios/lesson.hpp"

#include "maps/text/input_error.hpp"
#include "tests/sandbox/sandbox.hpp"
#include "tests/sandbox/shorthand.hpp"
#include "umpire/ending/ending.hpp"
#include "umpire/game/library.hpp"

namespace kriegsspiel::testing::lesson_test {
namespace {

namespace fs = std::filesystem;

constexpr const char* events = R"(<event id="fog" name="Fog comes down"><do>weather mist</do></event>
                                  <event id="dusk" at="07:00"><do>weather night</do></event>)";

class OwnLesson : public ::testing::Test {
 protected:
  fs::path sheet(const std::string& children, const std::string& attributes = "") const {
    return folder.write("lesson.xml", "<lesson format=\"1\" " + attributes + ">\n" + children + "</lesson>");
  }
  std::string refusal(const std::string& children, const std::string& attributes = "") const {
    try {
      read_lesson(sheet(children, attributes));
    } catch (const InputError& error) {
      return error.what();
    }
    return "read";
  }

  Scratch folder;
  fs::path scenario = write_scenario(folder, {.more = events});
};

TEST_F(OwnLesson, IsPrintedWithItsMinutesAddedUpAndWithoutEmptyHeadings) {
  const fs::path file = sheet(R"(<question>Why &lt;b&gt; {0}?</question><point>Look
      before you leap.</point><stage minutes="15">Brief.</stage><stage minutes="30">Play.</stage>
      <event id="fog">If it drags.</event>)");
  const Finished printed = run_program({program("kriegsspiel-cli"), "lesson", file.parent_path()});
  EXPECT_TRUE(holds(printed.out,
                    "\nThe learning point\n  Look before you leap.\n"
                    "\nTimings for 45 minutes\n  0–15 Brief.\n  15–45 Play.\n"
                    "\nOptional events, to trigger in play\n  • Fog comes down. If it drags.\n"
                    "\nQuestions for the debrief\n  1. Why <b> {0}?\n"))
      << printed.err;
  EXPECT_EQ(run_program({program("kriegsspiel-cli"), "lesson", file, "--out", folder / "sheet.pdf"}).status,
            0);
  EXPECT_TRUE(contents(folder / "sheet.pdf").starts_with("%PDF"));
}

TEST_F(OwnLesson, IsRefusedWithThePlaceAndTheCure) {
  const std::string point = "<point>Look.</point>\n";
  EXPECT_EQ(refusal(point), "read");
  EXPECT_TRUE(holds(refusal(""), "lesson.xml:1: the lesson has no <point>"));
  EXPECT_TRUE(holds(refusal(point + "<mistake> </mistake>"), "lesson.xml:3: <mistake> is empty"));
  EXPECT_TRUE(holds(refusal(point + "<qestion>Why?</qestion>"), "did you mean"));
  EXPECT_TRUE(holds(refusal(point + R"(<stage minutes="0">Rest.</stage>)"), "lesson.xml:3: minutes=\"0\""));
  EXPECT_TRUE(holds(refusal(point + R"(<event id="fogg">Now.</event>)"), "did you mean \"fog\""));
  EXPECT_TRUE(holds(refusal(point + R"(<event id="dusk">Now.</event>)"), "happens by itself"));
  EXPECT_TRUE(holds(refusal(point + R"(<event id="fog">Now.</event><event id="fog">Again.</event>)"),
                    "listed twice"));
  EXPECT_TRUE(holds(refusal(point, R"(scenario="mill.xml")"), "there is no scenario \"mill.xml\""));
  EXPECT_TRUE(
      holds(run_program({program("kriegsspiel-cli"), "play", sheet(point)}).err, "is an instructor's sheet"));
}

TEST_F(OwnLesson, ReachesNoPictureAndNoGameFile) {
  const auto seen = [&](const std::string& point, const char* file) {
    sheet("<point>" + point + "</point>");
    Sandbox game(Game::start(scenario, 1, folder / file));
    game.play("trigger fog\nstep");
    return game.everything();
  };
  EXPECT_EQ(seen("Red is in the wood.", "one"), seen("Red is at the mill.", "other"));
  EXPECT_FALSE(holds(contents(folder / "one"), "Red is in the wood."));
  EXPECT_FALSE(holds(contents(folder / "one"), "lesson.xml"));
}

TEST(Lessons, EachFillsNinetyMinutesAndItsEventsChangeTheGame) {
  std::vector<std::string> names;
  for (const BundledScenario& scenario : bundled_scenarios()) {
    if (!scenario.lesson) continue;
    names.push_back(short_name(scenario.file));
    const Lesson& lesson = *scenario.lesson;
    int minutes = 0;
    for (const LessonStage& stage : lesson.stages) minutes += stage.minutes;
    EXPECT_EQ(minutes, 90) << lesson.name;
    EXPECT_EQ(lesson.questions.size(), 3U) << lesson.name;
    EXPECT_EQ(lesson.events.size(), 2U) << lesson.name;
    EXPECT_FALSE(lesson.victory.empty() || lesson.mistakes.empty()) << lesson.name;
    Sandbox game(Game::start(scenario.file, 1, std::nullopt));
    for (const LessonEvent& event : lesson.events) {
      const std::string before = game.everything();
      const std::string log = game.play("trigger " + event.id + "\nrelease");
      EXPECT_FALSE(holds(log, "refused")) << log;
      EXPECT_NE(game.everything(), before) << lesson.name << ": " << event.id;
    }
  }
  EXPECT_EQ(names, (std::vector<std::string>{"defile", "stale-report", "two-roads", "valley"}));
}

TEST(StaleReport, TheClassIsToldTheSameWhicheverRoadTheColumnHasTaken) {
  Sandbox upper = bundled_game("stale-report", 1);
  Sandbox lower = bundled_game("stale-report", 1);
  upper.play("choose road upper\nadvance to 06:20");
  lower.play("choose road lower\nadvance to 06:20");
  EXPECT_EQ(upper.show("blue"), lower.show("blue"));
  EXPECT_TRUE(holds(lower.show("blue"), "leads to the Upper Ford"));
  EXPECT_GT(upper.truth("r1").at.y - lower.truth("r1").at.y, 2000);
  upper.play("advance to 06:50");
  lower.play("advance to 06:50");
  EXPECT_NE(upper.show("blue"), lower.show("blue"));
}

TEST(StaleReport, TheWalkthroughLosesTheFordToAnOldReport) {
  Sandbox game = bundled_game("stale-report", 2);
  const std::string log =
      game.play(contents(source_folder() / "scenarios/library/stale-report/walkthrough.txt"));
  EXPECT_TRUE(holds(log, "dated 06:00: A long column"));
  EXPECT_TRUE(holds(log, "Blue has word from 3rd Patrol, dated 06:20: "));
  const Point lower_ford{2700, 1200};
  EXPECT_LT(distance(game.truth("r3").at, lower_ford).value, 800);
  EXPECT_GT(distance(game.truth("b1").at, lower_ford).value, 800);
}

TEST(TwoRoads, InTheWalkthroughRedKnowsNothingOfWhatHisBrigadiersSee) {
  Sandbox game = bundled_game("two-roads", 2);
  const std::string script = contents(source_folder() / "scenarios/library/two-roads/walkthrough.txt");
  game.play(script.substr(0, script.find("\nletter ")));
  EXPECT_FALSE(game.contacts("red-north").empty());
  EXPECT_FALSE(game.contacts("red-south").empty());
  EXPECT_TRUE(game.contacts("red").empty());
  EXPECT_TRUE(holds(game.play(script.substr(script.find("\nletter "))), "Red has word from Red South"));
}

TEST(ExampleGame, EndsAfterAFightWithTheTrueReportOnItsWayWhenBlueMarches) {
  const auto [scenario, script] = example_game();
  for (std::uint64_t seed = 0; seed < 2; ++seed) {
    Sandbox game(Game::start(scenario, seed, std::nullopt));
    const std::string log = game.play(contents(script));
    EXPECT_TRUE(has_ended(game.game().situation()));
    const std::size_t order = log.find("The Detachment marches to the Upper Ford");
    EXPECT_TRUE(holds(log, "Blue has word from 3rd Patrol, dated 06:20"));
    EXPECT_LT(log.find("3rd Patrol sights"), order);
    EXPECT_GT(log.find("Blue has word from 3rd Patrol, dated 06:20"), order);
    EXPECT_TRUE(holds(log, "fires a volley at 1st Fusiliers") || holds(log, "fires a volley at 3rd Rifles"));
  }
}

}  // namespace
}  // namespace kriegsspiel::testing::lesson_test
