#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <utility>

#include "maps/roads/router.hpp"
#include "maps/xml/map_file.hpp"
#include "tests/gui/console_driver.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/referee/travel.hpp"

// Two game hours of 30 blocks a side on imported ground. The times are printed for the record, and not
// asserted.

namespace kriegsspiel::testing::long_game_test {
namespace {

/// The point of a made road that is nearest to those shares of the map's width and height.
Point on_a_road(const Map& map, double across, double up) {
  const Point wanted{map.width.value * across, map.height.value * up};
  Polyline points;
  for (const Road& road : map.roads) {
    if (road.grade <= RoadClass::road) points.insert(points.end(), road.points.begin(), road.points.end());
  }
  return std::ranges::min(points, {}, [&](Point point) { return distance(point, wanted); });
}

struct Armies {
  std::string xml;
  std::string orders;
};

/// Three seats, each with a commander, a patrol and a column of eight, on the road towards the enemy.
void add_army(const Map& map, const Router& router, const std::string& side, double from, double to,
              Armies& armies) {
  const std::vector<std::string> kinds{"patrol",   "light-cavalry",  "infantry", "infantry",
                                       "infantry", "foot-artillery", "infantry", "infantry",
                                       "train",    "commander"};
  armies.xml += fmt::format(R"(<side id="{}" fire="at-will">)", side);
  for (int column = 1; column <= 3; ++column) {
    const std::string seat = side + std::to_string(column);
    const Point goal = on_a_road(map, to, column * 0.25);
    const Route road = router.shortest_road(on_a_road(map, from, column * 0.25), goal).value();
    armies.xml += fmt::format(R"(<seat id="{0}" unit="{0}-9"/>)", seat);
    for (std::size_t i = 0; i < kinds.size(); ++i) {
      const Point at =
          position_on(road, progress_after(road, Length(95) * static_cast<double>(kinds.size() - i)));
      if (i == 1) armies.xml += fmt::format(R"(<formation id="{0}-column" seat="{0}">)", seat);
      armies.xml += fmt::format(R"(<unit id="{0}-{1}" seat="{0}" kind="{2}" x="{3}" y="{4}"/>)", seat, i,
                                kinds[i], at.x, at.y);
      if (i == 8) armies.xml += "</formation>";
    }
    const Point behind = position_on(road, progress_after(road, length_of(road) * 0.3));
    armies.orders += fmt::format(
        "order {0}-0 march to {1},{2} via roads on-sight halt\norder {0}-column march to {1},{2} via roads "
        "on-sight attack\n"
        "order {0}-9 march to {3},{4}\n",
        seat, goal.x, goal.y, behind.x, behind.y);
  }
  armies.xml += "</side>";
}

/// In milliseconds.
struct Cost {
  double clock = 0;
  double processor = 0;
};

double milliseconds_since(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// From before xdotool starts until the console, having `answered`, has painted the last of its windows. The
/// quiet that shows it to have finished is not counted.
Cost cost_of(Classroom& room, const std::vector<std::string>& input, const std::function<bool()>& answered) {
  // Longer than GTK waits for its next frame.
  constexpr double quiet_enough = 30;
  constexpr double least_work = 0.3;
  const auto start = std::chrono::steady_clock::now();
  const double used = room.console().seconds_used();
  Cost cost;
  const auto is_quiet = [&] {
    const double before = std::exchange(cost.processor, (room.console().seconds_used() - used) * 1000);
    if (cost.processor - before > least_work || !room.console().is_asleep())
      cost.clock = milliseconds_since(start);
    return milliseconds_since(start) > cost.clock + quiet_enough;
  };
  room.xdotool(input);
  cost.clock = milliseconds_since(start);
  if (!eventually([&] { return is_quiet() && answered(); }, std::chrono::milliseconds(4))) {
    throw std::runtime_error("the console does not answer\n" + room.console_output());
  }
  return cost;
}

void print(std::string_view what, std::vector<Cost> costs) {
  if (costs.empty()) return;
  const auto spread = [&](double Cost::* part) {
    std::ranges::sort(costs, {}, part);
    return fmt::format("median {:.0f} ms, worst {:.0f} ms", costs[costs.size() / 2].*part,
                       costs.back().*part);
  };
  fmt::print("{} ({} times): {} on the clock; {} of processor\n", what, costs.size(), spread(&Cost::clock),
             spread(&Cost::processor));
}

struct Costs {
  std::vector<Cost> to_ruling;
  std::vector<Cost> to_screens;
  std::vector<Cost> turns;
};

void play_turn(Classroom& room, ConsoleDriver& umpire, Costs& costs) {
  const std::string before = umpire.text("turn");
  const auto is_over = [&] { return umpire.text("turn") != before; };
  const auto click = [&](std::string_view button, const std::function<bool()>& answered) {
    const Spot spot = umpire.wait_for(button).area.centre();
    return cost_of(
        room, {"mousemove", std::to_string(spot.x), std::to_string(spot.y), "mousedown", "1", "mouseup", "1"},
        answered);
  };
  Cost first;
  Cost last = click("next-turn", [&] { return is_over() || umpire.find("ruling"); });
  if (!is_over()) {
    first = costs.to_ruling.emplace_back(last);
    // The card's buttons must have come to rest.
    room.wait_until_idle();
    last = click("accept-all", is_over);
  }
  costs.to_screens.push_back(last);
  costs.turns.push_back({first.clock + last.clock, first.processor + last.processor});
}

TEST(LongGame, RunsForTwoHoursOnRealGroundAndOutlivesAKill) {
  const auto data = real_data("north-bayreuth");
  if (!data) GTEST_SKIP() << no_real_data;
  Classroom room;
  const Scratch& folder = room.scratch();
  const Finished imported = run_program({program("kriegsspiel-import"), *data / "north-bayreuth.osm.pbf",
                                         "--elevation", *data / "N49E011.hgt.zip", "--elevation",
                                         *data / "N50E011.hgt.zip", "--out", folder / "map.xml"});
  ASSERT_EQ(imported.status, 0) << imported.err;
  const auto map = std::make_shared<const Map>(read_map(folder / "map.xml"));
  const Router router(std::make_shared<const Terrain>(map));
  Armies armies;
  add_army(*map, router, "blue", 0.05, 0.9, armies);
  add_army(*map, router, "red", 0.95, 0.1, armies);
  folder.write(
      "scenario.xml",
      R"(<scenario format="1" name="North Bayreuth" map="map.xml" start="06:00"><rules><rule id="reisswitz"/>)"
      R"(<rule id="couriers"/><rule id="ueberfall"/></rules>)" +
          armies.xml + "</scenario>");

  // Buttons and scroll bars go on fading for a second after the screens are painted, and nobody waits for
  // that.
  folder.write("home/.config/gtk-3.0/settings.ini", "[Settings]\ngtk-enable-animations=false\n");
  ConsoleDriver umpire(room);
  const auto open = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--screen", "blue2=2", "--screen", "red2=3"});
    umpire.start(arguments);
    room.wait_for_window("red2 – ");
    room.wait_until_idle();
  };
  open({folder / "scenario.xml", "--seed", "1824", "--save", folder / "game", "--script",
        folder.write("orders", armies.orders)});
  ASSERT_EQ(truth_picture(umpire.game()).units.size(), 60U);

  Costs costs;
  const auto play = [&](int count) {
    for (int turn = 0; turn < count; ++turn) play_turn(room, umpire, costs);
  };
  play(30);
  room.steady_shot(room.desktop()).keep("long-game");
  const Shot blue = room.shot(first_projector);
  const Shot red = room.shot(second_projector);
  room.kill();

  const auto killed = std::chrono::steady_clock::now();
  open({folder / "game"});
  fmt::print("Reopening: {:.0f} ms on the clock, with the test's own waits; {:.0f} ms of processor\n",
             milliseconds_since(killed), room.console().seconds_used() * 1000);
  EXPECT_EQ(umpire.text("turn"), "Turn 30");
  EXPECT_EQ(pixels_differing(room.steady_shot(first_projector), blue), 0);
  EXPECT_EQ(pixels_differing(room.steady_shot(second_projector), red), 0);
  play(30);
  EXPECT_GT(pixels_differing(room.steady_shot(first_projector), blue), 0);

  const Spot middle = umpire.spot_of({map->width.value / 2, map->height.value / 2});
  room.wheel(middle, 4);
  room.wait_until_idle();
  const std::string camera = umpire.text("camera");
  std::vector<Cost> frames;
  room.xdotool({"mousedown", "3"});
  for (int frame = 1; frame <= 30; ++frame) {
    const std::string last = umpire.text("camera");
    frames.push_back(
        cost_of(room, {"mousemove_relative", "12", "6"}, [&] { return umpire.text("camera") != last; }));
  }
  room.xdotool({"mouseup", "3"});
  room.steady_shot(laptop).keep("long-game-panned");
  EXPECT_NE(umpire.text("camera"), camera);
  print("From a click to a ruling", costs.to_ruling);
  print("From a click to the turn saved and on three screens", costs.to_screens);
  print("A turn, with all its clicks", costs.turns);
  print("A frame of a pan", frames);
  fmt::print("The game file: {} KB\n", std::filesystem::file_size(folder / "game") / 1024);

  // The kill left no trace: the same game, played without windows and without a break, ends alike.
  Game played = umpire.game();
  Game unbroken = Game::open(folder / "game", folder / "unbroken");
  for (int turn = 0; turn < 60; ++turn) unbroken.run("undo");
  ASSERT_EQ(unbroken.picture(SeatId("blue1")).turn, Turn{0});
  unbroken.run("advance to 08:00");
  for (const char* line : {"show truth", "show blue2", "show red3"}) {
    EXPECT_EQ(std::get<Done>(played.run(line)).printed, std::get<Done>(unbroken.run(line)).printed) << line;
  }
  EXPECT_GT(std::ranges::count_if(
                played.log(),
                [](const LogLine& line) { return line.text.find("points against") != std::string::npos; }),
            0);
}

}  // namespace
}  // namespace kriegsspiel::testing::long_game_test
