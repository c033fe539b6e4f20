#include "tests/sandbox/sea.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "displays/picture/silhouette.hpp"
#include "maps/ground/chart.hpp"
#include "umpire/game/survey.hpp"

namespace kriegsspiel::testing::sea_test {
namespace {

// At 15 knots a turn of two minutes is 926 m.
constexpr double at_fifteen = 926;

const std::string own_cruiser = ship("b", 10'000, 10'000, R"(class="cruiser" facing="90")");

std::string seen_at(double range, const std::string& attributes = "", const std::string& script = "") {
  Sandbox game(at_sea(recognition, own_cruiser,
                      ship("r", 10'000 + range, 10'000, R"(class="cruiser" )" + attributes)));
  game.play(script);
  return game.contacts().empty() ? "nothing" : game.contacts().front().holds;
}

std::vector<std::string> signs_on(Sandbox& game, const std::string& seat = "blue") {
  std::vector<std::string> signs;
  for (const Mark& mark : game.picture(seat).marks) {
    if (!mark.text.empty()) signs.push_back(mark.text.substr(0, mark.text.find(',')));
  }
  return signs;
}

TEST(Recognition, ASilhouetteLosesDetailOnBothSidesOfEachRange) {
  for (const auto& [range, words] :
       std::map<double, std::string>{{5000, "about 140 m, 3 funnels, 2 masts, 2 turrets"},
                                     {5001, "about 150 m, 3 funnels, 2 masts"},
                                     {8000, "about 150 m, 3 funnels, 2 masts"},
                                     {8001, "about 150 m, 3 funnels"},
                                     {11'000, "about 150 m, 3 funnels"},
                                     {11'001, "about 150 m"},
                                     {15'000, "about 150 m"},
                                     {15'001, "smoke"},
                                     {20'000, "smoke"},
                                     {20'001, "nothing"}})
    EXPECT_EQ(seen_at(range), words) << range;
  EXPECT_EQ(seen_at(5600, "", "weather rain\nrelease"), "about 150 m");
}

TEST(Recognition, TheWordsGiveBackTheSilhouetteWhateverIsGuessed) {
  for (const Silhouette seen : {Silhouette{}, Silhouette{50}, Silhouette{150, 1}, Silhouette{140, 4, 1, 0}})
    EXPECT_EQ(silhouette_in(with_guess(in_words(seen), "has 7 masts")), seen);
  EXPECT_FALSE(silhouette_in("4,000 tons"));
}

TEST(Recognition, AShipHoldsHerCourseAndSpeedUntilSheComesToLand) {
  Sandbox game(
      at_sea(recognition, ship("b", 57'000, 10'000, R"(class="cruiser")"), ship("r", 63'000, 10'000)));
  EXPECT_TRUE(game.contacts().empty()) << "the island is between";
  EXPECT_TRUE(holds(game.refusal("steer b to 64000,10000"), "would meet land after 3,000 m"));
  const Mask open = shading_for(game.game(), "steer", "point", {{"unit", {"b"}}}).value().mask;
  EXPECT_TRUE(holds_at(open, {64'000, 30'000}));
  EXPECT_FALSE(holds_at(open, {64'000, 10'000}));
  EXPECT_TRUE(holds(game.refusal("steer b speed 26"), "makes 25 knots at best"));
  EXPECT_TRUE(holds(game.refusal("steer b course 361"), "from 0 to 360"));
  EXPECT_TRUE(holds(game.refusal("place b at 61000,10000"), "on land"));
  game.play("steer b speed 25\noverrule steer b speed 26\nsteer b course 90 speed 15\nadvance 2");
  EXPECT_TRUE(is_at(game.truth("b").at, 57'000 + 2 * at_fifteen, 10'000));
  EXPECT_TRUE(holds(game.play("advance 5"), "runs out of sea room"));
  EXPECT_TRUE(is_at(game.truth("b").at, 60'000 - 37.5, 10'000));
  game.play("steer b course 180 speed 15\nadvance 20");
  EXPECT_TRUE(is_at(game.truth("b").at, 60'000 - 37.5, 37.5)) << "the chart's edge";
}

TEST(Recognition, OnlyADisguiseThatWasRecordedBeforehandCanBeWorn) {
  const std::string plain = "about 150 m, 3 funnels";
  const std::string disguised = "about 150 m, 4 funnels";
  EXPECT_EQ(seen_at(9000, R"(disguise-funnels="4")"), disguised);
  EXPECT_EQ(seen_at(9000, R"(disguise-funnels="4")", "wear-disguise r off\nadvance"), plain);
  EXPECT_EQ(seen_at(9000, "", "disguise r funnels 4 stowed\nadvance"), plain);
  EXPECT_EQ(seen_at(9000, "", "disguise r funnels 4 stowed\nadvance\nwear-disguise r on\nadvance"),
            disguised);
  EXPECT_EQ(seen_at(9000, "", "advance\noverrule disguise r funnels 4\nadvance"), disguised);
  Sandbox game(at_sea(recognition, own_cruiser, ""));
  game.play("advance");
  EXPECT_TRUE(holds(game.refusal("disguise b funnels 4"), "this is turn 1"));
  EXPECT_TRUE(holds(game.refusal("wear-disguise b on"), "no disguise on record"));
}

TEST(Recognition, AGuessStaysOnItsContactUntilItIsRubbedOut) {
  Sandbox game(at_sea(recognition, own_cruiser, ship("r", 26'000, 10'000, R"(facing="270" speed="10")")));
  EXPECT_TRUE(holds(game.refusal("guess blue B is Collier"), "use A"));
  game.play("guess blue a is Collier <old>\nadvance 5");
  EXPECT_EQ(game.contacts().at(0).holds, "about 100 m; taken for Collier <old>");
  EXPECT_EQ(guess_in(game.contacts("red").at(0).holds), "");
  game.play("guess blue A\nrelease");
  EXPECT_EQ(game.contacts().at(0).holds, "about 100 m");
}

TEST(Sea, RefusesWhatCannotWork) {
  EXPECT_TRUE(holds(load_error(at_sea(recognition, ship("b", 61'000, 9000), "")), "is on land"));
  EXPECT_TRUE(holds(load_error(at_sea(recognition, ship("b", 10, 10, R"(class="cruser")"), "")), "cruiser"));
  EXPECT_TRUE(holds(load_error(at_sea(recognition + couriers, "", "")), "cannot work with"));
  EXPECT_TRUE(holds(load_error(at_sea(R"(<rule id="submarine-plots"/>)", "", "")), "cannot work without"));
  EXPECT_TRUE(
      holds(load_error(at_sea(submarines, unit("u", "submarine", 10, 10), "")), "a side of their own"));
  Sandbox game(at_sea(recognition, own_cruiser, ""));
  for (const char* line : {"march b to 10,10", "order b halt", "ambush b"})
    EXPECT_NE(game.refusal(line), "not refused");
  EXPECT_TRUE(holds(load_error({.blue = ship("b", 10, 10)}), "is unknown")) << "a game on land has no ships";
}

TEST(Submarines, ThePlotRunsLegAfterLegAndCarriesOnInMidTurn) {
  Sandbox game(at_sea(submarines, own_cruiser, "", boat_at(40'000, 20'000)));
  // At 7.5 knots a turn is 463 m.
  game.play(
      "plot u course 90 for 463 speed 15 depth 0\nplot u course 0 for 1000 speed 7.5 depth 30\nadvance");
  EXPECT_TRUE(is_at(game.truth("u").at, 40'463, 20'231.5));
  EXPECT_TRUE(holds(game.show("truth"), R"(depth="30")"));
  EXPECT_EQ(game.picture("boat").listings.back().rows.size(), 1U);
  game.play("advance 5");
  EXPECT_TRUE(is_at(game.truth("u").at, 40'463, 21'000));
}

TEST(Submarines, APlotBeyondHerLimitsIsRefusedWithTheFigure) {
  Layout layout = at_sea(submarines, own_cruiser, "", boat_at(58'000, 10'000));
  layout.heights = "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n-40 -40\n-40 -40\n";
  Sandbox game(layout);
  EXPECT_TRUE(holds(game.refusal("plot u for 100 speed 9.1"), "9 knots at best submerged"));
  EXPECT_TRUE(holds(game.refusal("plot u for 100 speed 15.1 depth 0"), "15 knots at best on the surface"));
  EXPECT_TRUE(holds(game.refusal("plot u depth 51"), "50 m at most"));
  EXPECT_TRUE(holds(game.refusal("plot u depth 41"), "only 40 m of water"));
  EXPECT_TRUE(holds(game.refusal("plot u course 90 for 3km"), "after 2,000 m"));
  EXPECT_TRUE(holds(game.refusal("plot u for 100 speed 0"), "never end"));
  EXPECT_TRUE(holds(game.refusal("plot u depth 11 fire 90"), "cannot fire from 11 m"));
  game.play("plot u for 100 speed 9 depth 39\nplot u depth 10 fire 90");
  for (int fired = 1; fired < 6; ++fired) game.play("torpedo u");
  EXPECT_TRUE(holds(game.refusal("torpedo u"), "all 6"));
  game.play("overrule plot u course 90 for 3km afresh\nadvance 10");
  EXPECT_TRUE(is_at(game.truth("u").at, 60'000 - 37.5, 10'000));
}

TEST(Submarines, APeriscopeIsSeenOnlyNearByAndAHullOnlyOnTheSurface) {
  const auto passing = [](double off, const std::string& depth) {
    Sandbox game(
        at_sea(submarines, own_cruiser, "", boat_at(11'400, 10'000 + off, "depth=\"" + depth + "\"")));
    game.play("steer b speed 15\nadvance 3");
    return std::pair(signs_on(game), game.contacts().size());
  };
  using Seen = std::pair<std::vector<std::string>, std::size_t>;
  EXPECT_EQ(passing(599, "10"), Seen({"periscope"}, 0));
  EXPECT_EQ(passing(601, "10"), Seen());
  EXPECT_EQ(passing(100, "11"), Seen());
  EXPECT_EQ(passing(5000, "0"), Seen({}, 1));
  EXPECT_EQ(passing(6001, "0"), Seen());
}

TEST(Submarines, SheSeesOnlyThroughHerPeriscopeAndKeepsHerContactsWhenDeep) {
  Sandbox game(at_sea(submarines, own_cruiser, ship("r", 26'001, 10'000), boat_at(18'000, 10'000)));
  ASSERT_EQ(game.contacts("boat").size(), 1U);
  game.play("plot u depth 11\nsteer b course 0 speed 20\nadvance 2");
  ASSERT_EQ(game.contacts("boat").size(), 1U);
  EXPECT_FALSE(game.contacts("boat").front().in_sight);
  EXPECT_TRUE(is_at(game.contacts("boat").front().at, 10'000, 10'000));
}

TEST(Submarines, ATorpedoHitsWhereItMeetsAShipAndShowsItsTrack) {
  // It runs 1,852 m south in the turn in which she steams 926 m east.
  const auto fired_from = [](double x, double y) {
    Sandbox game(at_sea(submarines, own_cruiser, "", boat_at(x, y)));
    game.play("steer b speed 15\ntorpedo u course 180\nadvance 2");
    return game;
  };
  Sandbox hit = fired_from(10'000 + at_fifteen * 1.5, 10'000 + 1852 * 1.5);
  EXPECT_EQ(signs_on(hit), (std::vector<std::string>{"explosion", "torpedo track"}));
  EXPECT_EQ(attention(hit.game()).front().line, "sink b");
  EXPECT_EQ(hit.truth("b").state, UnitState::ready) << "the damage is the players' to work out";
  Sandbox ahead = fired_from(10'000 + at_fifteen * 1.5 + 100, 10'000 + 1852 * 1.5);
  EXPECT_EQ(signs_on(ahead), std::vector<std::string>{"torpedo track"});
  Sandbox short_of = fired_from(10'000 + at_fifteen * 1.7, 10'000 + 1852 * 1.7);
  EXPECT_EQ(signs_on(short_of), std::vector<std::string>{"torpedo track"});
}

const std::string patrol = R"(<rule id="target-identification"/>)";
const std::string big_ships = R"(<rule id="target-identification" big-ships="true"/>)";

/// The boat is in B2. The targets are in B2, C3 and D2.
Layout convoy(const std::string& rule) {
  return at_sea(rule, unit("u", "submarine", 15'000, 15'000),
                ship("same", 12'000, 12'000) + ship("next", 29'000, 29'000) + ship("far", 30'500, 15'000));
}

TEST(Identification, TheThrowIsTheSizeAndAOneIsAFalseContact) {
  for (const auto& [rule, dice, size] :
       std::vector<std::tuple<std::string, std::string, std::string>>{{patrol, "2", "2,000 tons"},
                                                                      {patrol, "4", "4,000 tons"},
                                                                      {patrol, "6", "6,000 tons"},
                                                                      {big_ships, "5", "5,000 tons"},
                                                                      {big_ships, "6 5 11", "11,000 tons"},
                                                                      {big_ships, "6 1 3", "6,000 tons"},
                                                                      {big_ships, "6 2 7", "7,000 tons"},
                                                                      {big_ships, "6 6 20", "20,000 tons"},
                                                                      {patrol, "1", "false"}}) {
    Sandbox game(convoy(rule));
    game.play("dice " + dice + "\nidentify-target u same");
    EXPECT_EQ(game.picture().listings.at(0).rows.at(0).at(1), size) << dice;
    EXPECT_EQ(std::ranges::count(game.contacts(), "ship", &Contact::kind), size == "false" ? 2 : 3) << dice;
  }
  for (int choice = 1; const char* die : {"d8", "d8", "d10", "d10", "d12", "d20"}) {
    EXPECT_TRUE(
        holds(Sandbox(convoy(big_ships)).play(fmt::format("dice 6 {} 1\nidentify-target u same", choice++)),
              std::string(die) + ","));
  }
}

TEST(Identification, IsOnceATurnFromPeriscopeDepthOrAboveAndNoFartherThanTheNextSpace) {
  Sandbox game(convoy(patrol));
  EXPECT_TRUE(holds(game.refusal("identify-target u far"), "is 2 spaces from"));
  game.play("dive u deep");
  EXPECT_TRUE(holds(game.refusal("identify-target u same"), "is deep"));
  game.play("dive u periscope\ndice 3 3 3\nidentify-target u next");
  EXPECT_TRUE(holds(game.refusal("identify-target u same"), "one try in this turn"));
  game.play("advance");
  EXPECT_TRUE(holds(game.refusal("identify-target u next"), "already identified"));
  EXPECT_EQ(attention(game.game()).front().line, "identify-target u same");
  game.play("identify-target u same\noverrule identify-target u far");
  EXPECT_EQ(game.picture().listings.at(0).rows.size(), 3U);
  Sandbox squarely(convoy(R"(<rule id="target-identification" diagonals="false"/>)"));
  EXPECT_TRUE(holds(squarely.refusal("identify-target u next"), "is 2 spaces from"));
}

TEST(Identification, FromTenThousandTonsAShipTakesTwoHitsAndTheTonnageAddsUp) {
  Sandbox game(convoy(big_ships));
  EXPECT_TRUE(holds(game.refusal("torpedo-hit u same"), "identify it first"));
  game.play("dice 6 3 9\nidentify-target u same\ntorpedo-hit u same");
  EXPECT_EQ(game.truth("same").state, UnitState::destroyed);
  game.play("advance\ndice 6 3 10\nidentify-target u next\ntorpedo-hit u next");
  EXPECT_EQ(game.truth("next").state, UnitState::ready);
  EXPECT_TRUE(holds(game.show("blue"), "10,000 tons, 1 hit"));
  EXPECT_TRUE(holds(game.show("blue"), "has sunk 9,000 tons"));
  game.play("torpedo-hit u next");
  EXPECT_TRUE(holds(game.show("blue"), "has sunk 19,000 tons"));
}

TEST(Identification, VesselsMoveBySpacesOnSquaresAndOnHexes) {
  Sandbox game(convoy(patrol));
  EXPECT_TRUE(holds(game.refusal("sail u to E2"), "3 spaces away"));
  game.play("sail u to D4\nset far facing 50\nunder-way far on");
  EXPECT_TRUE(holds(game.refusal("sail u to D3"), "has 0 left"));
  game.play("advance\ndive u deep");
  EXPECT_TRUE(is_at(game.truth("far").at, 40'500, 25'000));
  EXPECT_TRUE(holds(game.refusal("sail u to D2"), "has 1 left"));
  EXPECT_TRUE(holds(game.refusal("sail u to D5"), "land"));

  Sandbox hexes(
      {.rules = patrol,
       .blue = R"(<unit id="u" kind="submarine" hex="C3"/>)",
       .red = R"(<unit id="next" kind="ship" hex="D3"/><unit id="far" kind="ship" hex="E3"/>)",
       .blue_commander = {1, 1},
       .red_commander = {6, 6},
       .map_attributes =
           R"(unit="hex" orientation="flat" naming="letters" width="8" height="8" ground="water" scale="20000")"});
  EXPECT_TRUE(holds(hexes.refusal("identify-target u far"), "is 2 spaces from"));
  EXPECT_TRUE(
      holds(hexes.play("dice 4 5\nidentify-target u next\nadvance\nsail u to D3\nidentify-target u far"),
            "5,000 tons"));
}

TEST(Sea, EachWalkthroughComesToItsPointUnderAnySeed) {
  for (const auto& [name, points] : std::map<std::string, std::vector<std::string>>{
           {"cruiser-action", {"Falke drops her disguise", "sees the periscope", "hits Resolute"}},
           {"u-boat-patrol", {"the contact was false", "She stays afloat", "That makes 15,000 tons"}}}) {
    const std::filesystem::path folder = source_folder() / "scenarios/library" / name;
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
      const std::string log = Sandbox(Game::start(folder / "scenario.xml", seed, std::nullopt))
                                  .play(contents(folder / "walkthrough.txt"));
      for (const std::string& point : points) EXPECT_TRUE(holds(log, point)) << name;
    }
  }
}

}  // namespace
}  // namespace kriegsspiel::testing::sea_test
