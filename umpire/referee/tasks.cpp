#include "umpire/referee/tasks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/referee/sighting.hpp"

namespace kriegsspiel {
namespace {

/// Some hours of marching: more than any withdrawal goes back.
constexpr std::size_t longest_trail = 400;

Task& assign(Referee& referee, Task task, const Blocks& party) {
  task.id = TaskId(referee.next_serial());
  task.members.clear();
  for (const Unit* block : party) {
    stand_down(referee, *block);
    referee.change(*block).task = task.id;
    task.members.push_back({.unit = block->id});
  }
  return referee.change().put(std::move(task));
}

void assign(Referee& referee, Task given, const ColumnPlan& plan) {
  Task& task = assign(referee, std::move(given), plan.blocks);
  for (std::size_t i = 0; i < plan.blocks.size(); ++i) {
    Way& way = referee.change().put(Way{plan.blocks[i]->id, plan.routes[i]});
    task.members[i].progress = resume_wading(way.route, plan.blocks[i]->waded);
    task.members[i].guard = i < plan.guards;
  }
}

void stand_down(Referee& referee, const Blocks& party) {
  for (const Unit* block : party) stand_down(referee, *block);
}

bool springs(Referee& referee, const Ambush& ambush, const Blocks& party, const Unit& enemy) {
  if (ambush.within && within(distance(nearest_to(enemy.at, party)->at, enemy.at), *ambush.within))
    return true;
  if (!ambush.trigger) return false;
  const auto track = referee.happenings().tracks.find(enemy.id);
  const Length gap = track == referee.happenings().tracks.end() ? distance(enemy.at, *ambush.trigger)
                                                                : distance_to(track->second, *ambush.trigger);
  return within(gap, referee.figures().arrival);
}

/// Attacks the nearest of `chosen`, and those of `seen` that stand with him.
void fall_upon(Referee& referee, const Blocks& party, const Blocks& chosen, Blocks seen) {
  const Unit& first = *nearest_to(party.front()->at, chosen);
  std::erase_if(seen, [&](const Unit* other) {
    return !within(distance(other->at, first.at), referee.figures().together);
  });
  referee.log(tr("{} will attack {} in the next turn.", referee.name_of(party), first.name), true);
  begin_attack(referee, party, seen, first.at);
}

void watch_from_ambush(Referee& referee, const Task& task) {
  const Blocks party = referee.blocks_of(task);
  Blocks seen = seen_by(referee, party);
  std::erase_if(seen, [&](const Unit* enemy) {
    return task.ambush->lets_patrols_pass && referee.kind_of(*enemy).scouts;
  });
  Blocks in_the_trap = seen;
  std::erase_if(in_the_trap,
                [&](const Unit* enemy) { return !springs(referee, *task.ambush, party, *enemy); });
  if (in_the_trap.empty()) return;
  const std::string where = referee.whereabouts(party.front()->at);
  referee.log(tr("{} springs its ambush {}.", referee.name_of(party), where), true);
  referee.bookmark(BookmarkKind::ambush, tr("{} sprang the ambush {}.", referee.name_of(party), where),
                   party.front()->at);
  fall_upon(referee, party, in_the_trap, seen);
}

void watch_on_the_march(Referee& referee, const Task& task) {
  if (task.on_sight == Reaction::carry_on) return;
  const Blocks party = referee.blocks_of(task);
  Blocks fresh = seen_by(referee, party);
  for (const Unit* block : party) {
    for (const Watch& watch : referee.happenings().earlier_views[block->id].watches) {
      std::erase(fresh, &referee.unit(watch.subject));
    }
  }
  if (fresh.empty()) return;

  const bool attacks =
      task.on_sight == Reaction::attack &&
      std::ranges::any_of(party, [&](const Unit* block) { return can_attack(referee, *block); });
  const bool withdraws = task.on_sight == Reaction::withdraw;
  referee.happenings().occurrences.push_back({party.front()->id, attacks     ? tr("We are attacking.")
                                                                 : withdraws ? tr("We are withdrawing.")
                                                                             : tr("We have halted.")});
  if (!withdraws || !task.patrols) cut_off_sequels(referee, party);
  if (attacks) return fall_upon(referee, party, fresh, fresh);
  referee.log(withdraws ? tr("{} sights the enemy and withdraws.", referee.name_of(party))
                        : tr("{} sights the enemy and halts.", referee.name_of(party)));
  if (withdraws) return begin_withdrawal(referee, party, ids_of(fresh));
  stand_down(referee, party);
}

void watch_while_withdrawing(Referee& referee, const Task& task) {
  const Blocks party = referee.blocks_of(task);
  const std::vector<UnitId> seen = ids_of(seen_by(referee, party));
  std::vector<UnitId>& enemies = referee.change().edit<Task>(task.id).enemies;
  std::erase_if(enemies, [&](const UnitId& enemy) { return std::ranges::count(seen, enemy) == 0; });
  if (!enemies.empty()) return;
  referee.log(tr("{} is out of sight of the enemy, and halts.", referee.name_of(party)));
  stand_down(referee, party);
}

}  // namespace

void lay_trail(Referee& referee, const Unit& unit, const Route& travelled) {
  if (travelled.legs.empty()) return;
  Route& trail = referee.change().edit<Trail>(unit.id).route;
  if (trail.legs.empty()) trail.from = travelled.from;
  append(trail, travelled);
  if (trail.legs.size() > longest_trail) {
    trail = part_after(trail, {.leg = static_cast<int>(trail.legs.size() - longest_trail)});
  }
}

void stand_down(Referee& referee, const Unit& unit) {
  if (unit.task.empty()) return;
  World& world = referee.change();
  Task& task = world.edit<Task>(unit.task);
  const auto member = std::ranges::find(task.members, unit.id, &Member::unit);
  if (const Way* way = world.find<Way>(unit.id)) {
    lay_trail(referee, unit,
              task.duty == Duty::withdraw ? reversed(part_after(way->route, member->progress))
                                          : part_before(way->route, member->progress));
    world.erase<Way>(unit.id);
  }
  task.members.erase(member);
  if (task.members.empty()) world.erase<Task>(unit.task);
  referee.change(unit).task = {};
}

void forget_waiting(Referee& referee, const Blocks& blocks,
                    const std::function<bool(const Waiting&)>& which) {
  std::vector<TaskId> older;
  for (const Waiting& waiting : referee.world().all<Waiting>()) {
    if (which(waiting)) older.push_back(waiting.id);
  }
  for (const TaskId& id : older) {
    std::vector<UnitId>& waiting = referee.change().edit<Waiting>(id).blocks;
    for (const Unit* block : blocks) std::erase(waiting, block->id);
    if (waiting.empty()) referee.change().erase<Waiting>(id);
  }
}

void cut_off_sequels(Referee& referee, const Blocks& blocks) {
  forget_waiting(referee, blocks, [](const Waiting& waiting) { return waiting.after_task.has_value(); });
}

void begin_march(Referee& referee, Task march, const ColumnPlan& plan) {
  march.duty = Duty::march;
  march.via = plan.via;
  assign(referee, std::move(march), plan);
}

void begin_forming(Referee& referee, const ColumnPlan& plan, Bearing front) {
  assign(referee, {.duty = Duty::form, .front = front}, plan);
}

std::vector<Via> vias_ahead(const Situation& situation, const Task& march) {
  const Member& leader = march.members.front();
  const Length covered =
      length_of(part_before(situation.world().get<Way>(leader.unit).route, leader.progress));
  std::vector<Via> ahead = march.via;
  std::erase_if(ahead, [&](const Via& via) { return within(via.passed_after, covered); });
  return ahead;
}

bool plan_again(Referee& referee, const TaskId& march) {
  Task task = referee.world().get<Task>(march);
  const Blocks party = referee.blocks_of(task);
  task.via = vias_ahead(referee, task);
  stand_down(referee, party);
  std::optional<ColumnPlan> plan = plan_column(referee, party, *task.place, task.via, task.gallops);
  if (!plan) {
    cut_off_sequels(referee, party);
    return false;
  }
  plan->guards = static_cast<std::size_t>(std::ranges::count(task.members, true, &Member::guard));
  begin_march(referee, task, *plan);
  return true;
}

bool can_attack(const Situation& situation, const Unit& unit) {
  return unit.state == UnitState::ready && situation.kind_of(unit).attacks;
}

void begin_attack(Referee& referee, const Blocks& party, const Blocks& enemies, std::optional<Point> near) {
  Blocks able;
  for (const Unit* block : party) {
    if (can_attack(referee, *block)) {
      able.push_back(block);
    } else if (!referee.has_duty(*block, Duty::fall_back)) {
      stand_down(referee, *block);
    }
  }
  if (able.empty()) return;
  for (Member& member :
       assign(referee, {.duty = Duty::attack, .place = near, .enemies = ids_of(enemies)}, able).members) {
    if (const Unit* enemy = nearest_to(referee.unit(member.unit).at, enemies)) member.enemy = enemy->id;
  }
}

void begin_ambush(Referee& referee, const Blocks& party, const Ambush& ambush) {
  const Task task = assign(referee, {.duty = Duty::ambush, .ambush = ambush}, party);
  // In mid-turn the sighting that follows will judge it.
  if (referee.happenings().tracks.empty() || !referee.happenings().outlooks.empty())
    watch_from_ambush(referee, task);
}

void begin_withdrawal(Referee& referee, const Blocks& party, std::vector<UnitId> enemies) {
  assign(referee, {.duty = Duty::withdraw, .enemies = std::move(enemies)}, party);
  for (const Unit* block : party) {
    const auto* trail = referee.world().find<Trail>(block->id);
    referee.change().put(
        Way{block->id, trail != nullptr ? reversed(trail->route) : Route{.from = block->at}});
    referee.change().erase<Trail>(block->id);
  }
}

void begin_falling_back(Referee& referee, const Unit& unit, Point from, Turn until) {
  cut_off_sequels(referee, {&unit});
  assign(referee, {.duty = Duty::fall_back, .place = from, .until = until}, Blocks{&unit});
}

void destroy_block(Referee& referee, const Unit& unit) {
  stand_down(referee, unit);
  Unit& wreck = referee.change(unit);
  wreck.state = UnitState::destroyed;
  wreck.strength = 0;
  wreck.ready_at.reset();
}

void take_off_map(Referee& referee, const Unit& unit) {
  stand_down(referee, unit);
  forget_waiting(referee, {&unit}, [](const Waiting&) { return true; });
  referee.change().erase<Trail>(unit.id);
  Unit& gone = referee.change(unit);
  gone.off_map = true;
  gone.at = {};
  gone.moved = gone.in_column = gone.fired = false;
}

void put_on_map(Referee& referee, const Unit& unit, Point at) {
  Unit& placed = referee.change(unit);
  placed.off_map = false;
  placed.at = at;
}

Blocks seen_by(const Situation& situation, const Blocks& party) {
  Blocks seen;
  for (const Unit* block : party) {
    for (const Watch& watch : situation.world().get<View>(block->id).watches) {
      const Unit& enemy = situation.unit(watch.subject);
      if (enemy.on_map() && std::ranges::count(seen, &enemy) == 0) seen.push_back(&enemy);
    }
  }
  return seen;
}

Blocks enemies_in_view(const Situation& situation, const Blocks& party, std::vector<UnitId>& enemies,
                       std::optional<Point>& place) {
  Blocks blocks = situation.bearers_of(situation.blocks_of(enemies));
  if (!place) return blocks;
  Blocks seen = seen_by(situation, party);
  // The umpire may have moved him since the last sighting, and they must not learn where to.
  std::erase_if(seen, [&](const Unit* enemy) {
    return std::ranges::all_of(party, [&](const Unit* block) {
      const Visibility now = visibility(situation, *block, *enemy);
      return now == Visibility::too_far || now == Visibility::blocked;
    });
  });
  std::erase_if(blocks, [&](const Unit* enemy) { return std::ranges::count(seen, enemy) == 0; });
  const Unit* other = blocks.empty() ? nearest_to(*place, seen) : nullptr;
  if (other != nullptr && within(distance(other->at, *place), situation.figures().together)) {
    // The whole body that he stands with, or a brigade would fall on one block and then stop.
    const auto with_him = [&](const Blocks& body) { return std::ranges::count(body, other) > 0; };
    const std::vector<Blocks> bodies = situation.parties_in(seen);
    blocks = *std::ranges::find_if(bodies, with_him);
  }
  if (!blocks.empty()) place = nearest_to(*place, blocks)->at;
  enemies = ids_of(blocks);
  return blocks;
}

void react_to_sightings(Referee& referee) {
  const auto all = referee.world().all<Task>();
  for (const Task& task : std::vector(all.begin(), all.end())) {
    if (task.duty == Duty::ambush) watch_from_ambush(referee, task);
    if (task.duty == Duty::march) watch_on_the_march(referee, task);
    if (task.duty == Duty::withdraw) watch_while_withdrawing(referee, task);
  }
}

void recover(Referee& referee) {
  for (const Unit* block : referee.living()) {
    if (referee.has_duty(*block, Duty::fall_back) && referee.task_of(*block)->until <= referee.now()) {
      stand_down(referee, *block);
    }
    if (!block->ready_at || *block->ready_at > referee.now()) continue;
    referee.change(*block).state = UnitState::ready;
    referee.change(*block).ready_at.reset();
    referee.log(tr("{} has rallied, and can attack again.", block->name));
  }
}

}  // namespace kriegsspiel
