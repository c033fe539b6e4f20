#include "umpire/mending/position_lines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/hand/muster.hpp"
#include "umpire/hand/records.hpp"
#include "umpire/referee/orders/tasking.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/tasks.hpp"

namespace kriegsspiel::mending {
namespace {

using Lines = std::vector<std::string>;

/// Their formation if they are the whole of it, or else each of them.
std::vector<UnitId> names_for(const Situation& situation, const Blocks& blocks) {
  if (blocks.empty()) return {};
  const UnitId signature = situation.signature_of(blocks);
  return situation.acting_for(signature).size() == blocks.size() ? std::vector{signature} : ids_of(blocks);
}

/// A unit command without its unit, as it is written after "order UNIT" or "then".
std::string without_unit(const std::string& line) {
  const std::vector<Token> tokens = tokens_of(line);
  return tokens.at(0).text + (tokens.size() > 2 ? " " + line.substr(tokens[2].start) : "");
}

void give(const Situation& situation, const Blocks& blocks, const std::string& command, int after,
          Lines& lines) {
  const std::size_t space = std::min(command.find(' '), command.size());
  for (const UnitId& id : names_for(situation, blocks)) {
    lines.push_back(fmt::format("{}{} {}{}", after > 0 ? fmt::format("after {} ", after) : "",
                                command.substr(0, space), as_word(id.text), command.substr(space)));
  }
}

std::string ambush_terms(const Ambush& ambush) {
  return (ambush.within ? fmt::format(" within {}", ambush.within->value) : "") +
         (ambush.trigger ? " until " + as_word(*ambush.trigger) : "") +
         (ambush.lets_patrols_pass ? " let-patrols-pass" : "");
}

std::string march_of(const Situation& situation, const Task& task) {
  constexpr std::array reactions{"", " on-sight halt", " on-sight attack", " on-sight withdraw"};
  const std::string reaction = reactions.at(static_cast<std::size_t>(task.on_sight));
  if (task.keeping && !task.keeping->friends.empty())
    return fmt::format("follow {} at {}{}", as_word(task.keeping->friends.text), task.keeping->distance.value,
                       reaction);
  if (task.keeping)
    return fmt::format("shadow near {} at {}", as_word(task.keeping->last_seen),
                       task.keeping->distance.value);
  if (task.ambush) return "ambush in " + as_word(*task.place) + ambush_terms(*task.ambush);
  std::string command = "march to " + as_word(*task.place);
  for (const Via& via : vias_ahead(situation, task))
    command += " via " + (via.point ? as_word(*via.point) : via.road.empty() ? "roads" : as_word(via.road));
  Blocks guard;
  for (const Member& member : task.members) {
    if (member.guard) guard.push_back(&situation.unit(member.unit));
  }
  if (names_for(situation, guard).size() == 1 && names_for(situation, situation.blocks_of(task)).size() == 1)
    command +=
        fmt::format(" ahead {} by {}", as_word(names_for(situation, guard).front().text), task.lead.value);
  return command + reaction + (task.gallops ? " gallop" : "");
}

std::string attack_of(const Situation& situation, const Task& task) {
  const Blocks enemies = situation.blocks_of(task.enemies);
  return "attack" + (enemies.empty() ? "" : " " + as_word(situation.signature_of(enemies).text)) +
         (task.place ? " near " + as_word(*task.place) : "");
}

std::string sequel_for(const Situation& situation, const Unit& block) {
  for (const Waiting& waiting : situation.world().all<Waiting>()) {
    if (!waiting.after_task || std::ranges::count(waiting.blocks, block.id) == 0) continue;
    return (*waiting.after_task > 0 ? fmt::format(" then halt for {}", *waiting.after_task) : "") + " then " +
           without_unit(waiting.line);
  }
  return "";
}

void add_task(const Situation& situation, const Task& task, Lines& lines) {
  const Blocks blocks = situation.blocks_of(task);
  const std::string sequel = sequel_for(situation, *blocks.front());
  if (task.duty == Duty::march) return give(situation, blocks, march_of(situation, task) + sequel, 0, lines);
  if (task.duty == Duty::attack)
    return give(situation, blocks, attack_of(situation, task) + sequel, 0, lines);
  if (task.duty == Duty::ambush)
    return give(situation, blocks, "ambush" + ambush_terms(*task.ambush) + sequel, 0, lines);
  // Those who withdraw or form up have each a way of their own, and march to its end.
  for (const Unit* block : blocks) {
    const Way* way = situation.world().find<Way>(block->id);
    if (way != nullptr) give(situation, {block}, "march to " + as_word(way->route.end()) + sequel, 0, lines);
  }
}

void add_tasks(const Situation& situation, Lines& lines) {
  for (const Task& task : situation.world().all<Task>()) add_task(situation, task, lines);
  for (const Waiting& waiting : situation.world().all<Waiting>()) {
    Blocks blocks = situation.blocks_of(waiting.blocks);
    if (waiting.after_task) std::erase_if(blocks, [](const Unit* block) { return !block->task.empty(); });
    const int after = std::max(waiting.from - situation.now(), 0) + waiting.after_task.value_or(0);
    give(situation, blocks, without_unit(waiting.line), after, lines);
  }
  for (const auto& rule : situation.setting().rules) {
    for (const Journey& journey : rule->journeys(situation)) {
      const auto& order = situation.world().get<Dispatch>(journey.dispatch);
      if (order.kind != DispatchKind::order || order.line.empty() || !journey.arrives) continue;
      give(situation, situation.bearers_of(situation.blocks_of(order.blocks)), without_unit(order.line),
           *journey.arrives - situation.now(), lines);
    }
  }
}

void add_states(const Situation& situation, Lines& lines) {
  for (const Unit* unit : situation.living()) {
    const std::string id = as_word(unit->id.text);
    if (unit->state != UnitState::ready)
      lines.push_back(
          fmt::format("set {} state {}", id, state_names()[static_cast<std::size_t>(unit->state)]));
    if (unit->ready_at)
      lines.push_back(
          fmt::format("after {} set {} state ready", std::max(*unit->ready_at - situation.now(), 1), id));
    for (const auto& rule : situation.setting().rules) {
      for (const Particular& each : rule->particulars(situation, *unit)) {
        if (each.name == "target") lines.push_back(fmt::format("fire {} at {}", id, as_word(each.value)));
        if (each.name == "pinned") lines.push_back("pin " + id);
      }
    }
  }
}

std::string words_for(const Polyline& points) {
  std::string words;
  for (const Point point : points) words += " " + as_word(point);
  return words;
}

void add_ground(const Situation& situation, Lines& lines) {
  for (const BridgeState& bridge : situation.world().all<BridgeState>()) {
    if (!bridge.down) continue;
    const auto* obstacle = situation.world().find<Obstacle>(bridge.id);
    lines.push_back(obstacle == nullptr
                        ? "destroy " + as_word(bridge.id.text)
                        : "obstacle" + words_for(obstacle->line) + " called " + as_word(obstacle->name));
  }
  for (const hand::Drawing& drawing : situation.world().all<hand::Drawing>()) {
    const Mark& mark = drawing.mark;
    const bool note = mark.shape == MarkShape::note;
    const bool ring = mark.radius > Length(0);
    std::string line = (note ? "write" : ring ? "draw ring" : "draw line") + words_for(mark.points);
    if (ring && !note) line += fmt::format(" radius {}", mark.radius.value);
    for (const SeatId& seat : drawing.seats) line += " for " + as_word(seat.text);
    if (mark.livery) line += " colour " + livery_names().at(static_cast<std::size_t>(*mark.livery));
    lines.push_back(mark.text.empty() ? line : line + (note ? " text " : " label ") + as_word(mark.text));
  }
}

/// Like contacts that were seen together are told as one column, as a report would tell them.
std::string rumour_of(const Situation& situation, const SeatId& seat, const std::vector<Sighting>& body) {
  const Bearing ahead = body.front().heading.value_or(Bearing(90));
  const Point far_off = moved(body.front().at, ahead, situation.map().width + situation.map().height);
  const Sighting& head =
      *std::ranges::min_element(body, {}, [&](const Sighting& seen) { return distance(seen.at, far_off); });
  const auto rounded = [](Point point) { return format_number(point.x) + "," + format_number(point.y); };
  const Point towards = moved(head.at, ahead, situation.figures().interval);
  return fmt::format("rumour {} {} at {} blocks {}{} of {} from {}", as_word(seat.text),
                     head.kind.empty() ? "unknown" : as_word(head.kind.text), rounded(head.at),
                     std::min(static_cast<int>(body.size()), hand::most_blocks_at_once),
                     head.heading && situation.map().contains(towards) ? " towards " + rounded(towards) : "",
                     as_word(head.side.text), as_word(tr("Report of {}", situation.when(head.seen))));
}

/// From the seat's beliefs alone. What is in its sight it will see again.
void add_contacts(const Situation& situation, Lines& lines) {
  for (const SeatEntry& seat : situation.scenario().seats) {
    std::vector<Sighting> seen;
    for (const Belief& belief : situation.world().get<Knowledge>(seat.id).contacts) {
      if (!belief.found_gone && !belief.in_sight && !belief.sighting.on_table)
        seen.push_back(belief.sighting);
    }
    const auto together = [&](std::size_t a, std::size_t b) {
      return seen[a].side == seen[b].side && seen[a].kind == seen[b].kind && seen[a].seen == seen[b].seen &&
             within(distance(seen[a].at, seen[b].at), situation.figures().together);
    };
    for (const std::vector<std::size_t>& group : chained(seen.size(), together)) {
      std::vector<Sighting> body;
      for (const std::size_t index : group) body.push_back(seen[index]);
      lines.push_back(rumour_of(situation, seat.id, body));
    }
  }
}

std::string wording_of(const hand::Cue& cue) {
  constexpr std::array verbs{"sights", "reaches", "fights", "beaten", "destroyed", "down"};
  const std::string start = as_word(cue.subject) + " " + verbs.at(static_cast<std::size_t>(cue.happening));
  if (cue.happening == hand::Happening::reaches)
    return fmt::format("{} {} within {}", start, as_word(cue.place), cue.within.value);
  return cue.enemy.empty() ? start : start + " " + as_word(cue.enemy);
}

void add_commands(Element& element, const Lines& lines) {
  for (const std::string& line : lines) element.children.push_back({.name = "do", .text = line});
}

Element element_of(const Situation& situation, const hand::Event& event) {
  Element element{.name = "event"};
  set_attribute(element, "id", event.id.text);
  set_attribute(element, "name", event.name);
  if (event.due && *event.due <= situation.now()) {
    set_attribute(element, "at", "start");
  } else if (event.due) {
    set_attribute(element, "after", std::to_string(*event.due - situation.now()));
  } else if (event.cue) {
    set_attribute(element, "when", wording_of(*event.cue));
    if (event.delay > 0) set_attribute(element, "after", std::to_string(event.delay));
  }
  add_commands(element, event.lines);
  for (const hand::Option& option : event.options) {
    Element& child = element.children.emplace_back(Element{.name = "option"});
    set_attribute(child, "id", option.id);
    set_attribute(child, "name", option.name);
    set_attribute(child, "weight", &option - event.options.data() == event.chosen ? "1" : "0");
    add_commands(child, option.lines);
  }
  return element;
}

}  // namespace

void set_attribute(Element& element, const std::string& name, const std::string& value) {
  const auto found = std::ranges::find(element.attributes, name, &Attribute::name);
  if (found == element.attributes.end()) {
    if (!value.empty()) element.attributes.push_back({name, value});
  } else if (value.empty()) {
    element.attributes.erase(found);
  } else {
    found->value = value;
  }
}

std::vector<std::string> lines_for_position(const Situation& situation) {
  Lines lines;
  if (situation.desk().step) lines.push_back(fmt::format("step-length {}", *situation.desk().step));
  add_ground(situation, lines);
  add_states(situation, lines);
  add_contacts(situation, lines);
  add_tasks(situation, lines);
  return lines;
}

std::vector<Element> events_to_come(const Situation& situation) {
  std::map<int, Element> by_number;
  for (const hand::Event& event : situation.world().all<hand::Event>()) {
    if (event.state == hand::EventState::pending) by_number[event.number] = element_of(situation, event);
  }
  std::vector<Element> events;
  for (auto& [number, element] : by_number) events.push_back(std::move(element));
  return events;
}

}  // namespace kriegsspiel::mending
