#include <fmt/core.h>

#include "tests/conformance/twins.hpp"
#include "tests/sandbox/shorthand.hpp"

namespace kriegsspiel::testing {
namespace {

Layout mist(const std::string& red, const std::string& settings = "") {
  return {.rules = R"(<rule id="morning-mist" attacker="blue" attacker-edge="south" )" + settings + "/>",
          .blue = pooled("b1", "psiloi") + pooled("b2", "spears"),
          .red = red,
          .more = R"(<figures><kind id="spears" like="infantry" front="1bw" depth="0.5bw"/>)"
                  R"(<kind id="psiloi" like="skirmishers" front="1bw" depth="0.5bw"/></figures>)",
          .blue_commander = {0, 0},
          .red_commander = {20, 15},
          .map_attributes = R"(unit="bw" look="staff" scale="60" width="20" height="15")"};
}

/// The pools differ in number, in kind, in the general, and in who could throw a scouting die again.
Secret what_waits_in_the_mist_is_unknown() {
  const std::string seen = pooled("r1", "spears") + pooled("r2", "spears");
  return {{mist(seen + pooled("x", "spears", R"(general="true")"))},
          {mist(pooled("x", "psiloi") + pooled("y", "psiloi") + seen)},
          "dice 1 1 1 1\nscout\ndeploy r1 at 5,12\ndeploy r2 at 9,12\ndeployed\n"
          "scout\ndeploy b1 at 5,3\ndeploy b2 at 9,3\ndeployed\npips\nadvance\npips",
          "appear x at 6,12"};
}

Secret an_element_that_went_back_into_the_mist_is_not_known_again() {
  const Layout layout =
      mist(unit("r1", "psiloi", 5, 12) + pooled("r2", "psiloi"), R"(deployed="true" first-bound="defender")");
  const std::string vanishing = "pips\ncombats\nvanish r1\nadvance\npips\nadvance\npips\n";
  return {{layout, vanishing + "appear r1 at 8,11"},
          {layout, vanishing + "appear r2 at 8,11"},
          "advance\npips",
          "set r1 state destroyed\nrelease"};
}

Layout mission(const std::string& rules) {
  Layout layout;
  layout.rules =
      rules +
      R"(<rule id="secret-setup"><throw id="t" side="red">)"
      R"(<entry from="1" to="4" text="Ill."><effect unit="x" fixed="true" hidden="true" starts-in="Hall, Cell"/></entry>)"
      R"(<entry from="5" to="6" text="Well."><effect unit="x" kind="skirmishers" starts-in="Cell"/></entry>)"
      R"(</throw></rule>)";
  layout.ground = R"(<area name="Hall" kind="rough" points="1000,1000 1300,1000 1300,1300 1000,1300"/>)"
                  R"(<area name="Cell" kind="village" points="2000,1000 2300,1000 2300,1300 2000,1300"/>)";
  layout.blue = unit("b", "infantry", 990, 900);
  layout.red = pooled("x", "infantry");
  layout.blue_commander = {700, 1000};
  return layout;
}

/// Blue marches along the outside of the hall, within touch of him.
Secret neither_the_secret_throw_nor_the_room_is_told() {
  return {{mission(reisswitz), "dice 2\nsecret-throw t\nset-up x at 1005,1100"},
          {mission(reisswitz), "dice 6\nsecret-throw t\nset-up x at 2150,1150"},
          "fire b at-will\nmarch b to 990,1280\n" + turns(2),
          "march b to 1100,1280\n" + turns(2)};
}

Secret no_rider_tells_of_a_room_that_nobody_entered() {
  return {{mission(couriers), "dice 2\nsecret-throw t\nset-up x at 1005,1100"},
          {mission(couriers), "dice 3\nsecret-throw t\nset-up x at 2150,1150"},
          "march b to 990,1280\n" + turns(2),
          "march b to 1100,1280\n" + turns(3)};
}

}  // namespace

std::vector<Twins> twins_of_mist_and_setup() {
  return {KRIEGSSPIEL_TWINS("morning-mist", what_waits_in_the_mist_is_unknown),
          KRIEGSSPIEL_TWINS("morning-mist", an_element_that_went_back_into_the_mist_is_not_known_again),
          KRIEGSSPIEL_TWINS("secret-setup", neither_the_secret_throw_nor_the_room_is_told),
          KRIEGSSPIEL_TWINS("secret-setup", no_rider_tells_of_a_room_that_nobody_entered)};
}

}  // namespace kriegsspiel::testing
