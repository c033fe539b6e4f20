#include "umpire/rules/phased-movement/deeds.hpp"

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/referee/tasks.hpp"

namespace kriegsspiel::phased_movement {
namespace {

void note_move(Referee& referee, const Chart& chart, const Unit& unit) {
  auto& troop = referee.change().edit<Troop>(unit.id);
  troop.moved_in = chart.bound_after(referee.now() + -1);
  troop.limbered = is_among(referee, unit, chart.horse_guns);
  if (troop.order == Order::square) troop.order = Order::formed;
}

void move_to(Referee& referee, const Chart& chart, const Unit& unit, Point to, bool turns) {
  if (to == unit.at) return;
  Unit& moving = referee.change(unit);
  if (turns) moving.facing = bearing(unit.at, to);
  moving.at = to;
  moving.moved = true;
  note_move(referee, chart, unit);
}

void change_order(Referee& referee, const Declarations& said, const Deed& deed) {
  const Unit& unit = *deed.unit;
  const Act act = deed.intent.act;
  auto& troop = referee.change().edit<Troop>(unit.id);
  if (act == Act::fire || act == Act::reform) troop.limbered = false;
  if (act == Act::square) troop.order = Order::square;
  if (act != Act::reform) return;
  if (troop.order == Order::square) troop.order = Order::formed;
  const Unit* enemy = said.enemy_in(deed.intent);
  const Point front = deed.intent.to.value_or(enemy != nullptr ? enemy->at : unit.at);
  if (front != unit.at) referee.change(unit).facing = bearing(unit.at, front);
}

void perform_deed(Referee& referee, const Declarations& said, const Deed& deed) {
  const Unit& unit = *deed.unit;
  const Act act = deed.intent.act;
  if (referee.is_busy(unit)) {
    stand_down(referee, unit);
    forget_waiting(referee, {&unit}, [](const Waiting&) { return true; });
  }
  if (deed.end != unit.at && act != Act::charge && !deed.caught)
    referee.log(tr("{} moves {}.", unit.name, referee.describe(distance(unit.at, deed.end))));
  move_to(referee, said.chart(), unit, deed.end, act != Act::retire || deed.caught);
  if (!deed.caught && act != Act::stand) change_order(referee, said, deed);
  if (deed.rallies) referee.change().edit<Troop>(unit.id).order = Order::formed;
  if (deed.flees) referee.change(unit).state = UnitState::routed;
}

}  // namespace

void carry_out(Referee& referee, const Declarations& said, const std::vector<Deed>& deeds,
               const std::function<void(Referee&)>& march) {
  Blocks movers;
  for (const Deed& deed : deeds) {
    if (deed.intent.act == Act::march) continue;
    if (deed.end != deed.unit->at) movers.push_back(deed.unit);
    perform_deed(referee, said, deed);
  }
  // The core's move clears what the last turn noted of every block, so this one's is noted after it.
  march(referee);
  for (const Deed& deed : deeds) {
    const Unit& unit = *deed.unit;
    if (unit.moved) note_move(referee, said.chart(), unit);
    if (std::ranges::count(movers, &unit) > 0) referee.change(unit).moved = true;
    if (deed.intent.act == Act::fire) referee.change(unit).fired = true;
  }
}

void finish_test(Referee& referee, const Chart& chart, const UnitId& id, bool passed) {
  auto& bound = referee.change().edit<Bound>();
  const auto test = std::ranges::find_if(
      bound.tests, [&](const MoraleTest& each) { return each.unit == id && !each.passed.has_value(); });
  if (test == bound.tests.end() || !referee.unit(id).on_map()) {
    throw Refused{tr("nothing waits on a morale test of {}; to change its order, use \"condition\"",
                     referee.name_of(id))};
  }
  test->passed = passed;
  const Unit& unit = referee.unit(id);
  if (!test->to) {
    if (passed) referee.change().edit<Troop>(id).order = Order::formed;
    if (!test->charged)
      return referee.log(passed ? tr("{} rallies.", unit.name) : tr("{} fails to rally.", unit.name), true);
    return referee.log(passed ? tr("{} rallies, and meets the charge in order.", unit.name)
                              : tr("{} fails to rally, and meets the charge in disorder.", unit.name),
                       true);
  }
  if (passed) move_to(referee, chart, unit, *test->to, true);
  referee.log(passed ? tr("{} comes on.", unit.name) : tr("{} does not come on.", unit.name), true);
  for (Sum& sum : bound.sums) {
    if (std::ranges::count(test->holding, sum.aggressor) == 0) continue;
    const std::string range = referee.describe(distance(sum.from, unit.at));
    const std::string& firer = referee.name_of(sum.aggressor);
    sum.result = passed ? tr("It held its fire, and fires now, at {}", range)
                        : tr("It held its fire, and does not fire");
    referee.log(passed ? tr("{} fires now, at {}.", firer, range) : tr("{} does not fire.", firer), true);
  }
}

}  // namespace kriegsspiel::phased_movement
