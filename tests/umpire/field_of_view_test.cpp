#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "tests/sandbox/sandbox.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::testing::field_of_view_test {
namespace {

constexpr Point post{2130, 1870};

/// Rolling ground of 6,000 by 4,000 paces in cells of 50, with a wood and a village near Blue's picket.
Layout downland() {
  Layout layout{.ground = area("wood", 2500, 1700, 2900, 2300) + area("village", 1500, 1500, 1800, 1800),
                .blue = unit("b", "picket", post.x, post.y),
                .red = unit("r", "infantry", 5900, 100),
                .blue_commander = {post.x, post.y},
                .red_commander = {6000, 0},
                .map_attributes = R"(unit="pace" width="6000" height="4000")",
                .heights = "ncols 120\nnrows 80\n"};
  for (int row = 0; row < 80; ++row) {
    for (int column = 0; column < 120; ++column) {
      const double bowl = std::hypot(column - 42, row - 42) / 5;
      layout.heights += fmt::format("{:.2f} ", 100 + bowl + 2 * std::sin(column / 3.0) * std::cos(row / 4.0));
    }
    layout.heights += "\n";
  }
  return layout;
}

TEST(FieldOfView, ShadesJustWhereTheRefereeSightsABlock) {
  Sandbox game(downland());
  const Mask view = view_of(game.game(), UnitId("b"));
  ASSERT_EQ(view.cells.size(), 120U * 80);
  std::map<std::string, int> verdicts;
  int tried = 0;
  for (int cell = 1; cell < std::ssize(view.cells); ++cell) {
    // A fault would lie at the shading's edge, so a share of the cells on both sides of it are tried.
    if (view.cells[cell] == view.cells[cell - 1] || ++tried % 5 != 0) continue;
    for (const int side : {cell - 1, cell}) {
      const Point at = view.centre(side % 120, side / 120);
      // Troops that lie still in cover are concealed, and the shading is for those that are not.
      if (game.game().situation().in_cover(at)) continue;
      game.play(fmt::format("place r at {},{}\nrelease", at.x, at.y));
      const bool sighted =
          std::ranges::any_of(game.contacts(), [&](const Contact& contact) { return contact.at == at; });
      EXPECT_EQ(sighted, view.cells[side] == 1) << at.x << "," << at.y;
      const std::string why = can_see(game.game(), UnitId("b"), UnitId("r")).explanation;
      for (const char* cause :
           {" sees ", "ground rises", "a wood blocks", "a village blocks", "noticed only"})
        verdicts[cause] += why.find(cause) != std::string::npos ? 1 : 0;
    }
  }
  for (const auto& [cause, count] : verdicts) EXPECT_GT(count, 0) << cause;
  EXPECT_GT(verdicts[" sees "], 30);
}

TEST(FieldOfView, ReachesAsFarIntoAWoodAsMarchingTroopsAreSighted) {
  // The wood's edge is at 2,000 and the cells' centres at 2,025, 2,075 and 2,125.
  for (const auto& [x, expected] : {std::pair(2075, true), {2125, false}}) {
    Sandbox game(Layout{.ground = area("wood", 2000, 0, 3000, 3000),
                        .blue = unit("b", "picket", 1000, 1025),
                        .red = unit("r", "infantry", x, 1075)});
    const Mask view = view_of(game.game(), UnitId("b"));
    const int row = view.rows - 1 - 20;
    ASSERT_TRUE(is_at(view.centre(x / 50, row), x, 1025));
    EXPECT_EQ(view.at(x / 50, row) == 1, expected);
    game.play(fmt::format("march r to {},1025\nadvance", x));
    EXPECT_EQ(game.contacts().size(), expected ? 1U : 0U);
  }
}

}  // namespace
}  // namespace kriegsspiel::testing::field_of_view_test
