#include "tests/conformance/twins.hpp"

namespace kriegsspiel::testing {
namespace {

const std::string all_rules = reisswitz + couriers + ueberfall;

/// Blue's commander is at 500,2000 on a plain of 9,000 by 4,000, with a wood from 2,000 to 3,000 east, north
/// of 2,150.
Layout field(const std::string& blue, const std::string& red, const std::string& rules = all_rules) {
  return {
      .rules = rules,
      .ground =
          area("wood", 2000, 2150, 3000, 4000) +
          R"(<river points="6000,0 6000,4000"/><bridge id="near" x="6000" y="2000"/><bridge x="6000" y="200"/>)",
      .blue = blue,
      .red = red,
      .blue_commander = {500, 2000},
      .red_commander = {2500, 3500},
      .map_attributes = R"(unit="pace" width="9000" height="4000")"};
}

const std::string column =
    formation("f", unit("b1", "infantry", 1300, 2000) + unit("b2", "infantry", 1175, 2000));
const std::string far_patrol = unit("p", "patrol", 4500, 2000);

Secret an_ambush_is_unseen_until_it_springs() {
  return {{field(column, unit("r", "infantry", 2300, 2160)), "ambush r within 200"},
          {field(column, unit("r", "infantry", 2900, 2160)), "ambush r within 200"},
          "march f to 4000,2000\n" + turns(5),
          "advance"};
}

Secret the_enemys_numbers_are_unknown() {
  const std::string seen = unit("r9", "infantry", 1800, 1000);
  const std::string hidden = unit("r1", "infantry", 2500, 3000) + unit("r2", "train", 2500, 3100);
  return {{field(column, seen)},
          {field(column, hidden + seen), "march r1 to 2500,3900"},
          "march r9 to 1800,0\n" + turns(3),
          "place blue-hq at 2500,3150\nrelease"};
}

Secret what_a_patrol_sees_is_unknown_until_its_rider_arrives() {
  return {{field(far_patrol, unit("r", "infantry", 5500, 2000))},
          {field(far_patrol, unit("r", "heavy-cavalry", 5400, 1500))},
          turns(5),
          "advance"};
}

Secret what_the_enemy_did_after_the_report_is_unknown() {
  const Layout layout = field(far_patrol, unit("r", "infantry", 5500, 2000));
  return {{layout, "march r to 5500,0"}, {layout, "march r to 5500,4000"}, turns(10), "advance"};
}

Secret the_fate_of_ones_own_far_troops_is_unknown() {
  const Layout layout = field(unit("b", "infantry", 4500, 2000), unit("r", "infantry", 4500, 1800));
  return {{layout, "attack r b\ndice 1"}, {layout, "attack r b\ndice 5"}, turns(6), turns(3)};
}

Secret an_order_to_a_fallen_unit_tells_nothing() {
  const Layout layout = field(unit("b", "infantry", 4500, 2000), "");
  return {{layout}, {layout, "set b state destroyed"}, "order b march to 4300,2000\n" + turns(8), turns(5)};
}

Secret names_and_exact_strengths_are_unknown() {
  return {{field(column, unit("r", "infantry", 1100, 1900, R"(name="Guards" strength="90")"))},
          {field(column, unit("r", "infantry", 1100, 1900, R"(name="Militia" strength="70")"))},
          turns(2),
          "fire b1 at r\ndice 1\nadvance"};
}

Secret the_arm_is_unknown_from_afar() {
  return {{field("", unit("r", "infantry", 2500, 1000))},
          {field("", unit("r", "train", 2500, 1000))},
          turns(1),
          "march blue-hq to 2000,1000\nadvance 2"};
}

Secret two_like_units_that_change_places_unseen_keep_their_secret() {
  const Layout layout = field(
      column, unit("r1", "infantry", 2100, 2000) + unit("r2", "infantry", 2400, 2000, R"(strength="70")"));
  const std::string hide = "march r1 to 2100,2300\nmarch r2 to 2400,2300\nadvance 4\n";
  const std::string come_out = "march r1 to 2100,1900\nmarch r2 to 2400,1900\n";
  const std::string swap =
      "place r1 at 2400,2300\nplace r2 at 2100,2300\nmarch r2 to 2100,1900\nmarch r1 to 2400,1900\n";
  return {{layout, hide + come_out},
          {layout, hide + swap},
          turns(8),
          "place blue-hq at 2100,1700\nset r1 strength 10\nrelease"};
}

Secret like_units_that_part_from_one_spot_keep_their_secret() {
  const Layout layout =
      field(column, unit("r1", "infantry", 1800, 1000) + unit("r2", "infantry", 1800, 1000));
  return {{layout, "march r1 to 1800,0"}, {layout, "march r2 to 1800,0"}, turns(3), "halt r1\nadvance"};
}

Secret a_hidden_fight_shifts_nobody_elses_dice() {
  const std::string blue = unit("far", "infantry", 8000, 2000) + unit("b", "infantry", 900, 2000);
  const Layout layout = field(blue, unit("r2", "infantry", 8200, 2000) + unit("r", "infantry", 1200, 2000));
  return {{layout},
          {layout, "fire r2 at far"},
          "fire r at b\nfire b at r\n" + turns(3),
          "place blue-hq at 7500,2000\nrelease"};
}

Secret a_broken_bridge_is_unknown_and_bends_no_march_until_somebody_comes_to_it() {
  const Layout layout = field(unit("b", "infantry", 4900, 2000), "", reisswitz);
  return {{layout}, {layout, "destroy near"}, "march b to 7000,2000\n" + turns(4), turns(2)};
}

Secret the_sender_is_not_told_that_his_rider_was_taken() {
  Layout layout = field(unit("b", "infantry", 4500, 2000), unit("r", "picket", 2500, 2090),
                        R"(<rule id="couriers" capture="true"/>)");
  layout.ground += area("village", 2480, 2070, 2520, 2110);
  const std::string order = "order b march to 4500,1900\n";
  return {{layout, order + "dice 1"}, {layout, order + "dice 6 6"}, turns(8), turns(6)};
}

Secret what_an_ally_knows_is_unknown() {
  const std::string ally = R"(<seat id="ally" unit="hq2"/>)" + unit("hq2", "commander", 7000, 2000);
  return {{field(ally, unit("r", "infantry", 8000, 2000)), "letter ally blue They are east."},
          {field(ally, unit("r", "infantry", 7000, 3000)), "letter ally blue They are north."},
          turns(8),
          turns(1)};
}

Secret a_release_after_a_secret_edit_looks_like_no_release_at_all() {
  const Layout layout =
      field(far_patrol, unit("r", "infantry", 5500, 2000) + unit("hidden", "infantry", 2500, 3000));
  return {{layout, "advance 6"},
          {layout, "advance 6\nplace hidden at 2600,3900\nrelease\nrelease"},
          turns(1),
          "place blue-hq at 2600,3850\nrelease"};
}

Secret heard_guns_do_not_tell_their_distance() {
  const auto firing_from = [](double x) {
    return Twin{field(unit("b", "infantry", 5000, 2000), unit("r", "foot-artillery", x, 2000)),
                "fire r at b"};
  };
  return {firing_from(5500), firing_from(6500), turns(2), turns(6)};
}

Secret an_order_to_attack_does_not_lead_to_an_enemy_whom_nobody_has_found() {
  return {{field(column, unit("r", "infantry", 2500, 3000))},
          {field(column, unit("r", "infantry", 2900, 2200))},
          "order f attack r\n" + turns(4),
          "place blue-hq at 2500,3050\nrelease"};
}

Secret guns_at_will_do_not_tell_a_train_from_troops() {
  const std::string guns = unit("g", "foot-artillery", 700, 1900, R"(fire="at-will")");
  return {{field(guns, unit("r", "infantry", 2300, 1300))},
          {field(guns, unit("r", "train", 2300, 1300))},
          turns(2),
          "place blue-hq at 1500,1500\nrelease"};
}

}  // namespace

std::vector<Twins> twins_of_the_field() {
  return {
      KRIEGSSPIEL_TWINS("ueberfall", an_ambush_is_unseen_until_it_springs),
      KRIEGSSPIEL_TWINS("couriers", the_enemys_numbers_are_unknown),
      KRIEGSSPIEL_TWINS("couriers", what_a_patrol_sees_is_unknown_until_its_rider_arrives),
      KRIEGSSPIEL_TWINS("couriers", what_the_enemy_did_after_the_report_is_unknown),
      KRIEGSSPIEL_TWINS("couriers", the_fate_of_ones_own_far_troops_is_unknown),
      KRIEGSSPIEL_TWINS("couriers", an_order_to_a_fallen_unit_tells_nothing),
      KRIEGSSPIEL_TWINS("reisswitz", names_and_exact_strengths_are_unknown),
      KRIEGSSPIEL_TWINS("couriers", the_arm_is_unknown_from_afar),
      KRIEGSSPIEL_TWINS("couriers", two_like_units_that_change_places_unseen_keep_their_secret),
      KRIEGSSPIEL_TWINS("couriers", like_units_that_part_from_one_spot_keep_their_secret),
      KRIEGSSPIEL_TWINS("reisswitz", a_hidden_fight_shifts_nobody_elses_dice),
      KRIEGSSPIEL_TWINS("reisswitz",
                        a_broken_bridge_is_unknown_and_bends_no_march_until_somebody_comes_to_it),
      KRIEGSSPIEL_TWINS("couriers", the_sender_is_not_told_that_his_rider_was_taken),
      KRIEGSSPIEL_TWINS("couriers", what_an_ally_knows_is_unknown),
      KRIEGSSPIEL_TWINS("couriers", a_release_after_a_secret_edit_looks_like_no_release_at_all),
      KRIEGSSPIEL_TWINS("reisswitz", heard_guns_do_not_tell_their_distance),
      KRIEGSSPIEL_TWINS("couriers", an_order_to_attack_does_not_lead_to_an_enemy_whom_nobody_has_found),
      KRIEGSSPIEL_TWINS("reisswitz", guns_at_will_do_not_tell_a_train_from_troops),
  };
}

}  // namespace kriegsspiel::testing
