#include "umpire/editor/forces/references.hpp"

#include <algorithm>

#include "maps/text/words.hpp"
#include "umpire/editor/forces/order_of_battle.hpp"
#include "umpire/editor/plan/rule_forms.hpp"

namespace kriegsspiel::editor {
namespace {

using IdSet = std::set<std::string>;

bool is_space(char letter) { return letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r'; }

IdSet ids_of(const Nodes& nodes) {
  IdSet ids;
  for (const Node* node : nodes) ids.insert(node->get_or("id"));
  return ids;
}

/// Free text, a name and a colour are no references.
bool speaks_of(const std::string& line, const IdSet& gone) {
  const std::vector<std::string> words = command_words(line);
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string word = lowered(words[i]);
    if (word == "that" || word == "text" || word == "label" || word == "note" || word == "bookmark")
      return false;
    if (word == "name" || word == "colour") ++i;
    if (gone.contains(word.starts_with("side:") ? word.substr(5) : word)) return true;
  }
  return false;
}

/// Gives whether anything is left for it to do.
bool mend_event(Node& event, const IdSet& gone) {
  if (speaks_of(event.get_or("when"), gone)) {
    event.unset("when");
    event.unset("after");
  }
  const std::vector<Node> children = event.children();
  for (Node child : children) {
    const bool lost =
        child.name() == "do" ? speaks_of(child.text(), gone) : gone.contains(lowered(child.get_or("side")));
    if (lost) {
      event.remove(child.id());
      continue;
    }
    if (child.name() == "option") mend_event(child, gone);
    for (const char* attribute : {"into", "seat"}) {
      if (gone.contains(lowered(child.get_or(attribute)))) child.unset(attribute);
    }
    const Node arrivals = child;
    for (const Node* force : forces_in(arrivals)) {
      if (gone.contains(lowered(force->get_or("seat")))) child.change(force->id())->unset("seat");
    }
    if (!child.is_same(*event.find(child.id()))) *event.change(child.id()) = child;
  }
  return children.empty() || !event.children().empty();
}

void mend_side(Node& scenario, const Node& side, const Node* before) {
  const IdSet units = ids_of(units_in(side));
  const IdSet seats = ids_of(children_called(side, "seat"));
  const IdSet forces_before = before != nullptr ? ids_of(forces_in(*before)) : IdSet();
  const IdSet seats_before = before != nullptr ? ids_of(children_called(*before, "seat")) : IdSet();
  const auto unset_if_lost = [&](const Node& node, const char* attribute, const IdSet& were,
                                 const IdSet& are) {
    const std::string id = node.get_or(attribute);
    if (were.contains(id) && !are.contains(id)) scenario.change(node.id())->unset(attribute);
  };
  unset_if_lost(side, "leader", forces_before, units);
  for (const Node* seat : children_called(side, "seat")) {
    unset_if_lost(*seat, "unit", forces_before, units);
    unset_if_lost(*seat, "superior", seats_before, seats);
  }
  for (const Node* force : forces_in(side)) {
    const bool newcomer = !forces_before.contains(force->get_or("id"));
    unset_if_lost(*force, "seat", newcomer ? IdSet{force->get_or("seat", "-")} : seats_before, seats);
  }
}

void mend_rule_part(Node& scenario, const Node& node, const RulePart& part, const IdSet& gone) {
  for (const Slot& slot : part.slots) {
    const std::string value = node.get_or(slot.attribute);
    if (!slot.refers) continue;
    std::string kept;
    bool lost = false;
    for (const std::string_view word : split_at_spaces(value)) {
      lost = lost || gone.contains(lowered(word));
      if (!gone.contains(lowered(word))) kept.append(kept.empty() ? "" : " ").append(word);
    }
    if (!lost) continue;
    if (kept.empty() && node.name() != "rule") {
      scenario.remove(node.id());
      return;
    }
    fill_slot(*scenario.change(node.id()), slot, kept);
  }
  for (const RulePart& inner : part.parts) {
    for (const Node* child : children_called(node, inner.element))
      mend_rule_part(scenario, *child, inner, gone);
  }
}

}  // namespace

std::vector<std::string> command_words(std::string_view line) {
  std::vector<std::string> words;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (is_space(line[i])) continue;
    std::string& word = words.emplace_back();
    const bool quoted = line[i] == '"';
    for (i += quoted ? 1 : 0; i < line.size() && (quoted ? line[i] != '"' : !is_space(line[i])); ++i) {
      if (quoted && line[i] == '\\' && i + 1 < line.size()) ++i;
      word += line[i];
    }
  }
  return words;
}

void mend_references(Node& scenario, const Node& before) {
  const Node now = scenario;
  for (const Node* side : children_called(now, "side")) mend_side(scenario, *side, before.find(side->id()));
  // An event that goes may take along troops that another one names.
  for (IdSet known = ids_in(before), left = ids_in(scenario); known != left; left = ids_in(scenario)) {
    IdSet gone;
    std::ranges::set_difference(known, left, std::inserter(gone, gone.end()));
    known = left;
    const Node was = scenario;
    for (const Node* event : children_called(was, "event")) {
      Node mended = *event;
      if (!mend_event(mended, gone)) {
        scenario.remove(event->id());
      } else if (!mended.is_same(*event)) {
        *scenario.change(event->id()) = mended;
      }
    }
    for (const Node* rule : rules_in(was))
      mend_rule_part(scenario, *rule, rule_form(rule->get_or("id"), was, {}).own, gone);
  }
}

std::vector<std::string> events_changed(const Node& scenario, const Node& before) {
  std::vector<std::string> names;
  for (const Node* event : children_called(before, "event")) {
    const Node* now = scenario.find(event->id());
    if (now == nullptr || written(*now) != written(*event)) names.push_back(in_quotes(title_of(*event)));
  }
  return names;
}

}  // namespace kriegsspiel::editor
