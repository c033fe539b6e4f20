#include "umpire/referee/post_backdating.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/movement.hpp"
#include "umpire/referee/obeying.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/world/post.hpp"

namespace kriegsspiel {
namespace {

Id<Footsteps> key_of(Turn turn) { return Id<Footsteps>(fmt::format("{:010}", turn.number)); }

Footing footing_at(const Situation& situation, const Unit& block, Turn turn) {
  if (turn < situation.now()) {
    for (const Footsteps& footsteps : situation.world().all<Footsteps>()) {
      if (footsteps.turn <= turn) continue;
      const auto start = std::ranges::find(footsteps.starts, block.id, &Footing::unit);
      if (start != footsteps.starts.end()) return *start;
    }
  }
  return footing_of(block);
}

/// A date from the middle of a step would tell its reader when play had stopped.
Turn players_turn(const Situation& situation) {
  if (!situation.world().get<Postbag>().stopped_short_of) return situation.now();
  Turn shown;
  for (const Shown& each : situation.world().all<Shown>()) shown = each.turn;
  const int step = situation.turns_in_step();
  // The screens may be several steps behind, after a run or while they are held.
  return shown + std::max(situation.now() - shown - 1, 0) / step * step;
}

void stand_on(Referee& referee, const Footing& footing) {
  Unit& block = referee.change().edit<Unit>(footing.unit);
  block.at = footing.at;
  block.facing = footing.facing;
}

/// What was done in the face of the enemy has had its effect on him, and cannot be taken back.
bool can_go_back(const Situation& situation, const Call& call, const Blocks& blocks) {
  const auto engaged = [&](const Unit* block) {
    return block->state != UnitState::ready || block->fired || situation.has_duty(*block, Duty::attack);
  };
  const std::string& name = call.command->spec.name;
  return call.command->gives_task && name != "attack" && name != "withdraw" &&
         std::ranges::none_of(blocks, engaged);
}

/// Whether the move would bring about something that only a real turn can judge.
bool meets_enemy(const Situation& situation, const Move& move) {
  Unit there = *move.unit;
  there.at = move.done.end();
  const Task& task = *situation.task_of(there);
  const bool reacts = task.on_sight != Reaction::carry_on || task.ambush;
  return std::ranges::any_of(situation.standing(), [&](const Unit* enemy) {
    if (enemy->side == there.side) return false;
    return within(closest_approach(move.track(), {{0, enemy->at}}, 1), situation.figures().together) ||
           (reacts && sees(situation, there, *enemy) && !sees(situation, *move.unit, *enemy));
  });
}

/// The moves of those marches alone. Planning the others' would change their tasks.
std::map<UnitId, Move> moves_of(Referee& referee, const Blocks& blocks) {
  std::vector<Task> others;
  for (const Task& task : referee.world().all<Task>()) {
    if (task.duty != Duty::march || std::ranges::count(blocks, task.id, &Unit::task) == 0)
      others.push_back(task);
  }
  for (const Task& task : others) referee.change().erase<Task>(task.id);
  std::map<UnitId, Move> moves = intended_moves(referee);
  for (Task& task : others) referee.change().put(std::move(task));
  return moves;
}

/// Returns the turns that were made up. The next real turn sees to an arrival or a broken bridge.
int march_alone(Referee& referee, const Blocks& blocks, Turn from) {
  int marched = 0;
  bool stopped = false;
  for (Turn turn = from + 1; turn <= referee.now(); turn = turn + 1) {
    for (const Unit* block : blocks) set_footstep(referee, turn, footing_of(*block));
    const std::map<UnitId, Move> moves = moves_of(referee, blocks);
    const auto meets = [&](const auto& move) { return meets_enemy(referee, move.second); };
    if (!stopped && std::ranges::any_of(moves, meets)) {
      referee.log(tr("{} is about to meet the enemy, and makes up no time after {}.", referee.name_of(blocks),
                     referee.when(turn + -1)),
                  true);
      stopped = true;
    }
    if (stopped || moves.empty()) continue;
    for (const auto& [id, move] : moves) make_move(referee, move);
    ++marched;
  }
  return marched;
}

}  // namespace

void note_footsteps(Referee& referee) {
  const Turn turn = referee.now() + 1;
  Footsteps footsteps{key_of(turn), turn};
  for (const Unit* block : referee.living()) footsteps.starts.push_back(footing_of(*block));
  referee.change().put(std::move(footsteps));
}

void prune_footsteps(Referee& referee) {
  World& world = referee.change();
  std::vector<Footing>& starts = world.edit<Footsteps>(key_of(referee.now())).starts;
  std::erase_if(starts, [&](const Footing& start) { return referee.unit(start.unit).at == start.at; });
  if (starts.empty()) world.erase<Footsteps>(key_of(referee.now()));
  world.erase<Footsteps>(key_of(referee.now() + -longest_backlog));
}

void set_footstep(Referee& referee, Turn turn, const Footing& start) {
  if (referee.now() - turn >= longest_backlog) return;
  auto& footsteps = referee.change().edit<Footsteps>(key_of(turn));
  footsteps.turn = turn;
  std::erase_if(footsteps.starts, [&](const Footing& old) { return old.unit == start.unit; });
  footsteps.starts.push_back(start);
}

Point place_at(const Situation& situation, const Unit& block, Turn turn) {
  return footing_at(situation, block, turn).at;
}

Turn turn_written(const Situation& situation, const Call& call) {
  const std::optional<ClockTime> time = call.maybe<ClockTime>("written");
  const Turn earliest = std::max(Turn(), situation.now() + -longest_backlog);
  if (!time)
    return situation.world().get<Postbag>().backdated_to.value_or(
        std::max(earliest, players_turn(situation)));
  if (*time > situation.time() || *time < situation.time_of(earliest)) {
    const std::string& word = call.wording.at("written").front();
    const std::string first = situation.when(earliest);
    const std::string last = situation.when(situation.now());
    throw Refused{*time > situation.time()
                      ? tr("\"{}\" is still to come; give a time from {} to {}", word, first, last)
                      : tr("\"{}\" is too far back; give a time from {} to {}", word, first, last)};
  }
  const Turn turn = situation.turn_at(*time);
  return situation.time_of(turn) > *time ? turn + -1 : turn;
}

void obey_as_of(Referee& referee, const Dispatch& order, const std::string& line,
                const std::vector<UnitId>& ids, Turn then) {
  const Turn present = referee.now();
  const ClockTime written = referee.time_of(order.sent);
  Blocks blocks = referee.bearers_of(referee.blocks_of(ids));
  if (then >= present || blocks.empty()) return obey(referee, line, written, ids, order.id);

  const std::vector<Command> commands = commands_of(referee.setting());
  const Call call = parse(referee, commands, line, written).value();
  then = std::max(
      {then, referee.turn_at(call.maybe<ClockTime>("start").value_or(written)), present + -longest_backlog});
  if (then >= present) return obey(referee, line, written, ids, order.id);
  if (!can_go_back(referee, call, blocks)) {
    referee.log(tr("{} had the order by {}, but can act on it only from now.", referee.name_of(blocks),
                   referee.when(then)));
    return obey(referee, line, written, ids, order.id);
  }

  std::vector<Footing> present_footings;
  for (const Unit* block : blocks) {
    present_footings.push_back(footing_of(*block));
    stand_on(referee, footing_at(referee, *block, then));
  }
  referee.change().edit<Desk>().turn = then;
  obey(referee, line, written, ids, order.id);
  referee.change().edit<Desk>().turn = present;

  for (const Footing& footing : present_footings) {
    const Unit& block = referee.unit(footing.unit);
    if (block.last_order != order.id) {
      stand_on(referee, footing);
      std::erase(blocks, &block);
    } else if (block.at != footing.at) {
      // Its trail now runs past it.
      referee.change().erase<Trail>(block.id);
    }
  }
  if (blocks.empty()) return;
  const int marched = march_alone(referee, blocks, then);
  carry_along(referee);
  referee.change().edit<Desk>().unreleased = true;
  const std::string where = referee.whereabouts(blocks.front()->at);
  referee.log(marched > 0 ? tr("{} had the order by {}, and has since marched, and is {}.",
                               referee.name_of(blocks), referee.when(then), where)
                          : tr("{} had the order by {}, and stands {}.", referee.name_of(blocks),
                               referee.when(then), where));
}

}  // namespace kriegsspiel
