#include "umpire/editor/forces/order_of_battle.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/editor/forces/references.hpp"
#include "umpire/editor/forces/sheet/vocabulary.hpp"

namespace kriegsspiel::editor {
namespace {

void gather_forces(const Node& node, Nodes& found) {
  if (is_force(node)) found.push_back(&node);
  for (const Node& child : node.children()) {
    if (is_force(child)) gather_forces(child, found);
  }
}

void gather_ids(const Node& node, std::set<std::string>& ids) {
  if (const auto id = node.get("id")) ids.insert(lowered(*id));
  const std::vector<std::string> words =
      node.name() == "do" ? command_words(node.text()) : std::vector<std::string>();
  if (words.size() > 1 && (same_word(words[0], "add") || same_word(words[0], "group")))
    ids.insert(lowered(words[1]));
  for (const Node& child : node.children()) {
    if (child.name() != "rules" && child.name() != "figures") gather_ids(child, ids);
  }
}

/// With the side's id before it, no id is also a word of a command.
std::string force_id(const std::string& side, const std::string& name, std::set<std::string>& taken) {
  return fresh_id(side + " " + name, taken);
}

Node node_of(const Troops& troops, const std::string& side, std::set<std::string>& taken) {
  Node node(troops.kind.empty() ? "formation" : "unit",
            {{"id", force_id(side, troops.name, taken)}, {"name", troops.name}});
  for (const Troops& member : troops.members) node.change_children().push_back(node_of(member, side, taken));
  if (troops.kind.empty()) return node;
  node.set("kind", troops.kind);
  if (troops.strength) node.set("strength", *troops.strength);
  node.set("off-map", "true");
  return node;
}

void give_fresh_ids(Node& force, const std::string& side, std::set<std::string>& taken) {
  force.set("id", force_id(side, title_of(force), taken));
  for (Node& child : force.change_children()) {
    if (is_force(child)) give_fresh_ids(child, side, taken);
  }
}

/// "Hussars" is followed by "Hussars 2", and that by "Hussars 3".
std::string next_name(const Node& side, std::string name) {
  const std::size_t stem = name.find_last_not_of("0123456789");
  if (stem != std::string::npos && stem + 1 < name.size() && name[stem] == ' ') name.resize(stem);
  std::set<std::string> names;
  for (const Node* force : forces_in(side)) names.insert(title_of(*force));
  for (int number = 2;; ++number) {
    if (std::string next = fmt::format("{} {}", name, number); !names.contains(next)) return next;
  }
}

void insert_before(Node& parent, NodeId before, Node child) {
  std::vector<Node>& children = parent.change_children();
  children.insert(std::ranges::find(children, before, &Node::id), std::move(child));
}

void drop_empty_formations(Node& scenario) {
  std::vector<NodeId> empty;
  for (const Node* force : all_forces(scenario)) {
    if (units_in(*force).empty()) empty.push_back(force->id());
  }
  for (const NodeId id : empty) scenario.remove(id);
}

void settle(Node& scenario, const Node& before) {
  drop_empty_formations(scenario);
  mend_references(scenario, before);
}

}  // namespace

bool is_force(const Node& node) { return node.name() == "unit" || node.name() == "formation"; }

std::string title_of(const Node& node) {
  const std::string name = node.get_or("name");
  return name.empty() ? node.get_or("id") : name;
}

Nodes children_called(const Node& parent, std::string_view name) {
  Nodes found;
  for (const Node& child : parent.children()) {
    if (child.name() == name) found.push_back(&child);
  }
  return found;
}

Nodes forces_in(const Node& node) {
  Nodes found;
  gather_forces(node, found);
  return found;
}

Nodes units_in(const Node& node) {
  Nodes found = forces_in(node);
  std::erase_if(found, [](const Node* force) { return force->name() != "unit"; });
  return found;
}

Nodes all_forces(const Node& scenario) {
  Nodes found;
  for (const Node* side : children_called(scenario, "side")) gather_forces(*side, found);
  return found;
}

const Node* force_called(const Node& scenario, std::string_view id) {
  for (const Node* force : all_forces(scenario)) {
    if (force->get("id") == id) return force;
  }
  return nullptr;
}

const Node* side_holding(const Node& scenario, NodeId node) {
  for (const Node* side : children_called(scenario, "side")) {
    if (side->find(node) != nullptr) return side;
  }
  return nullptr;
}

Nodes outermost(const Node& scenario, const std::vector<NodeId>& forces) {
  const std::set<NodeId> wanted(forces.begin(), forces.end());
  Nodes found;
  for (const Node* force : all_forces(scenario)) {
    if (wanted.contains(force->id()) && (found.empty() || found.back()->find(force->id()) == nullptr))
      found.push_back(force);
  }
  return found;
}

std::set<std::string> ids_in(const Node& scenario) {
  std::set<std::string> ids{"truth", "all"};
  gather_ids(scenario, ids);
  return ids;
}

std::string fresh_id(std::string_view words, std::set<std::string>& taken) {
  constexpr std::size_t long_enough = 28;
  std::string stem;
  for (const std::string& word : plain_words(words)) {
    if (stem.size() < long_enough) stem += (stem.empty() ? "" : "-") + word;
  }
  if (stem.empty()) stem = "new";
  std::string id = stem;
  for (int number = 2; !taken.insert(id).second; ++number) id = fmt::format("{}-{}", stem, number);
  return id;
}

NodeId add_troops(Node& scenario, NodeId parent, const Troops& troops) {
  const Node* side = side_holding(scenario, parent);
  if (side == nullptr)
    throw InputError({troops.name}, tr("there is no side for these troops; add one under Seats"));
  std::set<std::string> taken = ids_in(scenario);
  Node node = node_of(troops, side->get_or("id"), taken);
  const NodeId id = node.id();
  scenario.change(parent)->change_children().push_back(std::move(node));
  return id;
}

NodeId duplicate_force(Node& scenario, NodeId force) {
  const Node& side = *side_holding(scenario, force);
  Node copy = scenario.find(force)->duplicate();
  copy.set("name", next_name(side, title_of(copy)));
  std::set<std::string> taken = ids_in(scenario);
  give_fresh_ids(copy, side.get_or("id"), taken);
  std::vector<Node>& siblings = scenario.change(scenario.parent_of(force)->id())->change_children();
  return siblings.insert(std::ranges::find(siblings, force, &Node::id) + 1, std::move(copy))->id();
}

void remove_forces(Node& scenario, const std::vector<NodeId>& forces) {
  const Node before = scenario;
  for (const NodeId force : forces) scenario.remove(force);
  settle(scenario, before);
}

void move_force(Node& scenario, NodeId force, NodeId parent, NodeId before) {
  const Node was = scenario;
  const Node* moved = was.find(force);
  if (moved == nullptr || was.find(parent) == nullptr || before == force) return;
  if (moved->find(parent) != nullptr)
    throw InputError({title_of(*moved)}, tr("it cannot go into itself; choose another formation"));
  scenario.remove(force);
  insert_before(*scenario.change(parent), before, *moved);
  settle(scenario, was);
}

NodeId group_forces(Node& scenario, const std::vector<NodeId>& forces) {
  const Node before = scenario;
  const Nodes members = outermost(before, forces);
  if (members.empty()) return {};
  const Node& side = *side_holding(before, members.front()->id());
  if (side.find(members.back()->id()) == nullptr)
    throw InputError({title_of(*members.back())},
                     tr("it is of another side; select troops of one side for a formation"));
  std::set<std::string> taken = ids_in(before);
  const std::string name =
      std::ranges::any_of(forces_in(side),
                          [](const Node* force) { return title_of(*force) == tr("Formation"); })
          ? next_name(side, tr("Formation"))
          : tr("Formation");
  const Node formation("formation", {{"id", force_id(side.get_or("id"), name, taken)}, {"name", name}});
  insert_before(*scenario.change(before.parent_of(members.front()->id())->id()), members.front()->id(),
                formation);
  for (const Node* member : members) {
    scenario.remove(member->id());
    scenario.change(formation.id())->change_children().push_back(*member);
  }
  settle(scenario, before);
  return formation.id();
}

void ungroup_formation(Node& scenario, NodeId formation) {
  const Node before = scenario;
  const Node* whole = before.find(formation);
  if (whole == nullptr || whole->name() != "formation") return;
  const NodeId parent = before.parent_of(formation)->id();
  scenario.change(formation)->change_children().clear();
  for (Node member : whole->children()) {
    for (const auto& [name, value] : whole->attributes()) {
      if (is_force(member) && name != "name" && !member.get(name)) member.set(name, value);
    }
    insert_before(*scenario.change(parent), formation, std::move(member));
  }
  settle(scenario, before);
}

void shift_force(Node& scenario, NodeId force, bool earlier) {
  const Node* parent = scenario.parent_of(force);
  if (parent == nullptr) return;
  const std::vector<Node>& siblings = parent->children();
  const std::ptrdiff_t own = std::ranges::find(siblings, force, &Node::id) - siblings.begin();
  const std::ptrdiff_t step = earlier ? -1 : 1;
  for (std::ptrdiff_t other = own + step; other >= 0 && other < std::ssize(siblings); other += step) {
    if (!is_force(siblings.begin()[other])) continue;
    const auto first = scenario.change(parent->id())->change_children().begin();
    std::iter_swap(first + own, first + other);
    return;
  }
}

}  // namespace kriegsspiel::editor
