#include <gtest/gtest.h>

#include "tests/gui/console_driver.hpp"

namespace kriegsspiel::testing::console_objection_test {
namespace {

// The guards stand fifteen feet from Red, and troops are boxed only with no enemy within twenty.
constexpr std::string_view lawn = R"(<scenario format="1" name="Lawn" map="lawn.xml">
  <rules><rule id="boxes" curtain="false"/></rules>
  <side id="blue" name="Blue">
    <seat id="blue" name="Blue"/>
    <unit id="guards" name="Guards" kind="infantry" x="35" y="20"/>
  </side>
  <side id="red" name="Red">
    <seat id="red" name="Red"/>
    <unit id="line" name="Line" kind="infantry" x="50" y="20"/>
  </side>
</scenario>)";

class ARulesObjection : public ::testing::Test {
 protected:
  void SetUp() override {
    room.scratch().write("lawn.xml",
                         R"(<map format="1" name="Lawn" unit="foot" scale="45" width="60" height="40"/>)");
    umpire.start({room.scratch().write("game.xml", lawn), "--screen", "blue=2"});
    room.wait_for_window("Blue – ");
  }

  Shot ground_at(Point point) {
    const Spot spot = umpire.spot_of(point);
    return room.steady_shot({spot.x - 5, spot.y - 5, 10, 10});
  }

  Classroom room;
  ConsoleDriver umpire{room};
};

TEST_F(ARulesObjection, IsForetoldByTheShadingAndOverruledWithAClick) {
  constexpr Point far_from_red{12, 9};
  constexpr Point near_red{45, 9};
  umpire.press("w");
  umpire.click_map({35, 20});
  const Shot far = ground_at(far_from_red);
  const Shot near = ground_at(near_red);

  umpire.press("ctrl+shift+n");
  umpire.wait_for_text("prompt", "Shaded");
  EXPECT_EQ(pixels_differing(ground_at(far_from_red), far), 100);
  EXPECT_EQ(pixels_differing(ground_at(near_red), near), 0);

  umpire.click("submit");
  umpire.wait_for_text("refusal", "no enemy may be within");
  EXPECT_FALSE(umpire.unit("guards").piece);
  umpire.click("overrule");
  EXPECT_EQ(umpire.game().next_undo(), "overrule box guards");
  EXPECT_TRUE(umpire.unit("guards").piece);
  EXPECT_FALSE(umpire.find("form"));
  EXPECT_FALSE(umpire.find("overrule"));
  EXPECT_EQ(pixels_differing(ground_at(far_from_red), far), 0);

  // What cannot be done at all is not offered.
  umpire.press("ctrl+shift+n");
  umpire.click("submit");
  umpire.wait_for_text("refusal", "already under a piece");
  EXPECT_FALSE(umpire.find("overrule"));
}

}  // namespace
}  // namespace kriegsspiel::testing::console_objection_test
