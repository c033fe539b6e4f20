#include "umpire/rules/phased-movement/declarations.hpp"

#include <algorithm>
#include <tuple>

#include "displays/picture/terms.hpp"
#include "maps/ground/gazetteer.hpp"
#include "maps/text/language.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/ways.hpp"

namespace kriegsspiel::phased_movement {
namespace {

Point towards(Point from, Point to, Length most) {
  return within(distance(from, to), most) ? to : moved(from, bearing(from, to), most);
}

}  // namespace

bool is_aggression(const Intent& intent) { return intent.act == Act::fire || intent.act == Act::charge; }

bool is_movement(const Intent& intent) {
  constexpr std::array moves{Act::advance, Act::retire, Act::move, Act::march, Act::charge, Act::cover};
  return std::ranges::count(moves, intent.act) > 0 || (intent.act == Act::fire && intent.to);
}

const SideId& Declarations::second() const {
  const std::vector<SideEntry>& sides = situation_.scenario().sides;
  return sides.front().id == bound().first ? sides.back().id : sides.front().id;
}

Blocks Declarations::units_of(const SideId& side) const {
  Blocks units = situation_.living();
  std::erase_if(units,
                [&](const Unit* unit) { return unit->side != side || situation_.kind_of(*unit).fixed; });
  return units;
}

const Unit* Declarations::enemy_in(const Intent& intent) const {
  const Unit* enemy = situation_.world().find<Unit>(intent.enemy);
  return enemy != nullptr && enemy->on_map() ? enemy : nullptr;
}

const Unit* Declarations::nearest_enemy(const Unit& unit) const {
  Blocks enemies;
  Blocks troops;
  for (const Unit& other : situation_.world().all<Unit>()) {
    if (other.side == unit.side || !other.on_map() || situation_.kind_of(other).fixed) continue;
    (situation_.kind_of(other).attacks ? troops : enemies).push_back(&other);
  }
  return nearest_to(unit.at, troops.empty() ? enemies : troops);
}

std::optional<Point> Declarations::nearest_cover(const Unit& unit) const {
  constexpr int rings = 12;
  constexpr int degrees_apart = 15;
  const Length rate = situation_.kind_of(unit).rates.march;
  const Length depth = situation_.kind_of(unit).symbol.depth / 2;
  const auto covers = [&](Point point) {
    return situation_.map().contains(point) && situation_.in_cover(point);
  };
  for (int ring = 0; ring <= rings; ++ring) {
    for (int degrees = 0; degrees < 360; degrees += degrees_apart) {
      const Length away = rate * ring / rings;
      const Point edge = moved(unit.at, Bearing(degrees), away);
      const Point inside = moved(unit.at, Bearing(degrees), std::min(away + depth, rate));
      if (covers(edge)) return ring > 0 && covers(inside) ? inside : edge;
    }
  }
  return std::nullopt;
}

std::optional<Intent> Declarations::by_task(const Unit& unit) const {
  if (!situation_.is_busy(unit)) return std::nullopt;
  if (situation_.has_duty(unit, Duty::attack)) {
    const Task& task = *situation_.task_of(unit);
    const Intent charge{Act::charge, std::ranges::find(task.members, unit.id, &Member::unit)->enemy};
    if (objection(unit, charge).empty()) return charge;
  }
  return Intent{Act::march};
}

Intent Declarations::option(const Unit& unit, std::size_t number) const {
  if (const std::optional<Intent>& stated = slate(unit).options.at(number)) return *stated;
  if (number > 0) return {};
  if (const std::optional<Intent> tasked = by_task(unit)) return *tasked;
  if (troop(unit).order == Order::disordered) return {Act::rally};
  const Intent fire = completed(unit, {Act::fire});
  return objection(unit, fire).empty() ? fire : Intent{};
}

Blocks Declarations::opponents(const Unit& unit) const {
  Blocks enemies = units_of(bound().first);
  const Slate& own = slate(unit);
  std::erase_if(enemies, [&](const Unit* enemy) {
    return enemy->id != own.watched && std::ranges::count(own.replies, enemy->id, &Reply::enemy) == 0 &&
           option(*enemy, 0).enemy != unit.id && option(*enemy, 1).enemy != unit.id;
  });
  if (const Unit* nearest = enemies.empty() ? nearest_enemy(unit) : nullptr) enemies.push_back(nearest);
  return enemies;
}

const Intent* Declarations::stated_answer(const Unit& unit, const Unit& enemy, std::size_t number) const {
  for (const Reply& reply : slate(unit).replies) {
    if (reply.enemy == enemy.id && reply.option == number) return &reply.intent;
  }
  return nullptr;
}

Intent Declarations::answer(const Unit& unit, const Unit& enemy, std::size_t number) const {
  if (const Intent* stated = stated_answer(unit, enemy, number)) return *stated;
  const Intent threat = option(enemy, number);
  const bool charged = threat.act == Act::charge && threat.enemy == unit.id;
  if (const std::optional<Intent> tasked = charged ? std::nullopt : by_task(unit)) return *tasked;
  std::vector<Intent> likely{{Act::rally}};
  if (charged && is_among(situation_, enemy, chart_.cavalry)) likely.push_back({Act::square});
  if (charged && is_among(situation_, unit, chart_.cavalry)) likely.push_back({Act::charge, enemy.id});
  likely.push_back({Act::fire, enemy.id});
  for (const Intent& intent : likely) {
    if (objection_to_answer(unit, intent, enemy, number).empty()) return intent;
  }
  return {};
}

const Unit* Declarations::provoker(const Unit& unit) const {
  const Blocks enemies = opponents(unit);
  if (enemies.empty()) return nullptr;
  return std::ranges::min(enemies, {}, [&](const Unit* enemy) {
    const std::size_t taken = slate(*enemy).taken;
    const Intent threat = option(*enemy, taken);
    const int danger = threat.enemy != unit.id     ? 0
                       : threat.act == Act::charge ? 3
                       : is_aggression(threat)     ? 2
                                                   : 1;
    return std::tuple(-danger, answer(unit, *enemy, taken).act == Act::stand, distance(unit.at, enemy->at),
                      enemy->at);
  });
}

Intent Declarations::deed(const Unit& unit) const {
  Intent intent = by_task(unit).value_or(Intent{});
  if (bound().stage == Stage::between) return intent;
  if (unit.side == bound().first) {
    intent = option(unit, slate(unit).taken);
  } else if (const Unit* enemy = provoker(unit)) {
    intent = answer(unit, *enemy, slate(*enemy).taken);
  }
  return is_aggression(intent) && enemy_in(intent) == nullptr ? Intent{} : intent;
}

Intent Declarations::completed(const Unit& unit, Intent intent, const Unit* opponent) const {
  const bool faces_him = intent.act == Act::reform && !intent.to;
  if ((is_aggression(intent) || faces_him) && intent.enemy.empty()) {
    if (const Unit* enemy = opponent != nullptr ? opponent : nearest_enemy(unit)) intent.enemy = enemy->id;
  }
  if (intent.act == Act::cover && !intent.to) intent.to = nearest_cover(unit);
  return intent;
}

bool Declarations::has_moved(const Unit& unit) const {
  return troop(unit).moved_in == bound_number_ && !is_among(situation_, unit, chart_.every_phase);
}

std::string Declarations::objection_to_aim(const Unit& unit, const Intent& intent,
                                           std::optional<Point> coming) const {
  const Kind& kind = situation_.kind_of(unit);
  const bool fires = intent.act == Act::fire;
  const Length limit = fires ? range_of(situation_, chart_, unit) : kind.rates.attack;
  if (fires ? limit == Length() : !charges(kind))
    return fires ? tr("{} is {}, which does not fire; declare something else", unit.name,
                      term_for(unit.kind.text))
                 : tr("{} is {}, which does not charge; declare something else", unit.name,
                      term_for(unit.kind.text));
  const Unit* enemy = enemy_in(intent);
  if (enemy == nullptr) return tr("{} has no enemy on the table; declare something else", unit.name);
  if (unit.state == UnitState::routed || (!fires && troop(unit).order == Order::disordered))
    return tr("{} is in no order to do that; rally it first", unit.name);
  if (fires && intent.to && !is_among(situation_, unit, chart_.horse_guns))
    return tr("{} is not horse artillery, and cannot move and then fire; declare one or the other",
              unit.name);
  const Point from = fires ? reached(unit, intent) : unit.at;
  const Point nearest = coming && distance(from, *coming) < distance(from, enemy->at) ? *coming : enemy->at;
  if (!within(distance(from, nearest), limit)) {
    const std::string apart = situation_.describe(distance(from, enemy->at));
    const std::string most = situation_.describe(limit);
    return fires ? tr("{} is {} from {}, which fires only {}; choose a nearer enemy", enemy->name, apart,
                      unit.name, most)
                 : tr("{} is {} from {}, which charges only {}; choose a nearer enemy", enemy->name, apart,
                      unit.name, most);
  }
  const auto in_sight = [&](Point point) {
    return in_line_of_sight(situation_.terrain(), situation_.figures().optics, from, point);
  };
  if (fires && !in_sight(enemy->at) && !in_sight(nearest))
    return tr("the ground hides {} from {}; choose another enemy", enemy->name, unit.name);
  if (fires) return "";
  const Point end =
      situation_.router().straight(from, nearest, traveller_of(situation_, {&unit}, limit)).end();
  if (within(distance(end, nearest), situation_.figures().touch)) return "";
  return tr("the ground stops {} after {}, short of {}; choose another enemy", unit.name,
            situation_.describe(distance(from, end)), enemy->name);
}

std::string Declarations::objection(const Unit& unit, const Intent& intent,
                                    std::optional<Point> coming) const {
  const Kind& kind = situation_.kind_of(unit);
  const Order order = troop(unit).order;
  if (intent.act == Act::march)
    return situation_.is_busy(unit) ? "" : tr("{} has no march to go on with; give it one first", unit.name);
  if (is_movement(intent) && has_moved(unit))
    return tr("{} has moved in this bound, and moves in one phase only; wait for the next bound", unit.name);
  if (is_aggression(intent)) return objection_to_aim(unit, intent, coming);
  if (intent.act == Act::rally && order != Order::disordered)
    return tr("{} is not in disorder; declare something else", unit.name);
  if (intent.act == Act::square && (kind.arm != KindId("infantry") || order != Order::formed))
    return tr("{} is not formed infantry, and cannot form square; declare something else", unit.name);
  if (intent.act != Act::cover) return "";
  const std::string rate = situation_.describe(kind.rates.march);
  if (!intent.to || !situation_.in_cover(*intent.to))
    return tr("{} finds no cover there; choose a wood or a village within {}", unit.name, rate);
  if (within(distance(unit.at, *intent.to), kind.rates.march)) return "";
  return tr("that cover is {} from {}, which moves only {}; choose nearer cover",
            situation_.describe(distance(unit.at, *intent.to)), unit.name, rate);
}

std::string Declarations::objection_to_option(const Unit& unit, const Intent& intent) const {
  // He has yet to answer, and may come into range.
  const Unit* enemy = intent.act == Act::fire ? enemy_in(intent) : nullptr;
  if (enemy == nullptr) return objection(unit, intent);
  return objection(unit, intent, towards(enemy->at, unit.at, situation_.kind_of(*enemy).rates.march));
}

std::string Declarations::objection_to_answer(const Unit& unit, const Intent& intent, const Unit& enemy,
                                              std::size_t number) const {
  if (intent.enemy != enemy.id) return objection_to_option(unit, intent);
  const Intent threat = option(enemy, number);
  if (threat.act == Act::charge && threat.enemy == unit.id)
    return objection(unit, intent, between(enemy.at, unit.at, chart_.meeting));
  return intent.act == Act::fire ? objection(unit, intent, reached(enemy, threat)) : objection(unit, intent);
}

std::optional<Point> Declarations::goal(const Unit& unit, const Intent& intent) const {
  if (!is_movement(intent)) return std::nullopt;
  if (intent.to) return intent.to;
  if (const Unit* enemy = enemy_in(intent)) return enemy->at;
  if (intent.act == Act::march) {
    const Task* task = situation_.task_of(unit);
    if (task == nullptr) return std::nullopt;
    if (const Way* way = situation_.world().find<Way>(unit.id)) return way->route.end();
    const Unit* quarry = enemy_in({.enemy = std::ranges::find(task->members, unit.id, &Member::unit)->enemy});
    return quarry != nullptr ? std::optional(quarry->at) : std::nullopt;
  }
  if (intent.act != Act::advance && intent.act != Act::retire) return std::nullopt;
  const Bearing way(unit.facing.degrees + (intent.act == Act::retire ? 180 : 0));
  return on_the_map(situation_.map(), moved(unit.at, way, situation_.kind_of(unit).rates.march));
}

Point Declarations::reached(const Unit& unit, const Intent& intent) const {
  const Rates& rates = situation_.kind_of(unit).rates;
  const Point end = goal(unit, intent).value_or(unit.at);
  if (intent.act != Act::charge) return towards(unit.at, end, rates.march);
  return towards(unit.at, end,
                 std::clamp(distance(unit.at, end) - situation_.figures().touch, Length(), rates.attack));
}

std::optional<Shading> Declarations::reach(const Unit& unit, Act act) const {
  if (act != Act::fire && act != Act::charge && act != Act::cover && act != Act::move) return std::nullopt;
  const Rates& rates = situation_.kind_of(unit).rates;
  const Length limit = act == Act::fire     ? range_of(situation_, chart_, unit)
                       : act == Act::charge ? rates.attack
                                            : rates.march;
  const auto reaches = [&](Point point) {
    return within(distance(unit.at, point), limit) && (act != Act::cover || situation_.in_cover(point));
  };
  return Shading{mask_where(situation_.map(), reaches), act == Act::fire     ? tr("Within its range")
                                                        : act == Act::charge ? tr("Within its charge")
                                                        : act == Act::cover  ? tr("Cover within its move")
                                                                             : tr("Within its move")};
}

std::string Declarations::words(const Intent& intent, const Unit* understood) const {
  const Unit* enemy = enemy_in(intent);
  std::string text = act_words(intent.act);
  if (intent.act == Act::fire && intent.to) text = tr("move, fire");
  if (intent.act == Act::move && intent.to)
    text = tr_in("declared", "move to {}", square_name(situation_.map(), *intent.to));
  if (enemy == nullptr || enemy == understood || intent.act == Act::reform) return text;
  if (intent.act == Act::charge) return tr_in("declared", "charge {}", enemy->name);
  return tr_in("an act and its enemy", "{} on {}", text, enemy->name);
}

}  // namespace kriegsspiel::phased_movement
