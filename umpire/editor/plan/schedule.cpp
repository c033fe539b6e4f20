#include "umpire/editor/plan/schedule.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/editor/forces/references.hpp"
#include "umpire/editor/plan/deeds.hpp"
#include "umpire/editor/plan/rule_forms.hpp"
#include "umpire/editor/plan/seats.hpp"

namespace kriegsspiel::editor {
namespace {

Duration turn_of(const Node& scenario) {
  return parse_duration(scenario.get_or("turn-length")).value_or(Timetable().turn_length);
}

/// A time of day cannot say when, if ten turns are a day or more.
void schedule_ten_turns_on(Node& event, const Node& scenario, bool by_clock) {
  const Duration wait = turn_of(scenario) * 10;
  const ClockTime start = parse_clock_time(scenario.get_or("start")).value_or(ClockTime{6 * 3600});
  if (by_clock) {
    event.set("at", format_time(start + (wait < one_day ? wait : Duration{3600})));
  } else {
    event.set("after", wait.seconds % one_day.seconds == 0
                           ? fmt::format("{}d", wait.seconds / one_day.seconds)
                       : wait.seconds % 60 == 0 ? fmt::format("{}min", wait.seconds / 60)
                                                : fmt::format("{}s", wait.seconds));
  }
}

const Node* side_of_arrivals(const Node& scenario, const Node& reinforcements) {
  for (const Node* side : children_called(scenario, "side")) {
    if (same_word(side->get_or("id"), reinforcements.get_or("side"))) return side;
  }
  return nullptr;
}

void send_home(Node& scenario, const Node& node) {
  for (const Node& child : node.children()) {
    const Node* side = node.name() == "reinforcements" ? side_of_arrivals(scenario, node) : nullptr;
    if (side == nullptr) {
      send_home(scenario, child);
      continue;
    }
    // Two options may bring the same troops by different ways.
    if (!is_force(child) || force_called(scenario, child.get_or("id")) != nullptr) continue;
    const Node* formation = force_called(scenario, node.get_or("into"));
    Node troops = child;
    if (node.get("seat") && !troops.get("seat")) troops.set("seat", node.get_or("seat"));
    scenario.change((formation != nullptr ? formation : side)->id())->change_children().push_back(troops);
    take_off_map(scenario, {troops.id()});
  }
}

}  // namespace

EventMoment moment_of(const Node& event) {
  if (event.get("when")) return EventMoment::trigger;
  if (const auto at = event.get("at"))
    return same_word(*at, "start") ? EventMoment::start : EventMoment::time;
  return event.get("after") ? EventMoment::delay : EventMoment::umpire;
}

void set_moment(Node& scenario, NodeId event, EventMoment moment, const Proof& proof) {
  const Node before = scenario;
  Node* changed = scenario.change(event);
  if (changed == nullptr || moment_of(*changed) == moment) return;
  for (const char* attribute : {"at", "after", "when"}) changed->unset(attribute);
  if (moment == EventMoment::start) changed->set("at", "start");
  if (moment == EventMoment::time || moment == EventMoment::delay)
    schedule_ten_turns_on(*changed, before, moment == EventMoment::time);
  if (moment == EventMoment::trigger) changed->set("when", deed_line(trigger_form("", before, proof), {}));
}

std::string moment_in_words(const Node& event) {
  switch (moment_of(event)) {
    case EventMoment::start:
      return tr("at the start");
    case EventMoment::time:
      return event.get_or("at");
    case EventMoment::delay:
      return tr_in("editor", "after {}", event.get_or("after"));
    case EventMoment::trigger:
      return tr("on a trigger");
    case EventMoment::umpire:
      break;
  }
  return tr("when you say");
}

NodeId add_event(Node& scenario, const std::string& name) {
  std::set<std::string> taken = ids_in(scenario);
  Node event("event", {{"id", fresh_id(name + " event", taken)}, {"name", name}});
  schedule_ten_turns_on(event, scenario, turn_of(scenario) * 10 < one_day);
  return scenario.add(std::move(event)).id();
}

NodeId add_command(Node& scenario, NodeId holder, const std::string& line) {
  Node command("do");
  command.set_text(line);
  if (Node* changed = scenario.change(holder)) changed->change_children().push_back(command);
  return command.id();
}

void add_option(Node& scenario, NodeId event) {
  std::set<std::string> taken = ids_in(scenario);
  Node* changed = scenario.change(event);
  for (bool more = changed != nullptr; more; more = children_called(*changed, "option").size() < 2) {
    const std::size_t number = children_called(*changed, "option").size() + 1;
    changed->add(Node("option", {{"id", fresh_id("way", taken)}, {"name", tr("Way {}", number)}}));
  }
}

void remove_from_schedule(Node& scenario, NodeId node) {
  const Node before = scenario;
  const Node* removed = before.find(node);
  if (removed == nullptr) return;
  const Node* holder = before.parent_of(node);
  scenario.remove(holder->name() == "event" && holder->children().size() == 1 ? holder->id() : node);
  send_home(scenario, *removed);
  mend_references(scenario, before);
}

Nodes reserves_in(const Node& scenario, const Map& map) {
  std::set<std::string> commanders;
  for (const Node* side : children_called(scenario, "side")) {
    for (const Node* seat : children_called(*side, "seat")) commanders.insert(seat->get_or("unit"));
  }
  Nodes forces = all_forces(scenario);
  std::erase_if(forces, [&](const Node* force) {
    return std::ranges::any_of(units_in(*force),
                               [&](const Node* unit) { return commanders.contains(unit->get_or("id")); });
  });
  std::ranges::stable_partition(forces, [&](const Node* force) { return postings_of({force}, map).empty(); });
  return forces;
}

NodeId hold_back(Node& scenario, NodeId holder, NodeId force, const Proof& proof) {
  const Node before = scenario;
  const Node* side = side_holding(before, force);
  if (side == nullptr || before.find(holder) == nullptr) return {};
  const Node& troops = *before.find(force);
  const Node& above = *before.parent_of(force);
  Node arrivals("reinforcements", {{"side", side->get_or("id")}});
  if (is_force(above) && units_in(above).size() > units_in(troops).size())
    arrivals.set("into", above.get_or("id"));
  if (children_called(*side, "seat").size() > 1) arrivals.set("seat", usual_seat(before, troops));
  for (const Node* member : forces_in(troops)) {
    for (const Slot& slot : rule_slots_for(*member, before, kinds_in(proof)))
      scenario.change(member->id())->unset(slot.attribute);
  }
  // They must be there before a command of the same event can name them.
  std::vector<Node>& deeds = scenario.change(holder)->change_children();
  deeds.insert(std::ranges::find(deeds, "do", &Node::name), arrivals);
  move_force(scenario, force, arrivals.id());

  const Map& map = *proof.map;
  const Postings own = postings_of({&troops}, map);
  if (own.size() == units_in(troops).size() && !map.board) return arrivals.id();
  const Postings army = own.empty() ? postings_of({side}, map) : own;
  const Point near = army.empty() ? Point{0, map.height.value / 2} : middle_of(army);
  const Bearing rear(facing_the_enemy(before, side->id(), near, map).degrees + 180);
  bring_on_at(scenario, arrivals.id(), moved(near, rear, own.empty() ? map.width / 4 : Length()), proof);
  return arrivals.id();
}

void bring_on_at(Node& scenario, NodeId reinforcements, Point head, const Proof& proof) {
  const Node before = scenario;
  const Node* arrivals = before.find(reinforcements);
  if (arrivals == nullptr) return;
  const Node* side = side_of_arrivals(before, *arrivals);
  const Bearing facing = facing_the_enemy(before, side != nullptr ? side->id() : NodeId(), head, *proof.map);
  const Postings column = drawn_up({arrivals}, head, facing, Drill::column, proof);
  post(scenario, column, *proof.map);
  // Reinforcements cannot name a hex.
  for (const Posting& posting : proof.map->board ? column : Postings()) {
    scenario.change(posting.unit)->unset("hex");
    scenario.change(posting.unit)->set_position(posting.at);
  }
}

}  // namespace kriegsspiel::editor
