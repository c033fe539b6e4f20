#include "umpire/debrief/chronicle.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/release.hpp"
#include "umpire/referee/sighting.hpp"

namespace kriegsspiel::debriefing {
namespace {

Troop troop_of(const Situation& situation, const Unit& unit) {
  const Kind& kind = situation.kind_of(unit);
  const Blind* piece = unit.alive() ? situation.blind_over(unit) : nullptr;
  const Blind* any_piece = situation.world().find<Blind>(unit.blind);
  Troop troop{.id = unit.id,
              .bearer = unit.alive() ? situation.bearer_of(unit).id : unit.id,
              .body = piece != nullptr         ? piece->id
                      : unit.formation.empty() ? unit.id
                                               : unit.formation,
              .side = unit.side,
              .seat = unit.seat,
              .at = unit.at,
              .strength = unit.strength,
              .state = unit.state,
              .is_false = any_piece != nullptr && any_piece->is_false};
  troop.has_eyes = troop.real() && has_eyes(situation, unit);
  troop.fights = troop.real() && !kind.fixed && !kind.scouts && kind.strength > 0;
  return troop;
}

/// Of several contacts for one enemy the newest is he, and the others are counted twice.
void add_contact(Mind& mind, Notion notion, const Troop* subject) {
  if (subject == nullptr) {
    notion.substance = Substance::rumour;
  } else if (!subject->real()) {
    notion.substance = subject->is_false ? Substance::decoy : Substance::destroyed;
  } else if (const auto [place, fresh] = mind.pinned.try_emplace(subject->bearer, mind.contacts.size());
             !fresh) {
    Notion& rival = mind.contacts[place->second];
    const bool newer = notion.seen > rival.seen;
    (newer ? rival : notion).substance = Substance::counted_twice;
    if (newer) place->second = mind.contacts.size();
  }
  mind.contacts.push_back(std::move(notion));
}

Mind mind_of(const Situation& situation, const Page& page, const SeatEntry& seat) {
  const auto& knowledge = situation.world().get<Knowledge>(seat.id);
  Mind mind;
  for (const Belief& belief : knowledge.contacts) {
    if (belief.found_gone) continue;
    const Sighting& held = belief.sighting;
    add_contact(mind,
                {belief.label, looks_of(as_contact(situation, belief)), held.subject, held.at, held.seen},
                page.find(held.subject));
  }
  for (const UnitNews& news : knowledge.units) {
    if (news.state != UnitState::destroyed) mind.units[news.id] = {news.at, news.as_of, news.seat == seat.id};
  }
  return mind;
}

struct Mean {
  double sum = 0;
  int count = 0;

  void add(double value) {
    sum += value;
    ++count;
  }
  std::optional<Length> length() const {
    return count > 0 ? std::optional(Length(sum / count)) : std::nullopt;
  }
  std::optional<Duration> of_turns(Duration each) const {
    if (count == 0) return std::nullopt;
    return Duration{std::llround(sum / count * static_cast<double>(each.seconds))};
  }
};

}  // namespace

const Notion* Mind::contact_for(const Troop& enemy) const {
  const auto found = pinned.find(enemy.bearer);
  return found == pinned.end() ? nullptr : &contacts[found->second];
}

const Troop* Page::find(const UnitId& id) const {
  const auto found = troops.find(id);
  return found == troops.end() ? nullptr : &found->second;
}

Troops Page::living(const std::vector<UnitId>& ids) const {
  Troops found;
  for (const UnitId& id : ids) {
    const Troop* troop = find(id);
    if (troop != nullptr && troop->state != UnitState::destroyed) found.push_back(troop);
  }
  return found;
}

std::map<UnitId, Troops> Page::enemies_of(const SideId& side) const {
  std::map<UnitId, Troops> bodies;
  for (const Troop& troop : std::views::values(troops)) {
    if (troop.side != side && troop.real()) bodies[troop.body].push_back(&troop);
  }
  return bodies;
}

Page page_of(const Situation& situation) {
  Page page{.turn = situation.now(), .range_of_sight = ranges_now(situation).noticed};
  for (const Unit& unit : situation.world().all<Unit>()) page.troops[unit.id] = troop_of(situation, unit);
  for (const SeatEntry& seat : situation.scenario().seats)
    page.minds[seat.id] = mind_of(situation, page, seat);
  return page;
}

Accuracy accuracy_of(const Page& page, const SeatEntry& seat, const Timetable& timetable) {
  const Mind& mind = page.minds.at(seat.id);
  Accuracy accuracy{.contacts = static_cast<int>(mind.contacts.size())};
  Mean enemy_age;
  Mean enemy_error;
  for (const Notion& contact : mind.contacts) {
    enemy_age.add(page.turn - contact.seen);
    if (contact.substance == Substance::real) {
      enemy_error.add(distance(contact.at, page.troops.at(contact.subject).at).value);
    } else {
      ++accuracy.phantoms;
    }
  }
  for (const Troop& troop : std::views::values(page.troops)) {
    if (troop.side == seat.side || !troop.real()) continue;
    ++accuracy.enemies;
    if (mind.contact_for(troop) == nullptr) ++accuracy.unknown;
  }
  Mean own_age;
  Mean own_error;
  for (const auto& [id, news] : mind.units) {
    if (!news.commanded || id == seat.commander) continue;
    own_age.add(page.turn - news.as_of);
    if (const Troop* troop = page.find(id)) own_error.add(distance(news.at, troop->at).value);
  }
  accuracy.enemy_age = enemy_age.of_turns(timetable.turn_length);
  accuracy.own_age = own_age.of_turns(timetable.turn_length);
  accuracy.enemy_error = enemy_error.length();
  accuracy.own_error = own_error.length();
  return accuracy;
}

const Page& Chronicle::at(Turn turn) const {
  return pages[static_cast<std::size_t>(std::clamp(turn.number, 0, last().number))];
}

std::string Chronicle::name_of(const UnitId& id) const {
  if (const Unit* unit = end->world().find<Unit>(id)) return with_the(unit->name);
  const auto* formation = end->world().find<Formation>(id);
  return formation != nullptr ? with_the(formation->name) : id.text;
}

std::string Chronicle::name_of(const Troops& troops) const {
  if (troops.size() == 1) return name_of(troops.front()->id);
  std::vector<std::string> names;
  for (const Troop* troop : troops) {
    if (std::string name = name_of(troop->body); std::ranges::count(names, name) == 0)
      names.push_back(std::move(name));
  }
  if (names.size() > 3) {
    names.resize(2);
    names.push_back(tr("others"));
  }
  return listed(names, "and");
}

Length nearness_in(const Situation& situation) {
  const Length diagonal = distance({}, {situation.map().width.value, situation.map().height.value});
  return std::clamp(situation.figures().ranges.noticed / 2, diagonal / 40, diagonal / 12);
}

const Troop& nearest_of(const Troops& troops, Point point) {
  return **std::ranges::min_element(troops, {},
                                    [&](const Troop* troop) { return distance(troop->at, point); });
}

bool knows_of(const Mind& mind, const Troops& enemies) {
  return std::ranges::any_of(enemies,
                             [&](const Troop* enemy) { return mind.contact_for(*enemy) != nullptr; });
}

}  // namespace kriegsspiel::debriefing
