#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "maps/text/words.hpp"
#include "tests/sandbox/sandbox.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/referee/worksheet.hpp"

// On this table infantry moves 6 inches and charges 7.5, and blocks touch at 1.5.

namespace kriegsspiel::testing::phased_movement_test {
namespace {

Layout table(const std::string& blue, const std::string& red, const std::string& settings = "") {
  return {.rules = "<rule id=\"phased-movement\" " + settings + "/>",
          .ground = area("wood", 29, 23, 34, 28),
          .blue = blue,
          .red = red,
          .blue_commander = {0, 48},
          .red_commander = {72, 48},
          .map_attributes = R"(unit="inch" scale="25" width="72" height="48")"};
}

/// Blue's unit stands that far west of Red's, which is at 30,20.
Layout duel(const std::string& kind, double inches, const std::string& red = "", const std::string& blue = "",
            const std::string& settings = "") {
  return table(unit("b", kind, 30 - inches, 20, R"(facing="90" )" + blue),
               unit("r", "infantry", 30, 20, R"(facing="270" )" + red), settings);
}

/// Plays a phase in which Blue has the initiative, and returns the log of the turn alone.
std::string phase(Sandbox& game, const std::string& options, const std::string& replies,
                  const std::string& dice = "") {
  game.play("initiative to blue\noption both stand\n" + options + "\nproceed\nreply both stand\n" + replies +
            "\nproceed\n" + (dice.empty() ? "" : "dice " + dice));
  return game.play("advance");
}

std::string phase(const Layout& layout, const std::string& option, const std::string& reply,
                  const std::string& dice = "") {
  Sandbox game(layout);
  return phase(game, "option 1 " + option + " for b", "reply 1 " + reply + " for r", dice);
}

std::string order_of(Sandbox& game, const std::string& id) {
  const std::vector<Detail> all = details(game.game(), UnitId(id));
  return std::ranges::find(all, "Order", &Detail::label)->value;
}

std::string listed_for(const Sandbox& game, const std::string& seat) {
  std::string text;
  for (const Listing& listing : game.picture(seat).listings) {
    for (const auto& row : listing.rows) {
      for (const std::string& cell : row) text += cell + "|";
    }
  }
  return text;
}

const std::string disordered = R"(order="disordered" morale="95")";

TEST(PhasedMovement, TheHigherThrowHasTheInitiativeAndTiesAreThrownAgain) {
  Sandbox game(duel("infantry", 7));
  EXPECT_TRUE(holds(game.play("dice 4 4 2 5\nproceed"), "a tie"));
  for (const char* seat : {"blue", "red"})
    EXPECT_EQ(game.picture(seat).notices, std::vector<std::string>{"Red has the initiative, by 5 to 2."});
  EXPECT_TRUE(holds(game.refusal("option 1 advance for b"), "which answers"));
  EXPECT_TRUE(holds(game.refusal("reply 1 fire"), "not yet time"));
  EXPECT_TRUE(holds(game.refusal("advance"), "options have not been shown"));
  EXPECT_TRUE(holds(game.refusal("initiative"), "already has the initiative"));
  game.play("proceed");
  EXPECT_TRUE(holds(game.refusal("option 1 advance"), "have been shown"));
}

TEST(PhasedMovement, TheChoiceSetsOffTheMatchingAnswerAndThoseInNoPairSimplyMove) {
  for (const bool first : {true, false}) {
    Sandbox game(duel("infantry", 20));
    game.play("initiative to blue\noption 1 advance for b\noption 2 retire for b\nproceed");
    game.play("reply 1 retire for r\nreply 2 advance for r\nproceed");
    for (const char* seat : {"blue", "red"})
      EXPECT_TRUE(holds(listed_for(game, seat), "b|advance|retire|→ r|retire|advance|"));
    game.play(first ? "proceed" : "take 2\nproceed");
    EXPECT_TRUE(is_at(game.truth("b").at, first ? 16 : 4, 20));
    EXPECT_TRUE(is_at(game.truth("r").at, first ? 36 : 24, 20));
    EXPECT_TRUE(game.picture().listings.empty());
  }
}

TEST(PhasedMovement, AUnitAnswersWhoeverReallyChargesIt) {
  Sandbox game(table(unit("near", "infantry", 23, 20) + unit("far", "light-cavalry", 30, 5),
                     unit("r", "infantry", 30, 20)));
  game.play(
      "initiative to blue\noption 1 fire for near\noption 2 charge for far\nproceed\nproceed\ntake 2 for "
      "far\ndice 56 1");
  EXPECT_TRUE(holds(game.play("advance"), "70 − 15 = 55, throws 56. The target forms square first"));
  EXPECT_EQ(order_of(game, "r"), "square");
}

TEST(PhasedMovement, EachCellOfTheChartIsTheHighestThrowThatSucceeds) {
  const std::vector<std::string> qualities{"elite", "grenadier", "regular", "conscript"};
  const std::vector<std::vector<int>> chart{
      {70, 75, 85, 95}, {60, 70, 80, 90}, {55, 60, 70, 80}, {50, 55, 60, 70}};
  Sandbox game(duel("infantry", 7));
  for (std::size_t a = 0; a < 4; ++a) {
    for (std::size_t t = 0; t < 4; ++t) {
      for (const int over : {0, 1}) {
        game.play(fmt::format(
            "place b at 23,20\nplace r at 30,20\ncondition b quality {}\ncondition r order formed quality {}",
            qualities[a], qualities[t]));
        EXPECT_TRUE(holds(
            phase(game, "option 1 charge for b", "reply 1 square for r", std::to_string(chart[a][t] + over)),
            over == 0 ? "before the target can form square" : "forms square first"));
      }
    }
  }
}

TEST(PhasedMovement, EachModifierIsAddedAndHalfPointsRoundTowardsZero) {
  struct Row {
    const char* reply;
    std::array<const char*, 3> sums;
  };
  for (const Row& row :
       {Row{"rally", {"70 + 15 = 85", "70 + 15 = 85", "70 + 10 = 80"}},
        Row{"square", {"70 − 7 = 63", "70", "70"}},
        Row{"cover", {"70 + 10 = 80", "70 + 5 = 75", "70 + 10 = 80"}},
        Row{"reform", {"70 − 7 = 63", "70 − 3 = 67", "70"}}, Row{"retire", {"70 + 5 = 75", "70", "70"}}}) {
    const std::string red = row.reply == std::string("rally") ? disordered : "";
    EXPECT_TRUE(holds(phase(duel("heavy-cavalry", 7, red), "charge", row.reply),
                      fmt::format(": {}, throws", row.sums[0])));
    EXPECT_TRUE(holds(phase(duel("infantry", 7, red), "charge", row.reply),
                      fmt::format(": {}, throws", row.sums[1])));
    EXPECT_TRUE(
        holds(phase(duel("infantry", 7, red), "fire", row.reply), fmt::format(": {}, throws", row.sums[2])));
  }
}

TEST(PhasedMovement, HorseArtilleryLosesTwentyOnlyIfItMovesOrUnlimbers) {
  EXPECT_TRUE(holds(phase(duel("horse-artillery", 10), "fire", "cover"), "70 + 10 = 80,"));
  EXPECT_TRUE(holds(phase(duel("horse-artillery", 10), "fire to 22,20", "cover"), "70 + 10 − 20 = 60,"));
  Sandbox game(duel("horse-artillery", 10, "", R"(limbered="true")"));
  EXPECT_TRUE(holds(phase(game, "option 1 fire for b", "reply 1 reform for r"), "70 − 20 = 50,"));
  EXPECT_TRUE(holds(phase(game, "option 1 fire for b", "reply 1 reform for r"), ": 70, throws"));
}

TEST(PhasedMovement, SuccessfulFireFallsBeforeTheTargetGetsAway) {
  EXPECT_TRUE(
      holds(phase(duel("infantry", 7), "fire", "cover", "80"), "fires before the target can reach cover"));
  EXPECT_TRUE(
      holds(phase(duel("foot-artillery", 7), "fire", "cover", "81"), "reaches cover first; it fires at"));
  EXPECT_TRUE(holds(phase(duel("infantry", 7), "fire", "retire", "71"), "moves first, out of range"));
}

TEST(PhasedMovement, ATargetThatMovesFirstMayGetOutOfReach) {
  EXPECT_TRUE(holds(phase(duel("infantry", 7), "charge", "retire", "71"), "the charge falls short"));
  Sandbox game(duel("light-cavalry", 7));
  phase(game, "option 1 charge for b", "reply 1 retire for r", "76");
  EXPECT_TRUE(is_at(game.truth("r").at, 36, 20));
  EXPECT_TRUE(is_at(game.truth("b").at, 34.5, 20));
}

TEST(PhasedMovement, ATargetThatFightsBackNeedsNoThrow) {
  EXPECT_TRUE(holds(phase(duel("infantry", 7), "fire", "fire"), "no throw. Both fire at once, at 7 inches"));

  Sandbox fired_on(duel("light-cavalry", 12));
  EXPECT_TRUE(holds(phase(fired_on, "option 1 charge for b", "reply 1 fire for r"),
                    "no throw. It is fired on at 6 inches"));
  EXPECT_TRUE(is_at(fired_on.truth("b").at, 24, 20));
  fired_on.play("morale b passed");
  EXPECT_TRUE(is_at(fired_on.truth("b").at, 28.5, 20));

  Sandbox met(duel("light-cavalry", 12));
  EXPECT_TRUE(holds(phase(met, "option 1 charge for b", "reply 1 charge for r"), "meets it after 6 inches"));
  EXPECT_TRUE(is_at(met.truth("b").at, 23.25, 20));
  EXPECT_TRUE(is_at(met.truth("r").at, 24.75, 20));
}

TEST(PhasedMovement, RegularsStrikeDisorderedRegularsOn85AndOn86TheyTakeATest) {
  Sandbox struck(duel("infantry", 6, disordered));
  phase(struck, "option 1 charge for b", "reply 1 rally for r", "85");
  for (const char* seat : {"blue", "red"})
    EXPECT_TRUE(
        holds(listed_for(struck, seat), "b charges r, 6 inches|70 + 15 = 85, throws 85. It strikes home"));
  EXPECT_TRUE(is_at(struck.truth("b").at, 28.5, 20));
  EXPECT_TRUE(holds(struck.refusal("morale r passed"), "nothing waits"));
  EXPECT_EQ(order_of(struck, "r"), "disordered");

  for (const bool passes : {true, false}) {
    Sandbox game(duel("infantry", 6, disordered));
    phase(game, "option 1 charge for b", "reply 1 rally for r", "86");
    EXPECT_TRUE(holds(game.refusal("proceed"), "morale test to take"));
    EXPECT_EQ(attention(game.game()).front().line, "morale r passed");
    game.play(passes ? "morale r passed" : "morale r failed");
    EXPECT_EQ(order_of(game, "r"), passes ? "formed" : "disordered");
  }
}

TEST(PhasedMovement, TwoChargesEachThrowAndLeaveOneAttemptToRallyAtMost) {
  for (const std::string dice : {"85 86", "86 85", "86 86"}) {
    Sandbox game(table(unit("b1", "infantry", 24, 20) + unit("b2", "infantry", 30, 14),
                       unit("r", "infantry", 30, 20, disordered)));
    phase(game, "option 1 charge for b1 for b2", "reply 1 rally for r", dice);
    if (dice == "86 86") game.play("morale r failed");
    EXPECT_TRUE(holds(game.refusal("morale r passed"), "nothing waits")) << dice;
  }
}

TEST(PhasedMovement, Of53And86TheSecondFiresAtOnceAndTheFirstOnlyIfTheTargetComesOn) {
  for (const bool comes_on : {true, false}) {
    // Each is 5 inches from where the target starts, and 3 from where it would end.
    Layout layout =
        table(unit("b", "infantry", 10, 10), unit("r1", "infantry", 14, 13) + unit("r2", "infantry", 14, 7),
              R"(keep-off="1inch")");
    Sandbox game(layout);
    const std::string log =
        phase(game, "option 1 move for b to 14,10", "reply 1 fire for r1 for r2", "53 86");
    EXPECT_TRUE(holds(log, "r1 fires on b, 5 inches: 70, throws 53. It holds its fire until 3 inches"));
    EXPECT_TRUE(holds(log, "r2 fires on b, 5 inches: 70, throws 86. It fires at once, at 5 inches"));
    EXPECT_TRUE(is_at(game.truth("b").at, 10, 10));
    EXPECT_TRUE(holds(game.play(comes_on ? "morale b passed" : "morale b failed"),
                      comes_on ? "r1 fires now, at 3 inches" : "r1 does not fire"));
    EXPECT_TRUE(is_at(game.truth("b").at, comes_on ? 14 : 10, 10));
  }
}

TEST(PhasedMovement, TheEarlierChartFiresBeforeTheMoveUpTo60) {
  const Layout layout = duel("infantry", 8, "", "", R"(chart="earlier")");
  EXPECT_TRUE(holds(phase(layout, "fire", "advance", "60"), "It fires at once, at 8 inches"));
  EXPECT_TRUE(holds(phase(layout, "fire", "advance", "61"), "It holds its fire until 3 inches"));
}

TEST(PhasedMovement, ByTheEarlierChartMorale70RalliesUpTo17AndFleesFrom71) {
  for (const auto& [thrown, outcome] : std::map<int, std::string>{
           {17, "rallies"}, {18, "is caught"}, {47, "is caught"}, {70, "is caught"}, {71, "flees"}}) {
    Sandbox game(duel("infantry", 6, disordered, "", R"(chart="earlier")"));
    EXPECT_TRUE(holds(phase(game, "option 1 charge for b", "", std::to_string(thrown)),
                      fmt::format("morale 95 − 15 − 10 = 70, throws {}. The target {}", thrown, outcome)));
    EXPECT_EQ(order_of(game, "r"), thrown == 17 ? "formed" : "disordered");
    EXPECT_EQ(game.truth("r").state == UnitState::routed, thrown == 71);
    EXPECT_EQ(game.truth("r").at.x > 30, thrown == 71);
  }
}

TEST(PhasedMovement, CavalryMovesInEveryPhaseAndInfantryInOne) {
  Sandbox game(table(unit("foot", "infantry", 2, 2, R"(facing="90")") +
                         unit("horse", "light-cavalry", 2, 8, R"(facing="90")") +
                         unit("column", "infantry", 2, 14),
                     unit("r", "infantry", 70, 40), R"(phases="3")"));
  game.play(
      "march column to 40,14\ninitiative to blue\noption 1 advance for foot for "
      "horse\nproceed\nproceed\nproceed");
  for (int later = 0; later < 2; ++later) {
    EXPECT_FALSE(holds(game.play("proceed"), "throws"));
    EXPECT_TRUE(holds(game.refusal("option 1 advance for foot"), "moves in one phase only"));
    game.play("again\nproceed\nproceed\nproceed");
  }
  EXPECT_TRUE(is_at(game.truth("foot").at, 8, 2));
  EXPECT_TRUE(is_at(game.truth("column").at, 8, 14));
  EXPECT_TRUE(is_at(game.truth("horse").at, 56, 8));
  EXPECT_TRUE(holds(game.play("dice 6 1\nproceed\noption 1 advance for foot"), "initiative in bound 2"));
}

TEST(PhasedMovement, WhatIsOutOfReachIsRefusedWithTheMeasurementAndCanBeOverruled) {
  Sandbox near(duel("infantry", 7.5));
  near.play("initiative to blue\noption 1 charge for b");
  Sandbox game(duel("infantry", 15));
  game.play("initiative to blue");
  EXPECT_TRUE(
      holds(game.refusal("option 1 charge for b"), "r is 15 inches from b, which charges only 7.5 inches"));
  EXPECT_TRUE(holds(game.refusal("option 1 fire for b"), "which fires only 8 inches"));
  EXPECT_TRUE(holds(game.refusal("option 1 cover for b to 30,25"), "which moves only 6 inches"));
  EXPECT_TRUE(holds(game.refusal("option 1 move for b"), "needs its point"));
  EXPECT_TRUE(holds(game.refusal("option 1 fire for b on b"), "not one enemy unit"));
  EXPECT_TRUE(shading_for(game.game(), "option", "point", {{"unit", {"b"}}, {"act", {"cover"}}}));
  EXPECT_TRUE(
      holds(game.play("overrule option 1 fire for b\nproceed\nproceed\nproceed"), "It fires at 15 inches"));
}

TEST(PhasedMovement, AFormationDeclaresAsOneAndKeepsItsPlaces) {
  Sandbox game(
      table(formation("brigade", unit("b1", "infantry", 10, 8) + unit("b2", "light-cavalry", 10, 12)),
            unit("r", "infantry", 17, 8)));
  EXPECT_TRUE(holds(game.play("initiative to blue\noption 2 fire for brigade"),
                    "which does not fire, and is passed over"));
  game.play("option 1 move for brigade to 6,10\nproceed\nreply both stand\nproceed\nproceed");
  EXPECT_TRUE(is_at(game.truth("b1").at, 6, 8));
  EXPECT_TRUE(is_at(game.truth("b2").at, 6, 12));
}

TEST(PhasedMovement, AnOrderToAttackOrToMarchIsTheFirstOption) {
  Sandbox attack(duel("light-cavalry", 10));
  EXPECT_TRUE(holds(attack.play("order b attack r\ninitiative to blue\nproceed\nproceed\ndice 60\nproceed"),
                    "b charges r, 10 inches: 70 − 10 = 60, throws 60. It strikes home"));
  Sandbox march(duel("infantry", 12));
  EXPECT_TRUE(holds(march.play("order b march to 28,20\ninitiative to blue\nproceed\nproceed\nproceed"),
                    "r fires on b, 12 inches: no throw. It holds its fire until 6 inches"));
  EXPECT_TRUE(is_at(march.truth("b").at, 24, 20));
}

TEST(PhasedMovement, WhatCannotWorkIsRefusedAtLoad) {
  Layout layout = duel("infantry", 7, R"(quality="guard")");
  EXPECT_TRUE(holds(load_error(layout), "conscript"));
  layout = duel("infantry", 7);
  layout.rules += reisswitz;
  EXPECT_TRUE(holds(load_error(layout), "reisswitz"));
}

TEST(PhasedMovement, TheWalkthroughHasACaseOfEachPairAndEveryClickOfItsSheetsIsACommand) {
  const std::filesystem::path folder = source_folder() / "scenarios/library/phased-movement";
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const std::string log = Sandbox(Game::start(folder / "scenario.xml", seed, std::nullopt))
                                .play(contents(folder / "walkthrough.txt"));
    for (const char* point :
         {"a countercharge meets it", "85 − 9 = 76, throws 77. The target forms square first",
          "Zach rallies, and meets the charge in order",
          "80 − 12 = 68, throws 68. It strikes home before the target can reform", "Stein fires now",
          "80 − 20 = 60, throws 61", "55 + 10 = 65, throws 65. It fires before the target can reach cover",
          "Both fire at once", "It is fired on at",
          "80 + 5 = 85, throws 85. It strikes home before the target can move", "Garde moves 4 inches"})
      EXPECT_TRUE(holds(lowered(log), lowered(point)));
  }
  Sandbox game(duel("horse-artillery", 7, disordered));
  for (const char* line : {"initiative to blue", "proceed", "proceed", "proceed"}) {
    game.play(line);
    const Situation& situation = game.game().situation();
    for (const WorksheetRow& row : worksheet_rule(situation)->worksheet(situation).rows) {
      for (const CellChoice& choice : row.cells.back().choices) {
        std::string filled = "overrule " + choice.line;
        for (const Blank& blank : choice.blanks) {
          const char* enemy = row.livery == Livery::blue ? "r" : "b";
          filled += fmt::format(" {} {}", blank.keyword, blank.type == ParameterType::unit ? enemy : "30,24");
        }
        game.play(filled + "\nundo");
      }
    }
  }
}

TEST(PhasedMovement, ASavedPositionKeepsTheOrderThatPlayHasLeft) {
  const Scratch folder;
  Sandbox game(duel("infantry", 20, disordered));
  game.play("condition r order formed\ncondition b order square\nsave-position " +
            as_word((folder / "later.xml").string()));
  Sandbox later(Game::start(folder / "later.xml", 1, std::nullopt));
  EXPECT_EQ(order_of(later, "r"), "formed");
  EXPECT_EQ(order_of(later, "b"), "square");
}

}  // namespace
}  // namespace kriegsspiel::testing::phased_movement_test
