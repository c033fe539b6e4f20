#include "tests/conformance/twins.hpp"

namespace kriegsspiel::testing {
namespace {

/// 90 by 40 feet, each of 100 paces. Blue sees 27 feet, and infantry marches 2 a turn.
Layout table(const std::string& rules, const std::string& blue, const std::string& red) {
  return {.rules = rules,
          .ground = area("wood", 60, 30, 70, 40),
          .blue = blue,
          .red = red,
          .blue_commander = {2, 20},
          .red_commander = {88, 2},
          .map_attributes = R"(unit="foot" scale="75" width="90" height="40")"};
}

const std::string horse = unit("b", "light-cavalry", 10, 20);
const std::string decoys = R"(<rule id="decoys" contact="2foot"/>)";
const std::string dummies = R"(<rule id="campaign-dummies" scouting="2foot" per-brigade="1"/>)";

/// In one game the piece `p` is false and `q` real, and in the other it is the other way about.
Secret which_is_false(const std::string& rules, const std::string& kind, const std::string& real,
                      const std::string& mark, const std::string& script, const std::string& telling) {
  const auto red = [&](const std::string& p, const std::string& q) {
    return unit("p", kind, 50, 20, p) + unit("q", kind, 50, 10, q);
  };
  return {{table(rules, horse, red(mark, real))}, {table(rules, horse, red(real, mark))}, script, telling};
}

const std::string both_march = "march p to 44,20\nmarch q to 44,10 forced\n" + turns(3);
const std::string ride_at_p = "march b to 44,20\nadvance 7";

Secret a_decoy_looks_and_moves_like_a_real_counter() {
  return which_is_false(decoys, "infantry", "", R"(decoy="true")", both_march, ride_at_p);
}

Secret a_decoy_is_reported_like_a_real_counter() {
  return which_is_false(couriers + decoys, "infantry", "", R"(decoy="true")",
                        "march b to 30,15\n" + both_march + turns(8), "march b to 44,20\nadvance 12");
}

Secret what_a_counter_holds_is_unknown_before_contact() {
  const std::string army =
      formation("p", unit("r1", "infantry", 50, 20) + unit("r2", "foot-artillery", 51, 21) +
                         unit("r3", "infantry", 49, 20));
  return {{table(decoys, horse, army)},
          {table(decoys, horse, unit("p", "infantry", 50, 20))},
          "march p to 44,20\n" + turns(3),
          ride_at_p};
}

Secret parting(const std::string& rules, const std::string& wait) {
  const Layout layout =
      table(rules, horse, unit("d", "infantry", 20, 20, R"(decoy="true")") + unit("r", "infantry", 26, 20));
  const std::string touch = "march b to 20,20\nadvance 2\n";
  return {{layout, touch + "march d to 26,26\nmarch r to 26,14"},
          {layout, touch + "march r to 26,26\nmarch d to 26,14"},
          turns(3) + wait,
          "march b to 26,26\nadvance 9"};
}

Secret an_exposed_decoy_cannot_be_followed_when_it_parts_from_the_real_force() { return parting(decoys, ""); }
Secret nor_can_it_by_the_reports_of_one_who_watches() { return parting(couriers + decoys, turns(8)); }

Secret splitting(const std::string& rules, const std::string& wait) {
  const Layout layout = table(
      rules, horse, formation("f", unit("main", "infantry", 26, 20) + unit("wing", "light-cavalry", 26, 20)));
  return {{layout, "split wing\nmarch main to 26,22\nmarch wing to 26,18"},
          {layout, "split wing\nmarch wing to 26,22\nmarch main to 26,18"},
          turns(1) + wait,
          "march b to 26,26\nadvance 9\nmarch b to 26,22\nadvance 6"};
}

Secret no_label_follows_the_main_body_through_a_split() { return splitting(decoys, ""); }
Secret nor_does_a_watch() { return splitting(couriers + decoys, turns(8)); }

Secret a_dummy_brigade_looks_and_moves_like_a_real_one() {
  return which_is_false(dummies, "infantry", "", R"(dummy="true")", both_march, ride_at_p);
}

Secret a_dummy_that_comes_back_cannot_be_told_from_its_brigade() {
  const Layout layout =
      table(dummies, horse, unit("d", "infantry", 20, 20, R"(dummy="true")") + unit("r", "infantry", 26, 20));
  const std::string scouted = "march b to 20,20\nadvance 2\nnew-season\n";
  return {{layout, scouted + "march d to 26,26"},
          {layout, scouted + "march r to 26,26"},
          "release\n" + turns(3),
          "march b to 26,26\nadvance 3"};
}

const std::string markers = R"(<rule id="markers"/>)";

Secret a_dummy_marker_has_a_number_like_any_other() {
  return which_is_false(markers, "infantry", "", R"(dummy="true")", both_march,
                        "march b to 18,21\nadvance 2");
}

Secret what_lies_under_a_marker_is_unknown() {
  return {{table(markers, horse, unit("p", "infantry", 50, 20) + unit("q", "train", 50, 10))},
          {table(markers, horse, unit("q", "infantry", 50, 10) + unit("p", "foot-artillery", 50, 20))},
          both_march,
          ride_at_p};
}

const std::string boxes = R"(<rule id="boxes"/>)";

Secret the_curtain_hides_the_deployment() {
  return {{table(boxes, horse, unit("r", "infantry", 12, 20))},
          {table(boxes, horse, unit("r", "train", 70, 5) + unit("s", "infantry", 30, 5))},
          "place r at 13,13\nrelease",
          "lift\nrelease"};
}

Secret an_empty_box_looks_and_moves_like_a_full_one() {
  Secret secret = which_is_false(boxes, "infantry", R"(box="true")", R"(box="empty")", "lift\n" + both_march,
                                 "march b to 36,24\nadvance 5");
  secret.other.layout.red = unit("q", "picket", 50, 10, R"(box="empty")") +
                            R"(<formation id="p" box="true">)" + unit("r1", "heavy-cavalry", 50, 20) +
                            unit("r2", "light-cavalry", 51, 20) + "</formation>";
  return secret;
}

const std::string mines = R"(<rule id="minefields" cohesion="15" attack="10 20"/>)";

Secret a_dummy_field_is_unknown_even_to_a_stand_that_is_stuck_in_it() {
  return which_is_false(mines, "minefield", "", R"(dummy="true")",
                        "march b to 60,20\n" + turns(7) + "march b to 60,20\ndice 13 20\n" + turns(2),
                        "dice 12 1\nadvance");
}

Secret recording(const std::string& rules) {
  const std::string other = unit("s", "infantry", 80, 10);
  return {{table(rules, horse, unit("r", "infantry", 65, 30.5, R"(recorded="true")") + other)},
          {table(rules, horse, other)},
          "march b to 65,29.6\n" + turns(8),
          turns(2)};
}

Secret a_recorded_stand_leaves_no_trace() { return recording(mines); }
Secret nor_a_gap_among_the_markers_numbers() { return recording(markers + mines); }

}  // namespace

std::vector<Twins> twins_of_false_pieces() {
  return {KRIEGSSPIEL_TWINS("decoys", a_decoy_looks_and_moves_like_a_real_counter),
          KRIEGSSPIEL_TWINS("decoys", a_decoy_is_reported_like_a_real_counter),
          KRIEGSSPIEL_TWINS("decoys", what_a_counter_holds_is_unknown_before_contact),
          KRIEGSSPIEL_TWINS("decoys", an_exposed_decoy_cannot_be_followed_when_it_parts_from_the_real_force),
          KRIEGSSPIEL_TWINS("decoys", nor_can_it_by_the_reports_of_one_who_watches),
          KRIEGSSPIEL_TWINS("campaign-dummies", a_dummy_brigade_looks_and_moves_like_a_real_one),
          KRIEGSSPIEL_TWINS("campaign-dummies", a_dummy_that_comes_back_cannot_be_told_from_its_brigade),
          KRIEGSSPIEL_TWINS("markers", a_dummy_marker_has_a_number_like_any_other),
          KRIEGSSPIEL_TWINS("decoys", no_label_follows_the_main_body_through_a_split),
          KRIEGSSPIEL_TWINS("decoys", nor_does_a_watch),
          KRIEGSSPIEL_TWINS("markers", nor_a_gap_among_the_markers_numbers),
          KRIEGSSPIEL_TWINS("markers", what_lies_under_a_marker_is_unknown),
          KRIEGSSPIEL_TWINS("boxes", the_curtain_hides_the_deployment),
          KRIEGSSPIEL_TWINS("boxes", an_empty_box_looks_and_moves_like_a_full_one),
          KRIEGSSPIEL_TWINS("minefields", a_dummy_field_is_unknown_even_to_a_stand_that_is_stuck_in_it),
          KRIEGSSPIEL_TWINS("minefields", a_recorded_stand_leaves_no_trace)};
}

}  // namespace kriegsspiel::testing
