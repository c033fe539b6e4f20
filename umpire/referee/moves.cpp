#include "umpire/referee/moves.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "umpire/referee/tasks.hpp"

namespace kriegsspiel {
namespace {

using Moves = std::map<UnitId, Move>;

Move move_of(const Situation& situation, const Unit& unit, Duty duty, Route route, Progress start,
             Length rate) {
  Move move{.unit = &unit,
            .duty = duty,
            .route = std::move(route),
            .start = start,
            .stride = one_turn(situation, rate)};
  move.done = travel(move.route, start, move.stride);
  return move;
}

void hold_back(Move& move, Length most) {
  if (within(move.done.covered, most)) return;
  move.stride.limit = std::max(most, Length(0));
  move.done = travel(move.route, move.start, move.stride);
  if (move.done.turns > 0) move.pace = move.done.turns;
}

/// Routes end an interval apart, so a column keeps its order while each block has no less left to march than
/// the one before it, and stays together while it has not much more.
void keep_column(const Figures& figures, std::vector<Move>& column) {
  std::vector<Length> left;
  for (const Move& move : column) left.push_back(length_of(part_after(move.route, move.start)));
  const auto left_after = [&](std::size_t i) { return left[i] - column[i].done.covered; };
  const Length slack = std::max(figures.together - figures.interval, Length(0));
  for (std::size_t i = column.size() - 1; i > 0; --i)
    hold_back(column[i - 1], left[i - 1] - (left_after(i) - slack));
  for (std::size_t i = 1; i < column.size(); ++i) hold_back(column[i], left[i] - left_after(i - 1));
}

void add_march(const Situation& situation, const Task& task, Moves& moves) {
  const Length rate =
      rate_of(situation, situation.blocks_of(task), task.gallops ? &Rates::gallop : &Rates::march);
  std::vector<Move> column;
  for (const Member& member : task.members) {
    const Route& route = situation.world().get<Way>(member.unit).route;
    column.push_back(
        move_of(situation, situation.unit(member.unit), task.duty, route, member.progress, rate));
  }
  if (task.duty == Duty::march) keep_column(situation.figures(), column);
  for (Move& move : column) moves.emplace(move.unit->id, std::move(move));
}

void add_falling_back(const Situation& situation, const Task& task, Moves& moves) {
  const Unit& unit = situation.unit(task.members.front().unit);
  const Rates& rates = situation.kind_of(unit).rates;
  const Length rate = unit.state == UnitState::routed ? rates.routed : rates.beaten;
  moves.emplace(unit.id,
                move_of(situation, unit, task.duty, way_away(situation, unit, *task.place, rate), {}, rate));
}

/// Where to head for so as to meet the enemy, if he goes on as he is going.
Point meeting_point(const Unit& attacker, const Unit& enemy, Length rate, Length touch, const Moves& moves) {
  const auto move = moves.find(enemy.id);
  if (move == moves.end() || move->second.duty == Duty::attack) return enemy.at;
  const Track track = move->second.track();
  constexpr int tries = 20;
  for (int i = 0; i < tries; ++i) {
    const double time = static_cast<double>(i) / tries;
    const Point there = position_on(track, time);
    if (within(distance(attacker.at, there), rate * time + touch / 2)) return there;
  }
  return track.back().at;
}

/// Troops that go by their own eyes lose an enemy who leaves their sight, and take up whoever stands where he
/// was.
void choose_enemies(Referee& referee, Task& task) {
  if (!task.place) return;
  const Blocks seen = seen_by(referee, referee.blocks_of(task));
  const Unit* nearest = nearest_to(*task.place, seen);
  const bool stands_there =
      nearest != nullptr && within(distance(nearest->at, *task.place), referee.figures().together);
  for (Member& member : task.members) {
    const bool in_sight = !member.enemy.empty() && std::ranges::count(seen, &referee.unit(member.enemy)) > 0;
    if (!in_sight) member.enemy = stands_there ? nearest->id : UnitId();
  }
  if (const UnitId& enemy = task.members.front().enemy; !enemy.empty()) task.place = referee.unit(enemy).at;
}

void add_attack(Referee& referee, const TaskId& id, Moves& moves) {
  choose_enemies(referee, referee.change().edit<Task>(id));
  const Task task = referee.world().get<Task>(id);
  const Length rate = rate_of(referee, referee.blocks_of(task), &Rates::attack);
  const Length touch = referee.figures().touch;
  for (const Member& member : task.members) {
    const Unit& unit = referee.unit(member.unit);
    const Unit* enemy = member.enemy.empty() ? nullptr : &referee.unit(member.enemy);
    const bool nobody = enemy != nullptr ? !enemy->alive() : within(distance(unit.at, *task.place), touch);
    std::optional<Route> route;
    if (!nobody) {
      const Point aim = enemy != nullptr ? meeting_point(unit, *enemy, rate, touch, moves) : *task.place;
      route = referee.router().fastest(unit.at, aim, traveller_of(referee, {&unit}, rate));
    }
    if (route) {
      moves.emplace(unit.id,
                    move_of(referee, unit, task.duty, *route, {.waded = member.progress.waded}, rate));
      continue;
    }
    referee.log(fmt::format("{} gives up its attack: {}.", unit.name,
                            nobody ? "the enemy is gone" : "there is no way"));
    referee.happenings().occurrences.push_back(
        {unit.id, nobody ? "The enemy whom we were to attack is gone." : "We find no way to the enemy."});
    stand_down(referee, unit);
  }
}

}  // namespace

void Move::stop_at(double time) {
  stride.turns = std::min(stride.turns, time * pace);
  done = travel(route, start, stride);
}

Track Move::track() const {
  Track in_turn = done.track;
  for (Moment& moment : in_turn) moment.time /= pace;
  return in_turn;
}

std::map<UnitId, Move> intended_moves(Referee& referee) {
  Moves moves;
  std::vector<TaskId> attacks;
  for (const Task& task : referee.world().all<Task>()) {
    if (task.duty == Duty::march || task.duty == Duty::withdraw) add_march(referee, task, moves);
    if (task.duty == Duty::fall_back) add_falling_back(referee, task, moves);
    if (task.duty == Duty::attack) attacks.push_back(task.id);
  }
  // Attackers come last, since they aim at where the others will be.
  for (const TaskId& attack : attacks) add_attack(referee, attack, moves);
  return moves;
}

}  // namespace kriegsspiel
