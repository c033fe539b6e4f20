#include <fmt/core.h>

#include <algorithm>

#include "tests/sandbox/sandbox.hpp"
#include "tests/sandbox/shorthand.hpp"
#include "umpire/game/survey.hpp"

// Hidden teams, and the bushment. Both are played on a table of 72 by 48 inches.

namespace kriegsspiel::testing::hidden_teams_test {
namespace {

Layout table(std::string rules, std::string ground, std::string blue, std::string red) {
  return {.rules = std::move(rules),
          .ground = std::move(ground),
          .blue = std::move(blue),
          .red = std::move(red),
          .more = R"(<figures><kind id="infantry" front="3inch" depth="2inch"/>
                       <kind id="tank" going="mounted" strength="1" front="2inch" depth="2inch" march="10inch" seen-as="a tank"/>
                     </figures>)",
          .blue_commander = {0, 24},
          .red_commander = {72, 0},
          .map_attributes = R"(unit="inch" scale="25" width="72" height="48")"};
}

std::string lines_of_attention(Sandbox& game) {
  std::string lines;
  for (const Matter& matter : attention(game.game())) lines += matter.line + "\n";
  return lines;
}

/// Red's zone begins at x = 36. A wood runs from x = 40 to 50, and sight reaches 3 inches into it.
Layout village(const std::string& blue, const std::string& settings = "") {
  return table(
      fmt::format(R"(<rule id="hidden-teams" {}><zone side="red" points="36,0 72,0 72,48 36,48"/></rule>)",
                  settings),
      area("wood", 40, 14, 50, 34), blue,
      R"(<formation id="pool"><unit id="r1" kind="infantry" off-map="true"/>
                  <unit id="r2" kind="tank" off-map="true"/></formation>)");
}

bool may_appear(const std::string& kind, double inches, const std::string& attributes = "") {
  return Sandbox(village(unit("b", kind, 41 - inches, 24, attributes))).refusal("reveal-team r1 at 41,24") ==
         "not refused";
}

TEST(HiddenTeams, AWoodInSightAtTwelveInchesIsLegalAgainstATankAndAtTwentyAgainstInfantry) {
  EXPECT_TRUE(may_appear("tank", 12));
  EXPECT_FALSE(may_appear("infantry", 12));
  EXPECT_TRUE(may_appear("infantry", 20));
  EXPECT_FALSE(may_appear("patrol", 20));
}

TEST(HiddenTeams, MustBeMoreThanEachClassesDistanceAway) {
  for (const auto& [kind, attributes, inches] :
       std::vector<std::tuple<std::string, std::string, double>>{{"infantry", "", 16},
                                                                 {"foot-artillery", "", 16},
                                                                 {"tank", R"(class="open-topped")", 16},
                                                                 {"tank", "", 8},
                                                                 {"tank", R"(class="recon")", 24}}) {
    EXPECT_FALSE(may_appear(kind, inches, attributes)) << kind << attributes;
    EXPECT_TRUE(may_appear(kind, inches + 0.1, attributes)) << kind << attributes;
  }
}

TEST(HiddenTeams, RefusalsGiveTheMeasurementAndCanBeOverruled) {
  Sandbox game(village(unit("b", "infantry", 29, 24)));
  EXPECT_TRUE(holds(game.refusal("reveal-team r1 at 41,24"),
                    "12 inches from b (infantry), but must be more than 16 inches"));
  EXPECT_TRUE(holds(game.refusal("reveal-team r1 at 38,24"),
                    "b sees that place at 9 inches, and nothing conceals it"));
  EXPECT_TRUE(holds(game.refusal("reveal-team r1 at 33,24"), "3 inches outside the deployment zone"));
  EXPECT_TRUE(holds(game.refusal("overrule reveal-team b at 45,24"), "is not hidden"));
  game.play("overrule reveal-team r1 at 41,24");
  EXPECT_TRUE(is_at(game.truth("r1").at, 41, 24));
}

TEST(HiddenTeams, AppearOutOfSightAtAnyDistanceWithoutTheClockMoving) {
  Sandbox game(village(unit("b", "patrol", 38, 24)));
  EXPECT_EQ(game.picture("red").listings.at(0).rows.size(), 2U);
  EXPECT_EQ(game.contacts().size(), 1U);
  EXPECT_FALSE(
      holds(game.play("reveal-team pool at 44,24\nreveal-team pool at 52,24 facing 270"), "It needs"));
  EXPECT_TRUE(holds(lines_of_attention(game), "release"));
  game.play("release");
  EXPECT_TRUE(is_at(game.truth("r2").at, 52, 24));
  EXPECT_EQ(game.contacts().size(), 3U);
  EXPECT_EQ(game.picture().turn, Turn{0});
  EXPECT_TRUE(game.picture("red").listings.empty());
}

TEST(HiddenTeams, TheShadedGroundIsWhereTheyMayAppear) {
  Sandbox game(village(unit("b", "tank", 34, 24)));
  const Shading shading = shading_for(game.game(), "reveal-team", "point", {{"unit", {"r1"}}}).value();
  EXPECT_TRUE(holds(shading.meaning, "no order point"));
  for (const auto& [point, legal] : std::vector<std::pair<Point, bool>>{
           {{41, 24}, false}, {{41, 31}, true}, {{55, 24}, true}, {{38, 44}, false}, {{20, 24}, false}}) {
    EXPECT_EQ(is_shaded(shading, point), legal) << point.x << "," << point.y;
    EXPECT_EQ(forecast(game.game(), fmt::format("reveal-team r1 at {},{}", point.x, point.y)).possible,
              legal);
  }
}

TEST(HiddenTeams, AReconTeamThatSeesOneAppearActsAgainOnItsTrainingOrMore) {
  const Layout layout = village(unit("b", "tank", 10, 24, R"(class="recon" training="3")"));
  Sandbox failed(layout);
  EXPECT_TRUE(
      holds(failed.play("dice 2\nreveal-team r1 at 41,24"), "needs 3 or more, and throws 2: it fails"));
  EXPECT_TRUE(holds(failed.refusal("act-again b"), "no further action"));

  Sandbox passed(layout);
  passed.play("dice 3\nreveal-team r1 at 41,24\nrelease");
  EXPECT_TRUE(holds(passed.show("blue"), "may act again"));
  EXPECT_FALSE(holds(passed.show("red"), "may act again"));
  EXPECT_TRUE(holds(passed.refusal("act-again b to 20.5,24"), "10.5 inches away, and b moves 10 inches"));
  passed.play("act-again b to 20,24");
  EXPECT_TRUE(is_at(passed.truth("b").at, 20, 24));
  EXPECT_TRUE(holds(passed.refusal("act-again b"), "no further action"));
  passed.play("undo\nadvance");
  EXPECT_TRUE(holds(passed.refusal("act-again b"), "no further action"));
}

TEST(HiddenTeams, AnEnemyThatThePlayerHasNotSeenIsASecretReason) {
  const std::string closed = R"(open-table="false")";
  Layout layout = village(unit("b", "infantry", 41, 28), closed);
  EXPECT_TRUE(holds(Sandbox(layout).refusal("reveal-team r1 at 38,28"), "the reason is a secret"));
  layout.red_commander = {39, 28};
  EXPECT_TRUE(holds(Sandbox(layout).refusal("reveal-team r1 at 38,28"), "choose shaded ground"));
}

TEST(HiddenTeams, AScenarioNeedsAZoneAndKnownWords) {
  Layout layout = village("");
  layout.rules = R"(<rule id="hidden-teams"/>)";
  EXPECT_TRUE(holds(load_error(layout), R"(add <zone side="red")"));
  EXPECT_TRUE(holds(load_error(village("", R"(concealing="wod")")), R"(did you mean "wood")"));
  EXPECT_TRUE(holds(load_error(village(unit("b", "tank", 1, 1, R"(class="recce")"))), "recon"));
}

/// Red's edge is the east. His ward of four is 6 inches wide and 4 deep, and a wood runs the length of the
/// north.
Layout moor(const std::string& blue_host = R"(sets-bushments="false")",
            const std::string& blue = unit("b", "infantry", 10, 20)) {
  std::string ward;
  for (int i = 1; i <= 4; ++i) ward += unit(fmt::format("r{}", i), "infantry", 68, 18 + i);
  return table(
      fmt::format(
          R"(<rule id="bushment"><host side="blue" edge="west" {}/><host side="red" edge="east" forwardness="6"/>
                              <hollow points="50,2 56,2 56,10 50,10"/></rule>)",
          blue_host),
      area("wood", 10, 36, 70, 46) + area("village", 56, 14, 60, 24), formation("van", blue),
      R"(<formation id="ward" reserve="true">)" + ward + R"(</formation><formation id="rear">)" +
          unit("r5", "infantry", 68, 30) + "</formation>");
}

long chits_seen(Sandbox& game) {
  return std::ranges::count(game.contacts(), "reserve",
                            [](const Contact& contact) { return contact.symbol.marking; });
}

TEST(Bushment, TheWholeWardMustFitInAWoodInAHollowOrBehindBuildings) {
  Sandbox game(moor());
  EXPECT_TRUE(holds(game.refusal("bushment ward at 60,38"),
                    "6 inches wide and 4 inches deep, and it sticks out of the wood by 1 inch"));
  EXPECT_TRUE(holds(game.play("bushment ward at 60,39"), "lies in a wood"));
  EXPECT_TRUE(holds(game.refusal("bushment ward at 53,6 ranks 1"), "sticks out of the hollow by 2 inches"));
  EXPECT_TRUE(holds(game.play("bushment ward at 53,6"), "lies in a hollow"));
  EXPECT_TRUE(holds(game.play("bushment ward at 63.9,19"), "lies behind buildings"));
  EXPECT_TRUE(holds(game.refusal("bushment ward at 64.1,19"), "within 6 inches behind the buildings"));
  EXPECT_TRUE(holds(game.refusal("bushment ward at 52,19"), "nothing hides it there"));
  game.play("overrule bushment ward at 52,19\nrelease");
  EXPECT_TRUE(is_at(game.truth("r1").at, 51, 17.5));
  EXPECT_EQ(chits_seen(game), 1);
}

TEST(Bushment, IsFreeInItsOwnThirdNeedsACardInTheMiddleAndIsNeverInTheFar) {
  EXPECT_FALSE(holds(Sandbox(moor()).play("bushment ward at 50,41"), "draws"));
  EXPECT_TRUE(
      holds(Sandbox(moor()).play("dice 6\nbushment ward at 49.9,41"), "it may lie in the middle third"));
  EXPECT_TRUE(holds(Sandbox(moor()).play("dice 6\nbushment ward at 26,41"), "lies in a wood"));
  EXPECT_TRUE(holds(Sandbox(moor()).refusal("bushment ward at 25.9,41"),
                    "reaches 48.1 inches from the east edge, and the far third begins at 48 inches"));

  Sandbox failed(moor());
  failed.play("dice 7\nbushment ward at 40,41");
  EXPECT_TRUE(failed.truth("r1").off_map);
  EXPECT_TRUE(holds(failed.refusal("bushment rear at 30,41"), "has drawn its card, which was 7"));
  EXPECT_TRUE(holds(failed.play("bushment ward at 60,41"), "lies in a wood"));
}

TEST(Bushment, TheMiddleIsBarredInSecretIfTheEnemyCanSetOne) {
  Sandbox game(moor(""));
  EXPECT_TRUE(holds(game.refusal("bushment ward at 40,41"), "Blue can set a bushment; that is a secret"));
  const Wording ward{{"unit", {"ward"}}};
  const Shading barred = shading_for(game.game(), "bushment", "point", ward).value();
  EXPECT_TRUE(is_shaded(barred, {60, 41}));
  EXPECT_FALSE(is_shaded(barred, {60, 37}));
  EXPECT_FALSE(is_shaded(barred, {40, 41}));
  const Shading open = shading_for(Sandbox(moor()).game(), "bushment", "point", ward).value();
  EXPECT_TRUE(is_shaded(open, {40, 41}));
  EXPECT_FALSE(is_shaded(open, {20, 41}));
  EXPECT_TRUE(holds(open.meaning, "a card of 6 or less"));
}

TEST(Bushment, IsOneWardOfAHostThatCanSetOneBeforeTheBattle) {
  Sandbox game(moor());
  EXPECT_TRUE(holds(game.refusal("bushment van at 15,41"), "cannot set a bushment"));
  game.play("bushment ward at 60,41");
  EXPECT_TRUE(holds(game.refusal("bushment rear at 53,6"), "may set 1 bushment"));
  EXPECT_TRUE(holds(game.refusal("march ward to 50,30"), "spring it first"));
  game.play("keep-back ward\nbushment rear at 53,6\nadvance");
  EXPECT_EQ(chits_seen(game), 2);
  EXPECT_TRUE(holds(game.refusal("bushment rear at 60,41"), "the battle has begun"));
  game.play("bring-on ward\nrelease");
  EXPECT_EQ(chits_seen(game), 1);
  EXPECT_TRUE(is_at(game.truth("r1").at, 67, 19));
}

TEST(Bushment, AWaryEyeFindsItOnEightOrMoreWithOneCardATurn) {
  Sandbox game(moor(R"(wary-eye="true")"));
  game.play("bushment ward at 60,41\ndice 7 8\nadvance");
  EXPECT_EQ(game.contacts().size(), 3U);
  EXPECT_FALSE(holds(game.play("advance"), "Falter"));
  EXPECT_EQ(game.contacts().size(), 6U);
  EXPECT_EQ(chits_seen(game), 0);
  EXPECT_TRUE(holds(game.show("blue"), "A bushment of Red is found"));
  EXPECT_FALSE(holds(Sandbox(moor()).play("bushment ward at 60,41\ndice 10\nadvance"), "found"));
}

TEST(Bushment, TroopsThatWalkIntoItFindIt) {
  Sandbox game(moor("", unit("b", "infantry", 59, 32)));
  EXPECT_TRUE(holds(game.play("bushment ward at 60,41\nmarch b to 59,45\nadvance 3"), "is found"));
  EXPECT_EQ(chits_seen(game), 0);
}

TEST(Bushment, SprungWithinTwelveInchesForcesAFalterCheck) {
  // The nearest block lies at 59,39.5.
  const std::string script = "bushment ward at 60,41\nspring ward\nrelease";
  EXPECT_TRUE(holds(Sandbox(moor("", unit("b", "infantry", 59, 27.4))).play(script),
                    "12.1 inches away, and takes no Falter check"));
  Sandbox game(moor("", unit("b", "infantry", 59, 27.5)));
  game.play(script);
  EXPECT_TRUE(holds(game.show("blue"), "van must take a Falter check"));
  EXPECT_TRUE(holds(lines_of_attention(game), "falter van holds\nfalter van falters"));
  game.play("falter van holds");
  EXPECT_EQ(game.truth("b").state, UnitState::ready);
  EXPECT_TRUE(holds(game.refusal("falter van falters"), "no Falter check is due"));
  game.play("undo\nfalter van falters");
  EXPECT_EQ(game.truth("b").state, UnitState::repulsed);
}

TEST(Bushment, EverySideNeedsAnEdge) {
  Layout layout = moor();
  layout.rules = R"(<rule id="bushment"><host side="blue" edge="west"/></rule>)";
  EXPECT_TRUE(holds(load_error(layout), "Red has no edge"));
}

TEST(HiddenDeployment, BothCombineWithMinefieldsWhichBarNoPlace) {
  const std::string mines = R"(<rule id="minefields" attack="0 0 5 10 20 30"/>)";
  Layout teams = village(unit("m", "minefield", 38, 24));
  teams.rules += mines;
  EXPECT_EQ(Sandbox(teams).refusal("reveal-team r1 at 41,24"), "not refused");
  Layout wards = moor();
  wards.rules += mines;
  wards.blue += unit("m", "minefield", 30, 24);
  Sandbox game(wards);
  game.play("bushment ward at 60,41\nadvance");
  // Red's commander, the rear and the chit.
  EXPECT_EQ(game.contacts().size(), 3U);
}

Sandbox saved_position_of(Sandbox& game, const Scratch& folder) {
  game.play("save-position " + as_word((folder / "saved.xml").string()));
  return Sandbox(Game::start(folder / "saved.xml", 1, std::nullopt));
}

TEST(HiddenDeployment, ASavedPositionKeepsTeamsHidden) {
  Sandbox game(village(unit("b", "tank", 29, 24)));
  game.play("reveal-team r1 at 41,24\nteam b class recon\nadvance");
  EXPECT_TRUE(holds(game.refusal("reveal blue r2"), "is not on the map"));
  const Scratch folder;
  Sandbox saved = saved_position_of(game, folder);
  // Red's commander, and the one team.
  EXPECT_EQ(saved.contacts().size(), 2U);
  EXPECT_TRUE(holds(saved.refusal("reveal-team r2 at 41,28"), "must be more than 24 inches"));
}

TEST(HiddenDeployment, ASavedPositionShowsTheSameChitForAReserveAndABushment) {
  for (const std::string line : {"release", "bushment ward at 60,41"}) {
    Sandbox game(moor());
    game.play(line + "\nadvance");
    const Scratch folder;
    Sandbox saved = saved_position_of(game, folder);
    ASSERT_EQ(saved.contacts().size(), 3U) << line;
    EXPECT_TRUE(is_at(saved.contacts().back().at, 68, 20.5)) << line;
    EXPECT_EQ(saved.refusal("spring ward") == "not refused", line != "release");
  }
}

TEST(HiddenDeployment, AModelThatStandsStillShowsWhichWayItFaces) {
  Sandbox game(village(unit("b", "tank", 29, 24)));
  game.play("reveal-team r1 at 41,24 facing 250\nadvance");
  const std::vector<Contact> contacts = game.contacts();
  const auto team = std::ranges::find(contacts, Point{41, 24}, &Contact::at);
  ASSERT_NE(team, contacts.end());
  EXPECT_EQ(team->heading, Bearing(250));
}

TEST(HiddenDeployment, BothWalkthroughsComeToTheirPointUnderAnySeed) {
  for (const auto& [name, point] : std::map<std::string, std::string>{
           {"hidden-teams", "Humber acts again"}, {"bushment", "must take a Falter check"}}) {
    const std::filesystem::path folder = source_folder() / "scenarios/library" / name;
    for (const std::uint64_t seed : {1U, 2U, 3U}) {
      Sandbox game(Game::start(folder / "scenario.xml", seed, std::nullopt));
      EXPECT_TRUE(holds(game.play(contents(folder / "walkthrough.txt")), point));
    }
  }
}

}  // namespace
}  // namespace kriegsspiel::testing::hidden_teams_test
