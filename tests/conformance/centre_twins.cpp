#include <fmt/core.h>

#include "tests/conformance/twins.hpp"

namespace kriegsspiel::testing {
namespace {

std::string hidden(const std::string& id, const std::string& kind, const std::string& place) {
  return fmt::format("<unit id='{}' kind='{}' strength='4' off-map='true' {}/>", id, kind, place);
}

/// Red has centres at C2, C6 and C12, on a road down column C.
Layout board_game(const std::string& red) {
  return {
      .rules = R"(<rule id="deployment-centres" air="true" air-chance="6"/>)",
      .ground = "<costs road='1'/><road hexes='C1 C12'/>",
      .blue = "<centre hex='C1'/><unit id='b' kind='infantry' strength='4' hex='E6'/>",
      .red = "<centre hex='C2'/><centre hex='C6'/><centre hex='C12'/>" + red,
      .blue_commander = {8, 0.5},
      .red_commander = {8, 12},
      .map_attributes = "unit='hex' scale='1000' width='10' height='12' orientation='flat' naming='letters'"};
}

const std::string to_reds_turn = "step\nstep\nstep\nstep\n";

Secret what_a_centre_holds() {
  return {{board_game(hidden("r", "infantry", "centre='C6'") + hidden("s", "heavy-cavalry", "centre='C6'"))},
          {board_game(hidden("x", "foot-artillery", "centre='C12'"))},
          "step\nreconnoitre C2\nmarch b to D6\nstep",
          "attack b C6"};
}

Secret a_transfer_and_the_cutting_of_its_line() {
  const Layout layout = board_game(hidden("r", "foot-artillery", "centre='C2'"));
  return {{layout, to_reds_turn + "transfer r to C12"},
          {layout, to_reds_turn},
          "step\nadvance\nreconnoitre C12\nmarch b to D8\nadvance",
          "reconnoitre C6"};
}

Secret a_reinforcement_that_goes_into_a_centre() {
  const Layout layout = board_game(hidden("r", "infantry", "enters='C9' turn='1'"));
  return {{layout, to_reds_turn + "enter r into C6"}, {layout, to_reds_turn}, "advance", "march b to C6"};
}

Secret where_the_enemy_has_flown() {
  const Layout layout = board_game(hidden("r", "infantry", "centre='C6'"));
  return {{layout, to_reds_turn + "reconnoitre C1\ntransfer r to C2"},
          {layout, to_reds_turn},
          "advance",
          "reconnoitre C6"};
}

}  // namespace

std::vector<Twins> twins_of_centres() {
  return {KRIEGSSPIEL_TWINS("deployment-centres", what_a_centre_holds),
          KRIEGSSPIEL_TWINS("deployment-centres", a_transfer_and_the_cutting_of_its_line),
          KRIEGSSPIEL_TWINS("deployment-centres", a_reinforcement_that_goes_into_a_centre),
          KRIEGSSPIEL_TWINS("deployment-centres", where_the_enemy_has_flown)};
}

}  // namespace kriegsspiel::testing
