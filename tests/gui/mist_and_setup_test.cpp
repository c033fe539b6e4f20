#include <gtest/gtest.h>

#include "tests/gui/console_driver.hpp"
#include "tests/support/workspace.hpp"

namespace kriegsspiel::testing::mist_and_setup_test {
namespace {

std::string bundled(const std::string& name) {
  return (source_folder() / "scenarios/library" / name / "scenario.xml").string();
}

void throw_by(ConsoleDriver& umpire, const std::string& button) {
  umpire.click(button);
  umpire.click("accept");
}

TEST(MistyShore, BothSidesDeployAndAnElementComesOutOfTheMistByMouse) {
  Classroom room;
  ConsoleDriver umpire(room);
  umpire.start({bundled("misty-shore"), "--seed", "1", "--screen", "greeks=2", "--screen", "thracians=3"});
  const auto put = [&](const std::string& id, Point point) {
    umpire.click("sheet/" + id + "/1");
    umpire.click_map(point);
  };
  umpire.command("dice 1 1 1 1 4");
  throw_by(umpire, "sheet/button/Scout");
  put("t1", {12, 11});
  put("king", {13.1, 11.1});
  umpire.click("sheet/button/Deployed");
  throw_by(umpire, "sheet/button/Scout");
  put("h1", {10, 4});
  put("h2", {11.1, 4.1});
  umpire.click("sheet/button/Deployed");
  throw_by(umpire, "sheet/button/Throw PIPs");
  umpire.click("sheet/h3/1");
  room.steady_shot(laptop).keep("mist-console");
  umpire.click_map({2.5, 9});
  room.steady_shot(first_projector).keep("mist-athens");
  umpire.click("sheet/h1/2");
  umpire.click_map({10, 5.5});
  EXPECT_NEAR(umpire.unit("h2").at.y, 5.5, 0.05);
  EXPECT_EQ(umpire.game().picture(SeatId("thracians")).contacts.size(), 3U);
  umpire.wait_for_text("sheet/title", "2 of 4 PIPs left");
  umpire.click("next-step");
  room.steady_shot(second_projector).keep("mist-thrace");
  umpire.click("next-turn");
  umpire.wait_for_text("sheet/title", "Thrace's bound");
}

TEST(Alamo, BowieIsLaidInARoomByMouseAndTheMexicanProjectorDoesNotChange) {
  Classroom room;
  ConsoleDriver umpire(room);
  umpire.start({bundled("alamo"), "--seed", "1", "--screen", "texian=2", "--screen", "mexican=3"});
  const Shot before = room.steady_shot(second_projector);
  umpire.command("dice 2");
  throw_by(umpire, "attention/secret-throw bowie/Throw");
  umpire.click("attention/bowie");
  room.steady_shot(laptop).keep("alamo-console");
  room.steady_shot(first_projector).keep("alamo-texian");
  umpire.click_map({22.5, 11}, Button::right);
  EXPECT_FALSE(umpire.unit("bowie").off_map);
  EXPECT_EQ(pixels_differing(room.steady_shot(second_projector), before), 0);
  umpire.click("roster/cazadores");
  umpire.click_map({27, 11}, Button::right);
  umpire.command("remove gonzales");
  for (int turn = 0; turn < 4; ++turn) umpire.play("next-turn");
  room.steady_shot(second_projector).keep("alamo-mexican");
  EXPECT_EQ(umpire.game().picture(SeatId("mexican")).notices.back(), "You have found Bowie.");
}

}  // namespace
}  // namespace kriegsspiel::testing::mist_and_setup_test
