#include <fmt/core.h>

#include "tests/sandbox/sandbox.hpp"

// The rules `decoys` and `campaign-dummies`, and the counters that they share.

namespace kriegsspiel::testing::counters_test {
namespace {

const std::string decoy = R"(decoy="true")";
const std::string dummy = R"(dummy="true")";

/// A map of 100 by 60 miles with turns of a day, on which infantry marches 12 miles, or 20, and cavalry 25.
Layout campaign(const std::string& rules, const std::string& blue, const std::string& red,
                const std::string& ground = "") {
  return {.rules = rules,
          .ground = ground,
          .blue = blue,
          .red = red,
          .more = R"(<figures><marching turn="1d" together="1mile"/><sight noticed="15mile"/>
                       <kind id="infantry" march="12mile" gallop="20mile" stragglers="0.1"/><kind id="light-cavalry" march="25mile" gallop="25mile"/>
                       <kind id="commander" march="25mile" gallop="25mile"/></figures>)",
          .attributes = R"(turn-length="1d" date="1862-05-20")",
          .blue_commander = {0, 60},
          .red_commander = {100, 60},
          .map_attributes = R"(unit="mile" width="100" height="60")"};
}

const std::string decoys = R"(<rule id="decoys" contact="1mile"/>)";
const std::string horse = unit("b", "light-cavalry", 10, 10);
const std::string army = formation(
    "f", unit("r1", "infantry", 40, 10) +
             formation("wing", unit("r2", "infantry", 41, 11) + unit("r3", "light-cavalry", 39, 10)));

std::string counters(const Sandbox& game) {
  std::multiset<std::string> all;
  for (const Contact& contact : game.contacts())
    all.insert(fmt::format("{}@{:.0f},{:.0f}", contact.label, contact.at.x, contact.at.y));
  std::string text;
  for (const std::string& each : all) text += each + " ";
  return text;
}

std::string several(int count, const std::string& prefix, const std::string& attributes = "") {
  std::string units;
  for (int i = 0; i < count; ++i)
    units += unit(fmt::format("{}{}", prefix, i), "infantry", 50 + 5 * i, attributes.empty() ? 20 : 30,
                  attributes);
  return units;
}

TEST(Counters, EachFormationAndLooseUnitIsOneAnonymousCounterOnEveryMap) {
  Sandbox game(campaign(decoys, horse, army + unit("d", "infantry", 90, 50, decoy)));
  EXPECT_EQ(counters(game), "A@40,10 B@90,50 ");
  EXPECT_EQ(game.contacts()[0].kind, "unknown");
  EXPECT_TRUE(game.contacts()[0].symbol == game.contacts()[1].symbol);
  EXPECT_TRUE(game.known("d", "red").piece.value().is_false);
  EXPECT_FALSE(game.known("r2", "red").piece.value().is_false);
  EXPECT_FALSE(game.known("red-hq", "red").piece);
}

TEST(Counters, TheirBlocksStandAndMoveAsOneAtTheSlowestRate) {
  Sandbox game(campaign(decoys, horse, army));
  game.play("march r3 to 90,10\nadvance");
  for (const char* id : {"r1", "r2", "r3"}) EXPECT_TRUE(is_at(game.truth(id).at, 52, 10)) << id;
  EXPECT_TRUE(holds(game.show("blue"), R"(date="1862-05-21")"));
  game.play("advance to 1862-05-23");
  EXPECT_TRUE(is_at(game.truth("r2").at, 76, 10));
}

TEST(Counters, AForcedMarchCostsStragglersOnlyWhereItGoesFartherAndADecoyKeepsUp) {
  Sandbox game(campaign(decoys, horse, army + unit("d", "infantry", 40, 20, decoy)));
  game.play("march f to 72,10 forced\nmarch d to 72,20 forced\nadvance");
  EXPECT_TRUE(is_at(game.truth("r1").at, 60, 10));
  EXPECT_TRUE(is_at(game.truth("d").at, 60, 20));
  EXPECT_EQ(game.truth("r2").strength, 81);
  game.play("advance");
  EXPECT_TRUE(is_at(game.truth("r1").at, 72, 10));
  EXPECT_EQ(game.truth("r2").strength, 81);
}

TEST(Counters, ContactStopsBothInMidMoveAndShowsWhatARealOneHolds) {
  Sandbox game(campaign(decoys, horse, army));
  // They close at 37 miles a day over 29.
  game.play("march b to 90,10\nmarch f to 0,10\nadvance 2");
  EXPECT_TRUE(is_at(game.truth("b").at, 10 + 25 * 29.0 / 37, 10));
  EXPECT_TRUE(is_at(game.truth("r2").at, 40 - 12 * 29.0 / 37, 10));
  EXPECT_EQ(game.contacts().at(0).holds, "2 infantry and 1 light cavalry");
  EXPECT_EQ(game.contacts("red").at(0).holds, "1 light cavalry");
}

TEST(Counters, ContactIsAKilometreUnlessSet) {
  const auto passing = [](double gap) {
    Sandbox game({.rules = R"(<rule id="decoys"/>)",
                  .blue = unit("b", "light-cavalry", 5000, 1000),
                  .red = unit("r", "infantry", 5200, 1000 + gap),
                  .map_attributes = R"(unit="m" width="20000" height="10000")"});
    game.play("march b to 9000,1000\nadvance");
    return game.contacts().at(0).kind;
  };
  EXPECT_EQ(passing(1000), "infantry");
  EXPECT_EQ(passing(1001), "unknown");
}

TEST(Counters, SplitAndMerge) {
  Sandbox game(campaign(decoys, horse, army));
  EXPECT_TRUE(holds(game.refusal("split f"), "whole counter"));
  game.play("split wing\nrelease");
  EXPECT_EQ(counters(game), "@40,10 @40,10 ");
  game.play("march wing to 42,10\nmarch f to 40,20\nadvance");
  EXPECT_EQ(counters(game), "B@40,20 C@42,10 ");
  EXPECT_TRUE(
      holds(game.refusal("merge wing into f"), "10.2 miles from f, and counters merge within 1 mile"));
  game.play("march wing to 40,21\nadvance\nmerge wing into f\nmarch f to 40,30\nadvance");
  EXPECT_EQ(game.contacts().size(), 1U);
  EXPECT_TRUE(is_at(game.truth("r3").at, 40, 30));
}

TEST(Counters, ALabelDoesNotJumpToAnotherCounterWhenItsOwnJoinsACrowd) {
  Sandbox game(campaign(decoys, horse,
                        unit("r1", "infantry", 40, 10) + unit("r2", "infantry", 50, 10) +
                            unit("r3", "infantry", 40, 20) + unit("r4", "infantry", 40, 20)));
  game.play("march r1 to 50,10\nmarch r3 to 40,12\nadvance");
  EXPECT_EQ(counters(game), "@50,10 @50,10 C@40,12 D@40,20 ");
}

TEST(Counters, TheUmpireEntersABattlesResult) {
  Sandbox game(campaign(decoys, horse, army));
  const Outcome early = game.game().run("battle f b");
  EXPECT_TRUE(holds(std::get<Refusal>(early).reason, "30 miles apart, and contact is 1 mile"));
  EXPECT_EQ(std::get<Refusal>(early).overruling, "overrule battle f b");
  game.play("march b to 40,10\nadvance 2");
  EXPECT_TRUE(holds(game.refusal("battle f b retreats-to 13,10"), "26 miles"));
  game.play("battle f b winner-loses 24 loser-loses 20 retreats-to 14,10\nrelease");
  EXPECT_EQ(game.truth("r1").strength, 81);
  EXPECT_EQ(game.truth("r3").strength, 54);
  EXPECT_EQ(game.known("b").strength, 40);
  EXPECT_TRUE(is_at(game.known("b").at, 14, 10));
  game.play("overrule battle f b loser-loses 40");
  EXPECT_EQ(game.truth("b").state, UnitState::destroyed);
}

TEST(Counters, NeitherFireNorFight) {
  Sandbox game({.rules = R"(<rule id="reisswitz" fire="at-will"/><rule id="decoys" contact="50pace"/>)",
                .blue = unit("b", "infantry", 1000, 1000),
                .red = unit("r", "infantry", 1200, 1000)});
  game.play("attack b r\nadvance 2");
  EXPECT_EQ(game.truth("b").strength + game.truth("r").strength, 180);
}

TEST(Decoys, FourRealCountersGiveFourAndNoMore) {
  EXPECT_EQ(load_error(campaign(decoys, horse, several(4, "r") + several(4, "d", decoy))), "loaded");
  EXPECT_TRUE(holds(load_error(campaign(decoys, horse, several(4, "r") + several(5, "d", decoy))),
                    R"(scenario.xml:6: decoy "d4" is too many: Red has 5 with 4 real, and may have 4)"));
  EXPECT_TRUE(
      holds(load_error(campaign(decoys, horse, several(1, "r") + formation("f", several(1, "d", decoy)))),
            "no counter of its own"));
}

Layout pike(const std::string& ground = "", const std::string& rules = decoys) {
  return campaign(rules, horse,
                  unit("d", "infantry", 30, 10, decoy) + unit("near", "infantry", 30, 20) +
                      unit("far", "infantry", 45, 10),
                  ground);
}

TEST(Decoys, OneThatIsTouchedJoinsTheNearestRealForceAndTheyPartUnderNewLabels) {
  Sandbox game(pike());
  EXPECT_EQ(counters(game), "A@30,10 B@30,20 C@45,10 ");
  game.play("march b to 40,10\nadvance");
  EXPECT_TRUE(is_at(game.truth("b").at, 29, 10));
  EXPECT_EQ(counters(game), "@30,20 @30,20 C@45,10 ");
  EXPECT_TRUE(holds(game.picture().dispatches.at(0).text, "was a decoy"));
  game.play("march d to 30,30\nadvance");
  EXPECT_EQ(counters(game), "C@45,10 D@30,20 E@30,30 ");
}

TEST(Decoys, NearestIsByRoadWhereThereAreRoads) {
  Sandbox game(pike(R"(<road points="30,10 45,10 45,20 30,20"/>)"));
  game.play("march b to 40,10\nadvance");
  EXPECT_TRUE(is_at(game.truth("d").at, 45, 10));
}

TEST(Decoys, AForceThatNoRoadReachesIsNotTheNearest) {
  Sandbox game(pike(R"(<road points="30,10 45,10"/><road points="25,20 35,20"/>)"));
  game.play("march b to 40,10\nadvance");
  EXPECT_TRUE(is_at(game.truth("d").at, 45, 10));
}

TEST(Decoys, DoNotMultiplyBySplitting) {
  Sandbox game(
      campaign(decoys, horse,
               several(1, "r") + R"(<formation id="f" decoy="true">)" + several(2, "d") + "</formation>"));
  EXPECT_TRUE(holds(game.refusal("split d0"), "would become 2 false counters"));
}

TEST(Decoys, OneThatMeetsAnotherTellsItsOwnerNothingOfIt) {
  Sandbox game(campaign(decoys, horse + unit("mine", "infantry", 25, 10, decoy),
                        unit("d", "infantry", 30, 10, decoy) + several(1, "r")));
  game.play("march mine to 40,10\nadvance");
  EXPECT_TRUE(holds(game.show("blue"), "We were found out"));
  EXPECT_FALSE(holds(game.show("blue"), "was a decoy"));
}

TEST(Decoys, CannotMoveOffFromAForceThatIsInContact) {
  Sandbox game(pike());
  game.play("march b to 40,10\nadvance\nplace b at 30,18.9\nrelease");
  EXPECT_EQ(game.refusal("march d to 30,30"), "not refused");
  game.play("undo\nplace b at 30,19\nrelease");
  EXPECT_TRUE(holds(game.refusal("march d to 30,30"), "in contact with b at 1 mile"));
  EXPECT_EQ(game.refusal("march near to 30,30"), "not refused");
  game.play("undo\noverrule march d to 30,30\nadvance");
  EXPECT_TRUE(is_at(game.truth("d").at, 30, 30));
}

TEST(Decoys, ScoutNothing) {
  Sandbox game(pike("", decoys + R"(<rule id="couriers" fresh-rate="50mile" tired-rate="50mile"/>)"));
  game.play("place near at 90,20\nplace far at 90,30\nplace b at 20,10\nadvance 4");
  EXPECT_TRUE(game.contacts("red").empty());
  EXPECT_EQ(counters(game), "A@30,10 ");
  game.play("place near at 30,20\nadvance 3");
  EXPECT_EQ(game.contacts("red").size(), 1U);

  Sandbox open(pike());
  open.play("march d to 0,10\nadvance 2");
  EXPECT_EQ(open.contacts("red").at(0).holds, "");
}

TEST(Decoys, WithCouriersTheNewsOfAContactRides) {
  Sandbox game(pike("", decoys + R"(<rule id="couriers" fresh-rate="50mile" tired-rate="50mile"/>)"));
  EXPECT_EQ(counters(game), "");
  // The ride from 29,10 to 0,60 is 58 miles.
  game.play("march b to 40,10\nadvance 2");
  EXPECT_TRUE(game.picture().dispatches.empty());
  game.play("advance");
  EXPECT_TRUE(holds(game.picture().dispatches.at(0).text, "was a decoy"));
  EXPECT_EQ(counters(game), "@30,20 @30,20 ");
}

const std::string dummies = R"(<rule id="campaign-dummies" scouting="2mile"/>)";

TEST(CampaignDummies, SevenBrigadesGiveThreeAndEightFour) {
  EXPECT_EQ(load_error(campaign(dummies, horse, several(7, "r") + several(3, "d", dummy))), "loaded");
  EXPECT_TRUE(
      holds(load_error(campaign(dummies, horse, several(7, "r") + several(4, "d", dummy))), "may have 3"));
  EXPECT_EQ(load_error(campaign(dummies, horse, several(8, "r") + several(4, "d", dummy))), "loaded");
  EXPECT_TRUE(holds(load_error(campaign(dummies + decoys, horse, "")), "cannot work with"));
}

TEST(CampaignDummies, TheBrigadesOfADivisionAreCountersOfTheirOwn) {
  const std::string division = formation(
      "division", formation("first", several(2, "r")) + formation("second", unit("s", "infantry", 70, 40)));
  EXPECT_EQ(Sandbox(campaign(dummies, horse, division + several(1, "d", dummy))).contacts().size(), 3U);
}

Sandbox scouted_in_may(double gap) {
  Sandbox game(campaign(dummies, unit("b", "patrol", 10, 10), several(7, "r") + several(3, "d", dummy)));
  game.play(fmt::format("place b at 50,{}\nadvance\nplace b at 10,10", 30 + gap));
  return game;
}

TEST(CampaignDummies, OneThatIsScoutedInMayIsGoneUntilTheNewSeason) {
  EXPECT_EQ(scouted_in_may(2.01).contacts().size(), 10U);
  Sandbox game = scouted_in_may(2);
  game.play("advance to 1863-03-31");
  EXPECT_EQ(game.contacts().size(), 9U);
  game.play("advance");
  EXPECT_EQ(game.contacts().size(), 10U);
  EXPECT_TRUE(is_at(game.truth("d0").at, 50, 20));
}

TEST(CampaignDummies, TheUmpireCanBeginASeasonOrOverruleTheWait) {
  Sandbox game = scouted_in_may(2);
  EXPECT_TRUE(holds(game.refusal("recall d0"), "315 days off"));
  EXPECT_TRUE(holds(game.refusal("recall d1"), "no discarded dummy"));
  game.play("overrule recall d0\nrelease");
  EXPECT_EQ(game.contacts().size(), 10U);
  game.play("undo\nundo\nnew-season\nrelease");
  EXPECT_EQ(game.contacts().size(), 10U);
}

}  // namespace
}  // namespace kriegsspiel::testing::counters_test
