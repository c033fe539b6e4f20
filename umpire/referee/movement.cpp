#include "umpire/referee/movement.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "umpire/referee/moves.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/referee/tasks.hpp"

namespace kriegsspiel {
namespace {

using Moves = std::map<UnitId, Move>;
using Pair = std::pair<const Unit*, const Unit*>;

Track track_of(const Unit& unit, const Moves& moves) {
  const auto move = moves.find(unit.id);
  return move == moves.end() ? Track{{0, unit.at}} : move->second.track();
}

/// The pairs of enemies that are near enough to touch in this turn.
std::vector<Pair> pairs_in_reach(const Situation& situation, const Moves& moves) {
  const Blocks blocks = situation.living();
  std::vector<Length> reach;
  for (const Unit* block : blocks)
    reach.push_back(moves.contains(block->id) ? moves.at(block->id).done.covered : Length());
  std::vector<Pair> pairs;
  for (std::size_t a = 0; a < blocks.size(); ++a) {
    for (std::size_t b = a + 1; b < blocks.size(); ++b) {
      const Length most = reach[a] + reach[b] + situation.figures().touch;
      if (within(distance(blocks[a]->at, blocks[b]->at), most) && blocks[a]->side != blocks[b]->side) {
        pairs.emplace_back(blocks[a], blocks[b]);
      }
    }
  }
  return pairs;
}

/// The block, with the column that halts when it does.
Blocks halting_with(const Situation& situation, const Unit& unit) {
  const bool in_column = situation.has_duty(unit, Duty::march) || situation.has_duty(unit, Duty::withdraw);
  return in_column ? situation.blocks_of(*situation.task_of(unit)) : Blocks{&unit};
}

/// Stops the moves at each touch, the earliest first. Returns the pairs that ran into each other.
std::set<Pair> stop_at_touches(const Situation& situation, const std::vector<Pair>& pairs, Moves& moves) {
  std::set<Pair> met;
  while (true) {
    std::multimap<double, Pair> touches;
    for (const Pair& pair : pairs) {
      if (met.contains(pair)) continue;
      const auto time =
          first_touch(track_of(*pair.first, moves), track_of(*pair.second, moves), situation.figures().touch);
      if (time) touches.emplace(*time, pair);
    }
    if (touches.empty()) return met;
    const double earliest = touches.begin()->first;
    for (const auto& [time, pair] : touches) {
      if (time > earliest + 1e-12) break;
      met.insert(pair);
      for (const Unit* unit : {pair.first, pair.second}) {
        for (const Unit* block : halting_with(situation, *unit)) {
          if (moves.contains(block->id)) moves.at(block->id).stop_at(time);
        }
      }
    }
  }
}

void make_move(Referee& referee, const Move& move) {
  Unit& unit = referee.change(*move.unit);
  unit.at = move.done.end();
  unit.moved = move.done.heading.has_value() || move.done.progress.waded > move.start.waded;
  unit.in_column = unit.moved && (move.duty == Duty::march || move.duty == Duty::withdraw);
  unit.facing = move.done.heading.value_or(unit.facing);

  Member& member = *std::ranges::find(referee.change().edit<Task>(unit.task).members, unit.id, &Member::unit);
  if (referee.world().find<Way>(unit.id) != nullptr) {
    member.progress = move.done.progress;
  } else {
    member.progress = {.waded = move.done.progress.into == Length(0) ? move.done.progress.waded : 0};
    lay_trail(referee, unit, part_before(move.route, move.done.progress));
  }
  if (move.duty == Duty::attack) referee.happenings().attacking.push_back(unit.id);
}

void note_touch(Referee& referee, const Pair& pair, bool met) {
  Happenings& happenings = referee.happenings();
  const auto attacks = [&](const Unit* unit) {
    return std::ranges::count(happenings.attacking, unit->id) > 0;
  };
  const bool fresh = met || attacks(pair.first) || attacks(pair.second);
  happenings.touches.push_back({pair.first, pair.second, fresh});
  if (!fresh) return;
  referee.log(fmt::format("{} and {} meet {}.", pair.first->name, pair.second->name,
                          referee.whereabouts(pair.first->at)));
  for (const auto& [unit, enemy] : {pair, Pair(pair.second, pair.first)}) {
    happenings.glimpses.emplace(unit->id, sighting_of(referee, *enemy, Length(0)));
    const Blocks halting = halting_with(referee, *unit);
    forget_waiting(referee, halting, TaskId(referee.next_serial()));
    for (const Unit* block : halting) {
      if (!referee.has_duty(*block, Duty::fall_back)) stand_down(referee, *block);
    }
  }
}

void find_bridge_down(Referee& referee, const Unit& unit, const CrossingId& bridge) {
  const Blocks party = halting_with(referee, unit);
  const std::string name = referee.name_of(party);
  for (const Unit* block : party)
    merge_news(referee.change(*block).bridges, {referee.world().get<BridgeState>(bridge)});
  bool goes_on = true;
  if (referee.has_duty(unit, Duty::march)) {
    goes_on = plan_again(referee, TaskId(unit.task)) && !unit.task.empty();
  } else if (referee.has_duty(unit, Duty::withdraw)) {
    for (const Unit* block : party) stand_down(referee, *block);
    goes_on = false;
  }
  const std::string phrase = bridge_phrase(referee, bridge);
  referee.log(fmt::format("{} finds {} down, and {}.", name, phrase, goes_on ? "seeks another way" : "halts"),
              true);
  referee.happenings().occurrences.push_back(
      {unit.id, fmt::format("Our way is blocked: {} is down. {}", phrase,
                            goes_on ? "We seek another." : "We have halted.")});
}

void end_march(Referee& referee, const Task& task) {
  const Blocks party = referee.blocks_of(task);
  const bool at_goal = task.duty == Duty::march;
  referee.log(fmt::format("{} {}, {}.", referee.name_of(party),
                          at_goal ? "has reached its goal" : "is back where it came from",
                          referee.whereabouts(party.front()->at)));
  referee.happenings().occurrences.push_back(
      {party.front()->id, at_goal ? "We have reached our goal." : "We have halted."});
  if (task.ambush) return begin_ambush(referee, party, *task.ambush);
  for (const Unit* block : party) stand_down(referee, *block);
}

}  // namespace

void move_everything(Referee& referee) {
  for (const Unit* block : referee.roster()) {
    if (!block->moved && !block->fired) continue;
    Unit& unit = referee.change(*block);
    unit.moved = unit.in_column = unit.fired = false;
  }
  Moves moves = intended_moves(referee);
  const std::vector<Pair> pairs = pairs_in_reach(referee, moves);
  const std::set<Pair> met = stop_at_touches(referee, pairs, moves);
  for (const auto& [id, move] : moves) {
    make_move(referee, move);
    referee.happenings().tracks.emplace(id, move.track());
  }

  // Blocks that arrive in touch with the enemy have met him, rather than reached their goal.
  for (const Pair& pair : pairs) {
    if (met.contains(pair) || within(distance(pair.first->at, pair.second->at), referee.figures().touch)) {
      note_touch(referee, pair, met.contains(pair));
    }
  }
  const auto all = referee.world().all<Task>();
  for (const Task& task : std::vector(all.begin(), all.end())) {
    if (task.duty == Duty::ambush) continue;
    bool arrived = task.duty == Duty::march || task.duty == Duty::withdraw;
    for (const Member& member : task.members) {
      const Travelled& done = moves.at(member.unit).done;
      arrived = arrived && done.arrived;
      if (done.stopped_by.empty()) continue;
      find_bridge_down(referee, referee.unit(member.unit), done.stopped_by);
      break;
    }
    if (arrived) end_march(referee, task);
  }
}

}  // namespace kriegsspiel
