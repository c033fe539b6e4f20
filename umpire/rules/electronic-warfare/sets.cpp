#include "umpire/rules/electronic-warfare/sets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "maps/text/language.hpp"

namespace kriegsspiel::electronic_warfare {

using namespace skirmish;

std::string in_markers(int number) { return tr_n("{} marker", "{} markers", number); }

int markers_of(const Situation& situation, const UnitId& id) {
  const Set& set = situation.world().get<Set>(id);
  const bool lasts = set.activation == situation.world().get<Squad>(id).activations;
  return lasts && situation.unit(id).alive() ? set.markers : 0;
}

const Unit* best_set(const Situation& situation, const SideId& side) {
  Blocks units = units_of(situation, side);
  std::erase_if(units, [&](const Unit* unit) { return situation.world().find<Set>(unit->id) == nullptr; });
  if (units.empty()) return nullptr;
  return std::ranges::max(units, {}, [&](const Unit* unit) {
    return std::pair(markers_of(situation, unit->id) > 0, situation.world().get<Set>(unit->id).faces);
  });
}

const Unit* active_set(const Situation& situation, const SideId& side) {
  const Unit* best = best_set(situation, side);
  return best != nullptr && markers_of(situation, best->id) > 0 ? best : nullptr;
}

void require_set(const Situation& situation, const Unit& unit) {
  if (situation.world().find<Set>(unit.id) == nullptr)
    throw Refused{tr(R"({} has no set; choose a unit that has, or give it one with "fit-set")", unit.name)};
}

void take_markers(Referee& referee, const UnitId& id, int number) {
  const int held = markers_of(referee, id);
  if (number > held) {
    referee.object(held == 0 ? tr(R"(the set of {} is inactive; use "go-active" first)", referee.name_of(id))
                             : tr("the set of {} has {}, and not {}; spend fewer", referee.name_of(id),
                                  in_markers(held), number));
  }
  referee.change().edit<Set>(id).markers = std::max(held - number, 0);
}

Duel::Duel(Referee& referee, const Unit& unit, const std::string& title)
    : hearing_(referee, for_tr("electronic warfare"), title, unit.at),
      subject_(fmt::format("{} {}", as_subject(unit.at), ++referee.change().edit<Set>(unit.id).throws)) {}

int Duel::throw_for(const std::string& who, const Die& die) {
  const int thrown =
      hearing_.throw_die(rule_id, subject_, tr_in("whose die", "{} d{}", who, die.faces), die.faces);
  hearing_.explain(tr("{} has a {}. It throws {}.", who, die.account, thrown));
  return thrown;
}

void Duel::close(const std::string& verdict) {
  hearing_.explain(verdict);
  hearing_.close();
}

int throw_for_task(const Situation& situation, Duel& duel, const Unit& unit, int markers) {
  return duel.throw_for(
      unit.name, shifted(situation.world().get<Set>(unit.id).faces, {{markers - 1, tr("further markers")}}));
}

}  // namespace kriegsspiel::electronic_warfare
