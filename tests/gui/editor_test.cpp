#include <gmock/gmock.h>

#include "maps/text/files.hpp"
#include "maps/text/parcel.hpp"
#include "tests/gui/editor_driver.hpp"

namespace kriegsspiel::testing::editor_test {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

TEST(Editor, ANewScenarioIsRehearsedWithoutATraceAndThenPlayedOnTheProjectors) {
  Classroom room;
  room.shrink_laptop();
  EditorDriver teacher(room);
  teacher.start();
  teacher.begin_scenario("Mill & Ford", "blank");
  teacher.fill("blank-width", "4,000");
  teacher.click("make-blank");
  teacher.wait_for_text("blank-refusal", "4,000");
  room.steady_shot(small_laptop).keep("editor-new");
  teacher.fill("blank-width", "4000");
  teacher.click("make-blank");
  room.focus(room.wait_for_window("Umpire – Mill & Ford"));
  teacher.wait_for_text("verdict", "Ready to play");
  for (const char* name : {"stage-scenario", "play", "map", "prompt", "problems"}) {
    const Rect area = teacher.wait_for(name).area;
    EXPECT_TRUE(small_laptop.contains(area.at(0, 0)) && small_laptop.contains(area.at(0.99, 0.99))) << name;
  }
  teacher.go_to("forces");
  teacher.press("ctrl+equal");
  const std::string camera = teacher.text("camera");
  const std::string draft = contents(teacher.draft_file());

  teacher.click("rehearse");
  teacher.play("next-turn");
  room.steady_shot(small_laptop).keep("editor-rehearsal");
  teacher.click("end-rehearsal");
  EXPECT_EQ(teacher.text("stage"), "forces");
  EXPECT_EQ(teacher.text("camera"), camera);
  EXPECT_EQ(contents(teacher.draft_file()), draft);
  EXPECT_THAT(teacher.game_file().string(), IsEmpty());
  EXPECT_FALSE(room.find_window("Blue – "));

  teacher.play_on_projectors("Blue", "Red");
  EXPECT_EQ(teacher.unit("red-hq").at, (Point{3400, 3000}));
}

TEST(Editor, AHandWrittenScenarioIsMendedAndLosesNothingToACrashOrToAnotherProgram) {
  Classroom room;
  room.shrink_laptop();
  room.scratch().write("map.xml", R"(<map format="1" unit="pace" width="4000" height="3000"/>)");
  const fs::path file = room.scratch().write("lesson.xml", R"(<!-- For Monday -->
    <Scenario format="1" name="Monday" map="map.xml" Room="12b"><side id="blue">
      <seat id="blue" unit="hq"><briefing>Wait.</briefing></seat>
      <unit id="hq" name="Staff" kind="commander" x="9000" y="800"/>
    </side></Scenario>)");
  EditorDriver teacher(room);
  teacher.edit(file);
  teacher.click("play");
  teacher.wait_for_text("refusal", "“Staff” stands off the map");
  EXPECT_EQ(teacher.text("stage"), "forces");
  room.steady_shot(small_laptop).keep("editor-problems");
  teacher.click("problems/1/Bring it on");
  teacher.wait_for_text("next-undo", "Bring it on");
  room.kill();

  EXPECT_THAT(contents(file),
              AllOf(HasSubstr("<!-- For Monday -->"), HasSubstr("Room=\"12b\""), Not(HasSubstr("9000"))));
  teacher.start();
  room.steady_shot(small_laptop).keep("editor-start-page");
  teacher.click("own/lesson/Edit");
  ASSERT_THAT(teacher.problems().at(0), HasSubstr("“room”"));

  const std::string theirs = contents(file) + "<!-- And Tuesday -->";
  write_file(file, theirs);
  teacher.click("problems/1/Remove “room”");
  teacher.wait_for_text("not-saved", "changed by another program");
  room.steady_shot(small_laptop).keep("editor-not-saved");
  EXPECT_EQ(contents(file), theirs);
  teacher.click("keep-mine");
  teacher.wait_for_text("notice", "lesson.xml.theirs");
  EXPECT_THAT(contents(file), Not(HasSubstr("12b")));

  // Nothing can be written where a folder is in the way.
  fs::create_directories(file.string() + ".part/full");
  teacher.click("undo");
  teacher.wait_for_text("not-saved", "cannot be written");
  fs::remove_all(file.string() + ".part");
  teacher.click("save-again");
  teacher.wait_for_text("verdict", "Not ready");
  EXPECT_THAT(contents(file), HasSubstr("Room=\"12b\""));
  EXPECT_FALSE(teacher.find("not-saved"));
}

TEST(Editor, ABundledScenarioIsEditedAsACopyAndSentAsOneFile) {
  Classroom room;
  room.shrink_laptop();
  EditorDriver teacher(room);
  teacher.start();
  teacher.click("edit/defile");
  teacher.settle();
  EXPECT_THAT(teacher.draft_file().string(), HasSubstr("home/.local/share/kriegsspiel/scenarios/"));
  teacher.press("Escape");
  room.steady_shot(small_laptop).keep("editor");
  for (const auto& [stage, row] : {std::pair<std::string, std::string>("forces", "hussars"),
                                   {"rules", "couriers"},
                                   {"events", "charcoal-burner"}}) {
    teacher.go_to(stage);
    teacher.click(stage + "/" + row);
    room.move_pointer(small_laptop.at(0.999, 0.999));
    room.steady_shot(small_laptop).keep("editor-" + stage);
  }

  const fs::path parcel = room.scratch() / (std::string("sent") + parcel_extension);
  teacher.press("ctrl+s");
  teacher.choose_file("Send as one file", parcel);
  teacher.wait_for_text("notice", "sent");
  EXPECT_THAT(Game::start(parcel, 1, {}).name(), HasSubstr("(copy)"));

  const fs::path draft = teacher.draft_file();
  room.kill();
  teacher.start();
  teacher.click("own/" + draft.parent_path().filename().string() + "/Remove");
  room.focus(room.wait_for_window("Umpire – Remove"));
  EXPECT_TRUE(fs::exists(draft));
  room.xdotool({"key", "Return"});
  room.wait_until("the scenario to go", [&] { return !fs::exists(draft); });
  room.wait_until_idle();
  EXPECT_FALSE(teacher.find("own"));
}

}  // namespace
}  // namespace kriegsspiel::testing::editor_test
