#include "tests/conformance/twins.hpp"

namespace kriegsspiel::testing {
namespace {

Layout table(const std::string& rules, const std::string& red) {
  return {.rules = rules,
          .ground = area("wood", 30, 34, 70, 46) + area("wood", 50, 2, 70, 12),
          .blue = formation("van", unit("b", "patrol", 10, 30)),
          .red = red,
          .blue_commander = {0, 24},
          .red_commander = {72, 24},
          .map_attributes = R"(unit="inch" scale="25" look="strategic" width="72" height="48")"};
}

Layout with_zone(const std::string& west, const std::string& red, const std::string& open = "true") {
  return table(R"(<rule id="hidden-teams" open-table=")" + open + R"("><zone side="red" points=")" + west +
                   ",0 72,0 72,48 " + west + R"(,48"/></rule>)",
               red);
}

const std::string hidden_foot = R"(<unit id="r" kind="infantry" off-map="true"/>)";
const std::string marching = "march b to 40,32\n" + turns(2);

Secret the_number_kinds_and_zone_of_hidden_teams_are_unseen() {
  return {
      {with_zone("36", hidden_foot)},
      {with_zone(
          "48",
          R"(<unit id="r" kind="foot-artillery" off-map="true"/><unit id="s" kind="patrol" off-map="true"/>)")},
      marching,
      "reveal-team r at 60,42\nrelease"};
}

Secret on_a_closed_table_a_team_revealed_out_of_sight_is_unseen() {
  const Layout layout = with_zone("36", hidden_foot, "false");
  return {{layout}, {layout, "reveal-team r at 60,42\nrelease"}, marching, "place b at 59,42\nrelease"};
}

Layout with_hosts(const std::string& red_host = "") {
  return table(R"(<rule id="bushment"><host side="blue" edge="west" sets-bushments="false" wary-eye="true"/>
                  <host side="red" edge="east" )" +
                   red_host + "/></rule>",
               R"(<formation id="one" reserve="true">)" + unit("r1", "infantry", 66, 18) +
                   unit("r2", "infantry", 66, 20) + R"(</formation><formation id="two">)" +
                   unit("r3", "light-cavalry", 66, 28) + "</formation>");
}

Secret a_bushment_looks_like_any_reserve_even_from_close_by() {
  return {{with_hosts(), "keep-back two\nrelease"},
          {with_hosts(), "dice 1\nbushment two at 40,36\nrelease"},
          "dice 7 7\n" + marching + "march b to 40,33.9\ndice 2 9\nadvance",
          "advance"};
}

Secret which_ward_lies_where_and_a_failed_card_are_unseen() {
  return {{with_hosts(R"(forwardness="2")"), "dice 9\nbushment two at 40,40\nbushment one at 60,7\nrelease"},
          {with_hosts(), "bushment two at 60,40\nrelease"},
          "dice 1 5 8\n" + marching,
          "advance"};
}

}  // namespace

std::vector<Twins> twins_of_hidden_teams() {
  return {KRIEGSSPIEL_TWINS("hidden-teams", the_number_kinds_and_zone_of_hidden_teams_are_unseen),
          KRIEGSSPIEL_TWINS("hidden-teams", on_a_closed_table_a_team_revealed_out_of_sight_is_unseen),
          KRIEGSSPIEL_TWINS("bushment", a_bushment_looks_like_any_reserve_even_from_close_by),
          KRIEGSSPIEL_TWINS("bushment", which_ward_lies_where_and_a_failed_card_are_unseen)};
}

}  // namespace kriegsspiel::testing
