#include "scenarios/scenario.hpp"

#include "tests/sandbox/sandbox.hpp"

namespace kriegsspiel::testing::scenario_test {
namespace {

Scenario read(const std::string& xml) {
  Files files = Files::in_memory("s.xml", {{"s.xml", xml}});
  return read_scenario(files);
}

/// The error, from the file's name on.
std::string error_of(const Layout& layout) {
  const std::string message = load_error(layout);
  return message.substr(std::min(message.rfind("scenario.xml:"), message.size()));
}

TEST(ScenarioFile, UnitsAnswerToTheFirstSeatUnlessTheyOrTheirFormationNameAnother) {
  const Scenario scenario = read(R"(<scenario format="1" map="maps\m.xml" start="6:30"><side id="s">
    <unit id="plain" kind="infantry" x="1" y="2"/>
    <formation id="outer" seat="two"><formation id="inner">
      <unit id="deep" kind="infantry" x="1" y="2"/><unit id="lent" seat="one" kind="infantry" x="1" y="2"/>
    </formation></formation>
    <unit id="hq" kind="commander" x="1" y="2"/>
    <seat id="one"><briefing>
      Hold
      the mill.

      Then wait.</briefing></seat><seat id="two" unit="hq"/></side></scenario>)");
  std::string seats;
  for (const UnitEntry& entry : scenario.units) seats += entry.force.seat.text + " ";
  EXPECT_EQ(seats, "one two one two ");
  EXPECT_EQ(scenario.units[1].force.formation, UnitId("inner"));
  EXPECT_EQ(scenario.formations[1].formation, UnitId("outer"));
  EXPECT_EQ(scenario.seats[0].briefing, "Hold the mill.\nThen wait.");
  EXPECT_EQ(scenario.map, "maps/m.xml");
  EXPECT_EQ(scenario.timetable.time_of({2}), ClockTime{6 * 3600 + 34 * 60});
}

TEST(ScenarioFile, AnErrorGivesTheLineTheValueAndWhatWouldBeRight) {
  struct Case {
    Layout layout;
    int line;
    std::string value;
    std::string remedy;
  };
  const std::string infantry = unit("b", "infantry", 1, 1);
  for (const Case& each : std::vector<Case>{
           {{.blue = unit("b", "infantery", 1, 1)}, 4, "\"infantery\"", "\"infantry\""},
           {{.blue = unit("b", "infantry", 20'001, 1)}, 4, "20001,1", "0 to 20000"},
           {{.blue = R"(<unit id="b" kind="infantry" x="1,5" y="1"/>)"}, 4, "\"1,5\"", "no comma"},
           {{.blue = unit("b", "infantry", 1, 1, R"(strenght="5")")}, 4, "strenght", "\"strength\""},
           {{.blue = unit("b", "infantry", 1, 1, R"(strength="0")")}, 4, "\"0\"", "at least 1"},
           {{.blue = unit("b", "infantry", 1, 1, R"(seat="red")")}, 4, "\"red\"", "blue"},
           {{.blue = unit("b", "infantry", 1, 1, R"(fire="at-will")")}, 4, "fire", "facing"},
           {{.rules = reisswitz, .blue = unit("b", "infantry", 1, 1, R"(fire="at will")")},
            4,
            "\"at will\"",
            "at-will"},
           {{.blue = infantry, .red = infantry}, 6, "\"b\"", "line 4"},
           {{.blue = R"(<seat id="Truth"/>)"}, 4, "\"Truth\"", "reserved"},
           {{.blue = R"(<seat id="second" unit="red-hq"/>)"}, 4, "\"red-hq\"", "blue-hq"},
           {{.rules = couriers, .blue = R"(<seat id="second"/>)"}, 4, "\"second\"", "unit="},
           {{.blue = formation("f", "")}, 4, "\"f\"", "<unit>"},
           {{.rules = R"(<rule id="courier"/>)"}, 2, "\"courier\"", "\"couriers\""},
           {{.rules = couriers + couriers}, 2, "\"couriers\"", "once"},
           {{.rules = ueberfall}, 2, "\"ueberfall\"", "<rule id=\"reisswitz\"/>"},
           {{.rules = R"(<rule id="couriers" at-once="100"/>)"}, 2, "\"100\"", "pace"},
           {{.rules = R"(<rule id="couriers" captur="true"/>)"}, 2, "captur", "\"capture\""},
           {{.rules = R"(<rule id="reisswitz"><die id="I" faces="R D"/></rule>)"}, 2, "\"R D\"", "six faces"},
           {{.more = R"(<figures><sight noticed="far"/></figures>)"}, 7, "\"far\"", "pace"},
           {{.more = R"(<figures><kind id="guard" like="infantri"/></figures>)"},
            7,
            "\"infantri\"",
            "\"infantry\""},
           {{.more = R"(<figures><kind id="guard"/></figures>)"}, 7, "\"guard\"", "like="},
           {{.more = R"(<weather kind="fog"/>)"}, 7, "\"fog\"", "mist"},
           {{.more = "<sides/>"}, 7, "sides", "side"},
           {{.attributes = R"(turn-length="2")"}, 1, "\"2\"", "min"},
           {{.map_attributes = R"(unit="inch" width="20000" height="10000")"}, 1, "pace", "scale"}}) {
    const std::string error = error_of(each.layout);
    EXPECT_TRUE(error.starts_with("scenario.xml:" + std::to_string(each.line) + ": ")) << error;
    EXPECT_TRUE(holds(error, each.value));
    EXPECT_TRUE(holds(error, each.remedy));
  }
}

TEST(ScenarioFile, ASideTakesTheColourThatItAsksForOrIsNamedAfter) {
  Sandbox game({.more = R"(<side id="french" colour="Violet">)" + unit("f", "infantry", 1, 1) +
                        R"(</side><side id="other">)" + unit("o", "infantry", 900, 1) + "</side>"});
  EXPECT_EQ(game.truth("red-hq").livery, Livery::red);
  EXPECT_EQ(game.truth("f").livery, Livery::violet);
  EXPECT_EQ(game.truth("o").livery, Livery::green);
}

}  // namespace
}  // namespace kriegsspiel::testing::scenario_test
