#include "maps/ground/chart.hpp"
#include "tests/sandbox/sandbox.hpp"
#include "umpire/game/survey.hpp"

namespace kriegsspiel::testing::hidden_movement_test {
namespace {

const std::string rule = R"(<rule id="hidden-movement"/>)";
const std::string natives = R"(traits="Natives" hidden="true")";

/// Blue stands in the open at 1000,1000. The pā runs from x = 1,300 to 1,700, and a wood adjoins it.
Layout bush(const std::string& red) {
  return {.rules = reisswitz + rule,
          .ground = area("village", 1300, 800, 1700, 1200) + area("wood", 1300, 1200, 1700, 2000),
          .blue = unit("b", "infantry", 1000, 1000),
          .red = red};
}

/// Red's commander is always on the table.
bool is_shown(const Sandbox& game) { return game.contacts().size() == 2; }

TEST(HiddenMovement, WhatIsNotHiddenStandsOnTheTableHoweverFarOff) {
  EXPECT_TRUE(is_shown(Sandbox(bush(unit("r", "infantry", 15'000, 1000)))));
}

TEST(HiddenMovement, OnlyScoutsNativesAndThoseWithAGrantStartHiddenAndTheFirstTwoOnlyInAPa) {
  EXPECT_EQ(load_error(bush(unit("r", "infantry", 1300, 1000, natives))), "loaded");
  EXPECT_EQ(load_error(bush(unit("r", "infantry", 1300, 1000, R"(traits="brave scouts" hidden="true")"))),
            "loaded");
  EXPECT_TRUE(holds(load_error(bush(unit("r", "infantry", 1299, 1000, natives))), "start in a pā"));
  EXPECT_TRUE(holds(load_error(bush(unit("r", "infantry", 1300, 1000, R"(traits="brave" hidden="true")"))),
                    "give it the trait scouts or natives"));
  EXPECT_FALSE(
      is_shown(Sandbox(bush(unit("r", "infantry", 9000, 1000, R"(hidden-movement="true" hidden="true")")))));
}

TEST(HiddenMovement, ItMovesUnseenAndUnharmedThroughCoverAndIsShownInTheOpen) {
  Sandbox game(bush(unit("r", "infantry", 1400, 1000, natives)));
  game.play("fire b at-will\nmarch r to 1400,1300\nadvance 5");
  EXPECT_FALSE(is_shown(game));
  EXPECT_EQ(game.truth("r").strength, 90);
  EXPECT_EQ(game.picture("red").listings.at(0).rows.size(), 1U);
  EXPECT_TRUE(holds(game.play("march r to 1290,1300\nadvance 2"), "is seen in the open by b"));
  EXPECT_TRUE(is_shown(game));
}

TEST(HiddenMovement, FiringOrFightingShowsIt) {
  Sandbox firing(bush(unit("r", "infantry", 1320, 1000, natives)));
  firing.play("fire r at-will\nadvance");
  EXPECT_TRUE(is_shown(firing));
  EXPECT_TRUE(holds(firing.refusal("hide r"), "has fired in this turn"));
  firing.play("fire r when-told\nadvance\nhide r\nrelease");
  EXPECT_FALSE(is_shown(firing));
  firing.play("unhide r\nrelease");
  EXPECT_TRUE(is_shown(firing));

  Sandbox fighting(bush(unit("r", "infantry", 1320, 1000, natives)));
  EXPECT_TRUE(holds(fighting.play("march b to 1500,1000\nadvance 2"), "r meets the enemy"));
}

TEST(HiddenMovement, HidingInTheOpenIsObjectedToWithTheRangeAndCanBeOverruled) {
  Sandbox game(
      bush(unit("r", "infantry", 1000, 3700, R"(traits="scouts")") + unit("line", "infantry", 9000, 9000)));
  EXPECT_TRUE(holds(game.refusal("hide r"), "b sees r in the open at 2,700 paces"));
  EXPECT_TRUE(holds(game.refusal("hide line"), "neither a grant nor the trait"));
  const Mask legal = shading_for(game.game(), "hide", "unit", {{"unit", {"r"}}}).value().mask;
  EXPECT_FALSE(holds_at(legal, {1000, 3000}));
  EXPECT_TRUE(holds_at(legal, {1000, 4500}));
  game.play("overrule hide r\nadvance");
  EXPECT_EQ(game.contacts().size(), 2U);
  game.play("march r to 1000,3600\nadvance");
  EXPECT_EQ(game.contacts().size(), 3U);
  game.play("place r at 1000,3701");
  EXPECT_EQ(game.refusal("hide r"), "not refused");
}

TEST(HiddenMovement, TroopsThatJoinNativesInPlayAreNatives) {
  Sandbox game(
      bush(R"(<formation id="taua" traits="natives">)" + unit("r", "infantry", 1500, 1000) + "</formation>"));
  game.play("add kin infantry at 1500,1500 into taua\nadd stranger infantry at 1500,1700 for red");
  EXPECT_EQ(game.refusal("hide kin"), "not refused");
  EXPECT_TRUE(holds(game.refusal("hide stranger"), "neither a grant nor the trait"));
}

TEST(HiddenMovement, TheUmpiresWordOnSightBeatsTheGround) {
  Sandbox game(bush(unit("r", "infantry", 1400, 1000, natives)));
  game.play("sighting b r forbid\nplace r at 1200,1000\nadvance");
  EXPECT_FALSE(is_shown(game));
  game.play("place r at 1400,1000\nsighting b r force\nadvance");
  EXPECT_TRUE(is_shown(game));
}

TEST(HiddenMovement, ASavedPositionHidesThoseWhoAreHiddenNowThoughTheyHaveLeftThePa) {
  for (const bool shown : {false, true}) {
    Sandbox game(bush(unit("r", "infantry", 1400, 1000, natives)));
    game.play(shown ? "unhide r" : "place r at 1500,1500");
    const Scratch folder;
    game.play("save-position " + as_word((folder / "saved.xml").string()));
    EXPECT_EQ(is_shown(Sandbox(Game::start(folder / "saved.xml", 1, std::nullopt))), shown);
  }
}

TEST(HiddenMovement, AtPuketutuKawitiIsUnseenUntilHeStrikes) {
  const std::filesystem::path folder = source_folder() / "scenarios/library/puketutu";
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    Sandbox game(Game::start(folder / "scenario.xml", seed, std::nullopt));
    EXPECT_TRUE(game.contacts("crown").empty());
    EXPECT_EQ(game.contacts("heke").size(), 1U);
    const std::string log = game.play(contents(folder / "walkthrough.txt"));
    EXPECT_TRUE(holds(log.substr(0, log.find("Turn 10 is")), "58th Light Company is seen in the open"));
    EXPECT_FALSE(holds(log.substr(0, log.find("Turn 10 is")), "Kawiti's Van is seen"));
    EXPECT_TRUE(holds(log, "Kawiti's Van is seen in the open"));
  }
}

}  // namespace
}  // namespace kriegsspiel::testing::hidden_movement_test
