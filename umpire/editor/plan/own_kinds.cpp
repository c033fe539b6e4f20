#include "umpire/editor/plan/own_kinds.hpp"

#include <algorithm>

#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/editor/forces/order_of_battle.hpp"
#include "umpire/referee/figures.hpp"

namespace kriegsspiel::editor {
namespace {

void replace_kind(Node& node, const std::string& from, const std::string& to) {
  const char* attribute = node.name() == "unit" ? "kind" : node.name() == "kind" ? "like" : nullptr;
  if (attribute != nullptr && same_word(node.get_or(attribute), from)) node.set(attribute, to);
  for (Node& child : node.change_children()) replace_kind(child, from, to);
}

}  // namespace

Nodes own_kinds(const Node& scenario) {
  const Node* figures = scenario.child("figures");
  Nodes kinds = figures != nullptr ? children_called(*figures, "kind") : Nodes();
  std::erase_if(kinds, [](const Node* kind) { return !kind->get("like"); });
  return kinds;
}

void add_own_kind(Node& scenario, const std::string& name, const std::vector<Kind>& kinds) {
  if (trimmed(name).empty()) throw InputError({}, tr("It needs a name."));
  std::set<std::string> none;
  const std::string id = fresh_id(name, none);
  if (std::ranges::count(kinds, KindId(id), &Kind::id) > 0)
    throw InputError({}, tr("There is a kind “{}” already. Choose another name.", name));
  scenario.change_child("figures").add(Node("kind", {{"id", id}, {"like", "infantry"}}));
}

void remove_own_kind(Node& scenario, NodeId kind) {
  if (const std::optional<Node> removed = scenario.remove(kind))
    replace_kind(scenario, removed->get_or("id"), removed->get_or("like"));
}

std::vector<FigureLine> core_lines(const Node& scenario) {
  std::vector<FigureLine> lines = rule_form("core", scenario, {}).lines;
  for (const Node* kind : own_kinds(scenario)) {
    const auto model = std::ranges::find_if(lines, [&](const FigureLine& line) {
      return line.element == "kind" && same_word(line.id, kind->get_or("like"));
    });
    if (model == lines.end()) continue;
    // It copies its model as the lines above it have left that.
    Node above = *scenario.child("figures");
    std::vector<Node>& earlier = above.change_children();
    earlier.erase(std::ranges::find(earlier, kind->id(), &Node::id), earlier.end());
    FigureLine line{"kind", kind->get_or("id"), model->slots};
    for (Slot& slot : line.slots) slot.usual = figure_in(&above, *model, slot);
    lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace kriegsspiel::editor
