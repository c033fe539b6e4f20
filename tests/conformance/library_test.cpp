#include "umpire/game/library.hpp"

#include "tests/sandbox/sandbox.hpp"
#include "umpire/game/survey.hpp"

namespace kriegsspiel::testing::library_test {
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
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
      Sandbox played(Game::start(scenario.file, seed, std::nullopt));
      played.play(contents(scenario.file.parent_path() / "walkthrough.txt"));
      EXPECT_GT(played.game().pictures().front().turn, Turn{0}) << scenario.name;
    }
  }
}

TEST(Library, EachWalkthroughComesToItsPoint) {
  for (const auto& [name, points] : std::map<std::string, std::vector<std::string>>{
           {"valley",
            {"finds it a decoy. It is put with Ashby's Cavalry, at Woodstock",
             "makes contact with Valley Army", "stragglers"}},
           {"valley-couriers",
            {"Banks has word from Hatch's Cavalry, dated 22 May: The force at Strasburg was a decoy"}},
           {"valley-season", {"finds it a dummy", "comes back, with"}},
           {"markers", {"a dummy, and goes", "it is Dragoons"}},
           {"little-wars", {"it is empty", "opens the box of Main Body"}},
           {"minefields", {"stays, and learns nothing", "is a dummy", "is real"}}}) {
    const std::filesystem::path folder = source_folder() / "scenarios/library" / name;
    const std::string log = Sandbox(Game::start(folder / "scenario.xml", 7, std::nullopt))
                                .play(contents(folder / "walkthrough.txt"));
    for (const std::string& point : points) EXPECT_TRUE(holds(log, point)) << name;
  }
}

TEST(Valley, FourRealCountersAndFourDecoysFaceThreeSeatsOfTwiceTheStrength) {
  for (const char* name : {"valley", "valley-couriers"}) {
    const Game game =
        Game::start(source_folder() / "scenarios/library" / name / "scenario.xml", 1, std::nullopt);
    std::map<Livery, int> points;
    std::map<bool, std::set<UnitId>> grey;
    for (const KnownUnit& unit : truth_picture(game).units) {
      if (!unit.piece.value().is_false) points[unit.livery] += unit.strength;
      if (unit.livery == Livery::grey) grey[unit.piece->is_false].insert(unit.piece->id);
    }
    EXPECT_EQ(points[Livery::blue], 2 * points[Livery::grey]);
    EXPECT_EQ(grey[false].size(), 4U);
    EXPECT_EQ(grey[true].size(), 4U);
    EXPECT_EQ(game.pictures().size(), 4U);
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
}  // namespace kriegsspiel::testing::library_test
