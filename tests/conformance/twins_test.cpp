#include "tests/conformance/twins.hpp"

namespace kriegsspiel::testing {
namespace {

const std::string all_rules = reisswitz + couriers + ueberfall;

/// Blue's commander is at 500,2000 on a plain of 9,000 by 4,000, with a wood from 2,000 to 3,000 east, north
/// of 2,150.
Layout field(const std::string& blue, const std::string& red, const std::string& rules = all_rules) {
  return {
      .rules = rules,
      .ground =
          area("wood", 2000, 2150, 3000, 4000) +
          R"(<river points="6000,0 6000,4000"/><bridge id="near" x="6000" y="2000"/><bridge x="6000" y="200"/>)",
      .blue = blue,
      .red = red,
      .blue_commander = {500, 2000},
      .red_commander = {2500, 3500},
      .map_attributes = R"(unit="pace" width="9000" height="4000")"};
}

std::string turns(int count) {
  std::string script;
  for (int turn = 0; turn < count; ++turn) script += "advance\n";
  return script;
}

const std::string column =
    formation("f", unit("b1", "infantry", 1300, 2000) + unit("b2", "infantry", 1175, 2000));
const std::string far_patrol = unit("p", "patrol", 4500, 2000);

TEST(Twins, AnAmbushIsUnseenUntilItSprings) {
  EXPECT_TRUE(secret_is_kept({field(column, unit("r", "infantry", 2300, 2160)), "ambush r within 200"},
                             {field(column, unit("r", "infantry", 2900, 2160)), "ambush r within 200"},
                             "march f to 4000,2000\n" + turns(5), "advance"));
}

TEST(Twins, TheEnemysNumbersAreUnknown) {
  const std::string seen = unit("r9", "infantry", 1800, 1000);
  const std::string hidden = unit("r1", "infantry", 2500, 3000) + unit("r2", "train", 2500, 3100);
  EXPECT_TRUE(secret_is_kept({field(column, seen)}, {field(column, hidden + seen), "march r1 to 2500,3900"},
                             "march r9 to 1800,0\n" + turns(3), "place blue-hq at 2500,3150\nrelease"));
}

TEST(Twins, WhatAPatrolSeesIsUnknownUntilItsRiderArrives) {
  EXPECT_TRUE(secret_is_kept({field(far_patrol, unit("r", "infantry", 5500, 2000))},
                             {field(far_patrol, unit("r", "heavy-cavalry", 5400, 1500))}, turns(5),
                             "advance"));
}

TEST(Twins, WhatTheEnemyDidAfterTheReportIsUnknown) {
  const Layout layout = field(far_patrol, unit("r", "infantry", 5500, 2000));
  EXPECT_TRUE(
      secret_is_kept({layout, "march r to 5500,0"}, {layout, "march r to 5500,4000"}, turns(10), "advance"));
}

TEST(Twins, TheFateOfOnesOwnFarTroopsIsUnknown) {
  const Layout layout = field(unit("b", "infantry", 4500, 2000), unit("r", "infantry", 4500, 1800));
  EXPECT_TRUE(
      secret_is_kept({layout, "attack r b\ndice 1"}, {layout, "attack r b\ndice 5"}, turns(6), turns(3)));
}

TEST(Twins, AnOrderToAFallenUnitTellsNothing) {
  const Layout layout = field(unit("b", "infantry", 4500, 2000), "");
  EXPECT_TRUE(secret_is_kept({layout}, {layout, "set b state destroyed"},
                             "order b march to 4300,2000\n" + turns(8), turns(5)));
}

TEST(Twins, NamesAndExactStrengthsAreUnknown) {
  EXPECT_TRUE(
      secret_is_kept({field(column, unit("r", "infantry", 1100, 1900, R"(name="Guards" strength="90")"))},
                     {field(column, unit("r", "infantry", 1100, 1900, R"(name="Militia" strength="70")"))},
                     turns(2), "fire b1 at r\ndice 1\nadvance"));
}

TEST(Twins, TheArmIsUnknownFromAfar) {
  EXPECT_TRUE(secret_is_kept({field("", unit("r", "infantry", 2500, 1000))},
                             {field("", unit("r", "train", 2500, 1000))}, turns(1),
                             "march blue-hq to 2000,1000\nadvance 2"));
}

TEST(Twins, TwoLikeUnitsThatChangePlacesUnseenKeepTheirSecret) {
  const Layout layout = field(
      column, unit("r1", "infantry", 2100, 2000) + unit("r2", "infantry", 2400, 2000, R"(strength="70")"));
  const std::string hide = "march r1 to 2100,2300\nmarch r2 to 2400,2300\nadvance 4\n";
  const std::string come_out = "march r1 to 2100,1900\nmarch r2 to 2400,1900\n";
  const std::string swap =
      "place r1 at 2400,2300\nplace r2 at 2100,2300\nmarch r2 to 2100,1900\nmarch r1 to 2400,1900\n";
  EXPECT_TRUE(secret_is_kept({layout, hide + come_out}, {layout, hide + swap}, turns(8),
                             "place blue-hq at 2100,1700\nset r1 strength 10\nrelease"));
}

TEST(Twins, LikeUnitsThatPartFromOneSpotKeepTheirSecret) {
  const Layout layout =
      field(column, unit("r1", "infantry", 1800, 1000) + unit("r2", "infantry", 1800, 1000));
  EXPECT_TRUE(secret_is_kept({layout, "march r1 to 1800,0"}, {layout, "march r2 to 1800,0"}, turns(3),
                             "halt r1\nadvance"));
}

TEST(Twins, AHiddenFightShiftsNobodyElsesDice) {
  const std::string blue = unit("far", "infantry", 8000, 2000) + unit("b", "infantry", 900, 2000);
  const Layout layout = field(blue, unit("r2", "infantry", 8200, 2000) + unit("r", "infantry", 1200, 2000));
  EXPECT_TRUE(secret_is_kept({layout}, {layout, "fire r2 at far"}, "fire r at b\nfire b at r\n" + turns(3),
                             "place blue-hq at 7500,2000\nrelease"));
}

TEST(Twins, ABrokenBridgeIsUnknownAndBendsNoMarchUntilSomebodyComesToIt) {
  const Layout layout = field(unit("b", "infantry", 4900, 2000), "", reisswitz);
  EXPECT_TRUE(
      secret_is_kept({layout}, {layout, "destroy near"}, "march b to 7000,2000\n" + turns(4), turns(2)));
}

TEST(Twins, TheSenderIsNotToldThatHisRiderWasTaken) {
  Layout layout = field(unit("b", "infantry", 4500, 2000), unit("r", "picket", 2500, 2090),
                        R"(<rule id="couriers" capture="true"/>)");
  layout.ground += area("village", 2480, 2070, 2520, 2110);
  const std::string order = "order b march to 4500,1900\n";
  EXPECT_TRUE(secret_is_kept({layout, order + "dice 1"}, {layout, order + "dice 6 6"}, turns(8), turns(6)));
}

TEST(Twins, WhatAnAllyKnowsIsUnknown) {
  const std::string ally = R"(<seat id="ally" unit="hq2"/>)" + unit("hq2", "commander", 7000, 2000);
  EXPECT_TRUE(
      secret_is_kept({field(ally, unit("r", "infantry", 8000, 2000)), "letter ally blue They are east."},
                     {field(ally, unit("r", "infantry", 7000, 3000)), "letter ally blue They are north."},
                     turns(8), turns(1)));
}

TEST(Twins, AReleaseAfterASecretEditLooksLikeNoReleaseAtAll) {
  const Layout layout =
      field(far_patrol, unit("r", "infantry", 5500, 2000) + unit("hidden", "infantry", 2500, 3000));
  EXPECT_TRUE(secret_is_kept({layout, "advance 6"},
                             {layout, "advance 6\nplace hidden at 2600,3900\nrelease\nrelease"}, turns(1),
                             "place blue-hq at 2600,3850\nrelease"));
}

TEST(Twins, HeardGunsDoNotTellTheirDistance) {
  const auto firing_from = [](double x) {
    return Twin{field(unit("b", "infantry", 5000, 2000), unit("r", "foot-artillery", x, 2000)),
                "fire r at b"};
  };
  EXPECT_TRUE(secret_is_kept(firing_from(5500), firing_from(6500), turns(2), turns(6)));
}

TEST(Twins, TheCheckItselfCatchesALeakAndAControlThatTellsNothing) {
  const Twin here{field(column, unit("r", "infantry", 1800, 1000))};
  EXPECT_FALSE(secret_is_kept(here, {field(column, unit("r", "infantry", 1800, 1001))}, "", "advance"));
  EXPECT_FALSE(secret_is_kept(here, here, "", "advance"));
}

}  // namespace
}  // namespace kriegsspiel::testing
