#include <fmt/core.h>

#include <array>

#include "tests/sandbox/sandbox.hpp"

namespace kriegsspiel::testing::reisswitz_test {
namespace {

using enum UnitState;

struct Fight {
  std::string attacker = "infantry";
  int attack = 90;
  std::string defender = "infantry";
  int defence = 90;
  /// The attack comes from the west.
  double facing = 270;
  std::string ground;
  std::string before;
};

Sandbox fought(const Fight& fight, const std::string& dice) {
  Sandbox game({.rules = reisswitz,
                .ground = fight.ground,
                .blue = unit("b", fight.attacker, 4900, 5000, fmt::format("strength=\"{}\"", fight.attack)),
                .red = unit("r", fight.defender, 5000, 5000,
                            fmt::format(R"(strength="{}" facing="{}")", fight.defence, fight.facing))});
  game.play(fmt::format("{}\nattack b r\ndice {}\nadvance", fight.before, dice));
  return game;
}

/// What each face does: R, D or T to the defender, the same in lower case to the attacker, or "-" to throw
/// again.
std::string faces_of(const Fight& fight) {
  std::string faces;
  for (int face = 1; face <= 6; ++face) {
    Sandbox game = fought(fight, fmt::format("{} 1", face));
    std::string log;
    for (const LogLine& line : game.game().log()) log += line.text;
    const auto attacker = static_cast<std::size_t>(game.truth("b").state);
    const auto defender = static_cast<std::size_t>(game.truth("r").state);
    faces += holds(log, "throw again") ? '-' : attacker > 0 ? " rdt?"[attacker] : " RDT?"[defender];
  }
  return faces;
}

// The table's rows with the attacker favoured, and the first three with the defender favoured.
const std::string die_1 = "rdtRDT", die_2 = "rrRDT-", die_3 = "rrRRDT", die_4 = "rRDT--", die_5 = "rRDDT-";
const std::string no_throw = "DDDDDD";
const std::string die_1_against = "RDTrdt", die_2_against = "RRrdt-", die_3_against = "RRrrdt";

TEST(CloseCombat, EachDieHasItsFacesAndEachLimitIsInclusive) {
  for (const auto& [points, faces] : std::map<int, std::string>{{90, die_1},
                                                                {105, die_1},
                                                                {106, die_2},
                                                                {112, die_2},
                                                                {113, die_3},
                                                                {135, die_3},
                                                                {136, die_4},
                                                                {180, die_4},
                                                                {181, die_5},
                                                                {240, die_5},
                                                                {241, no_throw}}) {
    EXPECT_EQ(faces_of({.attack = points}), faces) << points << " against 90";
  }
  EXPECT_EQ(faces_of({.attack = 100, .defence = 80}), die_2);
}

TEST(CloseCombat, TheStrongerSideIsFavoured) {
  EXPECT_EQ(faces_of({.defence = 91}), die_1_against);
  EXPECT_EQ(faces_of({.defence = 135}), die_3_against);
  EXPECT_EQ(faces_of({.defence = 241}), "dddddd");
}

TEST(CloseCombat, FlankAndRearShiftOverTheirAngles) {
  EXPECT_EQ(faces_of({.facing = 315}), die_1);
  EXPECT_EQ(faces_of({.facing = 316}), die_2);
  EXPECT_EQ(faces_of({.facing = 135}), die_2);
  EXPECT_EQ(faces_of({.facing = 134}), die_3);
  EXPECT_EQ(faces_of({.attack = 181, .facing = 0}), no_throw);
}

TEST(CloseCombat, BeatenTroopsShiftOneDie) { EXPECT_EQ(faces_of({.before = "set r state repulsed"}), die_2); }

TEST(CloseCombat, AShiftPastDieOneFavoursTheOtherSideFromDieTwo) {
  for (const char* kind : {"wood", "village"}) {
    const std::string cover = area(kind, 4980, 4000, 6000, 6000);
    EXPECT_EQ(faces_of({.attack = 106, .ground = cover}), die_1);
    EXPECT_EQ(faces_of({.ground = cover}), die_2_against);
  }
  EXPECT_EQ(faces_of({.defence = 91, .facing = 90}), die_3);
}

TEST(CloseCombat, TheUmpireCanOverruleAShiftByScript) {
  EXPECT_EQ(faces_of({.before = "answer shift 3"}), die_4);
}

TEST(CloseCombat, EachArmHasItsLosses) {
  struct Row {
    std::string kind;
    std::array<int, 3> loser;
    int winner;
  };
  for (const Row& row : {Row{"infantry", {18, 25, 30}, 10}, Row{"light-cavalry", {6, 10, 12}, 3},
                         Row{"heavy-cavalry", {6, 10, 12}, 3}, Row{"skirmishers", {6, 10, 12}, 5},
                         Row{"foot-artillery", {6, 10, 12}, 3}}) {
    for (std::size_t result = 0; result < 3; ++result) {
      const Sandbox game = fought({.attacker = row.kind, .defender = row.kind}, std::to_string(4 + result));
      EXPECT_EQ(game.truth("r").strength, 90 - row.loser.at(result)) << row.kind;
      EXPECT_EQ(game.truth("b").strength, 90 - row.winner) << row.kind;
    }
  }
}

TEST(CloseCombat, KindsHaveTheirUsualStrengths) {
  for (const auto& [kind, points] : std::map<std::string, int>{{"infantry", 90},
                                                               {"light-cavalry", 60},
                                                               {"heavy-cavalry", 60},
                                                               {"foot-artillery", 50},
                                                               {"horse-artillery", 50},
                                                               {"skirmishers", 30},
                                                               {"patrol", 5},
                                                               {"picket", 5},
                                                               {"commander", 0},
                                                               {"train", 0}}) {
    EXPECT_EQ(Sandbox({.blue = unit("b", kind, 0, 0)}).truth("b").strength, points) << kind;
  }
}

TEST(CloseCombat, TheLoserRunsUntilItCanDefendAndIsReadyWhenItCanAttack) {
  struct Row {
    int face;
    UnitState state;
    int defend;
    int attack;
    double rate;
  };
  for (const Row& row :
       {Row{4, repulsed, 2, 3, 250}, Row{5, defeated, 3, 6, 250}, Row{6, routed, 5, 10, 500}}) {
    Sandbox game = fought({}, std::to_string(row.face));
    EXPECT_TRUE(is_at(game.truth("r").at, 5000, 5000));
    for (int turn = 1; turn <= row.attack; ++turn) {
      EXPECT_EQ(game.truth("r").state, row.state);
      EXPECT_TRUE(holds(game.refusal("attack r b"), "cannot attack until"));
      game.play("advance");
      EXPECT_TRUE(is_at(game.truth("r").at, 5000 + row.rate * std::min(turn, row.defend), 5000)) << turn;
    }
    EXPECT_EQ(game.truth("r").state, ready);
    EXPECT_TRUE(is_at(game.truth("b").at, 4950, 5000));
  }
}

TEST(CloseCombat, AMarchGivenToBeatenTroopsWaitsUntilTheyStop) {
  Sandbox game = fought({}, "4");
  game.play("march r to 5500,6000\nadvance 3");
  EXPECT_TRUE(is_at(game.truth("r").at, 5500, 5200));
}

TEST(CloseCombat, ABlockThatLosesAllItsPointsIsDestroyed) {
  EXPECT_EQ(fought({.attack = 18, .defence = 18}, "4").truth("r").state, destroyed);
  EXPECT_EQ(fought({.attack = 19, .defence = 19}, "4").truth("r").strength, 1);
}

TEST(CloseCombat, BlocksLinkedByTouchMakeOneCombatWithOneThrow) {
  Sandbox game({.rules = reisswitz,
                .blue = unit("b1", "infantry", 4900, 5030) + unit("b2", "infantry", 4900, 4970),
                .red = unit("r", "infantry", 5000, 5000, R"(facing="270")")});
  EXPECT_TRUE(holds(game.play("attack b1 r\nattack b2 r\ndice 3\nadvance"), "180 points against 90: die IV"));
  EXPECT_EQ(game.truth("r").strength, 65);
  EXPECT_EQ(game.truth("b1").strength, 80);
  EXPECT_EQ(game.truth("b2").strength, 80);
}

TEST(CloseCombat, TheAttackerIsWhoeverWasOrderedToElseWhoeverMovesElseTheUmpiresChoice) {
  // On die I a 1 repulses the attacker.
  const auto attacker = [](const std::string& commands) {
    Sandbox game({.rules = reisswitz,
                  .blue = unit("b", "infantry", 4900, 5000, R"(facing="90")"),
                  .red = unit("r", "infantry", 5000, 5000, R"(facing="270")")});
    game.play(commands + "\ndice 1\nadvance");
    return std::string(game.truth("b").state == repulsed ? "blue" : "") +
           (game.truth("r").state == repulsed ? "red" : "");
  };
  EXPECT_EQ(attacker("march b to 6000,5000\nattack r b"), "red");
  EXPECT_EQ(attacker("march r to 4000,5000"), "red");
  EXPECT_EQ(attacker("march b to 6000,5000"), "blue");
  EXPECT_EQ(attacker("attack b r\nattack r b\nanswer attacker red"), "red");
  EXPECT_EQ(attacker("attack b r\nattack r b\nanswer attacker blue"), "blue");
}

TEST(CloseCombat, ATrainIsTakenAndScoutsAndCommandersFallBackWithoutAThrow) {
  EXPECT_EQ(fought({.defender = "train", .defence = 0}, "1").truth("r").state, destroyed);
  for (const auto& [kind, march] :
       std::map<std::string, double>{{"patrol", 400}, {"picket", 200}, {"commander", 600}}) {
    Sandbox game = fought({.defender = kind, .defence = 5}, "1");
    EXPECT_TRUE(is_at(game.truth("r").at, 5000 + march, 5000)) << kind;
    EXPECT_EQ(game.truth("r").strength, 5);
    EXPECT_EQ(game.truth("b").strength, 90);
    EXPECT_TRUE(holds(game.play("dice 2"), "will be 1 and 2"));
    EXPECT_TRUE(holds(game.refusal("attack r b"), "never attacks"));
  }
}

struct Firing {
  std::string kind = "infantry";
  double range = 200;
  std::string attributes;
  std::string ground;
  double facing = 270;
  std::string before;
};

/// The target's loss on each face.
std::vector<int> losses(const Firing& firing) {
  Sandbox game({.rules = reisswitz,
                .ground = firing.ground,
                .blue = unit("b", firing.kind, 5000 - firing.range, 5000, firing.attributes),
                .red = unit("r", "infantry", 5000, 5000,
                            fmt::format(R"(strength="500" facing="{}")", firing.facing))});
  game.play(firing.before + "\nfire b at r");
  std::vector<int> all;
  for (int face = 1; face <= 6; ++face) {
    game.play(fmt::format("dice {}\nadvance", face));
    all.push_back(500 - game.truth("r").strength);
    game.play("undo\nundo");
  }
  return all;
}

using Row = std::vector<int>;
const Row nothing{0, 0, 0, 0, 0, 0};
const std::string heavy_battery = R"(guns="12-pounder" strength="100")";
const std::string wood = area("wood", 4990, 4000, 6000, 6000);

TEST(Fire, MusketryHasThreeRowsAndABoundaryUsesTheNearer) {
  EXPECT_EQ(losses({.range = 200}), (Row{20, 20, 10, 25, 50, 6}));
  EXPECT_EQ(losses({.range = 201}), (Row{10, 10, 4, 12, 25, 3}));
  EXPECT_EQ(losses({.range = 300}), (Row{10, 10, 4, 12, 25, 3}));
  EXPECT_EQ(losses({.range = 301}), (Row{4, 4, 2, 6, 12, 3}));
  EXPECT_EQ(losses({.range = 400}), (Row{4, 4, 2, 6, 12, 3}));
  EXPECT_EQ(losses({.range = 401}), nothing);
}

TEST(Fire, ScalesByStrengthAndRoundsOnceWithHalvesUp) {
  EXPECT_EQ(losses({.kind = "skirmishers"}), (Row{7, 7, 3, 8, 17, 2}));
  EXPECT_EQ(losses({.range = 100, .ground = wood}), (Row{10, 10, 5, 13, 25, 3}));
  EXPECT_EQ(losses({.range = 100, .attributes = R"(strength="45")", .ground = wood}),
            (Row{5, 5, 3, 6, 13, 2}));
}

TEST(Fire, TwelvePoundersFireCanisterAimedShotAndRicochet) {
  const auto at = [](double range) {
    return losses({.kind = "foot-artillery", .range = range, .attributes = heavy_battery});
  };
  EXPECT_EQ(at(2001), nothing);
  EXPECT_EQ(at(2000), (Row{9, 9, 6, 8, 6, 12}));
  EXPECT_EQ(at(1501), (Row{9, 9, 6, 8, 6, 12}));
  EXPECT_EQ(at(1500), (Row{18, 18, 12, 16, 12, 24}));
  EXPECT_EQ(at(1001), (Row{18, 18, 12, 16, 12, 24}));
  EXPECT_EQ(at(1000), (Row{36, 36, 24, 32, 24, 48}));
}

TEST(Fire, AHalfBatteryOfSixPoundersDoesThreeEighths) {
  const auto at = [](double range) { return losses({.kind = "horse-artillery", .range = range}); };
  EXPECT_EQ(at(1801), nothing);
  EXPECT_EQ(at(1800), (Row{3, 3, 2, 3, 2, 5}));
  EXPECT_EQ(at(1201), (Row{3, 3, 2, 3, 2, 5}));
  EXPECT_EQ(at(1200), (Row{7, 7, 5, 6, 5, 9}));
  EXPECT_EQ(at(801), (Row{7, 7, 5, 6, 5, 9}));
  EXPECT_EQ(at(800), (Row{14, 14, 9, 12, 9, 18}));
}

TEST(Fire, GunsHaveBadEffectOverMarshOrRoughGround) {
  for (const char* kind : {"marsh", "rough"}) {
    EXPECT_EQ(losses({"foot-artillery", 2000, heavy_battery, area(kind, 4000, 4000, 4500, 6000)}),
              (Row{3, 3, 5, 2, 1, 1}));
  }
}

TEST(Fire, CoverHalvesCanisterAndCutsOtherGunfireToAThird) {
  EXPECT_EQ(losses({"foot-artillery", 1000, heavy_battery, wood, 270, "sighting b r force"}),
            (Row{18, 18, 12, 16, 12, 24}));
  EXPECT_EQ(losses({"foot-artillery", 2000, heavy_battery, wood, 270, "sighting b r force"}),
            (Row{3, 3, 2, 3, 2, 4}));
}

TEST(Fire, GunsDoAQuarterMoreAgainstAFlankOrAColumn) {
  EXPECT_EQ(losses({"foot-artillery", 2000, heavy_battery, "", 0}), (Row{11, 11, 8, 10, 8, 15}));
  EXPECT_EQ(losses({"foot-artillery", 2000, heavy_battery, "", 270, "march r to 0,5000"}),
            (Row{11, 11, 8, 10, 8, 15}));
  EXPECT_EQ(losses({.facing = 0}), (Row{20, 20, 10, 25, 50, 6}));
}

TEST(Fire, NeedsSight) { EXPECT_EQ(losses({.ground = wood}), nothing); }

TEST(Fire, IsSimultaneousAndAtWillOnlyWhereTheScenarioSaysSo) {
  Sandbox game({.rules = reisswitz,
                .blue = R"(<formation id="f" fire="at-will">)" + unit("b", "infantry", 4800, 5000) +
                        unit("quiet", "infantry", 4800, 5100, R"(fire="when-told")") + "</formation>",
                .red = unit("r", "infantry", 5000, 5000, R"(fire="AT-WILL" strength="45")")});
  game.play("dice 5 1\nadvance");
  EXPECT_EQ(game.truth("r").state, destroyed);
  EXPECT_EQ(game.truth("b").strength, 80);
  EXPECT_EQ(game.truth("quiet").strength, 90);
}

TEST(Fire, ComesBeforeCloseCombat) {
  // A volley of 10 leaves 80 against 90: die I for the defender, whose 4 goes against the attacker.
  const Sandbox game = fought({.before = "fire r at-will"}, "3 4");
  EXPECT_EQ(game.truth("b").strength, 80 - 18);
  EXPECT_EQ(game.truth("b").state, repulsed);
}

TEST(Fire, AScenarioCanChangeATable) {
  Sandbox game({.rules = R"(<rule id="reisswitz"><volley id="close" points="1 2 3 4 5 6"/></rule>)",
                .blue = unit("b", "infantry", 4800, 5000),
                .red = unit("r", "infantry", 5000, 5000)});
  game.play("fire b at r\ndice 4\nadvance");
  EXPECT_EQ(game.truth("r").strength, 86);
}

}  // namespace
}  // namespace kriegsspiel::testing::reisswitz_test
