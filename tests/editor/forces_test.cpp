#include <gmock/gmock.h>

#include "tests/support/workspace.hpp"
#include "umpire/editor/draft/prover.hpp"
#include "umpire/editor/forces/patterns.hpp"
#include "umpire/editor/plan/deeds.hpp"
#include "umpire/editor/plan/own_kinds.hpp"
#include "umpire/editor/plan/rule_choice.hpp"
#include "umpire/editor/plan/schedule.hpp"
#include "umpire/editor/plan/seats.hpp"
#include "umpire/referee/situation.hpp"
#include "umpire/rules/catalogue.hpp"

namespace kriegsspiel::editor {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// Blue's commander is at 1200,3000 and Red's at 6800,3000.
class Muster : public ::testing::Test {
 protected:
  NodeId side(std::size_t index) const { return children_called(scenario, "side").at(index)->id(); }
  const Node& force(const std::string& id) const { return *force_called(scenario, id); }

  NodeId add(const std::string& key, std::size_t to = 0) {
    const std::vector<TroopPattern> patterns = troop_patterns(kinds_in(proof));
    return add_troops(
        scenario, side(to),
        numbered_for(*scenario.find(side(to)), std::ranges::find(patterns, key, &TroopPattern::key)->troops));
  }
  NodeId deploy(const std::string& key, Point at, std::size_t to = 0) {
    const NodeId added = add(key, to);
    post(scenario, drawn_up({scenario.find(added)}, at, Bearing(90), Drill::line, proof), *proof.map);
    return added;
  }
  /// What the game's own readers refuse.
  std::vector<std::string> refusals() const {
    std::vector<std::string> texts;
    for (const Problem& problem : prove(papers).problems) {
      if (problem.stops_play) texts.push_back(problem.text);
    }
    return texts;
  }

  Papers papers = new_papers("Trial", blank_map("Plain", "pace", 8000, 6000));
  Node& scenario = papers.scenario;
  Proof proof = prove(papers);
};

TEST_F(Muster, ALineStandsAbreastAndAColumnBehindItsHead) {
  const NodeId battalion = deploy("whole-battalion", {2000, 1000});
  // Fronts of 125 paces, with a fifth between them. Facing east, the right is to the south.
  EXPECT_EQ(force("blue-1-1st-battalion").position(), (Point{2000, 925}));
  EXPECT_EQ(force("blue-2-1st-battalion").position(), (Point{2000, 1075}));
  post(scenario, drawn_up({scenario.find(battalion)}, {50, 1000}, Bearing(90), Drill::column, proof),
       *proof.map);
  EXPECT_EQ(force("blue-1-1st-battalion").position(), (Point{125, 1000}));
  EXPECT_EQ(force("blue-2-1st-battalion").position(), (Point{0, 1000}));
  EXPECT_THAT(refusals(), IsEmpty());
}

TEST_F(Muster, EveryPatternAndItsCopyPlayEvenInACorner) {
  for (const TroopPattern& pattern : troop_patterns(kinds_in(proof)))
    duplicate_force(scenario, deploy(pattern.key, {8000, 0}));
  EXPECT_THAT(refusals(), IsEmpty());
  EXPECT_EQ(units_in(force("blue-1st-brigade-2")).size(), 9);
}

TEST_F(Muster, RegroupingLeavesNoEmptyFormationAndNoForeignSeat) {
  const NodeId battery = deploy("whole-battery", {2000, 1000});
  scenario.change(force("blue-1-1st-battery").id())->set("seat", "blue");
  const NodeId formation =
      group_forces(scenario, {force("blue-1-1st-battery").id(), force("blue-2-1st-battery").id()});
  EXPECT_THROW(move_force(scenario, battery, formation), InputError);
  move_force(scenario, formation, side(1));
  EXPECT_EQ(scenario.find(battery), nullptr);
  ungroup_formation(scenario, formation);
  EXPECT_EQ(forces_in(*scenario.find(side(1))).size(), 3);
  EXPECT_THAT(refusals(), IsEmpty());
}

TEST_F(Muster, DeletedTroopsAreForgottenBySeatsEventsAndRules) {
  const NodeId foot = deploy("infantry", {2000, 1000});
  add_command(scenario, add_event(scenario, "Gone"), "march blue-1st-infantry to 10,10");
  const NodeId kept = add_event(scenario, "Kept");
  set_moment(scenario, kept, EventMoment::umpire, proof);
  scenario.change(kept)->set("when", "blue-1st-infantry sights");
  add_command(scenario, kept, "tell red that blue-1st-infantry is near");
  switch_rule_off(scenario, "couriers");
  remove_forces(scenario, {foot, force("blue-hq").id()});
  EXPECT_THAT(refusals(), IsEmpty());
  EXPECT_EQ(children_called(scenario, "event").size(), 1);
  EXPECT_EQ(moment_of(*scenario.find(kept)), EventMoment::umpire);

  switch_rule_on(scenario, "bushment");
  remove_side_or_seat(scenario, side(1));
  EXPECT_THAT(written(scenario), Not(HasSubstr("red")));
}

TEST_F(Muster, TroopsInWaterOrOffTheMapAreListedAndTheRemediesWork) {
  papers.map.root.add(Node("area", {{"kind", "water"}, {"points", "3000,0 4000,0 4000,1000 3000,1000"}}));
  deploy("infantry", {3100, 500});
  add("whole-brigade", 1);
  const std::vector<Problem> problems = deployment_problems(prove(papers));
  ASSERT_EQ(problems.size(), 2);
  EXPECT_EQ(problems[0].text, "1st Infantry of Blue stands in water.");
  EXPECT_THAT(problems[1].text, HasSubstr("1st Brigade of Red is not on the map"));
  for (const Problem& problem : problems) problem.remedies.at(0).apply(papers);
  EXPECT_THAT(deployment_problems(prove(papers)), IsEmpty());
}

TEST_F(Muster, SixSidesWithSeatsPlayAndColoursAreExchanged) {
  for (int more = 0; more < 4; ++more)
    add_seat(scenario, add_side(scenario, more == 0 ? "Blue" : "", *proof.map), *proof.map);
  EXPECT_THROW(add_side(scenario, "", *proof.map), InputError);
  colour_side(scenario, side(0), Livery::red, prove(papers));
  EXPECT_THAT(refusals(), IsEmpty());
  EXPECT_EQ(livery_of(*scenario.find(side(1)), prove(papers)), Livery::blue);
}

TEST_F(Muster, ABriefingKeepsItsParagraphs) {
  Node& seat = *scenario.change(scenario.find(side(0))->child("seat")->id());
  brief(seat, "Hold <the> mill & ford.\nReport often.\n");
  EXPECT_EQ(briefing_of(*parse_node(written(scenario), "x").child("side")->child("seat")),
            "Hold <the> mill & ford.\nReport often.");
}

TEST_F(Muster, RulesComeWithTheirNeedsAndGoWithTheirAttributes) {
  const auto ids = [&] {
    std::vector<std::string> all;
    for (const Node* rule : rules_in(scenario)) all.push_back(rule->get_or("id"));
    return all;
  };
  switch_rule_on(scenario, "decoys");
  const NodeId decoy = deploy("infantry", {2000, 1000});
  EXPECT_EQ(rule_slots_for(*scenario.find(decoy), scenario, kinds_in(proof)).back().attribute, "decoy");
  scenario.change(decoy)->set("decoy", "true");
  switch_rule_on(scenario, "blind-activations");
  EXPECT_THAT(ids(), ElementsAre("blind-spotting", "blind-activations"));
  EXPECT_FALSE(scenario.find(decoy)->get("decoy"));
  switch_rule_off(scenario, "blind-spotting");
  EXPECT_THAT(ids(), IsEmpty());
}

TEST_F(Muster, OnlyChangedFiguresAreWrittenAndAResetKeepsTheUnknown) {
  const RuleForm form = rule_form("reisswitz", scenario, {});
  const FigureLine& far = *std::ranges::find(form.lines, "far", &FigureLine::id);
  Node rule = parse_node(R"(<rule id="reisswitz" house="yes" fire="at-will"/>)", "x");
  set_figure(rule, far, far.slots.at(0), "400pace");
  EXPECT_THAT(rule.children(), IsEmpty());
  set_figure(rule, far, far.slots.at(0), spelt_for(far.slots.at(0), "350", {}));
  EXPECT_THAT(written(rule), HasSubstr(R"(<volley id="far" range="350pace"/>)"));
  reset_rule(rule, form);
  EXPECT_THAT(rule.children(), IsEmpty());
  EXPECT_EQ(rule.attributes(), (Node::Settings{{"id", "reisswitz"}, {"house", "yes"}}));
}

TEST(Slots, TakeWhatPeopleTypeAndRefuseTheRest) {
  EXPECT_EQ(spelt_for({.type = SlotType::length, .usual = "1km"}, "1,5", {}), "1.5km");
  EXPECT_EQ(spelt_for({.type = SlotType::time}, "6.30", {}), "06:30");
  EXPECT_EQ(spelt_for({.type = SlotType::duration}, "10", {}), "10min");
  EXPECT_THROW(spelt_for({.type = SlotType::number}, "1,500", {}), InputError);
  EXPECT_THROW(spelt_for({.type = SlotType::date}, "1862-02-30", {}), InputError);
}

/// A form that names what its rule does not read would lead the teacher into a refusal.
TEST(RuleForms, NameOnlyWhatTheirRulesRead) {
  for (const auto& [id, xml] : built_in_forms()) {
    SCOPED_TRACE(id);
    std::string source;
    for (const std::string& folder : {"umpire/rules/" + id, std::string("umpire/referee")}) {
      for (const auto& file : std::filesystem::directory_iterator(testing::source_folder() / folder)) {
        if (file.path().extension() == ".cpp") source += read_file(file.path());
      }
    }
    const std::function<void(const Node&)> check = [&](const Node& form) {
      for (const Node& child : form.children()) {
        EXPECT_NE(source.find('"' + child.get_or("name") + '"'), std::string::npos) << child.get_or("name");
        check(child);
      }
    };
    check(parse_node(xml, id));
  }
}

TEST_F(Muster, EveryDeedAndTriggerPlaysAsItStartsAndReadsBack) {
  deploy("infantry", {6000, 1000}, 1);
  for (const DeedForm& form : deed_forms(scenario, proof)) {
    const std::string line = deed_line(form, {{"that", "Say \"no\" # twice"}, {"from", "A miller"}});
    add_command(scenario, add_event(scenario, form.title), line);
    EXPECT_EQ(deed_line(form, read_deed(form, line).value_or(DeedValues())), line);
  }
  for (const std::string happening : {"sights", "reaches", "fights", "beaten", "destroyed"}) {
    const NodeId event = add_event(scenario, happening);
    set_moment(scenario, event, EventMoment::trigger, proof);
    scenario.change(event)->set(
        "when", deed_line(trigger_form("x " + happening, scenario, proof), {{"happening", happening}}));
    add_option(scenario, event);
  }
  EXPECT_THAT(refusals(), IsEmpty());
  EXPECT_FALSE(read_deed(deed_forms(scenario, proof).front(), "march a to 1,2 via mill"));
}

TEST_F(Muster, ReinforcementsLeaveTheirSideAndReturnWithTheirEvent) {
  const NodeId brigade = add("whole-brigade");
  const NodeId battery = force("blue-1st-battery").id();
  scenario.change(battery)->set("guns", "12-pounder");
  const NodeId event = add_event(scenario, "Help");
  bring_on_at(scenario, hold_back(scenario, event, battery, proof), {500, 3000}, proof);
  add_command(scenario, event, "march blue-1st-battery to 2000,3000");
  EXPECT_EQ(units_in(*scenario.find(brigade)).size(), 7);
  EXPECT_EQ(units_in(*scenario.find(battery)).back()->position(), (Point{375, 3000}));
  EXPECT_THAT(refusals(), IsEmpty());
  remove_from_schedule(scenario, event);
  EXPECT_EQ(scenario.parent_of(battery)->id(), brigade);
  EXPECT_THAT(refusals(), IsEmpty());
}

TEST_F(Muster, ASideWithOnlyItsCommanderIsPointedOut) {
  deploy("infantry", {2000, 1000});
  EXPECT_THAT(deployment_problems(prove(papers)),
              ElementsAre(::testing::Field(&Problem::text, "Red has no troops.")));
}

TEST_F(Muster, AKindOfOnesOwnHasItsOwnFiguresAndItsTroopsOutliveIt) {
  add_own_kind(scenario, "Old Guard", kinds_in(proof));
  EXPECT_THROW(add_own_kind(scenario, "Light cavalry", kinds_in(proof)), InputError);
  const FigureLine line = core_lines(scenario).back();
  const Slot& strength = *std::ranges::find(line.slots, "strength", &Slot::attribute);
  EXPECT_EQ(strength.usual, "90");
  set_figure(scenario.change_child("figures"), line, strength, "110");
  proof = prove(papers);
  deploy("old-guard", {2000, 1000});
  EXPECT_THAT(refusals(), IsEmpty());
  EXPECT_EQ(proof.setting->figures.find_kind("old-guard")->strength, 110);

  remove_own_kind(scenario, own_kinds(scenario).at(0)->id());
  EXPECT_EQ(force("blue-1st-old-guard").get("kind"), "infantry");
  EXPECT_THAT(refusals(), IsEmpty());
}

TEST_F(Muster, AFormationThatAppearsFromOffTheMapStandsInColumn) {
  add("whole-battalion");
  const NodeId event = add_event(scenario, "Help");
  set_moment(scenario, event, EventMoment::start, proof);
  add_command(scenario, event, "place blue-1st-battalion at 3000,2000");
  proof = prove(papers);
  EXPECT_THAT(deployment_problems(proof), IsEmpty());
  Polyline places;
  for (const auto& unit : proof.troops.units) {
    if (unit.id.text.ends_with("battalion")) places.push_back(unit.at);
  }
  ASSERT_EQ(places.size(), 2);
  EXPECT_EQ(places[0], (Point{3000, 2000}));
  EXPECT_NEAR(distance(places[0], places[1]).value, proof.setting->figures.interval.value, 0.01);
}

}  // namespace
}  // namespace kriegsspiel::editor
