#include "umpire/referee/moves.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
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

/// For a block that plans afresh in every turn.
Move fresh_move(const Situation& situation, const Unit& unit, Duty duty, Route route, Length rate) {
  const Progress start = resume_wading(route, unit.waded);
  return move_of(situation, unit, duty, std::move(route), start, rate);
}

void hold_back(Move& move, Length most) {
  if (within(move.done.covered, most)) return;
  move.stride.limit = std::max(most, Length(0));
  move.done = travel(move.route, move.start, move.stride);
  if (move.done.turns > 0) move.pace = move.done.turns;
}

/// Routes end an interval apart, so a column keeps its order while each block has no less left to march than
/// the one before it, and stays together while it has not much more. An advance guard has its lead less,
/// until it is at the goal.
void keep_column(const Figures& figures, const Task& march, std::vector<Move>& column) {
  std::vector<Length> left;
  for (const Move& move : column) left.push_back(length_after(move.route, move.start));
  const auto left_after = [&](std::size_t i) { return left[i] - column[i].done.covered; };
  const Length slack = std::max(figures.together - figures.interval, Length(0));
  const Length lead = std::max(march.lead - figures.interval, Length(0));
  const auto behind_guard = [&](std::size_t i) {
    return march.members[i - 1].guard && !march.members[i].guard;
  };
  for (std::size_t i = column.size() - 1; i > 0; --i)
    hold_back(column[i - 1], left[i - 1] - (left_after(i) - (behind_guard(i) ? lead : slack)));
  for (std::size_t i = 1; i < column.size(); ++i) {
    if (behind_guard(i) && !column[i - 1].done.arrived) {
      hold_back(column[i], left[i] - left_after(i - 1) - lead);
      continue;
    }
    // Blocks under way close up behind one that the ground slows, and open out again when it slows them.
    // Otherwise a ford would cost a column half a turn for every block in it.
    const bool under_way = column[i].start.leg > 0 || column[i].start.into > Length(0);
    const Length closing = under_way && column[i - 1].pace == 1 && column[i - 1].done.turns > 0
                               ? figures.interval * 0.9
                               : Length(0);
    hold_back(column[i], left[i] - left_after(i - 1) + closing);
  }
}

void stop_if_held(Referee& referee, Move& move) {
  if (std::ranges::count(referee.happenings().held, move.unit->id) > 0) move.stop_at(0);
}

void add_march(Referee& referee, const Task& task, Moves& moves) {
  Blocks guard;
  for (const Member& member : task.members) {
    if (member.guard) guard.push_back(&referee.unit(member.unit));
  }
  const auto pace = task.gallops ? &Rates::gallop : &Rates::march;
  const Length of_all = rate_of(referee, referee.blocks_of(task), pace);
  std::vector<Move> column;
  for (const Member& member : task.members) {
    const Route& route = referee.world().get<Way>(member.unit).route;
    const Unit& unit = referee.unit(member.unit);
    const Length rate = task.duty == Duty::form ? rate_of(referee, {&unit}, pace)
                        : member.guard          ? rate_of(referee, guard, pace)
                                                : of_all;
    column.push_back(move_of(referee, unit, task.duty, route, member.progress, rate));
  }
  for (Move& move : column) stop_if_held(referee, move);
  if (task.duty == Duty::march) keep_column(referee.figures(), task, column);
  for (Move& move : column) moves.emplace(move.unit->id, std::move(move));
}

void add_falling_back(const Situation& situation, const Task& task, Moves& moves) {
  const Unit& unit = situation.unit(task.members.front().unit);
  const Rates& rates = situation.kind_of(unit).rates;
  const Length rate = unit.state == UnitState::routed ? rates.routed : rates.beaten;
  moves.emplace(unit.id,
                fresh_move(situation, unit, task.duty, way_away(situation, unit, *task.place, rate), rate));
}

struct Meeting {
  const Unit* enemy = nullptr;
  Point at;
  double time = 0;
};

/// Where and when a block that covers `rate` in a turn can be upon the enemy, if he goes on as he is going.
Meeting meeting_with(const Unit& attacker, const Unit& enemy, Length rate, Length touch, const Moves& moves) {
  const auto move = moves.find(enemy.id);
  const bool foreseen = move != moves.end() && move->second.duty != Duty::attack;
  const Track track = foreseen ? move->second.track() : Track{{0, enemy.at}};
  constexpr int tries = 20;
  for (int i = 0; i < tries && foreseen; ++i) {
    const double time = static_cast<double>(i) / tries;
    const Point there = position_on(track, time);
    if (within(distance(attacker.at, there), rate * time + touch * 0.8)) return {&enemy, there, time};
  }
  const double time = (distance(attacker.at, track.back().at) - touch) / rate;
  return {&enemy, track.back().at, foreseen ? std::max(time, 1.0) : time};
}

/// A block falls on whichever of its enemies it can reach first, so an ambush meets a column rather than
/// chasing its head.
Meeting first_meeting(const Unit& attacker, const Blocks& enemies, Length rate, Length touch,
                      const Moves& moves) {
  std::vector<Meeting> meetings;
  for (const Unit* enemy : enemies) meetings.push_back(meeting_with(attacker, *enemy, rate, touch, moves));
  const double soonest = std::ranges::min(meetings, {}, &Meeting::time).time;
  Blocks first;
  for (const Meeting& meeting : meetings) {
    if (meeting.time == soonest) first.push_back(meeting.enemy);
  }
  return *std::ranges::find(meetings, nearest_to(attacker.at, first), &Meeting::enemy);
}

/// The way to the enemy, which also settles which enemy it is.
std::optional<Route> charge(const Situation& situation, Member& member, const Blocks& enemies, Length rate,
                            const Moves& moves) {
  const Unit& unit = situation.unit(member.unit);
  const Traveller traveller = traveller_of(situation, {&unit}, rate);
  const Length touch = situation.figures().touch;
  Meeting meeting = first_meeting(unit, enemies, rate, touch, moves);
  std::optional<Route> route = situation.router(unit.side).fastest(unit.at, meeting.at, traveller);
  const double turns = route ? turns_along(*route, {}, rate, situation.figures().wading) : 0;
  // The ground has made it slower than it reckoned, so it aims once more.
  if (turns > 0) {
    const Meeting truer =
        first_meeting(unit, enemies, std::min(rate, distance(unit.at, meeting.at) / turns), touch, moves);
    if (auto better = truer.at == meeting.at
                          ? route
                          : situation.router(unit.side).fastest(unit.at, truer.at, traveller)) {
      meeting = truer;
      route = std::move(better);
    }
  }
  member.enemy = meeting.enemy->id;
  return route;
}

void add_attack(Referee& referee, const TaskId& id, Moves& moves) {
  auto& task = referee.change().edit<Task>(id);
  const Blocks enemies = enemies_in_view(referee, referee.blocks_of(task), task.enemies, task.place);
  const Length rate = rate_of(referee, referee.blocks_of(task), &Rates::attack);
  Blocks giving_up;
  for (Member& member : task.members) {
    const Unit& unit = referee.unit(member.unit);
    const bool nobody =
        enemies.empty() && (!task.place || within(distance(unit.at, *task.place), referee.figures().touch));
    member.enemy = {};
    std::optional<Route> route;
    if (!enemies.empty()) {
      route = charge(referee, member, enemies, rate, moves);
    } else if (!nobody) {
      route = referee.router(unit.side).fastest(unit.at, *task.place, traveller_of(referee, {&unit}, rate));
    }
    if (route) {
      moves.emplace(unit.id, fresh_move(referee, unit, task.duty, *route, rate));
      continue;
    }
    referee.log(tr("{} gives up its attack: {}.", unit.name,
                   nobody ? tr("the enemy is gone") : tr("there is no way")));
    referee.happenings().occurrences.push_back({unit.id, nobody
                                                             ? tr("The enemy whom we were to attack is gone.")
                                                             : tr("We find no way to the enemy.")});
    giving_up.push_back(&unit);
  }
  for (const Unit* block : giving_up) stand_down(referee, *block);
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
    if (task.duty == Duty::march || task.duty == Duty::withdraw || task.duty == Duty::form)
      add_march(referee, task, moves);
    if (task.duty == Duty::fall_back) add_falling_back(referee, task, moves);
    if (task.duty == Duty::attack) attacks.push_back(task.id);
  }
  // Attackers come last, since they aim at where the others will be.
  for (const TaskId& attack : attacks) add_attack(referee, attack, moves);
  for (auto& [id, move] : moves) stop_if_held(referee, move);
  return moves;
}

}  // namespace kriegsspiel
