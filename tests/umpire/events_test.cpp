#include <algorithm>

#include "tests/sandbox/sandbox.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/referee/referee.hpp"

// Infantry marches 200 paces in a turn of two minutes, and troops are noticed at 2,700 paces.

namespace kriegsspiel::testing::events_test {
namespace {

Layout field(const std::string& events = "") {
  return {.rules = reisswitz,
          .ground = R"(<place id="mill" name="Mill" x="2000" y="1000"/><river points="9000,0 9000,10000"/>
                       <bridge id="span" x="9000" y="5000"/>)",
          .blue = unit("b1", "infantry", 1000, 1000),
          .red = unit("r1", "infantry", 5000, 1000),
          .more = events};
}

/// The turn in which Blue was told that, or -1.
int told_in(Sandbox& game, const std::string& text) {
  const std::vector<ReceivedDispatch> inbox = game.picture().dispatches;
  const auto found = std::ranges::find(inbox, text, &ReceivedDispatch::text);
  return found == inbox.end() ? -1 : found->arrived.number;
}

Matter matter_with(Sandbox& game, const std::string& button) {
  const std::vector<Matter> matters = attention(game.game());
  const auto found = std::ranges::find(matters, button, &Matter::button);
  return found == matters.end() ? Matter{} : *found;
}

TEST(Events, ACommandForATimeActsAsIfTypedThen) {
  Sandbox scheduled(field());
  scheduled.play("at 06:04 march b1 to mill\nafter 6min tell blue that Hurry\nadvance 5");
  Sandbox typed(field());
  typed.play("advance 2\nmarch b1 to mill\nadvance\ntell blue that Hurry\nadvance 2");
  EXPECT_TRUE(is_at(scheduled.truth("b1").at, 1600, 1000));
  EXPECT_EQ(scheduled.everything(), typed.everything());
}

TEST(Events, OneForThisMomentComesBeforeTheNextMove) {
  Sandbox game(field());
  game.play("at 06:00 march b1 to mill\nadvance");
  EXPECT_TRUE(is_at(game.truth("b1").at, 1200, 1000));
  EXPECT_TRUE(holds(game.refusal("at 06:00 halt b1"), "\"06:00\" is past; give 06:02 or later"));
}

TEST(Events, EachCueComesInItsTurn) {
  Sandbox game(field());
  game.play(R"(march b1 to 4000,1000
               when b1 reaches mill do tell blue that mill
               when blue reaches 1300,1000 within 10 do tell blue that passed
               when blue sights do tell blue that sighted
               when b1 sights red-hq do tell blue that never
               when r1 sights blue after 2 do tell blue that later
               when span down do tell blue that bridge
               at 06:06 destroy span
               advance 12)");
  EXPECT_EQ(told_in(game, "passed"), 2);
  EXPECT_EQ(told_in(game, "bridge"), 3);
  EXPECT_EQ(told_in(game, "mill"), 5);
  EXPECT_EQ(told_in(game, "sighted"), 7);
  EXPECT_EQ(told_in(game, "later"), 9);
  EXPECT_EQ(told_in(game, "never"), -1);
}

TEST(Events, AFightADefeatAndADestructionAreCues) {
  Sandbox game(field());
  game.play(R"(when b1 fights r1 do tell blue that fight
               when red beaten do tell blue that beaten
               when r1 destroyed do tell blue that destroyed
               when red destroyed do tell blue that all
               set r1 state repulsed
               advance
               place r1 at 1200,1000
               attack b1 r1
               advance
               set r1 state destroyed
               advance)");
  EXPECT_EQ(told_in(game, "beaten"), 1);
  EXPECT_EQ(told_in(game, "fight"), 2);
  EXPECT_GE(told_in(game, "destroyed"), 2);
  EXPECT_EQ(told_in(game, "all"), -1);
}

TEST(Events, ListingThemOrMeasuringTakesNoStepOfUndo) {
  Sandbox game(field());
  game.play("march b1 to mill\nadvance\nundo\nevents\nmeasure 1000,1000 to mill\nlines");
  EXPECT_EQ(game.game().next_undo(), "march b1 to mill");
  EXPECT_EQ(game.game().next_redo(), "advance");
}

TEST(TrueMap, OutlinesTheReachOfAFormationInAmbushOnce) {
  Layout layout = field();
  layout.blue = formation("bde", unit("b1", "infantry", 1000, 1000) + unit("b2", "infantry", 1000, 1200));
  Sandbox game(layout);
  game.play("ambush bde within 300");
  Length outline;
  for (const Mark& mark : truth_picture(game.game()).marks) {
    EXPECT_EQ(mark.shape, MarkShape::line);
    for (std::size_t i = 1; i < mark.points.size(); ++i)
      outline += distance(mark.points[i - 1], mark.points[i]);
  }
  // Each ring keeps 360° - 2 acos(100 / 300), or 1,146 paces, less a step at either end.
  EXPECT_NEAR(outline.value, 2 * 1146, 65);
}

TEST(Events, AreListedCancelledAndUndone) {
  Sandbox game(field());
  game.play("at 06:04 march b1 to mill\nwhen red reaches mill do halt r1");
  EXPECT_EQ(std::get<Done>(game.game().run("events")).printed,
            "Event 1, at 06:04: march b1 to mill.\nEvent 2, when Red reaches the Mill: halt r1.\n");
  EXPECT_EQ(truth_picture(game.game()).marks.back().text, "event 2");
  game.play(matter_with(game, "Cancel").line + "\nadvance 3");
  EXPECT_TRUE(is_at(game.truth("b1").at, 1000, 1000));
  EXPECT_TRUE(holds(game.refusal("cancel 1"), "was cancelled"));
  game.play("undo\nundo\nadvance 3");
  EXPECT_TRUE(is_at(game.truth("b1").at, 1200, 1000));
}

TEST(Events, ARefusedCommandChangesNothingIsFlaggedAndDoesNotStopTheTurn) {
  Sandbox game(field());
  // `set` has changed the facing by the time that it refuses the strength.
  const std::string log = game.play("march b1 to mill\nat 06:04 set b1 facing 10 strength 1.5\nadvance 2");
  Sandbox plain(field());
  plain.play("march b1 to mill\nadvance 2");
  EXPECT_EQ(game.everything(), plain.everything());
  EXPECT_TRUE(holds(log, "was refused at 06:04"));
  EXPECT_FALSE(holds(log, "The umpire gives"));
  EXPECT_TRUE(matter_with(game, "Dismiss").urgent);
  game.play(matter_with(game, "Dismiss").line);
  EXPECT_EQ(matter_with(game, "Dismiss").text, "");
}

TEST(Events, CannotPlayTurnsUndoOrWriteFiles) {
  Sandbox game(field());
  for (const char* line : {"advance", "STEP", "run-on", "release", "hold on", "undo", "overrule advance 2",
                           "after 1 after 1 advance"}) {
    EXPECT_TRUE(holds(game.refusal(std::string("at 06:10 ") + line), "cannot be scheduled")) << line;
  }
  EXPECT_TRUE(holds(game.refusal("at 06:10 fork other.game"), "cannot be scheduled"));
  std::string nested = "halt b1";
  for (int i = 0; i < 20; ++i) nested = "after 1 " + nested;
  EXPECT_TRUE(holds(game.refusal(nested), "more than 8 deep"));
}

TEST(Events, ThatTriggerEachOtherEachHappenOnce) {
  Sandbox game(field(R"(<event id="a" at="06:02"><do>trigger b</do><do>tell blue that a</do></event>
                        <event id="b"><do>trigger a</do><do>tell blue that b</do></event>)"));
  EXPECT_TRUE(holds(game.play("advance 3"), "event \"a\" has happened"));
  EXPECT_EQ(game.picture().dispatches.size(), 2U);
}

TEST(Events, MistakesAreRefusedWhenTheyAreTyped) {
  Sandbox game(field());
  EXPECT_TRUE(holds(game.refusal("at 06:10 march b7 to mill"), "there is no unit \"b7\""));
  EXPECT_TRUE(holds(game.refusal("at 06:10 order b1 march to nowhere"), "nowhere"));
  EXPECT_TRUE(holds(game.refusal("at 06:10 tell green that Hello"), "names no seat"));
  EXPECT_TRUE(holds(game.refusal("when b1 reaches do halt b1"), "lacks its place"));
  EXPECT_TRUE(holds(game.refusal("when b1 sights blue do halt b1"), "same side"));
  EXPECT_TRUE(holds(game.refusal("when b1 down do halt b1"), "there is no bridge"));
  game.play("at 06:08 add b7 infantry at 100,100 for blue\nat 06:10 march b7 to mill");
  EXPECT_FALSE(holds(game.show("truth"), "b7"));
}

const std::string script = R"(
  <event id="intel" at="start"><do>rumour blue infantry at 7000,7000 from "A miller"</do></event>
  <event id="late" when="3bde reaches 500,3000" after="2min"><do>tell blue that There</do></event>
  <event id="help" at="6:04">
    <reinforcements side="blue">
      <formation id="3bde" name="3rd Brigade">
        <unit id="b8" kind="infantry" x="100" y="3000" facing="90" strength="70"/>
        <formation id="guns"><unit id="b9" kind="foot-artillery" x="0" y="3000"/></formation>
      </formation>
    </reinforcements>
    <do>march 3bde
        to 900,3000</do>
  </event>
  <event id="road" name="The column" at="06:02">
    <option id="north" weight="3"><do>march r1 to 5000,4000</do></option>
    <option id="south"><do>march r1 to 5000,0</do></option>
  </event>
  <event id="fog" name="Fog comes down"><do>weather mist</do></event>)";

TEST(Script, GivesPriorIntelligenceBeforeTheFirstRelease) {
  Sandbox game(field(script));
  ASSERT_EQ(game.contacts().size(), 1U);
  EXPECT_TRUE(is_at(game.contacts()[0].at, 7000, 7000));
  EXPECT_EQ(game.picture().dispatches.at(0).from_name, "A miller");
  EXPECT_TRUE(game.picture("red").dispatches.empty());
}

TEST(Script, BringsOnAFormationThatOtherEventsName) {
  Sandbox game(field(script));
  EXPECT_FALSE(holds(game.everything(), "b8"));
  game.play("advance 2");
  EXPECT_EQ(game.known("b8").strength, 70);
  EXPECT_EQ(game.game().situation().formations_of(UnitId("b9")),
            (std::vector{UnitId("guns"), UnitId("3bde")}));
  game.play("advance 3");
  EXPECT_TRUE(is_at(game.truth("b8").at, 700, 3000));
  EXPECT_EQ(told_in(game, "There"), 5);
}

TEST(Script, BranchesByAThrowThatTheUmpireSeesAndCanOverride) {
  std::set<bool> ways;
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    Layout layout = field(script);
    layout.seed = seed;
    Sandbox game(layout);
    const bool north = derived_throw(seed, Turn(), "events", "road", 0, 4) <= 3;
    ways.insert(north);
    EXPECT_EQ(matter_with(game, "Switch").text,
              north ? "At 06:02: The column (north)" : "At 06:02: The column (south)");
    game.play("advance 2");
    EXPECT_TRUE(is_at(game.truth("r1").at, 5000, north ? 1200 : 800));
    game.play("undo");
    game.play(matter_with(game, "Switch").line + "\nadvance 2");
    EXPECT_TRUE(is_at(game.truth("r1").at, 5000, north ? 800 : 1200));
  }
  EXPECT_EQ(ways.size(), 2U);
}

TEST(Script, AnOptionalEventWaitsForTheUmpire) {
  Sandbox game(field(script));
  game.play("advance 10");
  EXPECT_EQ(game.game().situation().weather(), "clear");
  game.play(matter_with(game, "Trigger").line);
  EXPECT_EQ(game.game().situation().weather(), "mist");
  EXPECT_EQ(matter_with(game, "Trigger").text, "");
}

TEST(Script, PlaysTheSameInOneAdvanceAsTurnByTurn) {
  Layout layout = field(script);
  layout.rules += couriers;
  Sandbox once(layout);
  Sandbox singly(layout);
  const std::string more =
      "rumour blue light-cavalry at 2000,2000 from b1 for 3\nat 06:04 throw 2d6 tell all\n"
      "tell blue after 3 that Late\nat 06:06 overrule order b1 march to mill\n";
  once.play(more + "advance 8");
  singly.play(more);
  for (int turn = 0; turn < 8; ++turn) singly.play("advance");
  EXPECT_EQ(once.everything(), singly.everything());
}

TEST(Script, AFaultIsReportedWithItsLine) {
  const auto error = [](const std::string& attributes, const std::string& body) {
    return load_error(field("<event id=\"e\" " + attributes + ">\n" + body + "</event>"));
  };
  EXPECT_TRUE(holds(error("", "<do>march b2 to mill</do>"), "scenario.xml:8: there is no unit \"b2\""));
  EXPECT_TRUE(holds(error("", "<do>advance</do>"), ":8: \"advance\" cannot be scheduled"));
  EXPECT_TRUE(holds(error("", "<do>trigger f</do>"), ":8: there is no event \"f\""));
  EXPECT_TRUE(holds(error("", "<do/>"), ":8: there is no command"));
  EXPECT_TRUE(holds(error("", ""), ":7: event \"e\" does nothing"));
  EXPECT_TRUE(holds(error(R"(when="b1 dances")", "<do>halt b1</do>"), ":7: \"dances\" is no choice"));
  EXPECT_TRUE(holds(error(R"(at="05:00")", "<do>halt b1</do>"), ":7: \"05:00\" is past"));
  EXPECT_TRUE(holds(error(R"(at="07:00" after="2")", "<do>halt b1</do>"), "one moment"));
  const auto arriving = [&](const std::string& troops) {
    return error("", "<reinforcements side=\"blue\">\n" + troops + "</reinforcements>");
  };
  EXPECT_TRUE(holds(arriving(unit("b1", "infantry", 0, 0)), ":9: \"b1\" is the id of"));
  EXPECT_TRUE(holds(arriving(unit("b2", "infantri", 0, 0)), ":9: \"infantri\" is no kind"));
  EXPECT_TRUE(holds(arriving(unit("b2", "infantry", 0, 0, "seat=\"red\"")), "another side"));
  EXPECT_TRUE(holds(arriving(unit("b2", "infantry", 0, 0) + "\n" + unit("b2", "patrol", 0, 0)), ":10: "));
}

}  // namespace
}  // namespace kriegsspiel::testing::events_test
