#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <optional>
#include <stdexcept>

#include "tests/gui/console_class_orders.hpp"
#include "umpire/game/survey.hpp"

namespace kriegsspiel::testing::console_class_test {
namespace {

class OneUmpire : public ::testing::Test {
 protected:
  OneUmpire() { room.shrink_laptop(); }

  std::optional<Control> first_in_list(std::string_view start, std::string_view end = "") const {
    for (const Control& control : driver.controls()) {
      if (control.name.starts_with(start) && control.name.ends_with(end)) return control;
    }
    return std::nullopt;
  }

  void enter(const WrittenOrder& order) {
    const int before = umpire.actions();
    order.enter(umpire);
    ASSERT_EQ(driver.text("refusal"), "") << order.prose;
    ASSERT_FALSE(driver.find("form")) << order.prose;
    cost[order.prose] = umpire.actions() - before;
    if (order.interpret) in_prose.push_back(&order);
  }

  /// He lets fire take its course from the first volley on, and reads and accepts each other ruling by
  /// itself.
  void play_step() {
    const std::string before = driver.text("clock");
    umpire.press("s");
    for (;;) {
      room.wait_until("a ruling, or the clock to move",
                      [&] { return driver.find("ruling") || driver.text("clock") != before; });
      room.wait_until_idle();
      if (const std::optional<Control> always = driver.find("accept-always")) {
        ++rulings;
        umpire.click(always->text.ends_with(" fire") ? "accept-always" : "accept");
      } else if (driver.find("attention/step")) {
        interpret();
      } else {
        return;
      }
    }
  }

  void interpret() {
    room.steady_shot(small_laptop).keep("class-prose");
    umpire.click(first_in_list("attention/interpret").value().name);
    in_prose.at(0)->interpret(umpire);
    in_prose.erase(in_prose.begin());
    umpire.click("attention/step/Play on");
    room.wait_until("play to go on", [&] { return driver.find("ruling") || !driver.find("attention/step"); });
  }

  /// Gives the most actions that one took.
  int hand_over_slips() {
    int most = 0;
    while (const auto slip = first_in_list("attention/handed", "/Handed")) {
      const int before = umpire.actions();
      umpire.click(slip->name);
      if (driver.find(slip->name)) throw std::runtime_error(slip->name + " stays in the list");
      most = std::max(most, umpire.actions() - before);
    }
    return most;
  }

  Classroom room;
  ConsoleDriver driver{room};
  Tally umpire{driver};
  std::map<std::string, int> cost;
  std::vector<const WrittenOrder*> in_prose;
  int rulings = 0;
};

TEST_F(OneUmpire, PutsABundledGameOnBothProjectorsInFiveActions) {
  driver.start();
  umpire.click("play/two-roads");
  umpire.click("confirm-seating");
  EXPECT_EQ(room.wait_for_window("Blue – ").area, first_projector);
  EXPECT_EQ(room.wait_for_window("Red – ").area, second_projector);
  EXPECT_LE(umpire.actions(), 5);
  fmt::print("From launch to both projectors: {}\n", umpire.actions());
}

TEST_F(OneUmpire, RunsTwoRoadsToTheBridgeForSixCommanders) {
  const std::vector<WrittenOrder> orders = orders_of_the_class();
  ASSERT_GE(orders.size(), 24U);
  driver.start({source_folder() / "scenarios/library/two-roads/scenario.xml", "--seed", "1", "--screen",
                "blue=2", "--screen", "red=3"});
  room.wait_for_window("Red – ");

  std::vector<int> steps;
  std::size_t unchecked = 0;
  for (const WrittenOrder& order : orders) unchecked += order.consequences.size();
  int handing_over = 0;
  for (int step = 0; step < 12; ++step) {
    const int before = umpire.actions();
    const std::string time = driver.text("clock");
    for (const WrittenOrder& order : orders) {
      if (order.handed_in != time) continue;
      ASSERT_NO_FATAL_FAILURE(enter(order));
    }
    play_step();
    handing_over = std::max(handing_over, hand_over_slips());
    // The juniors have no projector, and get their news on paper.
    if (const auto news = first_in_list("attention/", "/Given")) umpire.click(news->name);
    steps.push_back(umpire.actions() - before);

    const Game game = driver.game();
    const std::string now = driver.text("clock");
    for (const WrittenOrder& order : orders) {
      for (const Consequence& consequence : order.consequences) {
        if (consequence.time != now) continue;
        --unchecked;
        EXPECT_TRUE(consequence.holds(game)) << order.prose << "\n" << now << ": " << consequence.meaning;
      }
    }
    if (step % 3 == 0) room.steady_shot(small_laptop).keep(fmt::format("class-step-{}", step + 1));
  }
  EXPECT_EQ(driver.text("clock"), "08:00");
  EXPECT_EQ(cost.size(), orders.size());
  EXPECT_EQ(unchecked, 0U);
  EXPECT_GT(rulings, 1);

  for (const WrittenOrder& order : orders)
    fmt::print("{} {:2}  {}\n", order.handed_in, cost[order.prose], order.prose);
  for (const int actions : steps) fmt::print("{} ", actions);
  std::ranges::sort(steps);
  const double median = (steps[5] + steps[6]) / 2.0;
  fmt::print("\n{} orders, {} rulings, {} actions; the median step has {}\n", orders.size(), rulings,
             umpire.actions(), median);

  EXPECT_LE(cost[orders.front().prose], 10);
  EXPECT_EQ(std::ranges::count(orders, true, &WrittenOrder::is_slip), 5);
  for (const WrittenOrder& order : orders)
    EXPECT_TRUE(!order.is_slip || cost[order.prose] + handing_over <= 3) << order.prose;
  EXPECT_LE(median, 30);
}

}  // namespace
}  // namespace kriegsspiel::testing::console_class_test
