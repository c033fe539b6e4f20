// The three rules of a blind skirmish. `dice` gives a spotter's quality and sensor dice, and then each
// target's.

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "tests/sandbox/sandbox.hpp"
#include "umpire/game/survey.hpp"

namespace kriegsspiel::testing::skirmish_test {
namespace {

const std::string spotting = R"(<rule id="blind-spotting"/>)";
const std::string with_counters = R"(<rule id="blind-spotting" counters="true"/>)";
const std::string with_sets = spotting + R"(<rule id="electronic-warfare"/>)";
const std::string in_turns = spotting + R"(<rule id="blind-activations" first="blue" activations="4"/>)";

/// Sight goes 3 inches into the wood, from x = 30, and into the village, from y = 40. Both commanders are
/// deep in woods of their own. Blue's `b` stands in the open.
Layout table(const std::string& rules, const std::string& red, const std::string& b_has = "") {
  return {
      .rules = rules,
      .ground = area("wood", 30, 10, 45, 30) + area("village", 15, 40, 25, 48) + area("wood", 0, 0, 8, 8) +
                area("wood", 64, 0, 72, 8),
      .blue = unit("b", "infantry", 20, 20, b_has),
      .red = red,
      .more =
          R"(<figures><marching turn="2min"/><sight noticed="90inch" through-cover="3inch" concealed="0inch"/>
                     <kind id="infantry" strength="8" march="12inch"/><kind id="minefield" front="4inch"/></figures>)",
      .blue_commander = {1, 1},
      .red_commander = {71, 1},
      .map_attributes = R"(unit="inch" scale="10" width="72" height="48")"};
}

std::string squad(double x, double y, const std::string& attributes = "") {
  return unit("r", "infantry", x, y, attributes);
}

std::string last_word(const Sandbox& game, const std::string& seat = "blue") {
  const std::vector<ReceivedDispatch> all = game.picture(seat).dispatches;
  return all.empty() ? "" : all.back().text;
}

std::ptrdiff_t in_view(const Sandbox& game, const std::string& seat = "blue") {
  return std::ranges::count_if(game.contacts(seat), &Contact::in_sight);
}

TEST(BlindSpotting, NeedsNoThrowInTheOpenAndHidesWhatIsInCoverOrOutOfSight) {
  const std::string kit = R"(weapons="lasers" wounded="2" medics="1" quality="elite" name="Third Platoon")";
  Sandbox open(table(spotting, squad(28, 20, kit)));
  EXPECT_EQ(open.contacts().at(0).holds, "8 figures, lasers, 2 wounded, 1 medic");
  EXPECT_FALSE(holds(open.show("blue"), "elite") || holds(open.show("blue"), "Third"));
  EXPECT_EQ(in_view(Sandbox(table(spotting, squad(31, 20)))), 0);
  EXPECT_EQ(in_view(Sandbox(table(spotting, squad(50, 20)))), 0);
  EXPECT_EQ(Sandbox(table(spotting, unit("r", "commander", 28, 20))).contacts().at(0).kind, "infantry");
}

TEST(BlindSpotting, KeepsAUnitThatWasSeenGoingInUntilItIsOutOfSight) {
  Sandbox game(table(spotting, squad(29, 20)));
  game.play("march r to 31,20\nadvance");
  EXPECT_TRUE(is_at(game.contacts().at(0).at, 31, 20));
  EXPECT_EQ(in_view(game), 1);
  game.play("march r to 36,20");
  EXPECT_EQ(in_view(game), 0);
  EXPECT_TRUE(holds(last_word(game), "lost from sight"));
  EXPECT_TRUE(is_at(game.contacts().at(0).at, 33, 20, 0.3));
  game.play("advance\ndice 1 1 1\nmarch r to 31,20");
  EXPECT_EQ(in_view(game), 0);
}

TEST(BlindSpotting, SpotsAUnitThatFiresOrMovesOpenly) {
  for (const char* line : {"attack r b", "march r to 31,21 openly", "dice 1 1\nspot r at 20,26 by-fire"}) {
    Sandbox game(table(spotting, squad(31, 20)));
    game.play(line);
    EXPECT_EQ(game.contacts().at(0).holds, "8 figures") << line;
  }
}

TEST(BlindSpotting, CountsDiceThatAreHigherThanTheTargets) {
  Sandbox game(table(spotting, squad(31, 20)));
  game.play("dice 3 3 3\nspot b at 31,20");
  EXPECT_EQ(in_view(game), 0);
  EXPECT_TRUE(holds(game.refusal("attack b r"), "is hidden"));
  game.play("dice 4 3 3\nspot b at 31,20");
  EXPECT_EQ(game.contacts().at(0).kind, "unknown");
  EXPECT_EQ(game.contacts().at(0).holds, "");
  EXPECT_TRUE(is_at(game.contacts().at(0).at, 31, 20));
  EXPECT_TRUE(holds(game.refusal("opportunity-fire b r"), "can only spot by fire"));
  EXPECT_TRUE(holds(game.refusal("spot b at 31,20"), "has 0 left"));
  game.play("advance\ndice 4 4 3\nspot b at 31,20\nopportunity-fire b r");
  EXPECT_EQ(game.contacts().at(0).holds, "8 figures");
  game.play("add b2 infantry at 20,22 for blue");
  EXPECT_TRUE(holds(game.refusal("opportunity-fire b2 r"), "no major success"));
}

TEST(BlindSpotting, ShiftsTheTargetsDieForRangeCoverAndPosition) {
  const auto thrown = [](double x, double y, const std::string& attributes, const std::string& first = "") {
    return Sandbox(table(spotting, squad(x, y, attributes)))
        .play(fmt::format("{}\nspot b at {},{}", first, x, y));
  };
  EXPECT_TRUE(holds(thrown(31.9, 20, ""), "d4, up 1 for soft cover: d6."));
  EXPECT_TRUE(holds(thrown(32, 20, ""), "up 1 for 12 inches, up 1 for soft cover: d8."));
  EXPECT_TRUE(holds(thrown(31, 20, R"(in-position="true")"), "up 1 for being in position: d8."));
  EXPECT_TRUE(holds(thrown(20, 41, ""), "up 1 for 21 inches, up 2 for hard cover: d10."));
  EXPECT_TRUE(holds(thrown(20, 41, R"(in-position="true")", "place b at 20,17"), "d12, where shifts stop."));
  EXPECT_TRUE(holds(thrown(31, 20, "", "answer cover hard"), "up 2 for hard cover: d8."));
  EXPECT_TRUE(holds(thrown(31, 20, "", "equip b quality untrained sensors superior"), "d4 (untrained) and"));
  EXPECT_TRUE(holds(thrown(31, 20, "", "equip b quality elite sensors superior"), "d10 (superior)"));
}

TEST(BlindSpotting, FindsEveryUnitWithinThreeInchesOfThePoint) {
  Sandbox game(
      table(spotting, squad(31, 20) + unit("r2", "infantry", 31, 23) + unit("r3", "infantry", 31, 16.9)));
  game.play("dice 8 6 1 1 1\nspot b at 31,20");
  EXPECT_EQ(in_view(game), 2);
  EXPECT_TRUE(holds(game.refusal("spot b at 55,20"), "no line of sight to that area, 35 inches away"));
  EXPECT_EQ(game.refusal("overrule spot b at 55,20"), "not refused");
}

TEST(BlindSpotting, GivesAFreeAttemptOnAMoveInCoverAndIsSilentIfItFails) {
  Sandbox game(table(spotting, squad(34, 20)));
  const std::string before = game.show("blue");
  EXPECT_TRUE(holds(game.play("dice 2 2 2\nmarch r to 31,20"), "free attempt"));
  EXPECT_EQ(game.show("blue"), before);
  game.play("dice 3 2 2\nmarch r to 31,21");
  EXPECT_TRUE(holds(last_word(game), "spots something"));
}

TEST(BlindSpotting, ByFireNeedsTwoSuccessesAndTellsSuppressionUpToThree) {
  Sandbox game(table(spotting, squad(31, 20)));
  game.play("dice 8 1 1\nspot b at 31,20 by-fire");
  EXPECT_EQ(in_view(game), 0);
  game.play("dice 8 2 1\nspot b at 31,20 by-fire");
  EXPECT_EQ(in_view(game), 1);
  EXPECT_EQ(game.truth("r").strength, 8);
  EXPECT_TRUE(holds(last_word(game), "has 1 suppression marker."));
  for (const char* total : {"has 2 ", "has 3 ", "has 3 "}) {
    game.play("outcome r killed 1 wounded 1 suppressed");
    EXPECT_TRUE(holds(last_word(game), total));
  }
  EXPECT_EQ(game.contacts().at(0).holds, "5 figures, 3 wounded");
  EXPECT_TRUE(holds(game.refusal("outcome r killed 6"), "from 0 to 5"));
}

TEST(BlindSpotting, ChargesAMoveByItsLengthAndStopsItAtMines) {
  Sandbox game(table(spotting, unit("mines", "minefield", 20, 34)));
  EXPECT_EQ(in_view(game), 0);
  EXPECT_TRUE(holds(game.refusal("march b to 7.9,20"), "takes 3 actions"));
  game.play("march b to 20,26");
  EXPECT_TRUE(holds(game.refusal("march b to 20,32.1"), "takes 2 actions, and b has 1 left"));
  game.play("advance\nmarch b to 20,38");
  EXPECT_TRUE(is_at(game.truth("b").at, 20, 32, 0.3));
  EXPECT_EQ(game.contacts().at(0).holds, "a minefield");
  EXPECT_EQ(attention(game.game()).at(0).line, "outcome b suppressed");
}

TEST(BlindSpotting, WaitsWhileTheUmpireHolds) {
  Sandbox game(table(spotting, squad(31, 20)));
  game.play("hold on\nattack r b");
  EXPECT_EQ(in_view(game), 0);
  game.play("release");
  EXPECT_EQ(in_view(game), 1);
}

TEST(BlindSpotting, CanMakeEachHiddenUnitACounterWithTwoDummies) {
  Sandbox game(table(with_counters,
                     squad(31, 20, R"(dummies-at="31,24 31,16")") + unit("mines", "minefield", 50, 40)));
  const auto marked = [&](const char* marking) {
    return std::ranges::count_if(game.contacts(), [&](const Contact& each) {
      return each.in_sight && each.symbol.marking == marking;
    });
  };
  const KnownPiece counter = game.known("r", "red").piece.value();
  // Red's commander is hidden too.
  EXPECT_EQ(marked("counter"), 6);
  EXPECT_EQ(marked("minefield"), 4);
  EXPECT_TRUE(holds(game.refusal("attack r-dummy-1 b"), "is a dummy"));
  game.play("march r-dummy-1 to 28,24");
  EXPECT_TRUE(holds(last_word(game), "was a dummy"));
  game.play("dice 8 1 1\nspot b at 31,15");
  EXPECT_EQ(marked("counter"), 4);
  game.play("dice 8 6 1\nspot b at 31,20");
  EXPECT_EQ(marked("counter"), 3);
  EXPECT_EQ(marked("infantry"), 1);
  EXPECT_EQ(game.known("r", "red").piece, counter);
  game.play("march r to 36,20");
  EXPECT_EQ(marked("counter"), 6);
}

TEST(ElectronicWarfare, RemoteSpottingTakesNoDummyFromASideThatIsToldNothing) {
  Sandbox game(table(R"(<rule id="blind-spotting" counters="true"/><rule id="electronic-warfare"/>)",
                     squad(50, 20, R"(set="enhanced" set-active="true")")));
  const std::string before = game.show("blue");
  ASSERT_TRUE(holds(before, "b-dummy-1"));
  EXPECT_TRUE(
      holds(game.play("answer target b-dummy-1\ndice 8 1\nremote-spot r\nspend 0"), "It is spotted."));
  EXPECT_EQ(game.show("blue"), before);
}

TEST(BlindSpotting, ALookoutsRumourReadsLikeAMajorSuccess) {
  Sandbox game(table(spotting, ""));
  game.play("rumour blue infantry at 28,20 from b\nrelease");
  EXPECT_EQ(game.show("blue"), Sandbox(table(spotting, squad(28, 20))).show("blue"));
}

TEST(BlindSpotting, AUnitThatFallsInCoverLeavesOnlyTheMapOfThoseWhoWatchedIt) {
  Sandbox game(table(spotting, squad(29, 20) + unit("r2", "infantry", 29, 26)));
  game.play("march r to 31,20\nmarch r2 to 34,26\noutcome r killed 8\noutcome r2 killed 8");
  ASSERT_EQ(game.contacts().size(), 1U);
  EXPECT_NEAR(game.contacts().at(0).at.y, 26, 0.1);
}

TEST(BlindSpotting, AnObstacleStopsAMoveAndItsPlayerIsTold) {
  Sandbox game(table(spotting, ""));
  game.play("obstacle 23,15 23,25\nmarch b to 26,20");
  EXPECT_LE(game.truth("b").at.x, 23);
  EXPECT_TRUE(holds(last_word(game), "Our way is blocked"));
}

TEST(BlindSpotting, OffersNothingThatNeedsARunningClock) {
  Sandbox game(table(spotting, formation("platoon", squad(50, 20)) +
                                   R"(<unit id="guns" kind="foot-artillery" off-map="true"/>)"));
  for (const char* name : {"mend", "report-missed", "save-position", "run-on", "step-length"})
    EXPECT_TRUE(holds(game.refusal(name), "is no command")) << name;
  EXPECT_TRUE(attention(game.game()).empty());
  EXPECT_EQ(std::ranges::count(details(game.game(), UnitId("guns")), "0,0", &Detail::value), 0);
}

TEST(BlindSpotting, RefusesWhatItCannotUse) {
  EXPECT_TRUE(holds(load_error(table(spotting + reisswitz, "")), "cannot work with"));
  EXPECT_TRUE(holds(load_error(table(R"(<rule id="electronic-warfare"/>)", "")), "cannot work without"));
  EXPECT_TRUE(holds(load_error(table(R"(<rule id="blind-spotting" target-die="5"/>)", "")), "is no die"));
  EXPECT_TRUE(holds(load_error(table(spotting, squad(31, 20, R"(quality="vetran")"))), "veteran"));
  EXPECT_TRUE(holds(load_error(table(with_counters, squad(31, 20, R"(dummies-at="90,1")"))), "off the map"));
  EXPECT_TRUE(holds(Sandbox(table(spotting, "")).refusal("ambush b"), "is no command"));
}

const std::string active = R"(set="enhanced" set-active="true")";
const std::string guns = R"(<unit id="guns" kind="foot-artillery" off-map="true"/>)";
const std::string inactive = R"(set="enhanced")";

TEST(ElectronicWarfare, GoingActiveIsHeardByASetThatThrowsHigher) {
  Sandbox game(table(with_sets, squad(50, 20, inactive), inactive));
  EXPECT_TRUE(holds(game.refusal("remote-spot r"), "is inactive"));
  EXPECT_TRUE(holds(game.play("dice 4 4\ngo-active r"), "d8, down 1 for being inactive: d6."));
  EXPECT_EQ(in_view(game), 0);
  EXPECT_TRUE(holds(game.refusal("go-active r"), "already"));
  EXPECT_EQ(game.refusal("march r to 62,20"), "not refused");
  EXPECT_TRUE(holds(game.play("dice 8 1\ngo-active b markers 2"), "d8, down 2 for the other's markers: d4."));
  EXPECT_TRUE(holds(last_word(game), "1 marker left"));
  game.play("advance\ndice 4 5\ngo-active r");
  EXPECT_TRUE(is_at(game.contacts().at(0).at, 62, 20));
}

TEST(ElectronicWarfare, ASetFallsInactiveWithItsLastMarkerOrItsNextActivation) {
  Sandbox game(table(with_sets, squad(50, 20, active), active));
  game.play("check-cover b markers 2\nadvance");
  EXPECT_TRUE(holds(game.refusal("check-cover b markers 2"), "has 1 marker"));
  game.play("check-cover b\nin-position r");
  EXPECT_TRUE(holds(game.refusal("check-cover b"), "is inactive"));
  EXPECT_TRUE(holds(game.refusal("check-cover r"), "is inactive"));
}

TEST(ElectronicWarfare, RemoteSpottingThrowsByCoverAndSight) {
  Sandbox game(table(with_sets,
                     squad(31, 20) + unit("deep", "infantry", 40, 20) + unit("behind", "infantry", 50, 20) +
                         unit("mines", "minefield", 20, 30) + guns,
                     active));
  for (const auto& [target, die] :
       std::map<std::string, std::string>{{"r", "r has a d6."},
                                          {"deep", "d6, up 1 for being out of sight: d8."},
                                          {"behind", "d4, up 1 for being out of sight: d6."},
                                          {"mines", "mines has a d4."},
                                          {"guns", "d4, up 1 for being out of sight: d6."}}) {
    EXPECT_TRUE(holds(game.play("remote-spot b\nanswer target " + target + "\ndice 3 3\nspend 0"), die));
    EXPECT_EQ(last_word(game), "Remote spotting finds nothing.");
    game.play("undo\nundo\nundo\nundo");
  }
  game.play("remote-spot b\nanswer target guns\ndice 4 3\nspend 0");
  EXPECT_EQ(last_word(game), "Remote spotting finds foot artillery, off the table.");
  EXPECT_EQ(in_view(game), 0);
}

TEST(ElectronicWarfare, PicksEveryHiddenEnemyUnderSomeSeedAndNoOther) {
  std::set<std::string> picked;
  Layout layout = table(with_sets, squad(28, 20) + unit("mines", "minefield", 20, 30) + guns, active);
  for (layout.seed = 0; layout.seed < 12; ++layout.seed) {
    const std::string log = Sandbox(layout).play("remote-spot b\nspend 0");
    const std::size_t start = log.find("falls on ") + 9;
    picked.insert(log.substr(start, log.find(',', start) - start));
  }
  EXPECT_EQ(picked, (std::set<std::string>{"guns", "mines", "red-hq"}));
}

TEST(ElectronicWarfare, TheDefenderIsToldByTheStateOfHisSet) {
  const std::string attempt = "remote-spot b\nanswer target r\ndice 8 1\nspend 0";
  Sandbox absent(table(with_sets, squad(50, 20), active));
  absent.play(attempt);
  EXPECT_EQ(last_word(absent, "red"), "");
  Sandbox listening(table(with_sets, squad(50, 20, inactive), active));
  listening.play(attempt);
  EXPECT_EQ(last_word(listening, "red"), "The enemy has attempted remote spotting.");

  Sandbox game(table(with_sets, squad(50, 20, active), active));
  game.play("remote-spot b");
  EXPECT_EQ(game.picture("red").notices,
            std::vector<std::string>{"Do you spend markers against it? You have 3."});
  EXPECT_TRUE(holds(game.refusal("march b to 21,20"), "is not settled"));
  game.play("spend 2");
  EXPECT_EQ(game.picture().notices, std::vector<std::string>{"Do you answer with markers? You have 2."});
  EXPECT_TRUE(holds(game.refusal("spend 3"), "has 2 markers"));
  const std::string log = game.play("answer target r\ndice 10 9\nspend 1");
  EXPECT_TRUE(holds(log, "d8, up 1 for further markers: d10."));
  EXPECT_TRUE(holds(log, "d4, up 1 for being out of sight, up 2 for markers: d10."));
  EXPECT_EQ(last_word(game, "red"), "The enemy's remote spotting has worked.");
  EXPECT_TRUE(holds(game.refusal("spend 0"), "no task waits"));
}

TEST(ElectronicWarfare, WhatIsSpottedStaysKnownUntilItGoesDarkOutOfSight) {
  Sandbox game(table(
      with_sets, squad(50, 20) + unit("edge", "infantry", 31, 20) + unit("ew", "infantry", 60, 20, active),
      active));
  game.play(
      "remote-spot b\nanswer target r\ndice 8 1\nspend 0\nremote-spot b\nanswer target edge\ndice 8 1\nspend "
      "0\nmarch r to 55,20");
  EXPECT_EQ(in_view(game), 2);
  EXPECT_TRUE(is_at(game.contacts().at(0).at, 55, 20));
  EXPECT_TRUE(holds(game.play("dice 5 4\ncheck-cover ew"), "b has a d8."));
  EXPECT_EQ(last_word(game, "red"), "The enemy has spotted r and edge.");
  EXPECT_EQ(last_word(game), "Our network has been probed.");
  EXPECT_TRUE(holds(game.play("go-dark ew\nspend 1\ndice 5 5\nspend 0"), "d8, up 1 for markers: d10."));
  EXPECT_EQ(in_view(game), 2);
  EXPECT_TRUE(holds(game.play("go-dark ew\ndice 5 4\nspend 0"), "with no active set, has a d4."));
  EXPECT_EQ(in_view(game), 1);
  EXPECT_FALSE(game.contacts().at(0).in_sight);
}

TEST(BlindActivations, AlternateAndAreCountedToTheEnd) {
  Sandbox game(table(in_turns, squad(50, 20)));
  EXPECT_TRUE(holds(game.refusal("in-position b"), "this is the set-up"));
  game.play("advance");
  EXPECT_TRUE(holds(game.refusal("in-position r"), "it is Blue's activation 1 of 4"));
  game.play("in-position b");
  EXPECT_TRUE(holds(game.refusal("in-position blue-hq"), "b is in its activation"));
  EXPECT_TRUE(holds(game.refusal("advance"), "Blue has 1 unit yet to activate"));
  game.play("march b to 21,20");
  EXPECT_EQ(game.picture("red").stage, "Red's activation 1 of 4");
  EXPECT_TRUE(holds(last_word(game, "red"), "Nothing noticeable."));
  game.play("pass");
  EXPECT_TRUE(holds(game.refusal("activate b"), "already"));
  game.play("pass\npass\npass\npass\npass");
  EXPECT_EQ(attention(game.game()).at(0).line, "pass");
  game.play("pass");
  EXPECT_TRUE(holds(game.refusal("pass"), "finished the turn"));
  EXPECT_EQ(attention(game.game()).at(0).line, "advance");
  game.play("advance");
  EXPECT_EQ(std::ranges::count(game.picture().dispatches, "Nothing noticeable.", &ReceivedDispatch::text), 4);
}

TEST(BlindActivations, TellAnOvertActionInSightInPlaceOfNothing) {
  Sandbox game(table(in_turns, squad(28, 20)));
  game.play("advance\npass\nact r Treats its wounded.\npass");
  EXPECT_TRUE(holds(last_word(game), "Treats its wounded."));
}

TEST(BlindActivations, TheHigherLeaderGoesFirstAndATieIsThrownAgain) {
  Sandbox game(table(in_turns, squad(50, 20)));
  const std::string log =
      game.play("equip red-hq quality elite\nadvance\npass rest\npass rest\ndice 5 5 8 9\nadvance");
  EXPECT_TRUE(holds(log, "A tie is thrown again."));
  EXPECT_TRUE(holds(log, "throws 9 on its quality d12"));
  EXPECT_EQ(game.picture().stage, "Red's activation 1 of 4");
  game.play("pass rest\npass rest\ndice 2 1\nadvance");
  EXPECT_EQ(last_word(game, "red"), "Blue goes first in turn 3.");
}

TEST(BlindActivations, MustBeMoreThanEitherSideHasUnits) {
  const std::string three =
      squad(50, 20) + unit("r2", "infantry", 50, 22) + unit("mines", "minefield", 50, 40);
  EXPECT_EQ(load_error(table(in_turns, three)), "loaded");
  EXPECT_TRUE(holds(load_error(table(in_turns, three + unit("r3", "infantry", 50, 24))), "Red has 4 units"));
  EXPECT_TRUE(holds(load_error(table(spotting + R"(<rule id="blind-activations"/>)", "")), "first"));
}

TEST(RelayNine, TheWalkthroughComesToItsPointsUnderAnySeed) {
  const std::filesystem::path folder = source_folder() / "scenarios/library/relay-valley";
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const std::string log = Sandbox(Game::start(folder / "scenario.xml", seed, std::nullopt))
                                .play(contents(folder / "walkthrough.txt"));
    for (const char* point :
         {"finds a mass-driver battery, off the table", "Hammer spots something", "has 1 suppression marker",
          "We have run into a minefield", "Red goes first in turn 2"})
      EXPECT_TRUE(holds(log, point)) << seed;
  }
}

}  // namespace
}  // namespace kriegsspiel::testing::skirmish_test
