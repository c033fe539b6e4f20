#include "tests/conformance/twins.hpp"

namespace kriegsspiel::testing::mending_twins_test {
namespace {

/// Blue's battalion passes 1,000 paces south of x = 5,000 if it marches east.
Layout with_red(const std::string& red) {
  return {.blue = unit("b", "infantry", 3000, 1000),
          .red = red,
          .more = R"(<figures><sight noticed="1100pace"/></figures>)"};
}

TEST(MendingTwins, ASightingThatAMendFindsStaysWithTheUmpireUntilHeReportsIt) {
  EXPECT_TRUE(is_kept({{with_red(unit("r", "infantry", 5000, 2000))},
                       {with_red(unit("r", "infantry", 4600, 2000))},
                       "advance 20\nmend 06:00 march b to 9000,1000\nrelease\nadvance",
                       "report-missed 1\nrelease"}));
}

TEST(MendingTwins, AMissedSightingTellsNeitherIdsNorWhatElseIsThere) {
  const std::string hidden = unit("h", "light-cavalry", 15'000, 1000);
  EXPECT_TRUE(
      is_kept({{with_red(unit("r1", "infantry", 5000, 2000) + unit("r2", "infantry", 5100, 2000) + hidden)},
               {with_red(unit("z", "infantry", 5100, 2000) + unit("y", "infantry", 5000, 2000) +
                         unit("h", "infantry", 16'000, 1000))},
               "advance 20\nmend 06:00 march b to 9000,1000\nreport-missed 1\nrelease\nadvance",
               "place b at 15500,1000\nrelease"}));
}

TEST(MendingTwins, MendingTheEnemyShowsNothing) {
  const Layout layout = with_red(unit("r", "infantry", 9000, 1000));
  EXPECT_TRUE(is_kept({{layout, "step\nmend 06:02 march r to 8000,1000"},
                       {layout, "step"},
                       "release\nstep",
                       "place b at 7000,1000\nrelease"}));
}

TEST(MendingTwins, ARewindDoesNotShowToWhichTurnOfAStepItWent) {
  const Layout layout = with_red(unit("r", "infantry", 9000, 1000));
  const std::string played = "march b to 5000,1000\nstep\nstep\nstep\n";
  EXPECT_TRUE(is_kept({{layout, played + "rewind to 06:12"},
                       {layout, played + "rewind to 06:16\nplace r at 9500,1000"},
                       "step\nstep",
                       "place b at 8000,1000\nrelease"}));
}

}  // namespace
}  // namespace kriegsspiel::testing::mending_twins_test
