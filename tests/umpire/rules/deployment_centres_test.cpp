#include <fmt/core.h>

#include <algorithm>

#include "maps/ground/gazetteer.hpp"
#include "maps/hexes/reach.hpp"
#include "maps/xml/map_file.hpp"
#include "tests/sandbox/sandbox.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::testing::deployment_centres_test {
namespace {

Map map_of(const std::string& attributes, const std::string& children = "") {
  const Scratch folder;
  return read_map(
      folder.write("map.xml", fmt::format("<map format='1' unit='hex' {}>{}</map>", attributes, children)));
}

std::string map_error(const std::string& attributes, const std::string& children = "") {
  try {
    map_of(attributes, children);
    return "read";
  } catch (const InputError& error) {
    return error.what();
  }
}

const std::string small = "width='8' height='6' orientation='flat' naming='letters'";

TEST(HexMap, EveryHexIsFoundByItsNameAndItsGroundAndHasNeighboursOneApart) {
  for (const char* layout :
       {"orientation='flat' naming='letters'", "orientation='flat' naming='numbers' shifted='odd'",
        "orientation='pointy' naming='numbers'", "orientation='pointy' naming='letters' shifted='odd'"}) {
    const Map map = map_of(std::string("width='28' height='5' ") + layout);
    const Board& board = *map.board;
    for (const Hex hex : board.all()) {
      EXPECT_EQ(std::get<Point>(locate(map, board.name(hex))), board.centre(hex));
      EXPECT_EQ(board.hex_at(board.centre(hex)), hex);
      for (const Point corner : board.corners(hex)) {
        const Point inside = between(board.centre(hex), corner, 0.98);
        EXPECT_TRUE(map.contains(inside) && board.hex_at(inside) == hex) << layout << board.name(hex);
      }
      for (const Hex next : board.neighbours(hex)) {
        EXPECT_NEAR(distance(board.centre(hex), board.centre(next)).value, 1, 1e-9);
        EXPECT_EQ(board.apart(hex, next), 1);
      }
    }
    EXPECT_EQ(board.neighbours({3, 2}).size(), 6U);
  }
}

TEST(HexMap, NamesDoubleTheirLettersOrRunToFourDigitsAndDistanceCountsHexes) {
  const Map letters = map_of("width='40' height='12' orientation='flat' naming='letters'");
  EXPECT_EQ(letters.board->name({32, 6}), "GG7");
  EXPECT_EQ(map_of("width='9' height='12' orientation='flat' naming='numbers'").board->name({3, 11}), "0412");
  const auto at = [&](const char* name) { return std::get<Point>(locate(letters, name)); };
  EXPECT_EQ(distance_on(letters, at("a1"), at("E1")), Length(4));
  EXPECT_EQ(distance_on(letters, at("A1"), at("E3")), Length(4));
  EXPECT_EQ(distance_on(letters, at("A1"), at("E4")), Length(5));
  EXPECT_TRUE(holds(std::get<NoSuchPoint>(locate(letters, "GG13")).reason, "run from A1 to NN12"));
}

TEST(HexMap, ARoadSavesTheGroundAndTheRiverOnlyAlongItself) {
  // The river runs between columns C and D.
  const Map map =
      map_of(small,
             "<costs road='1/3' stream='barred'/><terrain kind='wood' hexes='D1-D6'/>"
             "<terrain kind='water' hexes='H1'/><road hexes='A3 G3'/><river points='2.74,0 2.74,6.5'/>");
  const Board& board = *map.board;
  const auto hex = [&](const char* name) { return board.named(name).value(); };
  EXPECT_EQ(Reach::by_road(board, hex("A3")).cost_to(hex("G3")), Cost::of(2));
  EXPECT_EQ(board.step_cost(hex("C6"), hex("D6")), Cost::of(4));
  EXPECT_EQ(board.step_cost(hex("E6"), hex("D6")), Cost::of(2));
  EXPECT_FALSE(Reach::over_the_ground(board, hex("A1")).way_to(hex("H1")));
  EXPECT_EQ(describe(Cost{900}), "7½");
}

TEST(HexMap, WhatIsWrongIsRefusedWithWhatWouldBeRight) {
  EXPECT_TRUE(holds(map_error("width='8' height='6' naming='letters'"), "orientation"));
  EXPECT_TRUE(holds(map_error(small, "<terrain kind='wood' hexes='A1 J9'/>"),
                    "\"J9\", which is no hex of the map; they run from A1 to H6"));
  EXPECT_TRUE(holds(map_error(small, "<costs wood='1/0'/>"), "is no cost"));
  EXPECT_TRUE(holds(map_error(small, "<road hexes='A1 A1'/>"), "too few hexes"));
}

std::filesystem::path normandy_folder() { return source_folder() / "scenarios/library/normandy"; }
Sandbox normandy(std::uint64_t seed = 1) {
  return Sandbox(Game::start(normandy_folder() / "scenario.xml", seed, std::nullopt));
}

Listing listing_of(const Picture& picture, const std::string& title) {
  for (const Listing& listing : picture.listings) {
    if (listing.title.starts_with(title)) return listing;
  }
  return {};
}

TEST(Normandy, GivesAll45EntriesOfGraysTable) {
  const std::vector<std::vector<int>> gray{{4, 6, 7, 9, 8, 11, 13, 16, 16},
                                           {2, 5, 6, 7, 9, 11, 14, 15},
                                           {7, 8, 9, 11, 13, 16, 16},
                                           {2, 2, 4, 7, 10, 10},
                                           {2, 4, 5, 8, 9},
                                           {4, 7, 10, 10},
                                           {4, 7, 7},
                                           {3, 4},
                                           {4}};
  const std::vector<std::string> hexes{"C14", "J15", "K10",  "U12",  "Y13",
                                       "Y8",  "GG7", "OO14", "XX10", "YY18"};
  Sandbox game = normandy();
  const Board& board = *game.game().situation().map().board;
  const Listing shown = listing_of(game.picture("germans"), "Transit table");
  int entries = 0;
  for (std::size_t from = 0; from < gray.size(); ++from) {
    const Reach roads = Reach::by_road(board, board.named(hexes[from]).value());
    for (std::size_t to = from + 1; to < hexes.size(); ++to, ++entries) {
      const int cost = gray[from].at(to - from - 1);
      EXPECT_EQ(roads.cost_to(board.named(hexes[to]).value()), Cost::of(cost))
          << from + 1 << " to " << to + 1;
      EXPECT_EQ(shown.rows.at(from).at(to), std::to_string(cost)) << from + 1 << " to " << to + 1;
    }
  }
  EXPECT_EQ(entries, 45);
}

TEST(Normandy, TransfersTakeThePhasesOfGraysExamples) {
  Sandbox game = normandy();
  game.play("hide lehr in Y13\nhide ss12 in C14\nhide g716 in J15\nadvance 3\nstep\nstep\nstep");
  EXPECT_TRUE(holds(game.play("transfer ss12 to J15"), "is 1 phase,"));
  EXPECT_TRUE(holds(game.play("transfer lehr to YY18"), "is 2 phases"));
  EXPECT_TRUE(holds(game.play("transfer g716 to K10"), "is 1 phase,"));
  EXPECT_TRUE(holds(game.play("transfer g243 to U12"), "is 3 phases"));
  EXPECT_TRUE(holds(game.play("transfer ss17 to U12"), "is 2 phases, there for turn 4, phase 1"));
  EXPECT_FALSE(holds(game.play("step\nstep"), "17th SS arrives"));
  EXPECT_TRUE(holds(game.play("step"), "17th SS arrives in centre 4"));
  game.play("step\nstep\nstep\nemerge ss17");
  EXPECT_TRUE(holds(game.refusal("emerge g243"), "in transit; wait for turn 4, phase 2"));
}

TEST(Normandy, TheWalkthroughComesToItsPointUnderAnySeed) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const std::string log = normandy(seed).play(contents(normandy_folder() / "walkthrough.txt"));
    for (const char* point : {"finds centre 6 at Trévières (Y8) occupied", "7 against 3",
                              "Panzer Lehr returns to the board at Bayeux"})
      EXPECT_TRUE(holds(log, point));
  }
}

std::string counter(const std::string& id, const std::string& place, const std::string& kind = "infantry") {
  const bool hex = place.starts_with("hex");
  return fmt::format("<unit id='{}' kind='{}' strength='4' {} {}/>", id, kind, hex ? "" : "off-map='true'",
                     place);
}

/// Red has centres at C2, C10 and C18, on a road down column C that costs 1 a hex. Infantry has an allowance
/// of 4.
Layout board_game(const std::string& blue, const std::string& red, const std::string& settings = "") {
  return {
      .rules = fmt::format("<rule id=\"deployment-centres\" {}/>", settings),
      .ground = "<costs road='1'/><terrain kind='wood' hexes='H4 E18'/><road hexes='C1 C20'/>",
      .blue = blue,
      .red = "<centre hex='C2'/><centre hex='C10'/><centre hex='C18'/>" + red,
      .blue_commander = {13, 0.5},
      .red_commander = {13, 20},
      .map_attributes = "unit='hex' scale='1000' width='16' height='20' orientation='flat' naming='letters'"};
}

const std::string to_reds_turn = "step\nstep\nstep\n";

::testing::AssertionResult is_in(Sandbox& game, const std::string& id, const std::string& hex) {
  const std::string name = square_name(game.game().situation().map(), game.truth(id).at);
  return name == hex ? ::testing::AssertionSuccess()
                     : ::testing::AssertionFailure() << id << " is in " << name;
}

TEST(DeploymentCentres, AUnitSpendsItsAllowanceAndNoMoreInEachOfTwoMovementPhases) {
  Sandbox game(board_game(counter("b", "hex='H1'"), ""));
  game.play("step");
  EXPECT_TRUE(holds(game.refusal("march b to H5"), "costs 5, and b has 4 left"));
  EXPECT_TRUE(forecast(game.game(), "march b to H4").possible);
  game.play("march b to H3\nmarch b to H4");
  EXPECT_TRUE(holds(game.refusal("march b to H5"), "has 0 left"));
  game.play("step");
  EXPECT_TRUE(holds(game.refusal("march b to H5"), "Blue: combat"));
  game.play("step\nmarch b to H8\noverrule march b to H12");
  EXPECT_TRUE(is_in(game, "b", "H12"));
  EXPECT_TRUE(holds(game.refusal("ambush b within 2"), "is no command"));
}

TEST(DeploymentCentres, AZoneOfControlStopsAUnitAndAHexHoldsThree) {
  Sandbox game(board_game(counter("a", "hex='K8'") + counter("b", "hex='K8'") + counter("c", "hex='K8'") +
                              counter("d", "hex='K7'"),
                          counter("r", "hex='K10'")));
  game.play("step");
  EXPECT_TRUE(holds(game.refusal("march d to K8"), "the limit is 3"));
  EXPECT_TRUE(holds(game.play("march a to K9"), "stops in a zone of control"));
  EXPECT_TRUE(holds(game.refusal("march a to K8"), "has stopped"));
  game.play("march d to K8\nstep\nstep");
  // J9 is the next hex, but also controlled, so the way goes out and in again.
  EXPECT_TRUE(holds(game.play("march a to J9"), "for 2"));
}

TEST(DeploymentCentres, CentresGoOnRoadsUpToTheNumberAllowed) {
  Sandbox game(board_game("", "", "centres='4'"));
  EXPECT_TRUE(holds(game.refusal("place-centre red at D5"), "has no road"));
  game.play("place-centre red at C5");
  EXPECT_TRUE(holds(game.refusal("place-centre red at C6"), "may have 4"));
  EXPECT_TRUE(holds(game.play("remove-centre red at C2\ntransit-table red"), "From 1 to 2: 8 and to 3: 5."));
  game.play("step");
  EXPECT_TRUE(holds(game.refusal("place-centre red at C6"), "fixed at set-up"));
  EXPECT_TRUE(holds(load_error({.rules = "<rule id='deployment-centres'/>"}), "needs a board of hexes"));
}

TEST(DeploymentCentres, WithoutRoadsTheCheapestPathIsTheLine) {
  Layout layout = board_game("", "");
  layout.ground = "<terrain kind='wood' hexes='A5-P5'/>";
  EXPECT_EQ(listing_of(Sandbox(layout).picture("red"), "Transit").rows.at(0),
            (std::vector<std::string>{"1", "9", "17"}));
}

TEST(DeploymentCentres, AnInvaderUsesACentreOnceItIsTakenAndHasALine) {
  Sandbox game = normandy();
  game.play("place-centre allies at W7\nstep\nplace us29 at W5");
  EXPECT_TRUE(holds(game.refusal("hide br50 in BB4"), "does not stand on"));
  game.play("hide us1\nadvance");
  EXPECT_TRUE(holds(game.refusal("transfer us1 to W7"), "has not been taken"));
  game.play("place us29 at W7\nplace g91 at W6");
  EXPECT_TRUE(holds(game.refusal("hide us29"), "no open line"));
  game.play("place g91 at C8\nhide us29\ntransfer us1 to W7");
}

TEST(DeploymentCentres, ACutLineCarriesNobodyAndSendsItsUnitsToTheNearestCentreThatTheyCanReach) {
  // One phase from C2 is C6, three are C14.
  for (const auto& [phases, cutter, refuge] : {std::tuple(1, "C3", "C10"), std::tuple(1, "C8", "C2"),
                                               std::tuple(3, "C4", "C10"), std::tuple(3, "C12", "C18")}) {
    Sandbox game(
        board_game(counter("b", "hex='K1'"), counter("r", "centre='C2'") + counter("s", "centre='C2'")));
    game.play("step\n" + to_reds_turn + "transfer r to C18\nstep\n" +
              (phases == 3 ? "advance\n" + to_reds_turn + "step" : ""));
    EXPECT_TRUE(is_in(game, "r", phases == 3 ? "C14" : "C6"));
    EXPECT_TRUE(holds(game.play(std::string("place b at ") + cutter), "The line is cut"));
    EXPECT_TRUE(is_in(game, "r", refuge)) << cutter;
    game.play("step");
    EXPECT_TRUE(holds(game.refusal("transfer s to C18"), "is cut"));
    game.play("place b at E8\ntransfer s to C18");
    EXPECT_TRUE(holds(game.play("place b at D8"), "The line is cut"));
  }
}

TEST(DeploymentCentres, AnInvadersUnitsStartOnlyInACentreThatHeHasTaken) {
  const auto error_with = [](const std::string& more) {
    const Scratch folder;
    const std::filesystem::path file =
        write_scenario(folder, board_game("", counter("r", "centre='C10'") + more));
    std::string xml = contents(file);
    xml.insert(xml.find(R"(id="red")"), "invades-from='C2' ");
    try {
      Game::start(folder.write(file.filename().string(), xml), 1, std::nullopt);
      return std::string("loaded");
    } catch (const InputError& error) {
      return std::string(error.what());
    }
  };
  EXPECT_TRUE(holds(error_with(""), "has not been taken"));
  EXPECT_EQ(error_with(counter("s", "hex='C10'")), "loaded");
}

TEST(DeploymentCentres, TheUmpireIsWarnedOffAnOccupiedCentreAndCanRewindButNotMend) {
  Sandbox game(board_game(counter("b", "hex='K1'"), counter("r", "centre='C10'")));
  EXPECT_TRUE(holds(game.refusal("place b at C10"), "hides 1 unit of Red"));
  game.play("place b at C2\nstep\nrewind 1");
  EXPECT_TRUE(is_in(game, "b", "K1"));
  for (const char* name : {"mend", "save-position"}) EXPECT_TRUE(holds(game.refusal(name), "is no command"));
}

TEST(DeploymentCentres, ThePhasesThatARewindTookBackAreEnteredAgain) {
  Sandbox game(board_game("", counter("r", "centre='C2'")));
  game.play("step\n" + to_reds_turn + "transfer r to C10\nadvance\nrewind 1\nreenter all");
  EXPECT_EQ(game.picture("red").stage, "Red: first movement");
  EXPECT_TRUE(holds(game.show("truth"), R"(bound-for="C10")"));
}

TEST(DeploymentCentres, AUnitThatCanTraceNoLineComesOut) {
  Sandbox game(board_game(counter("a", "hex='K1'"), counter("r", "centre='C2'")));
  game.play("remove-centre red at C18\nplace-centre red at C7\nstep\n" + to_reds_turn +
            "transfer r to C7\nstep");
  EXPECT_TRUE(holds(game.play("place a at C6"), "can trace a line to no centre"));
  EXPECT_EQ(game.game().situation().living().size(), 4U);
}

TEST(DeploymentCentres, AUnitReturnsOnlyFromTheCentreInWhichItBeganTheTurnAndBeforeMovement) {
  Sandbox game(
      board_game("", counter("r", "hex='C3'") + counter("s", "centre='C2'") + counter("t", "centre='C2'")));
  game.play("step\n" + to_reds_turn + "emerge s");
  EXPECT_TRUE(holds(game.refusal("hide r"), "is no centre"));
  game.play("hide s");
  EXPECT_TRUE(holds(game.refusal("emerge s"), "did not begin this turn"));
  game.play("march r to C2\nhide r");
  EXPECT_TRUE(holds(game.refusal("emerge t"), "before its side's first move"));
  EXPECT_TRUE(holds(game.refusal("transfer r to C10"), "has moved in this phase"));
  EXPECT_EQ(game.contacts().size(), 1U);
}

TEST(DeploymentCentres, AReinforcementGoesStraightIntoACentreThatItCouldReach) {
  Sandbox game(board_game("", counter("r", "enters='C6' turn='1'") + counter("s", "enters='C15' turn='1'") +
                                  counter("t", "enters='C1' turn='2'")));
  game.play("step\n" + to_reds_turn + "enter r into C10");
  EXPECT_TRUE(holds(game.refusal("enter s into C10"), "it costs 5, and its allowance is 4"));
  EXPECT_TRUE(holds(game.refusal("enter t"), "due in turn 2"));
  game.play("enter s to C11");
  EXPECT_TRUE(is_in(game, "s", "C11"));
  EXPECT_EQ(game.contacts().size(), 2U);
}

TEST(DeploymentCentres, MovingOntoAnOccupiedCentreTurnsItOutAndAnEmptyOneIsPassed) {
  Sandbox game(
      board_game(counter("a", "hex='C8'") + counter("b", "hex='C16'"), counter("r", "centre='C10'")));
  EXPECT_TRUE(holds(game.play("step\nmarch b to C20"), "empty"));
  EXPECT_TRUE(is_in(game, "b", "C20"));
  game.play("march a to C12");
  EXPECT_TRUE(is_in(game, "a", "C9"));
  game.play("step");
  EXPECT_TRUE(holds(game.refusal("step"), "a must attack C10"));
  EXPECT_TRUE(holds(game.play("attack a C10"), "4 against 2"));
  game.play("retreat r to C11\npursue a to C10\nadvance\nstep");
  EXPECT_TRUE(holds(game.play("attack a C11"), "4 against 4"));
}

TEST(DeploymentCentres, ACentreHoldsTwoStacksWhichMustSpreadOutOnceTheyAreAttacked) {
  std::string six;
  for (int i = 1; i <= 6; ++i) six += counter(fmt::format("r{}", i), "centre='C10'");
  Sandbox game(board_game(counter("b", "hex='C8'"), six + counter("r7", "centre='C2'")));
  EXPECT_TRUE(holds(game.refusal("hide r7 in C10"), "holds 6"));
  game.play("step\nmarch b to C9\nstep");
  EXPECT_EQ(game.contacts().size(), 1U);
  EXPECT_TRUE(holds(game.play("attack b C10"), "4 against 12"));
  EXPECT_EQ(game.contacts().size(), 7U);
  game.play("step\nstep\nmarch r1 to C11\nmarch r2 to C11");
  EXPECT_TRUE(holds(game.refusal("step"), "holds 4 units, and must be down to 3"));
  game.play("march r3 to C11\nstep");
}

TEST(DeploymentCentres, AtATacticalScaleACentreInTheClearIsSeenInto) {
  Sandbox game(board_game(counter("b", "hex='K10'"),
                          counter("r", "centre='C10'") + counter("s", "centre='C18'"),
                          "tactical='true' sight='4'"));
  EXPECT_FALSE(holds(game.play("place b at H10"), "sees into"));
  EXPECT_FALSE(holds(game.play("place b at G18"), "sees into")) << "the wood at E18 is in the way";
  EXPECT_TRUE(holds(game.play("place b at G10"), "sees into centre 2"));
}

TEST(DeploymentCentres, AircraftFlyOnALowThrowAndCountNobodyInTransit) {
  Sandbox game(board_game("",
                          counter("r", "centre='C2'") + counter("s", "centre='C10'") +
                              counter("t", "centre='C10'", "heavy-cavalry"),
                          "air='true'"));
  game.play("dice 3 2\nstep");
  EXPECT_TRUE(holds(game.refusal("reconnoitre C10"), "has no flight"));
  game.play(to_reds_turn + "step\nstep\ntransfer r to C10\nstep\nreconnoitre C10");
  EXPECT_EQ(game.picture().dispatches.back().text, "Centre 2 at C10 holds 2 units: 1 armour and 1 infantry.");
  EXPECT_TRUE(holds(game.refusal("reconnoitre C2"), "has no flight"));
  EXPECT_TRUE(game.picture("red").dispatches.empty());

  for (const int face : {4, 5}) {
    Sandbox allies = normandy();
    EXPECT_TRUE(holds(allies.play(fmt::format("dice {}\nstep", face)),
                      face == 4 ? "can be flown over" : "nothing flies"));
  }
}

}  // namespace
}  // namespace kriegsspiel::testing::deployment_centres_test
