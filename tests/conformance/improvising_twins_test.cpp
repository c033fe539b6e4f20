#include "tests/conformance/twins.hpp"

namespace kriegsspiel::testing::improvising_twins_test {
namespace {

/// Blue's patrol is two turns' ride from its commander, and Red is far from both.
Layout field(const std::string& rules = couriers, const std::string& events = "") {
  return {.rules = rules,
          .blue = unit("b1", "patrol", 2000, 1000),
          .red = formation("column", unit("r1", "infantry", 5900, 3900) + unit("r2", "infantry", 5775, 3900)),
          .more = events,
          .blue_commander = {200, 1000},
          .red_commander = {6000, 4000},
          .map_attributes = R"(unit="pace" width="6000" height="4000")"};
}

TEST(ImprovisingTwins, AUnitsRumourIsLikeItsTrueReportUntilItFades) {
  for (const std::string& rules : {couriers, reisswitz}) {
    EXPECT_TRUE(is_kept({.one = {field(rules), "place column at 3300,1000"},
                         .other = {field(rules), "rumour blue infantry at 3300,1000 blocks 2 from b1 for 5"},
                         .script = turns(5),
                         .telling = "advance 12"}))
        << rules;
  }
}

TEST(ImprovisingTwins, ARumourOfAMarchIsLikeATrueOne) {
  EXPECT_TRUE(
      is_kept({.one = {field(), "place r1 at 3400,800\nmarch r1 to 3400,3000"},
               .other = {field(), "rumour blue infantry at 3400,1000 towards 3400,3000 from b1 for 7"},
               .script = "advance 3\nadvance 4",
               .telling = "advance 12"}));
}

TEST(ImprovisingTwins, HearsayIsLikeTrueIntelligenceUntilSomebodyLooks) {
  EXPECT_TRUE(is_kept({.one = {field(), "place column at 5000,3000\nreveal blue column from Miller after 1"},
                       .other = {field(), "rumour blue infantry at 5000,3000 blocks 2 from Miller after 1"},
                       .script = turns(2),
                       .telling = "place blue-hq at 3200,1500\nadvance"}));
}

TEST(ImprovisingTwins, NothingThatIsForRedOrTheUmpireShows) {
  const std::string secrets = R"(tell red that Blue is weak
                                 rumour red infantry at 4000,3000
                                 rumour red patrol at 5000,3000 from r1
                                 identify red A as train
                                 retract red A correction It was nothing
                                 throw 3d100 for the ford
                                 throw 3d100 tell red for the ford
                                 draw arrow 100,100 900,900 for red
                                 draw area 100,100 900,900 900,100
                                 write 500,500 text Secret
                                 add r3 infantry at 5900,3000 for red
                                 remove r2
                                 pin r1
                                 plan red Go round
                                 bookmark Look
                                 note Remember
                                 measure 0,0 to 500,500
                                 at 06:02 march r3 to 5900,2500
                                 tell blue after 4 that The ford is deep)";
  EXPECT_TRUE(
      is_kept({.one = {field(), ""},
               .other = {field(), secrets},
               .script = "throw 3d100 tell blue for the ford\nwrite 900,900 for blue text Here\n" + turns(3),
               .telling = "advance"}));
}

TEST(ImprovisingTwins, AnEditWaitsForTheRelease) {
  const std::string known = "rumour blue infantry at 5000,3000\nrelease\n";
  for (const char* edit :
       {"draw ring 3000,2000 radius 400 for blue", "throw d6 tell blue", "identify blue A as train",
        "retract blue A", "add b2 infantry at 500,500 for blue", "remove b1"}) {
    EXPECT_TRUE(is_kept({.one = {field(), known}, .other = {field(), known + edit}, .telling = "release"}))
        << edit;
  }
}

TEST(ImprovisingTwins, TheWayThatAScriptGoesShowsOnlyWhenItIsSeen) {
  const Layout layout = field(couriers, R"(<event id="road" at="06:02">
      <option id="west"><do>march column to 3000,3900</do></option>
      <option id="south"><do>march column to 5900,100</do></option></event>)");
  EXPECT_TRUE(is_kept({.one = {layout, "choose road west"},
                       .other = {layout, "choose road south"},
                       .script = "advance 2\nadvance 3",
                       .telling = "place b1 at 3000,3000\nadvance 8"}));
}

}  // namespace
}  // namespace kriegsspiel::testing::improvising_twins_test
