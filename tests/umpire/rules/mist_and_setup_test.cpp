#include <fmt/core.h>

#include <algorithm>

#include "tests/sandbox/sandbox.hpp"
#include "tests/sandbox/shorthand.hpp"
#include "umpire/game/survey.hpp"

namespace kriegsspiel::testing::mist_and_setup_test {
namespace {

std::string many(const std::string& prefix, const std::string& kind, int count) {
  std::string units;
  for (int i = 1; i <= count; ++i) units += pooled(prefix + std::to_string(i), kind);
  return units;
}

/// Blue attacks from the south of a table of 30 by 20 BW. Every base is 1 BW by a half.
Layout mist(const std::string& blue, const std::string& red, const std::string& ground = "",
            const std::string& settings = R"(deployed="true")") {
  std::string kinds;
  for (const auto& [id, like] : std::map<std::string, std::string>{
           {"spears", "infantry"}, {"psiloi", "skirmishers"}, {"cavalry", "heavy-cavalry"}})
    kinds += fmt::format(R"(<kind id="{}" like="{}" front="1bw" depth="0.5bw" march="2bw"/>)", id, like);
  return {.rules = R"(<rule id="morning-mist" attacker="blue" attacker-edge="south" )" + settings + "/>",
          .ground = ground,
          .blue = blue,
          .red = red,
          .more = "<figures>" + kinds + "</figures>",
          .blue_commander = {0, 0},
          .red_commander = {30, 20},
          .map_attributes = R"(unit="bw" scale="60" width="30" height="20")"};
}

/// Blue's first bound, with its line at y = 5, and five spears, five psiloi and a horse in the pool.
Sandbox bound_of(int pips, const std::string& red = "", const std::string& ground = "") {
  Sandbox game(mist(unit("line", "spears", 10, 5) + many("s", "spears", 5) + many("p", "psiloi", 5) +
                        pooled("horse", "cavalry"),
                    red, ground));
  game.play(fmt::format("dice {}\npips", pips));
  return game;
}

std::string enemy_at(double x, double y) { return unit("foe", "spears", x, y, R"(facing="180")"); }

TEST(MorningMist, AThrowOfThreeAndFourPutsSevenOfTwelveOnTheTable) {
  Sandbox game(mist(many("b", "spears", 12), many("r", "spears", 12), "", ""));
  EXPECT_TRUE(holds(game.refusal("deploy r1 at 2,15"), "Blue is to throw for scouting"));
  EXPECT_TRUE(holds(game.play("dice 3 4\nscout"), "Red must put at least 7 elements"));
  EXPECT_TRUE(holds(game.refusal("deploy b1 at 2,2"), "out of turn"));
  EXPECT_TRUE(holds(game.refusal("deploy r1 at 2,13.15"),
                    "would reach 7.1 base widths from its own edge, and the limit is 7"));
  for (int i = 1; i <= 6; ++i) game.play(fmt::format("deploy r{} at {},13.25", i, 2 * i));
  EXPECT_TRUE(
      holds(game.refusal("deployed"), "has 6 elements on the table, and the scouting throw asks for 7"));
  game.play("deploy r7 at 20,15\ndeployed");
  EXPECT_EQ(game.contacts().size(), 1U + 7);
  EXPECT_EQ(game.picture("red").listings.at(0).rows.size(), 5U);
  EXPECT_EQ(game.truth("r7").facing, Bearing(180));
  EXPECT_TRUE(holds(game.play("dice 1 1\nscout"), "Blue must put at least 2 elements"));
  EXPECT_TRUE(holds(game.refusal("advance"), "Blue is to deploy at least 2 more"));
}

TEST(MorningMist, OnlyTheSideWithMoreLightElementsThrowsAgainOnceAndKeepsIt) {
  const auto scouted = [](int blue_light) {
    Sandbox game(
        mist(many("b", "psiloi", blue_light), many("r", "spears", 10) + many("p", "psiloi", 2), "", ""));
    game.play("dice 5 3 1\nscout");
    return game;
  };
  EXPECT_TRUE(holds(scouted(2).refusal("rethrow low"), "has 2 light elements against 2"));
  Sandbox game = scouted(3);
  EXPECT_EQ(attention(game.game()).front().line, "rethrow low");
  EXPECT_TRUE(holds(game.play("rethrow low"), "1 and 5: Red must put at least 6"));
  EXPECT_TRUE(holds(game.refusal("rethrow high"), "already"));
  EXPECT_TRUE(holds(scouted(3).play("rethrow high"), "at least 4"));
  Sandbox late = scouted(3);
  late.play("deploy r1 at 5,15");
  EXPECT_TRUE(holds(late.refusal("rethrow low"), "has begun to deploy"));
}

TEST(MorningMist, TheDefenderMakesOneExchange) {
  const auto deployed = [] {
    Sandbox game(mist(many("b", "spears", 2), many("r", "spears", 4), "", ""));
    game.play("dice 1 1 6 6\nscout\ndeploy r1 at 5,15\ndeploy r2 at 9,15\ndeployed");
    game.play("scout\ndeploy b1 at 5,5\ndeploy b2 at 9,5\ndeployed");
    return game;
  };
  Sandbox game = deployed();
  EXPECT_TRUE(holds(game.refusal("exchange b1 b2"), "out of turn"));
  EXPECT_TRUE(holds(game.refusal("exchange r3 r4"), "both in the pool"));
  game.play("exchange r1 r2");
  EXPECT_TRUE(is_at(game.truth("r1").at, 9, 15));
  EXPECT_TRUE(is_at(game.truth("r2").at, 5, 15));
  EXPECT_TRUE(holds(game.refusal("exchange r1 r3"), "Blue is to throw for PIPs"));
  Sandbox other = deployed();
  other.play("exchange r3 r1");
  EXPECT_TRUE(other.truth("r1").off_map);
  EXPECT_TRUE(is_at(other.truth("r3").at, 5, 15));
}

TEST(MorningMist, BesideOrBehindAnEarlierFriendIsFreeUnlessHeFights) {
  Sandbox game = bound_of(1);
  EXPECT_TRUE(holds(game.play("appear s1 at 11.1,5.1"), "beside line: free"));
  EXPECT_TRUE(is_at(game.truth("s1").at, 11, 5));
  EXPECT_TRUE(holds(game.play("appear s2 at 10,2"), "behind line: free"));
  EXPECT_TRUE(holds(game.play("appear s3 at 12,5"), "1 PIP"));
  EXPECT_TRUE(
      holds(game.refusal("appear s4 at 11,3"), "costs 1 PIP with 0 left (s1 has only just come out)"));
  EXPECT_TRUE(holds(game.refusal("appear s4 at 10.4,5"), "would stand on line"));
  EXPECT_TRUE(holds(bound_of(1, enemy_at(10, 5.5)).play("appear s1 at 10,3"), "1 PIP"));
  EXPECT_TRUE(holds(bound_of(1, enemy_at(10, 5.6)).play("appear s1 at 10,3"), "free"));
}

TEST(MorningMist, HowFarAheadDependsOnTheTroopsAndTheGoing) {
  Sandbox game = bound_of(6, "", area("marsh", 14, 0, 20, 12) + area("rough", 22, 0, 26, 12));
  EXPECT_TRUE(holds(game.refusal("appear s1 at 5,7.1"),
                    "2.1 base widths ahead of its visible friends, and slow troops in good going may be 2"));
  EXPECT_TRUE(holds(game.play("appear s1 at 5,7"), "2 base widths ahead: 1 PIP"));
  EXPECT_TRUE(holds(game.refusal("appear s2 at 2,9"), "4 base widths ahead"));
  EXPECT_TRUE(
      holds(game.refusal("appear s2 at 16,7"), "slow troops in bad or rough going may be 1 base width"));
  EXPECT_TRUE(holds(game.refusal("appear s2 at 24,6.1"), "1.1 base widths ahead"));
  EXPECT_TRUE(holds(game.play("appear s2 at 16,6"), "1 base width ahead: 1 PIP"));
  EXPECT_TRUE(holds(game.refusal("appear p1 at 18,8.1"), "fast troops may be 3 base widths"));
  EXPECT_TRUE(holds(game.play("appear p1 at 18,8"), "3 base widths ahead: 1 PIP"));
  EXPECT_TRUE(holds(game.play("appear p2 at 19,8"), "in one group with p1: free"));
  EXPECT_TRUE(holds(game.picture("red").stage, "3 of 6 PIPs left"));
  EXPECT_TRUE(holds(game.play("overrule appear s3 at 2,15"), "overrules"));
}

TEST(MorningMist, AGroupOfFourLandsFromAWaterwayButNotFromAPond) {
  Sandbox game = bound_of(2, "", area("water", -1, -1, 2, 21) + area("water", 20, 12, 24, 16));
  EXPECT_TRUE(holds(game.refusal("appear s1 at 19.4,14"), "9 base widths ahead"));
  EXPECT_TRUE(holds(game.refusal("appear s1 at 3.1,14"), "9 base widths ahead"));
  EXPECT_TRUE(holds(game.refusal("appear s1 at 2.2,14"), "in the water"));
  EXPECT_TRUE(holds(game.play("appear s1 at 3,14"), "from the waterway: 1 PIP"));
  game.play("appear s2 at 4,14\nappear s3 at 4,13.5\nappear s4 at 5,14");
  EXPECT_TRUE(holds(game.picture().stage, "1 of 2 PIPs left"));
  EXPECT_TRUE(holds(game.refusal("appear s5 at 3,17"), "no more than 4 may land"));
}

TEST(MorningMist, AnElementKeepsABaseWidthFromTheEnemyEvenOnHisFlank) {
  Sandbox game = bound_of(6, enemy_at(15, 7));
  EXPECT_TRUE(
      holds(game.refusal("appear s1 at 15,5.6"), "0.9 base widths from foe and must keep 1 base width away"));
  game.play("appear s1 at 15,5.5");
  EXPECT_TRUE(holds(game.refusal("appear p1 at 16.65,7 facing 270"), "0.9 base widths from foe"));
  game.play("appear p1 at 16.75,7 facing 270");
}

TEST(MorningMist, ASurpriseAttackComesFromBadGoingWithinTheOtherLimits) {
  const auto with_wood_to = [](double north) {
    return bound_of(6, enemy_at(15, 8), area("wood", 12, 3, 18, north));
  };
  EXPECT_TRUE(holds(with_wood_to(9).play("appear p1 at 15,7.5"), "surprise attack out of bad going"));
  EXPECT_TRUE(holds(with_wood_to(6.25).play("appear p1 at 15,7.5"), "surprise attack"));
  EXPECT_TRUE(holds(with_wood_to(6.15).refusal("appear p1 at 15,7.5"), "1.6 base widths ahead of bad going"));
  EXPECT_TRUE(holds(with_wood_to(9).refusal("appear s1 at 15,7.5"), "may be 1 base width"));
  Sandbox flank = bound_of(6, enemy_at(15, 7), area("rough", 16.5, 6, 19, 9));
  EXPECT_TRUE(holds(flank.play("appear p1 at 15.8,7.2"), "surprise attack"));
  EXPECT_EQ(flank.truth("p1").facing, Bearing(270));
}

TEST(MorningMist, ASurpriseAttackComesOverACrestThatHidIt) {
  // The ridge runs across the table, with its crest at y = 6.
  const auto ridge = [](double height, double enemy) {
    return bound_of(6, enemy_at(15, enemy),
                    fmt::format(R"(<hill height="{}" points="5,4.5 25,4.5 25,7.5 5,7.5"/>)", height));
  };
  EXPECT_TRUE(holds(ridge(20, 7.6).play("appear p1 at 15,7.1"), "surprise attack over a crest"));
  EXPECT_TRUE(holds(ridge(20, 7.95).refusal("appear p1 at 15,7.45"),
                    "ahead of a crest and a surprise attack reaches 1.5"));
  EXPECT_TRUE(holds(ridge(1, 7.6).refusal("appear p1 at 15,7.1"), "no bad going or crest that hid it"));
}

TEST(MorningMist, TheRemainingPipsMoveOtherElementsAndMoveThemAgain) {
  Sandbox game = bound_of(3);
  game.play("appear s1 at 5,6");
  EXPECT_TRUE(holds(game.refusal("move s1 to 5,7"), "move other elements"));
  EXPECT_TRUE(holds(game.refusal("move line to 10,7.1"), "would move 2.1 base widths, and its move is 2"));
  game.play("move line to 10,7");
  EXPECT_TRUE(holds(game.refusal("appear s2 at 10,3"), "has begun to move"));
  EXPECT_TRUE(holds(game.play("move line to 10,9"), "moves again"));
  EXPECT_TRUE(holds(game.refusal("move line to 10,10"), "costs 1 PIP with 0 left"));
  game.play("step");
  EXPECT_EQ(game.picture().stage, "Blue's bound: combats");
  game.play("step");
  EXPECT_EQ(game.picture().stage, "Red's bound");
  EXPECT_EQ(game.picture().turn, Turn{1});
}

TEST(MorningMist, AGroupMovesForOnePipAndAGeneralInThePoolCommandsAll) {
  const auto cost = [](const std::string& general, const std::string& before = "") {
    Sandbox game(mist(unit("a", "spears", 10, 5) + unit("b", "spears", 9, 5) + general, ""));
    const std::string log = game.play(before + "\ndice 6\npips\nmove a to 10,6 group");
    EXPECT_TRUE(is_at(game.truth("b").at, 9, 6));
    return log;
  };
  const std::string flag = R"(general="true")";
  EXPECT_TRUE(holds(cost(unit("g", "cavalry", 18, 5, flag)), ": 1 PIP"));
  EXPECT_TRUE(
      holds(cost(unit("g", "cavalry", 18.1, 5, flag)), "2 PIPs, since the general is 8.1 base widths away"));
  EXPECT_TRUE(holds(cost(pooled("g", "cavalry", flag)), ": 1 PIP"));
  EXPECT_TRUE(holds(cost(pooled("g", "cavalry", flag), "set g state destroyed"), "the general is lost"));
}

TEST(MorningMist, TwoFastOrMountedElementsGoBackAfterTheCombats) {
  Sandbox game = bound_of(6);
  game.play("appear p1 at 2,5\nappear p2 at 4,5\nappear horse at 6,5");
  EXPECT_TRUE(holds(game.refusal("vanish p1"), "out of turn"));
  game.play("combats\noutcome line recoils");
  EXPECT_TRUE(is_at(game.truth("line").at, 10, 4.5));
  EXPECT_TRUE(holds(game.refusal("vanish line"), "neither fast nor mounted"));
  game.play("vanish p1\nvanish horse");
  EXPECT_TRUE(holds(game.refusal("vanish p2"), "the limit is 2"));
  EXPECT_EQ(game.contacts("red").size(), 1U + 2);
}

TEST(MorningMist, TheLegalGroundIsShadedWithItsCost) {
  Sandbox game = bound_of(1, enemy_at(5, 7), area("marsh", 14, 0, 20, 12));
  const auto shading = [&] {
    return shading_for(game.game(), "appear", "point", {{"unit", {"s1"}}}).value();
  };
  const Shading before = shading();
  EXPECT_TRUE(holds(before.meaning, "1 PIP a group (1 left)"));
  for (const Point point : Polyline{{12, 6.8}, {16, 5.8}, {10, 2}}) EXPECT_TRUE(is_shaded(before, point));
  for (const Point point : Polyline{{12, 7.3}, {16, 6.3}, {5, 6}}) EXPECT_FALSE(is_shaded(before, point));
  EXPECT_TRUE(holds(forecast(game.game(), "appear s1 at 12,6.5").summary, "1.5 base widths ahead: 1 PIP"));
  game.play("appear p1 at 25,5");
  EXPECT_FALSE(is_shaded(shading(), {12, 6.8}));
  EXPECT_TRUE(is_shaded(shading(), {10, 2}));
}

Layout house(const std::string& entries, const std::string& bowie = pooled("bowie", "infantry")) {
  return {.rules = R"(<rule id="secret-setup"><zone name="yard" points="0,0 900,0 900,900 0,900"/>)"
                   R"(<throw id="t" side="red">)" +
                   entries + "</throw></rule>",
          .ground = R"(<area name="Hall" kind="rough" points="1000,1000 1100,1000 1100,1300 1000,1300"/>)",
          .blue = unit("b", "light-cavalry", 980, 1100),
          .red = bowie};
}

const std::string fever =
    R"(<entry from="1" to="4" text="Ill.">)"
    R"(<effect unit="bowie" strength="2" fixed="true" hidden="true" starts-in="Hall"/></entry>)"
    R"(<entry from="5" to="6" text="Well.">)"
    R"(<effect unit="bowie" kind="skirmishers" name="Hero" starts-in="yard, hall"/></entry>)";

Sandbox bedridden() {
  Sandbox game(house(fever));
  game.play("dice 4\nsecret-throw t\nset-up bowie at 1010,1100");
  return game;
}

TEST(SecretSetup, AFiveMakesAHeroAndAFourDoesNot) {
  Sandbox game(house(fever));
  EXPECT_TRUE(holds(game.refusal("advance"), "still to be made"));
  EXPECT_TRUE(holds(game.refusal("set-up bowie at 5,5"), "throw first"));
  game.play("dice 5\nsecret-throw t");
  EXPECT_TRUE(holds(game.refusal("advance"), "has no place yet"));
  EXPECT_TRUE(holds(game.refusal("secret-throw t"), "was 5"));
  game.play("set-up bowie at 500,500\nmarch bowie to 500,600\nadvance");
  EXPECT_EQ(game.known("bowie", "red").name, "Hero");
  EXPECT_EQ(game.truth("bowie").kind, "skirmishers");
  EXPECT_TRUE(is_at(game.truth("bowie").at, 500, 600));
  EXPECT_TRUE(holds(game.show("red"), "you threw 5. Well."));
  EXPECT_FALSE(holds(game.show("blue"), "threw"));
  EXPECT_TRUE(holds(game.refusal("set-up bowie at 5,5"), "the game has begun"));
  EXPECT_EQ(bedridden().truth("bowie").kind, "infantry");
  EXPECT_EQ(bedridden().truth("bowie").strength, 2);
}

TEST(SecretSetup, TheStartIsLimitedMeasuredAndShaded) {
  Sandbox game(house(fever));
  game.play("dice 1\nsecret-throw t");
  const Shading shading = shading_for(game.game(), "set-up", "point", {{"unit", {"bowie"}}}).value();
  EXPECT_TRUE(is_shaded(shading, {1060, 1180}));
  EXPECT_FALSE(is_shaded(shading, {500, 500}));
  EXPECT_TRUE(holds(game.refusal("set-up bowie at 1101,1100"), "1 pace outside Hall"));
  game.play("set-up bowie at 1100,1100\noverrule set-up bowie at 5000,5000");
  EXPECT_TRUE(is_at(game.truth("bowie").at, 5000, 5000));
}

TEST(SecretSetup, AFixedUnitMovesOnlyIfTheUmpireOverrules) {
  Sandbox game = bedridden();
  EXPECT_TRUE(holds(game.refusal("march bowie to 1050,1200"), "fixed in place"));
  game.play("order bowie march to 1050,1200\nadvance");
  EXPECT_TRUE(is_at(game.truth("bowie").at, 1010, 1100));
  game.play("overrule march bowie to 1050,1100\nadvance");
  EXPECT_TRUE(is_at(game.truth("bowie").at, 1050, 1100));
}

TEST(SecretSetup, HeIsFoundByEnteringHisRoomOrPassingThroughIt) {
  Sandbox game = bedridden();
  game.play("march b to 999,1250\nadvance");
  EXPECT_TRUE(is_at(game.truth("b").at, 999, 1250));
  EXPECT_TRUE(game.contacts().empty());
  EXPECT_TRUE(holds(game.play("march b to 1001,1250\nadvance"), "b finds bowie in Hall"));
  EXPECT_EQ(game.contacts().at(0).holds, "bowie");
  Sandbox passing = bedridden();
  EXPECT_TRUE(holds(passing.play("march b to 1150,1100\nadvance"), "finds bowie"));
  Sandbox betrayed = bedridden();
  betrayed.play("discover bowie\nrelease");
  EXPECT_EQ(betrayed.contacts().size(), 1U);
}

TEST(SecretSetup, AUnitWithoutAChoiceStartsWhereTheScenarioPutsIt) {
  Sandbox game(house(R"(<entry from="1" text="a"><effect unit="r" hidden="true"/></entry>)"
                     R"(<entry from="2" to="6" text="b"/>)",
                     unit("r", "infantry", 500, 500)));
  EXPECT_TRUE(game.contacts().empty());
  game.play("dice 2\nsecret-throw t");
  EXPECT_TRUE(is_at(game.contacts().at(0).at, 500, 500));
}

TEST(SecretSetup, AFaultyTableIsRefused) {
  const auto with = [](const std::string& effect) {
    return load_error(house(R"(<entry from="1" to="6" text="a"><effect )" + effect + "/></entry>"));
  };
  EXPECT_TRUE(
      holds(load_error(house(R"(<entry from="1" to="5" text="a"/>)")), "no entry holds a throw of 6"));
  EXPECT_TRUE(
      holds(load_error(house(fever + R"(<entry from="4" text="a"/>)")), "two entries hold a throw of 4"));
  EXPECT_TRUE(holds(with(R"(unit="b")"), "no unit of the side that throws"));
  EXPECT_TRUE(holds(with(R"(unit="bowie" starts-in="Hal")"), "did you mean \"Hall\""));
  EXPECT_TRUE(holds(with(R"(unit="bowie" starts-in="rooms")"), "finds no room"));
}

TEST(Alamo, EveryRoomCanHideBowieAndIsEnteredByItsDoor) {
  for (const char* name :
       {"guardroom", "low-barracks", "headquarters", "long-barracks", "hospital", "church", "sacristy"}) {
    const std::string room = name;
    Sandbox game = bundled_game("alamo");
    game.play("dice 1\nsecret-throw bowie");
    EXPECT_TRUE(holds(game.refusal("set-up bowie at plaza"), "outside"));
    game.play("set-up bowie at " + room + "\nremove travis\nremove greys\nremove gonzales\nremove crockett");
    EXPECT_TRUE(holds(game.play("march cazadores to " + room + "\nadvance 14"), "Cazadores finds Bowie"))
        << room;
  }
}

TEST(Alamo, NobodyWalksThroughAWall) {
  Sandbox game = bundled_game("alamo");
  game.play("dice 1\nsecret-throw bowie\nset-up bowie at church\nplace cazadores at 18,20");
  game.play("march cazadores to 22,20\nadvance");
  EXPECT_LT(game.truth("cazadores").at.x, 20);
}

TEST(MistAndSetup, TheWalkthroughsComeToTheirPointUnderAnySeed) {
  for (const auto& [name, point] :
       std::map<std::string, std::string>{{"alamo", "Cazadores finds Bowie in Low Barracks"},
                                          {"misty-shore", "surprise attack over a crest"}}) {
    for (std::uint64_t seed = 0; seed < 2; ++seed) {
      const std::string script = contents(source_folder() / "scenarios/library" / name / "walkthrough.txt");
      EXPECT_TRUE(holds(bundled_game(name, seed).play(script), point));
    }
  }
}

}  // namespace
}  // namespace kriegsspiel::testing::mist_and_setup_test
