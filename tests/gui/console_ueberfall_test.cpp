#include <gtest/gtest.h>

#include <algorithm>

#include "displays/drawing/sheet.hpp"
#include "tests/gui/console_driver.hpp"
#include "umpire/game/survey.hpp"

// The bundled Überfall, played by mouse from the start page, each time under a seed of the console's
// choosing.

namespace kriegsspiel::testing::console_ueberfall_test {
namespace {

constexpr PixelSize sheet{first_projector.width, first_projector.height};
constexpr Point osterhag{5000, 2200};
constexpr Point furthof{4640, 790};
/// On the Post Road, in view of the Stone Bridge and out of anybody's range.
constexpr Point lookout{2000, 2330};
constexpr Point deep_in_the_eichenschlag{3745, 2595};
constexpr int last_turn = 20;

/// What a projector should show for that picture.
Shot sheet_of(const Picture& picture) {
  Shot shot{sheet.width, sheet.height, std::vector<std::uint32_t>(std::size_t{sheet.width} * sheet.height)};
  cairo_surface_t* surface =
      cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(shot.pixels.data()),
                                          CAIRO_FORMAT_RGB24, sheet.width, sheet.height, sheet.width * 4);
  cairo_t* cr = cairo_create(surface);
  MapPainter painter;
  paint_sheet(cr, painter, picture, sheet, camera_on(*picture.chart, map_area(sheet)), {});
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
  return shot;
}

Shot part_round(const Shot& shot, const Map& map, Point point, PixelSize reach) {
  const Pixel at = to_pixel(point, camera_on(map, map_area(sheet)));
  return shot.part({static_cast<int>(at.x) - reach.width, static_cast<int>(at.y) - reach.height,
                    2 * reach.width, 2 * reach.height});
}

int red_pixels_at(const Shot& shot, const Map& map, Point point) {
  // Reported troops are paler than Red's own colour, but nothing on the ground is as far from green.
  return part_round(shot, map, point, {24, 24}).count([](Rgb pixel) {
    return pixel.red - pixel.green > 70 && std::abs(pixel.green - pixel.blue) < 25;
  });
}

class UeberfallInTheDefile : public ::testing::Test {
 protected:
  void start_the_game() { umpire.start_bundled("defile", "Blue", "Red"); }

  void lay_the_ambush() {
    // Under a rare seed their volleys would leave nobody to surprise.
    umpire.command("fire grenadiers when-told");
    umpire.click("roster/grenadiers");
    umpire.press("ctrl+shift+b");
    umpire.click("field/length");
    umpire.type("200");
    umpire.click("field/let-patrols-pass");
    umpire.click("as-order");
    umpire.click("submit");
    EXPECT_EQ(umpire.game().next_undo(), "ambush grenadiers within 200 let-patrols-pass");
  }

  void order_march(const std::string& unit, Point goal) {
    umpire.click("roster/" + unit);
    umpire.click_map(goal, Button::right);
    EXPECT_TRUE(umpire.game().next_undo().value_or("").starts_with("order " + unit + " march to "));
  }

  /// Plays a turn, and accepts its rulings one by one. True if one was an Überfall.
  bool next_turn() {
    const std::string before = umpire.text("turn");
    bool sprung = false;
    for (umpire.click("next-turn"); umpire.find("ruling"); umpire.click("accept")) {
      if (umpire.text("ruling").find("Überfall!") == std::string::npos) continue;
      sprung = true;
      room.steady_shot(room.desktop()).keep("ueberfall-ruling");
    }
    if (umpire.text("turn") == before)
      throw std::runtime_error("stuck at " + before + "\n" + room.console_output());
    return sprung;
  }

  Picture blue() { return umpire.game().picture(SeatId("blue")); }

  Classroom room;
  ConsoleDriver umpire{room};
};

TEST_F(UeberfallInTheDefile, BluesScreenHoldsNothingOfTheAmbushBeforeItSprings) {
  start_the_game();
  lay_the_ambush();
  order_march("brigade", osterhag);
  std::vector<Shot> blue_shots{room.steady_shot(first_projector)};
  std::optional<Shot> red_shot;
  const Point lair = umpire.unit("r1").at;
  int sprung_at = 0;
  int told_at = 0;
  for (int turn = 1; turn <= last_turn && told_at == 0; ++turn) {
    if (next_turn() && sprung_at == 0) sprung_at = turn;
    blue_shots.push_back(room.steady_shot(first_projector));
    if (!red_shot) red_shot = room.shot(second_projector);
    const auto by_the_lair = [&](const Contact& contact) { return distance(contact.at, lair) < Length(400); };
    if (std::ranges::any_of(blue().contacts, by_the_lair)) told_at = turn;
  }
  // The column's head has some 1,750 paces to go, at 200 a turn, and the rider more than 1,800 to come back.
  ASSERT_GE(sprung_at, 9);
  ASSERT_GT(told_at, sprung_at);
  blue_shots[sprung_at].keep("ueberfall-blue-as-it-springs");
  blue_shots[told_at].keep("ueberfall-blue-is-told");

  // The twin differs only in the wood that Red lies in.
  room.kill();
  start_the_game();
  umpire.click("roster/grenadiers");
  const Point flank = umpire.unit("r3").at;
  umpire.drag_on_map(flank, deep_in_the_eichenschlag);
  ASSERT_GT(distance(umpire.unit("r1").at, lair), Length(700));
  lay_the_ambush();
  order_march("brigade", osterhag);
  for (int turn = 1; turn <= told_at; ++turn) {
    next_turn();
    const int differing = pixels_differing(room.steady_shot(first_projector), blue_shots[turn]);
    if (turn <= sprung_at) {
      EXPECT_EQ(differing, 0) << "at turn " << turn;
    }
    // The controls: the difference shows to Red at once, and to Blue when he is told.
    if (turn == 1) {
      EXPECT_GT(pixels_differing(room.shot(second_projector), *red_shot), 0);
    }
    if (turn == told_at) {
      EXPECT_GT(differing, 0);
    }
  }
}

TEST_F(UeberfallInTheDefile, APatrolsReportAppearsWithItsRiderAtTheOldPositionWithItsAge) {
  start_the_game();
  const std::shared_ptr<const Map> map = blue().chart;
  const Point seen_at = umpire.unit("jaegers").at;
  const int bare_ground = red_pixels_at(room.steady_shot(first_projector), *map, seen_at);
  order_march("patrol-1", lookout);

  const auto patrol_has_written = [&] {
    return std::ranges::any_of(dispatches_on_road(umpire.game()), [](const DispatchOnRoad& dispatch) {
      return dispatch.from == "1st Patrol" && dispatch.kind == "report";
    });
  };
  while (!patrol_has_written() && blue().turn.number < last_turn) next_turn();
  const Turn seen = blue().turn;
  // Between 901 and 1,800 paces take a rider two turns.
  const Length ride = distance(umpire.unit("patrol-1").at, umpire.unit("blue-hq").at);
  ASSERT_TRUE(ride > Length(900) && ride < Length(1600)) << ride.value;

  // The Jägers leave as soon as they have been seen.
  umpire.press("d");
  umpire.click_map(seen_at);
  umpire.click_map(furthof, Button::right);
  EXPECT_EQ(red_pixels_at(room.steady_shot(first_projector), *map, seen_at), bare_ground);
  next_turn();
  EXPECT_EQ(red_pixels_at(room.steady_shot(first_projector).keep("report-on-the-road"), *map, seen_at),
            bare_ground);
  EXPECT_TRUE(blue().contacts.empty());
  const Shot before = room.shot(first_projector);

  next_turn();
  const Shot arrived = room.steady_shot(first_projector).keep("report-arrived");
  const Point now_at = umpire.unit("jaegers").at;
  ASSERT_GT(distance(now_at, seen_at), Length(250));
  EXPECT_GT(red_pixels_at(arrived, *map, seen_at), bare_ground + 50);
  EXPECT_EQ(red_pixels_at(arrived, *map, now_at), red_pixels_at(before, *map, now_at));

  // The lettering beside the contact is that of a sighting four minutes old, and of no other age.
  Picture picture = blue();
  ASSERT_EQ(picture.contacts.size(), 1U);
  const auto differing_if_seen_at = [&](Turn turn) {
    picture.contacts.front().seen = turn;
    return pixels_differing(part_round(arrived, *map, seen_at, {280, 90}),
                            part_round(sheet_of(picture), *map, seen_at, {280, 90}), 60);
  };
  EXPECT_EQ(differing_if_seen_at(seen), 0);
  EXPECT_GT(differing_if_seen_at(seen + 1), 50);
}

}  // namespace
}  // namespace kriegsspiel::testing::console_ueberfall_test
