#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "tests/gui/console_driver.hpp"

namespace kriegsspiel::testing {

class ConsoleInPlay : public ::testing::Test {
 protected:
  static constexpr std::string_view plain =
      R"(<map format="1" name="Plain" unit="pace" width="6000" height="4000">
  <place id="mill" name="Old Mill" x="1500" y="3000"/>
  <area kind="wood" name="Black Wood" points="3600,2800 4400,2800 4400,3800 3600,3800"/>
  <river name="Aue" points="5600,0 5600,4000"/>
  <bridge id="aue-bridge" x="5600" y="1500"/>
</map>)";

  // The guard and the foe stand one turn's attack apart, out of both commanders' way.
  static constexpr std::string_view drill =
      R"(<scenario format="1" name="Drill &amp; Field" map="plain.xml" start="06:00">
  <rules><rule id="reisswitz"/><rule id="couriers"/></rules>
  <side id="blue" name="Blue">
    <seat id="blue" name="Blue" unit="blue-hq"><briefing>Hold the mill.</briefing></seat>
    <unit id="blue-hq" kind="commander" x="500" y="2000"/>
    <formation id="brigade" name="1st Brigade">
      <unit id="first" name="1st Fusiliers" kind="infantry" x="1900" y="2000" facing="90"/>
      <unit id="second" name="2nd Fusiliers" kind="infantry" x="1500" y="2000" facing="90"/>
    </formation>
    <unit id="guard" name="Guard" kind="infantry" x="3000" y="600" facing="90"/>
    <unit id="scout" name="Scout" kind="picket" x="3000" y="3300"/>
  </side>
  <side id="red" name="Red">
    <seat id="red" name="Red" unit="red-hq"/>
    <unit id="red-hq" name="Red General" kind="commander" x="5000" y="3300"/>
    <unit id="foe" name="Foe" kind="infantry" x="3280" y="600" facing="270"/>
  </side>
</scenario>)";

  void SetUp() override {
    room.scratch().write("plain.xml", plain);
    umpire.start({room.scratch().write("drill.xml", drill), "--screen", "blue=2", "--screen", "red=3"});
    room.wait_for_window("Red – ");
  }

  Shot blue_screen() { return room.steady_shot(first_projector); }
  void click_block(const std::string& id, Button button = Button::left) {
    umpire.click_map(umpire.unit(id).at, button);
  }
  std::string last_command() { return umpire.game().next_undo().value_or(""); }
  bool stands_at(const std::string& id, Point point) {
    return distance(umpire.unit(id).at, point) <= umpire.pixel_length() * 2;
  }
  void raise_a_ruling() {
    umpire.command("attack guard foe");
    umpire.click("next-turn");
    umpire.wait_for("ruling");
  }

  Classroom room;
  ConsoleDriver umpire{room};
};

}  // namespace kriegsspiel::testing
