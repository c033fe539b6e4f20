#include <gmock/gmock.h>

#include <algorithm>

#include "tests/gui/room_fixture.hpp"
#include "umpire/ending/ending.hpp"

// docs/first-game.md, step by step. Its pictures are taken here.

namespace kriegsspiel::testing::first_game_test {
namespace {

constexpr Point road_by_the_mill{2550, 2210};
constexpr Point osterhag{5000, 2200};

class FirstGame : public RoomTest {
 protected:
  void choose_from_menu(const std::string& menu, const std::string& item) {
    const auto mnemonic = [&](const std::string& name) {
      const std::string label = umpire.text("menu/" + name);
      return std::string(1, static_cast<char>(std::tolower(label.at(label.find('&') + 1))));
    };
    room.press("alt+" + mnemonic(menu));
    umpire.press(mnemonic(menu + "/" + item));
  }

  std::vector<Contact> blues_contacts() { return umpire.game().picture(SeatId("blue")).contacts; }

  bool blue_knows_of_the_ambush() {
    return std::ranges::any_of(blues_contacts(), [](const Contact& contact) {
      return distance(contact.at, road_by_the_mill) < Length(800);
    });
  }
};

TEST_F(FirstGame, GoesAsTheManualSays) {
  start_seated();

  umpire.click("roster/grenadiers");
  choose_from_menu("Orders", "Ambush…");
  umpire.click("field/length");
  umpire.type("200");
  umpire.click("field/let-patrols-pass");
  umpire.click("as-order");
  umpire.press("Return");
  EXPECT_EQ(umpire.game().next_undo(), "ambush grenadiers within 200 let-patrols-pass");

  umpire.click("roster/patrol-1");
  umpire.click_map(road_by_the_mill, Button::right);
  umpire.click("roster/brigade");
  umpire.click_map(osterhag, Button::right);
  umpire.press("Escape");

  umpire.play("next-step");
  EXPECT_THAT(blues_contacts(), ::testing::IsEmpty());
  umpire.play("next-step");
  ASSERT_EQ(blues_contacts().size(), 1U);
  room.steady_shot(first_projector).keep("first-game-blue");

  umpire.click("next-turn");
  umpire.wait_for_text("ruling", "volley");
  umpire.click("accept");
  umpire.wait_for_text("ruling", "Überfall!");
  room.wheel(umpire.spot_of({2900, 2200}), 4);
  room.move_pointer(umpire.wait_for("turn").area.centre());
  room.steady_shot(laptop).keep("first-game-ruling");
  umpire.click("accept-all");
  umpire.wait_for_text("turn", "11");
  EXPECT_FALSE(blue_knows_of_the_ambush());
  umpire.play("next-step");
  EXPECT_TRUE(blue_knows_of_the_ambush());

  umpire.press("ctrl+d");
  umpire.click("project");
  umpire.wait_for_text("debrief-standing", "follow you");
  EXPECT_TRUE(has_ended(umpire.game().situation()));
  umpire.click("bookmark/ambush");
  umpire.wait_for_text("slide/heading", "An ambush");
  room.move_pointer(umpire.wait_for("debrief-standing").area.centre());
  room.steady_shot(laptop).keep("first-game-debrief");
}

}  // namespace
}  // namespace kriegsspiel::testing::first_game_test
