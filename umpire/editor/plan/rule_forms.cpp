#include "umpire/editor/plan/rule_forms.hpp"

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/editor/forces/order_of_battle.hpp"
#include "umpire/referee/figures.hpp"

namespace kriegsspiel::editor {
namespace {

std::vector<std::string> words_of(const std::string& text) {
  const std::vector<std::string_view> words = split_at_spaces(text);
  return {words.begin(), words.end()};
}

std::map<std::string, Node> parsed(const std::map<std::string, std::string>& files) {
  std::map<std::string, Node> nodes;
  for (const auto& [id, xml] : files) nodes.emplace(id, parse_node(xml, id));
  return nodes;
}

std::string opening_comment(const std::string& xml) {
  std::string comment;
  if (!xml.starts_with("<!--")) return comment;
  for (const std::string& word : words_of(xml.substr(4, xml.find("-->") - 4)))
    comment += (comment.empty() ? "" : " ") + word;
  return comment;
}

std::vector<Slot> slots_like(const Node& figures) {
  std::vector<Slot> slots;
  for (const auto& [name, value] : figures.attributes()) {
    if (name != "id") slots.push_back({name, as_figure_label(name), type_like(value), value});
  }
  return slots;
}

std::string label_in(const Node& form, std::string_view attribute, std::string_view otherwise) {
  const std::string label = form.get_or(attribute);
  return label.empty() ? as_figure_label(otherwise) : tr(label);
}

class FormReading {
 public:
  FormReading(const Node& figures, const Node* rule, const Node& scenario, const std::vector<Kind>& kinds)
      : figures_(figures), rule_(rule), scenario_(scenario), kinds_(kinds) {}

  /// What the form describes comes first, in its order.
  void read_part(const Node& form, RulePart& part) const {
    std::vector<Slot> described;
    for (const Node* setting : children_called(form, "setting")) {
      const auto known = std::ranges::find(part.slots, setting->get_or("name"), &Slot::attribute);
      described.push_back(slot_of(*setting, known == part.slots.end() ? "" : known->usual));
      if (known != part.slots.end()) part.slots.erase(known);
    }
    part.slots.insert(part.slots.begin(), described.begin(), described.end());
    for (const Node* inner : children_called(form, "part")) {
      const std::string element = inner->get_or("name");
      read_part(*inner, part.parts.emplace_back(RulePart{.element = element,
                                                         .label = label_in(*inner, "label", element),
                                                         .for_each_side = inner->get("each") == "side"}));
    }
  }

  Slot slot_of(const Node& form, const std::string& usual) const {
    static const std::map<std::string, SlotType> types{
        {"text", SlotType::text},   {"prose", SlotType::prose},   {"number", SlotType::number},
        {"whole", SlotType::whole}, {"length", SlotType::length}, {"flag", SlotType::flag},
        {"point", SlotType::point}, {"line", SlotType::line},     {"area", SlotType::area},
        {"hex", SlotType::hex}};
    const std::string name = form.get_or("name");
    const std::string type = form.get_or("type");
    Slot slot{name,
              label_in(form, "label", name),
              SlotType::choice,
              form.get_or("usual", usual),
              choices_of(words_of(form.get_or("choices"))),
              (name == "name" || type == "prose") && form.get("first") ? tr(form.get_or("first"))
                                                                       : form.get_or("first"),
              type == "side" || type == "unit"};
    if (const auto table = form.get("of")) {
      for (const Node* holder : {&figures_, rule_}) {
        for (const SlotChoice& choice :
             choices_of(holder != nullptr ? children_called(*holder, *table) : Nodes())) {
          if (std::ranges::count(slot.choices, choice.value, &SlotChoice::value) == 0)
            slot.choices.push_back(choice);
        }
      }
    } else if (type == "side") {
      slot.choices = choices_of(children_called(scenario_, "side"));
    } else if (type == "unit") {
      for (const Node* side : children_called(scenario_, "side"))
        std::ranges::copy(choices_of(units_in(*side)), std::back_inserter(slot.choices));
    } else if (type == "kind") {
      for (const Kind& kind : kinds_) slot.choices.push_back({kind.id.text, as_label(kind.id.text)});
    } else if (slot.choices.empty()) {
      slot.type = types.contains(type) ? types.at(type) : type_like(slot.usual);
    }
    if (slot.type == SlotType::flag && slot.usual.empty()) slot.usual = "false";
    if (slot.first == "any") slot.first = slot.choices.empty() ? "" : slot.choices.front().value;
    return slot;
  }

 private:
  const Node& figures_;
  const Node* rule_;
  const Node& scenario_;
  const std::vector<Kind>& kinds_;
};

const Node* line_in(const Node& holder, const FigureLine& line) {
  for (const Node* child : children_called(holder, line.element)) {
    if (same_word(child->get_or("id"), line.id)) return child;
  }
  return nullptr;
}

}  // namespace

Nodes rules_in(const Node& scenario) {
  const Node* rules = scenario.child("rules");
  return rules != nullptr ? children_called(*rules, "rule") : Nodes();
}

const Node* rule_called(const Node& scenario, std::string_view id) {
  for (const Node* rule : rules_in(scenario)) {
    if (same_word(rule->get_or("id"), id)) return rule;
  }
  return nullptr;
}

RuleForm rule_form(std::string_view id, const Node& scenario, const std::vector<Kind>& kinds) {
  static const std::map<std::string, Node> all_figures = parsed(built_in_figures());
  static const std::map<std::string, Node> all_forms = parsed(built_in_forms());
  const std::string key = lowered(id);
  RuleForm form{.title = as_figure_label(id)};
  if (!all_figures.contains(key)) return form;
  const Node& figures = all_figures.at(key);
  form.own.slots = slots_like(figures);
  for (const Node& line : figures.children()) {
    if (line.name() != "figures") form.lines.push_back({line.name(), line.get_or("id"), slots_like(line)});
  }
  if (!all_forms.contains(key)) {
    form.help = opening_comment(built_in_figures().at(key));
    return form;
  }
  const Node& described = all_forms.at(key);
  const Node* rule = rule_called(scenario, key);
  const FormReading reading(figures, rule, scenario, kinds);
  form.title = label_in(described, "title", key);
  form.deploys = described.get("deploys") == "true";
  reading.read_part(described, form.own);
  for (const Node* troops : children_called(described, "troops")) {
    // Troops that say nothing go by the rule's setting of the same name.
    const std::string name = troops->get_or("name");
    const std::string usual =
        troops->get("inherits") ? (rule != nullptr ? *rule : figures).get_or(name, figures.get_or(name)) : "";
    form.troops.push_back({reading.slot_of(*troops, usual), words_of(troops->get_or("on", "unit")),
                           words_of(troops->get_or("kinds"))});
  }
  return form;
}

std::vector<Slot> rule_slots_for(const Node& force, const Node& scenario, const std::vector<Kind>& kinds) {
  const std::string id = lowered(force.get_or("kind"));
  const auto kind = std::ranges::find(kinds, KindId(id), &Kind::id);
  const std::string arm = kind != kinds.end() ? kind->arm.text : id;
  std::vector<Slot> slots;
  for (const Node* rule : rules_in(scenario)) {
    for (TroopSlot& each : rule_form(rule->get_or("id"), scenario, kinds).troops) {
      const auto is_for = [&](const Node& node) {
        return std::ranges::count(each.elements, node.name()) > 0;
      };
      const bool fits =
          force.name() != "unit" || each.kinds.empty() || std::ranges::count(each.kinds, arm) > 0;
      if (!force.get(each.slot.attribute) && !(is_for(force) && fits)) continue;
      if (std::ranges::count(slots, each.slot.attribute, &Slot::attribute) > 0) continue;
      for (const Node* above = scenario.parent_of(force.id()); above != nullptr;
           above = scenario.parent_of(above->id())) {
        if (!is_for(*above) || !above->get(each.slot.attribute)) continue;
        each.slot.usual = above->get_or(each.slot.attribute);
        break;
      }
      if (each.slot.refers && force.name() == "side") each.slot.choices = choices_of(units_in(force));
      slots.push_back(std::move(each.slot));
    }
  }
  return slots;
}

std::string figure_in(const Node* holder, const FigureLine& line, const Slot& slot) {
  const Node* own = holder != nullptr ? line_in(*holder, line) : nullptr;
  return own != nullptr ? value_in(*own, slot) : slot.usual;
}

void set_figure(Node& holder, const FigureLine& line, const Slot& slot, const std::string& value) {
  const Node* known = line_in(holder, line);
  Node& own = known != nullptr ? *holder.change(known->id()) : holder.add(Node(line.element));
  if (!line.id.empty() && !own.get("id")) own.set("id", line.id);
  fill_slot(own, slot, value);
  if (own.attributes().size() == (line.id.empty() ? 0U : 1U) && own.children().empty())
    holder.remove(own.id());
}

}  // namespace kriegsspiel::editor
