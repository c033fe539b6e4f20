#include <gtest/gtest.h>

#include <algorithm>

#include "tests/gui/console_driver.hpp"

// The bundled Jackson in the Valley, played by mouse from the start page.

namespace kriegsspiel::testing::console_valley_test {
namespace {

constexpr Point strasburg{78.97, 72.5};
constexpr Point woodstock{71.07, 65.11};
// Both are on the Valley Pike, within a day of Woodstock even on foot. The stack at Woodstock may be
// drawn over either.
constexpr Point towards_strasburg{75, 68.8};
constexpr Point towards_mount_jackson{67.4, 60.4};
constexpr Length a_mile(1);

/// What each side had before it after one release.
struct Release {
  std::string union_xml;
  Shot union_screen;
  Shot jacksons_screen;
};

class JacksonInTheValley : public ::testing::Test {
 protected:
  void start_the_game() { umpire.start_bundled("valley", "Jackson", "Banks"); }

  Release released() {
    return {std::get<Done>(umpire.game().run("show banks")).printed, room.steady_shot(second_projector),
            room.shot(first_projector)};
  }

  Release next_day() {
    umpire.play("next-step");
    return released();
  }

  void march(const std::string& counter, Spot goal) {
    umpire.click("piece/" + counter);
    EXPECT_EQ(umpire.text("selection"), counter);
    room.click(goal, Button::right);
    room.wait_until_idle();
    EXPECT_TRUE(umpire.game().next_undo().value_or("").starts_with("march " + counter + " to "));
  }

  Spot spot_of_counter(const std::string& id) { return umpire.wait_for("piece/" + id).area.centre(); }

  std::vector<std::string> labels_banks_sees_at(Point point) {
    std::vector<std::string> labels;
    for (const Contact& contact : umpire.game().picture(SeatId("banks")).contacts) {
      if (!contact.gone && distance(contact.at, point) < a_mile) labels.push_back(contact.label);
    }
    return labels;
  }

  /// The releases at the start, after the touch, after the parting, and after Hatch has reached `northern`.
  std::vector<Release> play(const std::string& northern, const std::string& southern) {
    start_the_game();
    std::vector<Release> releases{released()};
    EXPECT_EQ(umpire.text("clock"), "20 May");
    const std::vector<std::string> old_labels{labels_banks_sees_at(strasburg).at(0),
                                              labels_banks_sees_at(woodstock).at(0)};

    march("hatch", spot_of_counter("decoy-1"));
    releases.push_back(next_day());
    EXPECT_EQ(umpire.text("clock"), "21 May");
    EXPECT_EQ(umpire.unit("decoy-1").at, woodstock);
    EXPECT_EQ(umpire.unit("ashby").at, woodstock);
    EXPECT_TRUE(labels_banks_sees_at(strasburg).empty());
    EXPECT_EQ(labels_banks_sees_at(woodstock), (std::vector<std::string>{"", ""}));
    room.steady_shot(room.desktop()).keep("valley-decoy-joins");

    march(northern, umpire.spot_of(towards_strasburg));
    march(southern, umpire.spot_of(towards_mount_jackson));
    releases.push_back(next_day());
    for (const auto& [counter, goal] :
         {std::pair(northern, towards_strasburg), std::pair(southern, towards_mount_jackson)}) {
      EXPECT_LT(distance(umpire.unit(counter).at, goal), a_mile) << counter;
      const std::string label = labels_banks_sees_at(goal).at(0);
      EXPECT_NE(label, "");
      EXPECT_EQ(std::ranges::count(old_labels, label), 0) << label;
    }
    room.steady_shot(room.desktop()).keep("valley-counters-part");

    march("hatch", spot_of_counter(northern));
    releases.push_back(next_day());
    room.kill();
    return releases;
  }

  Classroom room;
  ConsoleDriver umpire{room};
};

TEST_F(JacksonInTheValley, TheUnionCannotTellTheDecoyFromAshbyUntilItTouchesOne) {
  const std::vector<Release> one = play("ashby", "decoy-1");
  const std::vector<Release> twin = play("decoy-1", "ashby");
  for (const std::size_t day : {0U, 1U, 2U}) {
    EXPECT_EQ(one.at(day).union_xml, twin.at(day).union_xml) << "on day " << day;
    EXPECT_EQ(pixels_differing(one[day].union_screen, twin[day].union_screen), 0) << "on day " << day;
  }
  // The controls: Banks's screen is alive, Jackson sees the difference as they part, and contact tells Banks.
  EXPECT_GT(pixels_differing(one[1].union_screen, one[2].union_screen), 0);
  EXPECT_GT(pixels_differing(one[2].jacksons_screen, twin[2].jacksons_screen), 0);
  EXPECT_GT(pixels_differing(one.at(3).union_screen, twin.at(3).union_screen), 0);
  EXPECT_NE(one[3].union_xml.find("1 light cavalry"), std::string::npos);
  EXPECT_EQ(twin[3].union_xml.find("1 light cavalry"), std::string::npos);
}

TEST_F(JacksonInTheValley, CountersAreTakenInHandAsTheyNowAreAfterASplitAndAMerge) {
  constexpr Point new_market{62.16, 48.97};
  constexpr Point harrisonburg{51.41, 35.33};
  const auto stands_at = [&](const std::string& id, Point point) {
    return distance(umpire.unit(id).at, point) < a_mile;
  };
  start_the_game();
  umpire.command("split winder");

  // Out of the stack, and without the formation that it still belongs to.
  umpire.drag(spot_of_counter("winder"), umpire.spot_of(woodstock));
  EXPECT_TRUE(stands_at("winder", woodstock));
  EXPECT_TRUE(stands_at("campbell", new_market));
  umpire.drag(spot_of_counter("valley-army"), umpire.spot_of(harrisonburg));
  EXPECT_TRUE(stands_at("campbell", harrisonburg));
  EXPECT_TRUE(stands_at("winder", woodstock));

  umpire.click("piece/winder");
  umpire.press("ctrl+shift+j");
  umpire.click("piece/ashby");
  umpire.click("submit");
  EXPECT_EQ(umpire.game().next_undo(), "merge winder into ashby");

  // A box round Woodstock holds one counter, and so makes one command.
  umpire.drag_on_map({66, 69}, {75, 61});
  EXPECT_EQ(umpire.text("selection"), "ashby");
  umpire.drag(spot_of_counter("ashby"), umpire.spot_of(new_market));
  EXPECT_TRUE(stands_at("winder", new_market));
  EXPECT_TRUE(stands_at("ashby", new_market));
}

}  // namespace
}  // namespace kriegsspiel::testing::console_valley_test
