#include "umpire/editor/plan/rule_choice.hpp"

#include <algorithm>

#include "maps/text/words.hpp"
#include "umpire/editor/forces/order_of_battle.hpp"
#include "umpire/rules/catalogue.hpp"

namespace kriegsspiel::editor {
namespace {

std::vector<std::string> needs_of(const std::string& id) {
  const auto listing = std::ranges::find(catalogue(), id, &RuleListing::id);
  return listing == catalogue().end() ? std::vector<std::string>() : listing->needs;
}

std::set<std::string> troop_attributes(const Node& scenario) {
  std::set<std::string> attributes;
  for (const Node* rule : rules_in(scenario)) {
    for (const TroopSlot& each : rule_form(rule->get_or("id"), scenario, {}).troops)
      attributes.insert(each.slot.attribute);
  }
  return attributes;
}

}  // namespace

std::vector<std::string> rules_in_the_way(const Node& scenario, const std::string& id) {
  std::vector<std::string> wanted = needs_of(id);
  wanted.push_back(id);
  std::vector<std::string> found;
  for (const Node* rule : rules_in(scenario)) {
    const std::string other = lowered(rule->get_or("id"));
    if (std::ranges::any_of(wanted,
                            [&](const std::string& each) { return each != other && !combine(each, other); }))
      found.push_back(other);
  }
  return found;
}

void switch_rule_on(Node& scenario, const std::string& id) {
  if (rule_called(scenario, id) != nullptr) return;
  for (const std::string& other : rules_in_the_way(scenario, id)) switch_rule_off(scenario, other);
  for (const std::string& needed : needs_of(id)) switch_rule_on(scenario, needed);
  const RuleForm form = rule_form(id, scenario, {});
  Node rule("rule", {{"id", id}});
  for (const Slot& slot : form.own.slots) fill_slot(rule, slot, slot.first);
  for (const RulePart& part : form.own.parts) {
    for (std::size_t left = part.for_each_side ? children_called(scenario, "side").size() : 0; left > 0;
         --left)
      add_rule_part(rule, part);
  }
  if (scenario.child("rules") == nullptr)
    scenario.change_children().insert(scenario.change_children().begin(), Node("rules"));
  scenario.change_child("rules").add(std::move(rule));
}

void switch_rule_off(Node& scenario, const std::string& id) {
  const Node before = scenario;
  const Node* rule = rule_called(before, id);
  if (rule == nullptr) return;
  scenario.remove(rule->id());
  for (const Node* other : rules_in(before)) {
    const std::string name = lowered(other->get_or("id"));
    if (std::ranges::count(needs_of(name), id) > 0) switch_rule_off(scenario, name);
  }
  const std::set<std::string> kept = troop_attributes(scenario);
  Nodes bearers = all_forces(before);
  std::ranges::copy(children_called(before, "side"), std::back_inserter(bearers));
  for (const std::string& attribute : troop_attributes(before)) {
    for (const Node* bearer : bearers) {
      if (!kept.contains(attribute) && bearer->get(attribute))
        scenario.change(bearer->id())->unset(attribute);
    }
  }
}

Node& add_rule_part(Node& parent, const RulePart& part) {
  Node added(part.element);
  const Nodes others = children_called(parent, part.element);
  for (const Slot& slot : part.slots) {
    if (slot.first == "unique") {
      std::set<std::string> taken;
      for (const Node* other : others) taken.insert(other->get_or(slot.attribute));
      added.set(slot.attribute, fresh_id(part.element, taken));
    } else if (part.for_each_side && !slot.first.empty() && !slot.choices.empty()) {
      added.set(slot.attribute, slot.choices[others.size() % slot.choices.size()].value);
    } else {
      fill_slot(added, slot, slot.first);
    }
  }
  // A throw is refused until it has an outcome.
  for (const RulePart& inner : part.parts) {
    if (!inner.parts.empty()) add_rule_part(added, inner);
  }
  return parent.add(std::move(added));
}

void reset_rule(Node& rule, const RuleForm& form) {
  for (const Slot& slot : form.own.slots) {
    if (slot.first.empty()) rule.unset(slot.attribute);
  }
  for (const FigureLine& line : form.lines) {
    for (const Slot& slot : line.slots) {
      if (figure_in(&rule, line, slot) != slot.usual) set_figure(rule, line, slot, "");
    }
  }
}

}  // namespace kriegsspiel::editor
