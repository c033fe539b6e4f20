#include "tests/conformance/twins.hpp"

// The table is open in phased movement. What is secret is what a side has said and not yet stood by.

namespace kriegsspiel::testing {
namespace {

const Layout table{.rules = R"(<rule id="phased-movement"/>)",
                   .blue = unit("b1", "infantry", 20, 20),
                   .red = unit("r1", "infantry", 27, 20),
                   .blue_commander = {0, 40},
                   .red_commander = {60, 40},
                   .map_attributes = R"(unit="inch" scale="25" width="60" height="40")"};

Secret options_until_they_stand() {
  return {{table, "initiative to red\noption 1 charge for r1"},
          {table, "initiative to red\noption 1 retire for r1\noption 2 advance for r1"},
          "release",
          "proceed"};
}

Secret answers_until_they_stand() {
  const std::string asked = "initiative to blue\noption 1 charge for b1\nproceed\n";
  return {{table, asked + "reply 1 square for r1"},
          {table, asked + "reply both retire for r1"},
          "release",
          "proceed"};
}

Secret the_choice_until_it_is_played() {
  const std::string answered =
      "initiative to red\noption 1 charge for r1\noption 2 retire for r1\nproceed\nproceed\n";
  return {{table, answered + "take 1 for r1"}, {table, answered + "take 2 for r1"}, "release", "advance"};
}

}  // namespace

std::vector<Twins> twins_of_declarations() {
  return {KRIEGSSPIEL_TWINS("phased-movement", options_until_they_stand),
          KRIEGSSPIEL_TWINS("phased-movement", answers_until_they_stand),
          KRIEGSSPIEL_TWINS("phased-movement", the_choice_until_it_is_played)};
}

}  // namespace kriegsspiel::testing
