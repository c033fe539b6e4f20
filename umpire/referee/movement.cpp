#include "umpire/referee/movement.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

#include "maps/text/language.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/moves.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/referee/vicinity.hpp"

namespace kriegsspiel {
namespace {

using Moves = std::map<UnitId, Move>;
/// Two enemies who may meet in this turn.
struct Pair {
  const Unit* first = nullptr;
  const Unit* second = nullptr;
  Encounter encounter;
  bool claimed = false;
  /// They have run into each other.
  bool met = false;
};

std::optional<Pair> pair_of(const Situation& situation, const Unit& one, const Unit& other) {
  for (const auto& rule : situation.setting().rules) {
    if (!rule->judges_pairs()) continue;
    if (const auto claimed = rule->encounter(situation, one, other))
      return Pair{&one, &other, *claimed, true};
    if (const auto claimed = rule->encounter(situation, other, one))
      return Pair{&other, &one, *claimed, true};
  }
  if (situation.kind_of(one).fixed || situation.kind_of(other).fixed) return std::nullopt;
  return Pair{&one, &other, {situation.figures().touch}};
}

Track track_of(const Unit& unit, const Moves& moves) {
  const auto move = moves.find(unit.id);
  return move == moves.end() ? Track{{0, unit.at}} : move->second.track();
}

/// The pairs of enemies that are near enough to touch in this turn.
std::vector<Pair> pairs_in_reach(const Situation& situation, const Moves& moves) {
  const Blocks blocks = situation.standing();
  std::vector<Point> places;
  std::vector<Length> reach;
  Length furthest;
  for (const Unit* block : blocks) {
    const auto move = moves.find(block->id);
    places.push_back(block->at);
    reach.push_back(move != moves.end() ? move->second.done.covered : Length());
    furthest = std::max(furthest, reach.back());
  }
  const bool at_any_range =
      std::ranges::any_of(situation.setting().rules, [](const auto& rule) { return rule->judges_pairs(); });
  const Vicinity vicinity(places, at_any_range ? Length(std::numeric_limits<double>::infinity())
                                               : furthest + furthest + situation.figures().touch);
  std::vector<Pair> pairs;
  for (std::size_t a = 0; a < blocks.size(); ++a) {
    for (const std::size_t b : vicinity.near(places[a])) {
      if (b <= a) continue;
      const std::optional<Pair> pair =
          blocks[a]->side == blocks[b]->side ? std::nullopt : pair_of(situation, *blocks[a], *blocks[b]);
      if (pair &&
          within(distance(blocks[a]->at, blocks[b]->at), reach[a] + reach[b] + pair->encounter.within))
        pairs.push_back(*pair);
    }
  }
  return pairs;
}

/// The block, with the column that halts when it does.
Blocks halting_with(const Situation& situation, const Unit& unit) {
  const bool in_column = situation.has_duty(unit, Duty::march) || situation.has_duty(unit, Duty::withdraw);
  return in_column ? situation.blocks_of(*situation.task_of(unit)) : Blocks{&unit};
}

/// Stops the moves at each meeting, the earliest first.
void stop_at_touches(const Situation& situation, std::vector<Pair>& pairs, Moves& moves) {
  // A pair's time holds until one of the two is stopped.
  std::vector<std::optional<double>> times(pairs.size());
  std::set<const Unit*> stopped;
  for (bool first = true;; first = false) {
    std::multimap<double, Pair*> touches;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      Pair& pair = pairs[i];
      if (pair.met) continue;
      if (first || stopped.contains(pair.first) || stopped.contains(pair.second))
        times[i] =
            first_touch(track_of(*pair.first, moves), track_of(*pair.second, moves), pair.encounter.within);
      if (times[i]) touches.emplace(*times[i], &pair);
    }
    stopped.clear();
    if (touches.empty()) return;
    const double earliest = touches.begin()->first;
    for (const auto& [time, pair] : touches) {
      if (time > earliest + 1e-12) break;
      pair->met = true;
      for (const Unit* unit :
           pair->encounter.halts_both ? Blocks{pair->first, pair->second} : Blocks{pair->first}) {
        for (const Unit* block : halting_with(situation, *unit)) {
          if (moves.contains(block->id)) moves.at(block->id).stop_at(time);
          stopped.insert(block);
        }
      }
    }
  }
}

/// A turn that covers more than an ordinary march costs some kinds stragglers.
void lose_stragglers(Referee& referee, const Move& move) {
  const Blocks party{move.unit};
  if (!referee.task_of(*move.unit)->gallops || referee.is_false(*move.unit)) return;
  if (within(move.stride.rate * move.done.turns, rate_of(referee, party, &Rates::march))) return;
  int lost = 0;
  for (const Unit* block : referee.with_carried(party)) {
    const int stragglers =
        std::min(static_cast<int>(std::lround(block->strength * referee.kind_of(*block).stragglers)),
                 std::max(block->strength - 1, 0));
    referee.change(*block).strength -= stragglers;
    lost += stragglers;
  }
  if (lost > 0)
    referee.log(tr_n("The forced march costs {1} {0} point in stragglers.",
                     "The forced march costs {1} {0} points in stragglers.", lost, referee.name_of(party)));
}

void note_touch(Referee& referee, const Pair& pair) {
  Happenings& happenings = referee.happenings();
  const auto attacks = [&](const Unit* unit) {
    return std::ranges::count(happenings.attacking, unit->id) > 0;
  };
  const bool fresh = pair.met || (!pair.claimed && (attacks(pair.first) || attacks(pair.second)));
  happenings.touches.push_back({pair.first, pair.second, fresh, pair.claimed});
  if (!fresh || !pair.encounter.halts_both) return;
  if (!pair.claimed) {
    referee.log(tr("{} and {} meet {}.", referee.name_of({pair.first}), referee.name_of({pair.second}),
                   referee.whereabouts(pair.first->at)));
  }
  for (const auto& [unit, enemy] : {std::pair(pair.first, pair.second), std::pair(pair.second, pair.first)}) {
    if (!pair.claimed && has_eyes(referee, *unit))
      happenings.glimpses.emplace(unit->id, sighting_of(referee, *enemy, Length(0)));
    const Blocks halting = halting_with(referee, *unit);
    // Meeting the enemy is what an attack is for, so what was to follow it still does.
    const bool meant_to = attacks(unit);
    forget_waiting(referee, halting,
                   [&](const Waiting& waiting) { return !meant_to || !waiting.after_task; });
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
  } else if (referee.has_duty(unit, Duty::withdraw) || referee.has_duty(unit, Duty::form)) {
    for (const Unit* block : party) stand_down(referee, *block);
    goes_on = false;
  }
  const std::string barrier = bridge_phrase(referee, bridge);
  const std::string state = state_phrase(referee, referee.world().get<BridgeState>(bridge));
  referee.log(goes_on ? tr("{} finds {} {}, and seeks another way.", name, barrier, state)
                      : tr("{} finds {} {}, and halts.", name, barrier, state),
              true);
  referee.happenings().occurrences.push_back(
      {unit.id, goes_on ? tr("Our way is blocked: {} is {}. We seek another.", barrier, state)
                        : tr("Our way is blocked: {} is {}. We have halted.", barrier, state)});
}

void end_march(Referee& referee, const Task& task) {
  const Blocks party = referee.blocks_of(task);
  const bool at_goal = task.duty == Duty::march;
  const std::string where = referee.whereabouts(party.front()->at);
  referee.log(at_goal ? tr("{} has reached its goal, {}.", referee.name_of(party), where)
                      : tr("{} is back where it came from, {}.", referee.name_of(party), where));
  referee.happenings().occurrences.push_back(
      {party.front()->id, at_goal ? tr("We have reached our goal.") : tr("We have halted.")});
  if (task.ambush) return begin_ambush(referee, party, *task.ambush);
  for (const Unit* block : party) stand_down(referee, *block);
}

void end_forming(Referee& referee, const Task& task) {
  const Blocks party = referee.blocks_of(task);
  referee.log(tr("{} is formed.", referee.name_of(party)));
  referee.happenings().occurrences.push_back({party.front()->id, tr("We are formed."), true});
  for (const Unit* block : party) stand_down(referee, *block);
}

}  // namespace

void make_move(Referee& referee, const Move& move) {
  Unit& unit = referee.change(*move.unit);
  unit.at = move.done.end();
  unit.moved = move.done.heading.has_value() || move.done.progress.waded > move.start.waded;
  unit.in_column = unit.moved && (move.duty == Duty::march || move.duty == Duty::withdraw);
  unit.facing = move.done.heading.value_or(unit.facing);
  if (move.duty == Duty::form && move.done.arrived) unit.facing = referee.task_of(unit)->front;
  if (unit.moved) unit.waded = mid_stream(move.route, move.done.progress, move.stride.wading);
  lose_stragglers(referee, move);

  if (referee.world().find<Way>(unit.id) != nullptr) {
    std::ranges::find(referee.change().edit<Task>(unit.task).members, unit.id, &Member::unit)->progress =
        move.done.progress;
  } else {
    lay_trail(referee, unit, part_before(move.route, move.done.progress));
  }
  if (move.duty == Duty::attack) referee.happenings().attacking.push_back(unit.id);
}

void move_everything(Referee& referee) {
  for (const Unit* block : referee.roster()) {
    if (!block->moved && !block->fired) continue;
    Unit& unit = referee.change(*block);
    unit.moved = unit.in_column = unit.fired = false;
  }
  Moves moves = intended_moves(referee);
  std::vector<Pair> pairs = pairs_in_reach(referee, moves);
  stop_at_touches(referee, pairs, moves);
  for (const auto& [id, move] : moves) {
    make_move(referee, move);
    referee.happenings().tracks.emplace(id, move.track());
  }

  carry_along(referee);

  // Blocks that arrive in touch with the enemy have met him, rather than reached their goal.
  for (const Pair& pair : pairs) {
    if (pair.met || within(distance(pair.first->at, pair.second->at), pair.encounter.within))
      note_touch(referee, pair);
  }
  const auto all = referee.world().all<Task>();
  for (const Task& task : std::vector(all.begin(), all.end())) {
    if (task.duty == Duty::ambush) continue;
    bool arrived =
        (task.duty == Duty::march && !task.keeping) || task.duty == Duty::withdraw || task.duty == Duty::form;
    for (const Member& member : task.members) {
      const Travelled& done = moves.at(member.unit).done;
      arrived = arrived && done.arrived;
      if (done.stopped_by.empty()) continue;
      find_bridge_down(referee, referee.unit(member.unit), done.stopped_by);
      break;
    }
    if (arrived) task.duty == Duty::form ? end_forming(referee, task) : end_march(referee, task);
  }
}

}  // namespace kriegsspiel
