#include "umpire/referee/orders/keeping.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/referee/orders/tasking.hpp"
#include "umpire/referee/tasks.hpp"

namespace kriegsspiel {
namespace {

using Type = ParameterType;

/// It has no goal until the next turn gives it one.
void begin_keeping(Referee& referee, const Blocks& party, Task task) {
  ColumnPlan standing{.blocks = party};
  for (const Unit* block : party) standing.routes.push_back({.from = block->at});
  task.place = party.front()->at;
  begin_march(referee, std::move(task), standing);
}

void give_up(Referee& referee, const Blocks& party, const std::string& why, const std::string& report) {
  referee.log(why);
  referee.happenings().occurrences.push_back({party.front()->id, report});
  for (const Unit* block : party) stand_down(referee, *block);
}

/// Marches for the goal, but stops that far short of it along the way. Returns false if there is no way.
bool head_for(Referee& referee, Task task, Point goal, Length short_of) {
  const Blocks party = referee.blocks_of(task);
  const Length rate = rate_of(referee, party, &Rates::march);
  const std::optional<Route> way = referee.router(party.front()->side)
                                       .fastest(party.front()->at, goal, traveller_of(referee, party, rate));
  if (!way) return false;
  if (within(length_of(*way), short_of)) {
    begin_keeping(referee, party, std::move(task));
    return true;
  }
  task.place = position_on(*way, progress_after(*way, length_of(*way) - short_of));
  const std::optional<ColumnPlan> plan = plan_column(referee, party, *task.place, {}, false);
  if (plan) begin_march(referee, task, *plan);
  return plan.has_value();
}

bool has_sequel(const Situation& situation, const Unit& block) {
  return std::ranges::any_of(situation.world().all<Waiting>(), [&](const Waiting& waiting) {
    return waiting.after_task && std::ranges::count(waiting.blocks, block.id) > 0;
  });
}

/// Where the last of the friends will be at the end of this turn, if he is marching to a place of his own.
Point tail_of(const Situation& situation, const Blocks& friends, Point from) {
  const Unit& nearest = *nearest_to(from, friends);
  const Task* task = situation.task_of(nearest);
  if (task == nullptr || task->duty != Duty::march || task->keeping) return nearest.at;
  const Member& last = task->members.back();
  const Length rate =
      rate_of(situation, situation.blocks_of(*task), task->gallops ? &Rates::gallop : &Rates::march);
  return travel(situation.world().get<Way>(last.unit).route, last.progress, one_turn(situation, rate)).end();
}

void follow_friends(Referee& referee, const Task& task) {
  const Blocks party = referee.blocks_of(task);
  Blocks friends = referee.acting_for(task.keeping->friends);
  std::erase_if(friends, [&](const Unit* block) { return std::ranges::count(party, block) > 0; });
  if (friends.empty())
    return give_up(referee, party, tr("{} has nobody left to follow, and halts.", referee.name_of(party)),
                   tr("Those whom we followed are gone."));
  const Point from = party.front()->at;
  const Point tail = tail_of(referee, friends, from);
  const bool caught_up = within(distance(from, tail), task.keeping->distance + referee.figures().touch);
  if (caught_up && has_sequel(referee, *party.front()) && !referee.is_busy(*nearest_to(from, friends))) {
    for (const Unit* block : party) stand_down(referee, *block);
  } else if (!head_for(referee, task, tail, task.keeping->distance)) {
    give_up(referee, party, tr("{} has no way to follow by, and halts.", referee.name_of(party)),
            tr("We find no way to follow."));
  }
}

void shadow_enemy(Referee& referee, Task task) {
  const Blocks party = referee.blocks_of(task);
  const Unit& leader = *party.front();
  Keeping& keeping = *task.keeping;
  std::optional<Point> last_seen = keeping.last_seen;
  const Unit* enemy = nearest_to(leader.at, enemies_in_view(referee, party, task.enemies, last_seen));
  keeping.last_seen = *last_seen;
  if (enemy == nullptr && within(distance(leader.at, keeping.last_seen), referee.figures().arrival))
    return give_up(referee, party,
                   tr("{} has lost the enemy whom it shadowed, and halts.", referee.name_of(party)),
                   tr("We have lost the enemy."));
  const Length gap = enemy != nullptr ? distance(leader.at, enemy->at) : Length();
  bool has_way = true;
  if (enemy == nullptr) {
    has_way = head_for(referee, task, keeping.last_seen, Length());
  } else if (within(keeping.distance, gap)) {
    has_way = head_for(referee, task, enemy->at, keeping.distance);
  } else {
    has_way =
        head_for(referee, task, way_away(referee, leader, enemy->at, keeping.distance - gap).end(), Length());
  }
  if (!has_way)
    give_up(referee, party, tr("{} has no way to keep up with the enemy, and halts.", referee.name_of(party)),
            tr("We cannot keep up with the enemy."));
}

void require_friends(const Situation& situation, const Call& call) {
  const auto& unit = call.get<UnitId>("unit");
  const auto& leader = call.get<UnitId>("leader");
  if (situation.side_of(leader) != situation.side_of(unit))
    throw Refused{tr(R"({} is an enemy; name friends, or use "shadow")", situation.name_of(leader))};
  if (leader == unit || std::ranges::count(situation.formations_of(leader), unit) > 0)
    throw Refused{tr("{} would follow itself; name other troops", situation.name_of(unit))};
}

void follow(Referee& referee, const Call& call) {
  require_friends(referee, call);
  const Blocks blocks = in_hand(referee, call);
  const auto& leader = call.get<UnitId>("leader");
  const Length behind = call.maybe<Length>("length").value_or(referee.figures().interval);
  for (const Blocks& party : referee.parties_in(blocks))
    begin_following(referee, party, leader, behind, reaction_in(call));
  referee.log(tr("{} follows {}, {} behind.", referee.name_of(blocks), referee.name_of(leader),
                 referee.describe(behind)));
}

std::string write_follow(const Situation& situation, Call& call) {
  require_friends(situation, call);
  const std::optional<Length> behind = call.maybe<Length>("length");
  return tr("Follow the troops who lead{}{}.", behind ? tr(", {} behind", situation.describe(*behind)) : "",
            reaction_clause(call));
}

void shadow(Referee& referee, const Call& call) {
  const Quarry quarry = quarry_of(referee, call);
  const Blocks blocks = in_hand(referee, call);
  const Length off = call.maybe<Length>("length").value_or(referee.figures().shadow);
  for (const Blocks& party : referee.parties_in(blocks)) {
    const Point place = quarry.near ? *quarry.near : nearest_to(party.front()->at, quarry.blocks)->at;
    begin_keeping(referee, party, {.enemies = ids_of(quarry.blocks), .keeping = Keeping{{}, off, place}});
  }
  referee.log(tr("{} shadows {}, {} off.", referee.name_of(blocks), quarry.name, referee.describe(off)));
}

std::string write_shadow(const Situation& situation, Call& call) {
  return tr("Keeping {} off, shadow {}.",
            situation.describe(call.maybe<Length>("length").value_or(situation.figures().shadow)),
            write_enemy(situation, call));
}

}  // namespace

void begin_following(Referee& referee, const Blocks& party, const UnitId& friends, Length behind,
                     Reaction on_sight) {
  begin_keeping(referee, party, {.on_sight = on_sight, .keeping = Keeping{friends, behind}});
}

void keep_up(Referee& referee) {
  const auto all = referee.world().all<Task>();
  for (const Task& task : std::vector(all.begin(), all.end())) {
    if (task.keeping)
      task.keeping->friends.empty() ? shadow_enemy(referee, task) : follow_friends(referee, task);
  }
}

std::vector<Command> keeping_commands() {
  std::vector<Parameter> of_shadow = quarry_parameters();
  of_shadow.push_back({"length", Type::length, "at", tr("Keeping off by"), true});
  return {task_command({.name = "follow",
                        .title = tr("Follow"),
                        .help = tr("Marches behind friends wherever they go, and halts when they do."),
                        .parameters = {{"leader", Type::unit, "", tr("Follow whom?")},
                                       {"length", Type::length, "at", tr("How far behind"), true},
                                       reaction_parameter()}},
                       follow, write_follow),
          task_command({.name = "shadow",
                        .title = tr("Shadow"),
                        .help = tr("Keeps an enemy in sight from a distance, and gives way when he comes "
                                   "nearer. Having lost him, it looks where he last was, and reports."),
                        .parameters = of_shadow},
                       shadow, write_shadow)};
}

}  // namespace kriegsspiel
