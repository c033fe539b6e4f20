#include "umpire/mending/position_forces.hpp"

#include <algorithm>
#include <set>

#include "maps/text/words.hpp"
#include "umpire/mending/position_lines.hpp"
#include "umpire/referee/counters.hpp"
#include "umpire/world/post.hpp"

namespace kriegsspiel::mending {
namespace {

/// A unit or a formation, and the formation that holds it.
struct Force {
  UnitId id;
  UnitId holder;
};

/// A part that has split from its counter must stand outside the formation, or it would be gathered up again.
UnitId holder_of(const Situation& situation, const UnitId& id) {
  const std::vector<UnitId> formations = situation.formations_of(id);
  if (formations.empty()) return {};
  const auto is_counter = [&](const UnitId& force) {
    return situation.world().get<Blind>(force).look == CounterRule::look;
  };
  return is_counter(id) && std::ranges::any_of(formations, is_counter) ? UnitId() : formations.front();
}

/// The new class has all its players.
SeatId own_seat_of(const Situation& situation, const UnitId& id) {
  for (const Merger& merger : situation.world().all<Merger>()) {
    if (!merger.into.empty() && std::ranges::count(merger.forces, id) > 0) return merger.id;
  }
  return situation.seat_of(id);
}

std::vector<Attribute> attributes_for_rules(const Scenario& scenario, const UnitId& id) {
  for (const UnitEntry& unit : scenario.units) {
    if (unit.force.id == id) return unit.force.rest.element.attributes;
  }
  const auto formation = std::ranges::find(scenario.formations, id, &ForceEntry::id);
  return formation == scenario.formations.end() ? std::vector<Attribute>()
                                                : formation->rest.element.attributes;
}

void say_what_piece(const Situation& situation, const UnitId& id, Element& element) {
  if (situation.blocks_of(id).empty()) return;
  const auto& piece = situation.world().get<Blind>(id);
  const bool is_box = piece.look == "box";
  const bool decoys = std::ranges::count(situation.scenario().rules, "decoys", &RuleEntry::id) > 0;
  set_attribute(element, "box", !is_box || piece.lifted ? "" : piece.is_false ? "empty" : "true");
  set_attribute(element, decoys ? "decoy" : "dummy", piece.is_false && !is_box ? "true" : "");
}

void describe_unit(const Unit& unit, Element& element) {
  constexpr int decimals = 4;
  set_attribute(element, "kind", unit.kind.text);
  set_attribute(element, "off-map", unit.off_map ? "true" : "");
  set_attribute(element, "x", unit.off_map ? "" : format_number(unit.at.x, decimals));
  set_attribute(element, "y", unit.off_map ? "" : format_number(unit.at.y, decimals));
  set_attribute(element, "facing", format_number(unit.facing.degrees, decimals));
  if (unit.strength > 0) set_attribute(element, "strength", std::to_string(unit.strength));
}

Element element_of(const Situation& situation, const UnitId& id) {
  const Unit* unit = situation.world().find<Unit>(id);
  Element element{.name = unit != nullptr ? "unit" : "formation"};
  set_attribute(element, "id", id.text);
  set_attribute(element, "name", situation.name_of(id));
  if (unit != nullptr) describe_unit(*unit, element);
  set_attribute(element, "seat", own_seat_of(situation, id).text);
  for (const Attribute& each : attributes_for_rules(situation.scenario(), id)) {
    if (each.name != "recorded") element.attributes.push_back(each);
  }
  say_what_piece(situation, id, element);
  if (unit == nullptr) return element;
  for (const auto& rule : situation.setting().rules) {
    for (const Particular& each : rule->particulars(situation, *unit)) {
      static const std::set<std::string> attributes{"fire",    "guns",  "cohesion", "recorded",
                                                    "quality", "order", "morale",   "limbered"};
      if (attributes.contains(each.name)) set_attribute(element, each.name, each.value);
    }
  }
  return element;
}

std::vector<Element> held_by(const Situation& situation, const std::vector<Force>& forces,
                             const UnitId& holder) {
  std::vector<Element> elements;
  for (const Force& force : forces) {
    if (force.holder != holder) continue;
    elements.push_back(element_of(situation, force.id));
    elements.back().children = held_by(situation, forces, force.id);
  }
  return elements;
}

}  // namespace

std::vector<Element> forces_of(const Situation& situation, const SideId& side, bool with_the_fallen) {
  std::vector<Unit> units;
  for (const Unit& unit : situation.world().all<Unit>()) {
    const bool commands = std::ranges::count(situation.scenario().seats, unit.id, &SeatEntry::commander) > 0;
    if (unit.side == side && (unit.alive() || commands || with_the_fallen)) units.push_back(unit);
  }
  std::ranges::stable_sort(units, {}, &Unit::rank);
  std::vector<Force> forces;
  for (const Unit& unit : units) {
    for (UnitId id = unit.id; !id.empty() && std::ranges::count(forces, id, &Force::id) == 0;
         id = holder_of(situation, id))
      forces.push_back({id, holder_of(situation, id)});
  }
  return held_by(situation, forces, {});
}

}  // namespace kriegsspiel::mending
