#include "umpire/editor/plan/seats.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "scenarios/paragraphs.hpp"
#include "umpire/editor/forces/deployment.hpp"
#include "umpire/editor/forces/references.hpp"
#include "umpire/editor/plan/rule_forms.hpp"

namespace kriegsspiel::editor {

NodeId add_side(Node& scenario, const std::string& name, const Map& map) {
  const Nodes sides = children_called(scenario, "side");
  if (sides.size() >= livery_names().size())
    throw InputError({name.empty() ? tr("A new side") : name},
                     tr("a game has at most six sides; add a seat to one of them"));
  // A side that names no colour has that of its id, or else the first that is free.
  std::vector<std::string> free = livery_names();
  std::ptrdiff_t unnamed = 0;
  for (const Node* side : sides)
    unnamed += std::erase(free, lowered(side->get_or("colour", side->get_or("id")))) == 0 ? 1 : 0;
  const std::string colour = free.begin()[unnamed];
  std::set<std::string> taken = ids_in(scenario);
  const std::string id = fresh_id(name.empty() ? colour : name, taken);
  Node side("side", {{"id", id}, {"name", name.empty() ? as_label(colour) : name}});
  if (id != colour) side.set("colour", colour);
  const NodeId added = scenario.add(std::move(side)).id();
  add_seat(scenario, added, map);
  return added;
}

NodeId add_seat(Node& scenario, NodeId side, const Map& map) {
  const Node* army = scenario.find(side);
  if (army == nullptr) return {};
  const Nodes seats = children_called(*army, "seat");
  std::set<std::string> taken = ids_in(scenario);
  const bool shares_id =
      seats.empty() && std::ranges::none_of(children_called(scenario, "side"), [&](const Node* other) {
        return std::ranges::any_of(children_called(*other, "seat"),
                                   [&](const Node* seat) { return seat->get("id") == army->get("id"); });
      });
  Node seat("seat", {{"id", shares_id ? army->get_or("id") : fresh_id(army->get_or("id"), taken)},
                     {"name", seats.empty() ? title_of(*army)
                                            : fmt::format("{} {}", title_of(*army), seats.size() + 1)}});
  if (!seats.empty()) seat.set("superior", seats.front()->get_or("id"));
  const NodeId added = scenario.change(side)->add(std::move(seat)).id();
  add_commander(scenario, added, map);
  return added;
}

void add_commander(Node& scenario, NodeId seat, const Map& map) {
  const Node before = scenario;
  const Node* side = side_holding(before, seat);
  if (side == nullptr) return;
  const Postings troops = postings_of({side}, map);
  const double number = static_cast<double>(children_called(before, "side").size());
  const Point centre{map.width.value / 2, map.height.value / 2};
  const Point near = troops.empty() ? moved(centre, Bearing(number < 5 ? 180 * number : 90 * number + 45),
                                            std::min(map.width, map.height) * 0.35)
                                    : moved(troops.back().at, Bearing(180), map.height / 16);
  std::set<std::string> taken = ids_in(before);
  const Node& own = *before.find(seat);
  const Node block("unit", {{"id", fresh_id(own.get_or("id") + " hq", taken)},
                            {"name", tr("{} HQ", title_of(own))},
                            {"kind", "commander"}});
  scenario.change(side->id())->change_children().push_back(block);
  scenario.change(seat)->set("unit", block.get_or("id"));
  post(scenario, carried({{block.id(), near, facing_the_enemy(before, side->id(), near, map)}}, {}, {}, map),
       map);
}

void remove_side_or_seat(Node& scenario, NodeId node) {
  const Node before = scenario;
  scenario.remove(node);
  mend_references(scenario, before);
}

void rename_side(Node& scenario, NodeId side, const std::string& name) {
  const Node before = scenario;
  const Node* army = before.find(side);
  if (army == nullptr) return;
  const Slot slot{"name"};
  for (const Node* seat : children_called(*army, "seat")) {
    if (seat->get("name") == army->get("name")) fill_slot(*scenario.change(seat->id()), slot, name);
  }
  fill_slot(*scenario.change(side), slot, name);
}

void colour_side(Node& scenario, NodeId side, Livery livery, const Proof& proof) {
  const Node before = scenario;
  const Node* army = before.find(side);
  if (army == nullptr) return;
  // Every side names its colour, or one that went by its place would slide into the colour that is set free.
  for (const Node* each : children_called(before, "side")) {
    const Livery now = livery_of(*each, proof);
    const Livery next = each == army ? livery : now == livery ? livery_of(*army, proof) : now;
    fill_slot(*scenario.change(each->id()), {.attribute = "colour", .usual = lowered(each->get_or("id"))},
              livery_names().at(static_cast<std::size_t>(next)));
  }
}

std::string usual_seat(const Node& scenario, const Node& force) {
  const Nodes seats = children_called(*side_holding(scenario, force.id()), "seat");
  for (const Node* node = &force; is_force(*node); node = scenario.parent_of(node->id())) {
    if (node != &force && node->get("seat")) return node->get_or("seat");
    for (const Node* seat : seats) {
      if (seat->get("unit") == node->get("id")) return seat->get_or("id");
    }
  }
  return seats.empty() ? "" : seats.front()->get_or("id");
}

std::string briefing_of(const Node& seat) {
  const Node* briefing = seat.child("briefing");
  return briefing != nullptr ? joined_paragraphs(briefing->text()) : "";
}

void brief(Node& seat, const std::string& text) {
  if (joined_paragraphs(text).empty()) {
    if (const Node* briefing = seat.child("briefing")) seat.remove(briefing->id());
    return;
  }
  std::istringstream lines(text);
  std::string spaced;
  for (std::string line; std::getline(lines, line);) {
    if (!trimmed(line).empty()) spaced.append(spaced.empty() ? "" : "\n\n").append(trimmed(line));
  }
  if (joined_paragraphs(spaced) != briefing_of(seat)) seat.change_child("briefing").set_text(spaced);
}

std::vector<Problem> seat_problems(const Proof& proof) {
  std::vector<Problem> problems;
  const Node& scenario = proof.papers.scenario;
  const Nodes sides = children_called(scenario, "side");
  const auto has_eyes = [](const Node* seat) { return seat->get("unit").has_value(); };
  // A game at sea or on a table has no commanders at all, and needs none.
  const bool commanders_count = rule_called(scenario, "couriers") != nullptr;
  for (const Node* side : sides) {
    const Nodes seats = children_called(*side, "seat");
    if (seats.empty() && children_called(scenario, "event").empty()) {
      problems.push_back(
          {tr("{} has no seat, so you will have to move its troops yourself.", title_of(*side)),
           StageName::seats,
           side->id(),
           {},
           {{tr("Add a seat"),
             [id = side->id(), map = proof.map](Papers& papers) { add_seat(papers.scenario, id, *map); }}}});
    }
    for (const Node* seat : seats) {
      if (!has_eyes(seat) && (commanders_count || std::ranges::any_of(seats, has_eyes))) {
        problems.push_back({tr("{} has no commander on the map.", title_of(*seat)),
                            StageName::seats,
                            seat->id(),
                            {},
                            {{tr("Add one"), [id = seat->id(), map = proof.map](Papers& papers) {
                                add_commander(papers.scenario, id, *map);
                              }}}});
      }
      if (briefing_of(*seat).empty())
        problems.push_back({tr("{} has no briefing.", title_of(*seat)), StageName::seats, seat->id()});
    }
  }
  return problems;
}

}  // namespace kriegsspiel::editor
