#include <gmock/gmock.h>

#include "maps/text/files.hpp"
#include "tests/gui/editor_driver.hpp"

namespace kriegsspiel::testing::editor_forces_test {
namespace {

using ::testing::HasSubstr;

TEST(EditorForces, APastedArmyWithABriefingARuleAndAnEventIsPlayed) {
  Classroom room;
  room.shrink_laptop();
  EditorDriver teacher(room);
  teacher.start_blank("The Ford");
  const auto middle = [&](const std::string& name) { return teacher.wait_for(name).area.centre(); };
  const auto keep = [&](const std::string& name) {
    teacher.settle();
    room.steady_shot(small_laptop).keep("editor-pasted-" + name);
  };

  // The briefing's field stands in for the spreadsheet from which the cells are copied.
  teacher.go_to("seats");
  teacher.click("seat-briefing");
  for (const char* row : {"Army of the Aue", "Unit;Men", "1st Brigade;", ". Fusiliers;900", ". Rifles;150",
                          ". Foot Battery;4", "Hussars;300", "Militia;many"}) {
    teacher.type(row);
    teacher.press("Return");
  }
  teacher.press("ctrl+a");
  teacher.press("ctrl+c");
  teacher.fill("seat-briefing", "Hold the mill & the ford.");
  keep("seats");

  teacher.go_to("forces");
  teacher.press("ctrl+v");
  teacher.wait_for_text("sheet-summary", "6 blocks are found. 1 row cannot be read");
  room.steady_shot(room.wait_for_window("Troops from").area).keep("editor-sheet");
  teacher.click("sheet-add");
  teacher.drag(middle("forces/blue-1st-brigade"), teacher.spot_of({2500, 3000}));
  teacher.click("side/Red");
  teacher.drag(middle("palette/heavy-cavalry"), teacher.spot_of({6000, 4500}));
  teacher.drag_on_map({6000, 4500}, {6000, 1500});
  teacher.drag(middle("facing-handle"), teacher.spot_of({6000, 3000}));
  teacher.fill("force-strength", "45");
  keep("forces");

  teacher.go_to("rules");
  teacher.click("rules/couriers");
  teacher.click("rule-capture");
  teacher.fill("rule-capture-within", "250");
  keep("rules");

  teacher.go_to("events");
  teacher.click("add-event/Reinforcements");
  teacher.click_map({800, 5000});
  teacher.fill("event-at", "6:02");
  keep("events");
  EXPECT_THAT(read_file(teacher.draft_file()),
              HasSubstr(R"(<rule id="couriers" capture="true" capture-within="250pace"/>)"));

  const double pixel = teacher.pixel_length().value;
  teacher.play_on_projectors("Blue", "Red");
  EXPECT_EQ(teacher.game().picture(SeatId("blue")).briefing, "Hold the mill & the ford.");
  EXPECT_EQ(teacher.game().picture(SeatId("blue")).units.size(), 5);
  EXPECT_NEAR(teacher.unit("blue-1-fusiliers").at.x, 2500, 100);
  const KnownUnit horse = teacher.unit("red-1st-heavy-cavalry");
  EXPECT_NEAR(horse.at.y, 1500, 3 * pixel);
  EXPECT_EQ(horse.facing, Bearing(0));
  EXPECT_EQ(horse.strength, 45);
  teacher.play("next-turn");
  EXPECT_LT(distance(teacher.unit("blue-1-hussars").at, {800, 5000}).value, 3 * pixel);
  EXPECT_EQ(teacher.game().picture(SeatId("blue")).units.size(), 7);
}

}  // namespace
}  // namespace kriegsspiel::testing::editor_forces_test
