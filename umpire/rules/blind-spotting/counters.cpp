#include "umpire/rules/blind-spotting/counters.hpp"

#include "maps/text/language.hpp"
#include "umpire/referee/blinds.hpp"

namespace kriegsspiel::blind_spotting {
namespace {

using namespace skirmish;

/// A dummy throws and moves as its unit does, or the dice and the ruler would tell them apart.
void lay_dummy(Referee& referee, const Unit& model, std::size_t index, Point at) {
  std::vector<UnitId>& dummies = change_squad(referee, model).dummies;
  if (index == dummies.size()) dummies.push_back(new_dummy_id(referee.world(), model.id.text));
  const Unit* earlier = referee.world().find<Unit>(dummies[index]);
  if (earlier != nullptr && earlier->alive()) return;
  const Unit& dummy = referee.change().put(
      Unit{.id = dummies[index],
           .name = tr("Dummy {} of {}", index + 1, model.name),
           .kind = model.kind,
           .side = model.side,
           .seat = model.seat,
           .rank = earlier != nullptr ? earlier->rank : referee.roster().back()->rank + 1,
           .at = at,
           .facing = model.facing,
           .strength = model.strength,
           .moved = model.moved});
  const Squad& real = squad_of(referee, model);
  referee.change().put(Squad{.id = dummy.id,
                             .quality = real.quality,
                             .sensors = real.sensors,
                             .in_position = real.in_position,
                             .activated = real.activated});
  cover(referee, {.id = dummy.id, .look = look_of(referee, model), .is_false = true}, {&dummy});
}

}  // namespace

std::string look_of(const Situation& situation, const Unit& unit) {
  return situation.kind_of(unit).fixed ? "minefield" : "counter";
}

void Counters::lay(Referee& referee, std::map<UnitId, Polyline> places) const {
  for (const Unit* unit : in_use ? referee.living() : Blocks()) {
    const bool covered = referee.blind_over(*unit) != nullptr;
    if (referee.is_false(*unit) || covered == squad_of(referee, *unit).is_hidden()) continue;
    if (covered) {
      uncover(referee, unit->id);
      continue;
    }
    cover(referee, {.id = unit->id, .look = look_of(referee, *unit), .idle = false}, {unit});
    Polyline& points = places[unit->id];
    points.resize(static_cast<std::size_t>(dummies_of(referee, *unit)), unit->at);
    for (std::size_t index = 0; index < points.size(); ++index)
      lay_dummy(referee, *unit, index, points[index]);
  }
}

}  // namespace kriegsspiel::blind_spotting
