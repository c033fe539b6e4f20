#include "umpire/mending/troops.hpp"

#include <algorithm>

#include "umpire/referee/blinds.hpp"
#include "umpire/referee/tasks.hpp"

namespace kriegsspiel::mending {
namespace {

template <class Record>
void copy_any(const World& world, const UnitId& id, std::vector<Record>& records) {
  if (const auto* record = world.find<Record>(id)) records.push_back(*record);
}

void clear_place_of(Referee& referee, const Unit& block) {
  World& world = referee.change();
  stand_down(referee, block);
  world.erase<Way>(block.id);
  world.erase<Trail>(block.id);
  world.erase<View>(block.id);
  const auto all = world.all<Waiting>();
  for (Waiting waiting : std::vector(all.begin(), all.end())) {
    if (std::erase(waiting.blocks, block.id) == 0) continue;
    if (waiting.blocks.empty()) {
      world.erase<Waiting>(waiting.id);
    } else {
      world.put(waiting);
    }
  }
}

}  // namespace

Troops lift(const Situation& situation, const std::set<UnitId>& ids) {
  const World& world = situation.world();
  Troops troops;
  for (const UnitId& id : ids) {
    copy_any(world, id, troops.units);
    copy_any(world, id, troops.ways);
    copy_any(world, id, troops.trails);
    copy_any(world, id, troops.views);
  }
  for (Task task : world.all<Task>()) {
    std::erase_if(task.members, [&](const Member& member) { return !ids.contains(member.unit); });
    if (!task.members.empty()) troops.tasks.push_back(std::move(task));
  }
  for (Waiting waiting : world.all<Waiting>()) {
    std::erase_if(waiting.blocks, [&](const UnitId& block) { return !ids.contains(block); });
    if (!waiting.blocks.empty()) troops.waiting.push_back(std::move(waiting));
  }
  return troops;
}

void set_down(Referee& referee, const Troops& troops) {
  World& world = referee.change();
  for (Unit unit : troops.units) {
    const Unit& there = referee.unit(unit.id);
    clear_place_of(referee, there);
    unit.name = there.name;
    unit.kind = there.kind;
    unit.seat = there.seat;
    unit.formation = there.formation;
    unit.rank = there.rank;
    unit.blind = there.blind;
    world.put(std::move(unit));
  }
  // Under new keys, since the old ones may be in use there.
  for (Task task : troops.tasks) {
    task.id = TaskId(referee.next_serial());
    for (const Member& member : task.members) world.edit<Unit>(member.unit).task = task.id;
    world.put(std::move(task));
  }
  for (Waiting waiting : troops.waiting) {
    waiting.id = TaskId(referee.next_serial());
    world.put(std::move(waiting));
  }
  for (const Way& way : troops.ways) world.put(way);
  for (const Trail& trail : troops.trails) world.put(trail);
  for (const View& view : troops.views) world.put(view);
  carry_along(referee);
}

}  // namespace kriegsspiel::mending
