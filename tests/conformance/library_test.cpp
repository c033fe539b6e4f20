#include "umpire/game/library.hpp"

#include "tests/sandbox/sandbox.hpp"

namespace kriegsspiel::testing {
namespace {

Sandbox defile(std::uint64_t seed) {
  return Sandbox(Game::start(source_folder() / "scenarios/library/defile/scenario.xml", seed, std::nullopt));
}

TEST(Library, EveryScenarioHasItsLineItsBriefingsAndAWalkthrough) {
  const std::vector<BundledScenario> bundled = bundled_scenarios();
  ASSERT_FALSE(bundled.empty());
  for (const BundledScenario& scenario : bundled) {
    EXPECT_FALSE(scenario.summary.empty() || scenario.length.empty()) << scenario.name;
    Sandbox game(Game::start(scenario.file, 1, std::nullopt));
    for (const Picture& picture : game.game().pictures())
      EXPECT_FALSE(picture.briefing.empty()) << scenario.name;
    game.play(contents(scenario.file.parent_path() / "walkthrough.txt"));
    EXPECT_GT(game.game().pictures().front().turn, Turn{0}) << scenario.name;
  }
}

TEST(Defile, TheWalkthroughSpringsTheUeberfallUnderAnySeed) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    EXPECT_TRUE(
        holds(defile(seed).play(contents(source_folder() / "scenarios/library/defile/walkthrough.txt")),
              "Überfall!"))
        << seed;
  }
}

TEST(Defile, EachOfTheThreeWoodsCanHideTheAmbush) {
  for (const char* place : {"charcoal-kiln", "hunters-lodge", "old-oak"}) {
    Sandbox game = defile(1);
    game.play(std::string("set grenadiers state destroyed\nset r1 state ready\nplace r1 at ") + place +
              "\nambush r1 within 220\nfire brigade when-told\nmarch brigade to goal");
    EXPECT_TRUE(holds(game.play("advance 30min"), "Überfall!")) << place;
  }
}

TEST(Defile, TheDetourIsSafeAndOnlyJustInTime) {
  Sandbox game = defile(1);
  game.play(
      "ambush grenadiers within 200\nplace jaegers at 2900,2000\norder brigade march to goal via \"Heath "
      "Road\"");
  EXPECT_FALSE(holds(game.play("advance to 07:10"), "The Brigade has reached"));
  EXPECT_TRUE(holds(game.play("advance to 07:20"), "The Brigade has reached"));
  EXPECT_EQ(game.truth("b1").strength, 90);
}

}  // namespace
}  // namespace kriegsspiel::testing
