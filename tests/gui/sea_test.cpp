#include <gtest/gtest.h>

#include <algorithm>

#include "tests/gui/console_driver.hpp"

// The two bundled games at sea, played by mouse from the start page.

namespace kriegsspiel::testing::sea_test {
namespace {

class AtSea : public ::testing::Test {
 protected:
  void start(const std::string& rule, const std::string& scenario, const std::string& first,
             const std::string& second) {
    umpire.start();
    umpire.click("rule/" + rule);
    umpire.click("play/" + scenario);
    umpire.click("confirm-seating");
    EXPECT_EQ(room.wait_for_window(first + " – ").area, first_projector);
    EXPECT_EQ(room.wait_for_window(second + " – ").area, second_projector);
    room.focus(room.wait_for_window("Umpire – " + umpire.game().name()));
  }

  void right_click(const std::string& id, Point point) {
    umpire.click_map(umpire.unit(id).at);
    umpire.click_map(point, Button::right);
  }

  void click_matter(const std::string& start, const std::string& button) {
    umpire.click("attention/" + start + "/" + button);
  }

  void keep_screens(const std::string& name) {
    room.steady_shot(laptop).keep(name + "-console");
    room.shot(first_projector).keep(name + "-first");
    room.shot(second_projector).keep(name + "-second");
  }

  Picture picture(const std::string& seat) { return umpire.game().picture(SeatId(seat)); }

  Classroom room;
  ConsoleDriver umpire{room};
};

TEST_F(AtSea, TheSubmarineGetsSlipsAndIsSunkWithoutAPixelChangingOnEitherProjector) {
  start("Submarine plots", "cruiser-action", "Blue", "Red");
  right_click("narwal", {22, 18.2});
  EXPECT_TRUE(umpire.game().next_undo().value_or("").starts_with("plot narwal to "));
  right_click("lapwing", {20, 13});
  umpire.play("next-step");
  umpire.command("guess blue A is Mail packet");
  umpire.play("next-step");
  EXPECT_LT(distance(umpire.unit("narwal").at, {22, 18.2}), Length(0.1));
  EXPECT_EQ(picture("blue").contacts.at(0).holds,
            "about 130 m, 2 funnels, 2 masts, no turrets; taken for Mail packet");
  keep_screens("cruiser-action");
  click_matter("news-given boat", "Given");

  const Shot blue = room.steady_shot(first_projector);
  const Shot red = room.shot(second_projector);
  umpire.command("sink narwal");
  umpire.command("release");
  EXPECT_EQ(pixels_differing(room.steady_shot(first_projector), blue), 0);
  EXPECT_EQ(pixels_differing(room.shot(second_projector), red), 0);
  umpire.command("wear-disguise falke off");
  umpire.command("release");
  EXPECT_GT(pixels_differing(room.steady_shot(first_projector), blue), 0);
}

TEST_F(AtSea, TheCurtainOfASharedProjectorNeverCallsTheSubmarine) {
  room.xrandr({"--output", "DUMMY2", "--off"});
  umpire.start({(source_folder() / "scenarios/library/cruiser-action/scenario.xml").string()});
  umpire.click("confirm-seating");
  room.wait_for_window("Blue – ");
  room.focus(room.wait_for_window("Umpire – " + umpire.game().name()));
  for (const std::string next : {"Red", "Blue", "Red"}) {
    umpire.press("q");
    EXPECT_EQ(room.wait_for_window(next + " – ").area, first_projector);
  }

  // The question comes back on a mirrored laptop, where the class can read it.
  room.xrandr({"--output", "DUMMY2", "--mode", "1920x1080", "--same-as", "DUMMY0"});
  umpire.wait_for("screen-3-blue");
  EXPECT_FALSE(umpire.find("screen-3-boat"));
}

TEST_F(AtSea, ABoatIdentifiesATargetAndSinksIt) {
  start("Target identification", "u-boat-patrol", "U-boats", "Shipping");
  umpire.command("dice 6 5 11");
  right_click("otter", {183, 163});
  umpire.wait_for("ruling");
  umpire.click("accept");
  click_matter("torpedo-hit otter t2", "Hit");
  EXPECT_EQ(umpire.unit("t2").state, UnitState::ready);
  right_click("marder", {225, 75});
  umpire.play("next-turn");
  keep_screens("u-boat-patrol");
  click_matter("torpedo-hit otter t2", "Hit");
  EXPECT_EQ(
      std::ranges::count(picture("boats").notices, "Otter is at periscope depth, and has sunk 11,000 tons."),
      1);
}

}  // namespace
}  // namespace kriegsspiel::testing::sea_test
