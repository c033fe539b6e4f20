#include "tests/conformance/twins.hpp"

namespace kriegsspiel::testing {
namespace {

/// Blue's foot stands at x = 1,000 and sees to 2,000. After the script it stands at 1,400.
Layout country(const std::string& beyond, const std::string& table = "") {
  return {.rules = R"(<rule id="exploration" explorers="blue" cells="2400">)" + table + "</rule>",
          .ground = R"(<road points="0,1000 1500,1000"/>)" + beyond,
          .blue = unit("b", "infantry", 1000, 1000),
          .more = R"(<figures><sight noticed="1000pace" arm="800pace"/></figures>)",
          .blue_commander = {0, 0},
          .red_commander = {6000, 2000},
          .map_attributes = R"(unit="pace" width="6000" height="2000")"};
}

const std::string march_east = "order b march to 5000,1000\n" + turns(2);

Secret unseen_ground_is_in_no_picture_route_or_name() {
  return {{country(R"(<hill height="20" points="5400,100 5900,100 5900,500"/>)")},
          {country(R"(<hill height="60" points="2600,1300 3400,1300 3400,1900 2600,1900"/>
                      <place id="inn" name="Inn" x="2550" y="1000"/><road points="2600,600 5000,700"/>
                      <river name="Aue" points="3600,0 3600,2000"/><ford x="3600" y="641"/>)" +
                   area("marsh", 2700, 800, 3200, 1200))},
          march_east,
          "advance 6"};
}

Secret the_far_side_of_a_wood_and_the_rest_of_a_road_are_unseen() {
  return {{country(area("wood", 1800, 1300, 2800, 1700) + R"(<road points="1500,1000 2700,1000 2700,0"/>)")},
          {country(area("wood", 1800, 1300, 4100, 1700) + R"(<road points="1500,1000 4500,1000"/>)")},
          march_east,
          "advance 10"};
}

Secret ground_added_in_play_is_unseen_until_it_is_seen() {
  const Layout layout = country("", R"(<table width="3000pace" depth="2000pace"/>)");
  return {{layout},
          {layout,
           "terrain water 2700,700 3200,700 3200,1300 2700,1300\nterrain hill 2600,1400 3300,1400 3300,1900 "
           "height 50"},
          march_east,
          "advance 6"};
}

Secret how_many_move_hidden_and_where_is_unknown() {
  const auto bush = [](const std::string& red) {
    return Layout{.rules = reisswitz + R"(<rule id="hidden-movement"/>)",
                  .ground = area("village", 1300, 600, 1900, 1800),
                  .blue = unit("b", "infantry", 1000, 1000, R"(fire="at-will")"),
                  .red = red,
                  .blue_commander = {0, 0},
                  .red_commander = {6000, 2000},
                  .map_attributes = R"(unit="pace" width="6000" height="2000")"};
  };
  const std::string hidden = R"(traits="natives" hidden="true")";
  return {{bush(unit("r", "infantry", 1400, 1000, hidden))},
          {bush(unit("q", "skirmishers", 1800, 700, hidden) + unit("r", "infantry", 1400, 1600, hidden))},
          "march r to 1400,1300\n" + turns(2),
          "march r to 1200,1300\nadvance 2"};
}

}  // namespace

std::vector<Twins> twins_of_unseen_ground() {
  return {KRIEGSSPIEL_TWINS("hidden-movement", how_many_move_hidden_and_where_is_unknown),
          KRIEGSSPIEL_TWINS("exploration", unseen_ground_is_in_no_picture_route_or_name),
          KRIEGSSPIEL_TWINS("exploration", the_far_side_of_a_wood_and_the_rest_of_a_road_are_unseen),
          KRIEGSSPIEL_TWINS("exploration", ground_added_in_play_is_unseen_until_it_is_seen)};
}

}  // namespace kriegsspiel::testing
