#include <gmock/gmock.h>

#include "maps/roads/router.hpp"
#include "maps/xml/map_file.hpp"
#include "tests/gui/editor_driver.hpp"

namespace kriegsspiel::testing::editor_ground_test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// On the smallest screen, with a blank map of 8,000 by 6,000 paces.
class GroundStageInUse : public ::testing::Test {
 protected:
  GroundStageInUse() {
    room.shrink_laptop();
    teacher.start_blank("Mill Valley");
    teacher.go_to("ground");
  }

  void draw(const Polyline& points) {
    for (const Point point : points) teacher.click_map(point);
    teacher.press("Return");
  }

  void draw_freehand(const Polyline& way) {
    room.move_pointer(teacher.spot_of(way.front()));
    std::vector<std::string> moves{"mousedown", "1"};
    for (const Point point : way) {
      const Spot spot = teacher.spot_of(point);
      moves.insert(moves.end(),
                   {"mousemove", std::to_string(spot.x), std::to_string(spot.y), "sleep", "0.03"});
    }
    moves.insert(moves.end(), {"mouseup", "1"});
    room.xdotool(moves);
    room.wait_until_idle();
  }

  void point_at(Point point) {
    room.move_pointer(teacher.spot_of(point));
    room.wait_until_idle();
  }

  void name_it(const std::string& name) {
    teacher.fill("feature-name", name);
    teacher.press("Return");
  }

  std::shared_ptr<const Map> saved_map() {
    teacher.settle();
    return std::make_shared<Map>(read_map(teacher.draft_file().parent_path() / "map.xml"));
  }

  /// The problems, without the advice to add troops and write briefings.
  std::vector<std::string> flaws() {
    std::vector<std::string> found = teacher.problems();
    std::erase_if(found, [](const std::string& text) {
      return text.ends_with("has no briefing.") || text.ends_with("has no troops.");
    });
    return found;
  }

  void keep(const std::string& name) {
    teacher.settle();
    room.steady_shot(small_laptop).keep("editor-ground-" + name);
  }

  Classroom room;
  EditorDriver teacher{room};
};

TEST_F(GroundStageInUse, ACaptionTakesTheWordsThatAreTypedAfterIt) {
  teacher.click("tool/Caption");
  draw({{1000, 5000}, {4000, 5200}});
  teacher.type("Great Wood");
  teacher.press("Return");
  teacher.click("tool/Wall");
  draw({{3000, 1000}, {5000, 1500}, {7000, 1000}});
  teacher.click("tool/Select");
  keep("wall");
  const auto map = saved_map();
  EXPECT_EQ(map->captions.at(0).text, "Great Wood");
  EXPECT_TRUE(Terrain(map).is_in({5000, 1500}, AreaKind::mountain));
}

TEST_F(GroundStageInUse, AValleyIsDrawnFromBlankGround) {
  const double pixel = teacher.pixel_length().value;
  keep("blank");
  teacher.click("tool/River");
  draw({{5200, 6000}, {4900, 4800}, {5000, 3500}, {5000, 2500}, {5400, 1200}, {5300, 0}});
  name_it("Aue");

  teacher.press("r");
  teacher.click("draw-kind/Highway");
  for (const Point point : {Point{0, 3000}, {3000, 1000}}) teacher.click_map(point);
  teacher.press("BackSpace");
  room.double_click(teacher.spot_of({8000, 3000}));
  room.wait_until_idle();
  teacher.click("draw-kind/Track");
  teacher.click_map({6500, 5000});
  point_at({6500, 3000 + 5 * pixel});
  EXPECT_THAT(teacher.text("readout"), HasSubstr("Meets the highway"));
  draw({{6500, 3000 + 5 * pixel}});

  teacher.press("p");
  teacher.click_map({6500, 5000});
  teacher.type("Aubach & Mill");
  teacher.press("Return");

  teacher.click("tool/Area");
  Polyline wood;
  for (int step = 0; step <= 20; ++step)
    wood.push_back(moved({6700, 1400}, Bearing(step * 18), Length(700 + 120 * std::sin(step * 0.94))));
  draw_freehand(wood);
  name_it("Tann");

  teacher.click("tool/Ridge");
  teacher.fill("draw-height", "30,0");
  draw({{2300, 5400}, {2800, 4600}, {2900, 3700}});
  teacher.click("tool/Check sight");
  teacher.click_map({1500, 4300});
  teacher.settle();
  point_at({1500, 2500});
  teacher.wait_for_text("sight", "In plain sight");
  point_at({3900, 4600});
  teacher.wait_for_text("sight", "Hidden by the ground");
  keep("sight");

  teacher.click("tool/Select");
  teacher.click_map({2550, 5000});
  keep("selected");
  EXPECT_THAT(flaws(), ElementsAre(HasSubstr("no bridge or ford")));
  teacher.click("flaw/Add a bridge");
  EXPECT_THAT(flaws(), IsEmpty());

  const auto map = saved_map();
  EXPECT_EQ(map->places.at(0).name, "Aubach & Mill");
  EXPECT_EQ(map->rivers.at(0).name, "Aue");
  const auto terrain = std::make_shared<Terrain>(map);
  EXPECT_TRUE(terrain->is_in({6700, 1400}, AreaKind::wood));
  EXPECT_NEAR(height_at(map->heights, {2800, 4600}).value, 30, 0.5);
  const auto route = Router(terrain).shortest_road({0, 3000}, map->places[0].at);
  ASSERT_TRUE(route);
  EXPECT_NEAR(length_of(*route).value, 6500 + 2000, 4 * pixel);

  teacher.drag_on_map({2900, 3700}, {3500, 3700});
  EXPECT_NEAR(height_at(saved_map()->heights, {3480, 3725}).value, 30, 0.5);
  teacher.press("ctrl+z");
  EXPECT_EQ(saved_map()->heights.cells, map->heights.cells);

  teacher.click("tool/Crop");
  teacher.drag_on_map({1000, 500}, {7500, 5500});
  keep("crop");
  teacher.press("Return");
  const auto cropped = saved_map();
  EXPECT_NEAR(cropped->width.value, 6500, 2 * pixel);
  EXPECT_NEAR(cropped->places.at(0).at.x, 5500, 2 * pixel);
  EXPECT_THAT(flaws(), IsEmpty());
  teacher.press("ctrl+z");
  EXPECT_EQ(saved_map()->width, Length(8000));
}

}  // namespace
}  // namespace kriegsspiel::testing::editor_ground_test
