#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/forms.hpp"
#include "umpire/referee/orders/tasking.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/referee/tasks.hpp"

namespace kriegsspiel {
namespace {

using Type = ParameterType;

const std::vector<std::string> reactions{for_tr("continue"), for_tr("halt"), for_tr("attack"),
                                         for_tr("withdraw")};

/// The gallop of a battle and the forced march of a campaign are one rate.
bool hurries(const Call& call) { return call.has("gallop") || call.has("forced"); }

void require_time_to_come(const Situation& situation, const Call& call) {
  const std::optional<ClockTime> start = call.maybe<ClockTime>("start");
  if (!start || *start >= call.written) return;
  throw Refused{
      tr("\"{}\" is past; give {} or later", call.wording.at("start").front(), situation.when(call.written))};
}

void postpone(Referee& referee, const Call& call, const Blocks& blocks, Turn until) {
  referee.change().put(
      Waiting{TaskId(referee.next_serial()), call.line(), call.written, ids_of(blocks), until});
  referee.log(tr("{} will set off at {}.", referee.name_of(blocks), referee.when(until)));
}

Length lead_in(const Situation& situation, const Call& call) {
  return call.has("guard") ? call.maybe<Length>("lead").value_or(situation.figures().guard) : Length();
}

void require_guard(const Situation& situation, const Call& call) {
  const auto& unit = call.get<UnitId>("unit");
  const std::optional<UnitId> guard = call.maybe<UnitId>("guard");
  if (!guard && call.has("lead"))
    throw Refused{tr(R"("by" says how far ahead a guard goes; name one with "ahead")")};
  if (guard && std::ranges::count(situation.formations_of(*guard), unit) == 0) {
    throw Refused{tr("{} is no part of {}; choose one of its own blocks, or attach it first",
                     situation.name_of(*guard), situation.name_of(unit)),
                  tr("The troops who were to go ahead are not with us.")};
  }
}

/// The formation's own blocks, the fastest first.
std::vector<Offer> guards_on_offer(const Situation& situation, const Wording& wording) {
  const UnitId unit = unit_on_form(wording);
  if (situation.world().find<Formation>(unit) == nullptr) return {};
  Blocks blocks = situation.blocks_of(unit);
  std::ranges::stable_sort(blocks, std::greater(), [&](const Unit* block) {
    return std::pair(situation.kind_of(*block).attacks, situation.kind_of(*block).rates.march);
  });
  std::vector<Offer> offers;
  for (const Unit* block : blocks) offers.push_back({block->id.text, block->name});
  for (const Formation& part : situation.world().all<Formation>()) {
    if (std::ranges::count(situation.formations_of(part.id), unit) > 0)
      offers.push_back({part.id.text, part.name});
  }
  return offers;
}

void march(Referee& referee, const Call& call) {
  require_time_to_come(referee, call);
  require_guard(referee, call);
  const Point goal = call.get<Point>("goal");
  const Turn start = referee.turn_at(call.maybe<ClockTime>("start").value_or(call.written));
  std::map<Turn, Blocks> by_start;
  for (const Unit* block : call.blocks) {
    const Turn free =
        referee.has_duty(*block, Duty::fall_back) ? referee.task_of(*block)->until : referee.now();
    by_start[std::max(start, free)].push_back(block);
  }
  // Those who wait are planned for too, so that a march with no way is refused now.
  std::map<Turn, std::vector<ColumnPlan>> plans;
  for (const auto& [turn, blocks] : by_start) plans[turn] = plan_march(referee, call, blocks, goal);

  const Task task{
      .place = goal, .on_sight = reaction_in(call), .gallops = hurries(call), .lead = lead_in(referee, call)};
  for (const auto& [turn, blocks] : by_start) {
    if (turn > referee.now()) {
      postpone(referee, call, blocks, turn);
      continue;
    }
    for (const Unit* block : blocks) stand_down(referee, *block);
    set_marching(referee, plans[turn], task);
    for (const Unit* block : blocks) {
      if (!block->task.empty()) continue;
      referee.log(tr("{} has no way to its column, and stays behind.", block->name), true);
    }
  }
}

std::string ways_clause(const Situation& situation, const Call& call) {
  std::vector<std::string> ways;
  for (const Via& via : call.all<Via>("via")) {
    ways.push_back(via.point          ? spot_phrase(situation, *via.point)
                   : via.road.empty() ? tr_in("by way of", "road")
                                      : via.road);
  }
  return ways.empty() ? "" : tr(", by {}", listed(ways, "and"));
}

std::string write_march(const Situation& situation, Call& call) {
  require_time_to_come(situation, call);
  require_guard(situation, call);
  const std::string goal = to_phrase(situation, call.get<Point>("goal"));
  std::string clauses = ways_clause(situation, call);
  if (const auto start = call.maybe<ClockTime>("start")) clauses += tr(", at {}", situation.when(*start));
  if (call.has("guard"))
    clauses += tr(", with a guard {} ahead", situation.describe(lead_in(situation, call)));
  clauses += reaction_clause(call);
  if (call.has("gallop")) return tr("Gallop {}{}.", goal, clauses);
  return call.has("forced") ? tr("Force the march {}{}.", goal, clauses) : tr("March {}{}.", goal, clauses);
}

/// The march home, by the same ways in the other order.
std::string way_back(const Call& call, Point home) {
  std::string line = fmt::format("march {} to {}", as_word(call.get<UnitId>("unit").text), as_subject(home));
  if (call.has("via")) {
    for (const std::string& via : call.wording.at("via") | std::views::reverse)
      line += " via " + as_word(via);
  }
  return call.has("command") ? line + " then " + call.wording.at("command").front() : line;
}

void patrol(Referee& referee, const Call& call) {
  const Point goal = call.get<Point>("goal");
  const std::vector<ColumnPlan> plans = plan_march(referee, call, in_hand(referee, call), goal);
  set_marching(referee, plans, {.place = goal, .on_sight = reaction_in(call), .patrols = true});
  for (const ColumnPlan& plan : plans) {
    do_next(referee, plan.blocks, way_back(call, plan.blocks.front()->at), call.written,
            call.maybe<int>("pause").value_or(0));
  }
  referee.log(tr("From there it will come back."));
}

std::string span_phrase(const Situation& situation, int turns) {
  const std::int64_t seconds = situation.scenario().timetable.turn_length.seconds * turns;
  if (seconds % one_day.seconds == 0) return tr_n("{} day", "{} days", seconds / one_day.seconds);
  return seconds % 60 == 0 ? tr_n("{} minute", "{} minutes", seconds / 60)
                           : tr_n("{} turn", "{} turns", turns);
}

std::string write_patrol(const Situation& situation, Call& call) {
  const std::optional<int> pause = call.maybe<int>("pause");
  return tr("Patrol {}{}{}, and come back{}.", to_phrase(situation, call.get<Point>("goal")),
            ways_clause(situation, call),
            pause ? tr(", watch there for {}", span_phrase(situation, *pause)) : "", reaction_clause(call));
}

void require_sequel_to_pause(const Call& call) {
  if (call.has("pause") && !call.has("command"))
    throw Refused{tr(R"(a halt "for" a time needs something to do after it; add "then" and a command)")};
}

void halt(Referee& referee, const Call& call) {
  require_sequel_to_pause(call);
  const Blocks blocks = in_hand(referee, call);
  const std::optional<Point> front = call.maybe<Point>("front");
  for (const Unit* block : blocks) {
    stand_down(referee, *block);
    if (front && *front != block->at) referee.change(*block).facing = bearing(block->at, *front);
  }
  referee.log(tr("{} halts.", referee.name_of(blocks)));
}

std::string write_halt(const Situation& situation, Call& call) {
  const std::optional<int> pause = call.maybe<int>("pause");
  require_sequel_to_pause(call);
  const std::string front = front_clause(situation, call);
  return pause ? tr("Halt for {}{}.", span_phrase(situation, *pause), front) : tr("Halt{}.", front);
}

void withdraw(Referee& referee, const Call& call) {
  const Blocks blocks = in_hand(referee, call);
  if (seen_by(referee, blocks).empty()) {
    throw Refused{tr("{} sees no enemy to withdraw from; give it a march instead", referee.name_of(blocks)),
                  tr("We see no enemy to withdraw from.")};
  }
  const auto has_come = [&](const Unit* block) {
    return referee.world().find<Trail>(block->id) != nullptr ||
           referee.world().find<Way>(block->id) != nullptr;
  };
  if (std::ranges::none_of(blocks, has_come)) {
    throw Refused{tr("{} has not come from anywhere; give it a march instead", referee.name_of(blocks)),
                  tr("We have no way to go back by.")};
  }
  for (const Blocks& party : referee.parties_in(blocks))
    begin_withdrawal(referee, party, ids_of(seen_by(referee, party)));
  referee.log(tr("{} withdraws the way it came.", referee.name_of(blocks)));
}

}  // namespace

Parameter reaction_parameter() {
  return {"reaction", Type::choice, "on-sight", tr("On sighting the enemy"), true, false, reactions};
}

Reaction reaction_in(const Call& call) {
  return static_cast<Reaction>(
      std::ranges::find(reactions, call.maybe<std::string>("reaction").value_or("continue")) -
      reactions.begin());
}

std::string reaction_clause(const Call& call) {
  return call.has("reaction") ? tr("; on sighting the enemy, {}", tr(call.get<std::string>("reaction"))) : "";
}

std::string front_clause(const Situation& situation, const Call& call) {
  const std::optional<Point> front = call.maybe<Point>("front");
  return front ? tr(", with your front {}", to_phrase(situation, *front)) : "";
}

void set_marching(Referee& referee, const std::vector<ColumnPlan>& plans, const Task& march) {
  for (const ColumnPlan& plan : plans) {
    begin_march(referee, march, plan);
    if ((march.on_sight != Reaction::carry_on || march.ambush) && !has_eyes(referee, *plan.blocks.front())) {
      referee.log(
          tr("{} is false and sees nothing, so it will not act on a sighting.", referee.name_of(plan.blocks)),
          true);
    }
    const double turns = turns_along(plan.routes.front(), {}, plan.rate, referee.figures().wading);
    referee.log(tr("{} marches {}: {}, there at about {}.", referee.name_of(plan.blocks),
                   to_phrase(referee, *march.place), referee.describe(length_of(plan.routes.front())),
                   referee.when(referee.now() + whole_turns(turns))));
  }
}

std::vector<ColumnPlan> plan_march(const Situation& situation, const Call& call, const Blocks& blocks,
                                   Point goal) {
  std::vector<ColumnPlan> plans;
  const Blocks guard = call.has("guard") ? situation.acting_for(call.get<UnitId>("guard")) : Blocks();
  const auto guards = [&](const Unit* block) { return std::ranges::count(guard, block) > 0; };
  for (Blocks& party : situation.parties_in(blocks)) {
    std::ranges::stable_partition(party, guards);
    std::optional<ColumnPlan> plan = plan_column(situation, party, goal, call.all<Via>("via"), hurries(call));
    if (!plan) {
      for (const BridgeState& bridge : bridges_known_to(party)) {
        if (!bridge.down || situation.world().get<BridgeState>(bridge.id).down) continue;
        throw Refused{tr("{} knows no way, as it still believes {} to be {}; march it there first",
                         situation.name_of(party), bridge_phrase(situation, bridge.id),
                         state_phrase(situation, bridge)),
                      tr("We find no way {}.", to_phrase(situation, goal))};
      }
      const bool wheels = std::ranges::any_of(
          party, [&](const Unit* block) { return situation.kind_of(*block).mobility.wood == 0; });
      throw Refused{
          tr("{} has no way to \"{}\"{}: water, marsh{}, mountains or steep ground bars it; choose another "
             "goal, or use \"place\"",
             situation.name_of(party), call.wording.at(call.has("goal") ? "goal" : "place").front(),
             call.has("via") ? tr_in("by way of", " by {}", listed(call.wording.at("via"), "and")) : "",
             wheels ? tr(", wood") : ""),
          tr("We find no way {}.", to_phrase(situation, goal))};
    }
    plan->guards = static_cast<std::size_t>(std::ranges::count_if(plan->blocks, guards));
    plans.push_back(std::move(*plan));
  }
  return plans;
}

std::vector<Command> marching_commands() {
  const Parameter via{"via", Type::way, "via", tr("By way of"), true, true};
  return {
      task_command(
          {.name = "march",
           .title = tr_in("command", "March"),
           .shortcut = "Ctrl+Shift+M",
           .help = tr("Sets off in the next turn, or in the one that begins at the given time, by the "
                      "fastest way. A part of a formation can go ahead as its guard."),
           .parameters = {{"goal", Type::point, "to", tr("Where to?")},
                          via,
                          {"start", Type::time, "at", tr("Setting off at"), true},
                          {.name = "guard",
                           .type = Type::unit,
                           .keyword = "ahead",
                           .prompt = tr("Advance guard"),
                           .optional = true,
                           .offers = guards_on_offer},
                          {"lead", Type::length, "by", tr("How far ahead"), true},
                          reaction_parameter(),
                          {"gallop", Type::flag, "gallop", tr("At the gallop"), true},
                          {"forced", Type::flag, "forced", tr("By forced march"), true}}},
          march, write_march),
      task_command(
          {.name = "patrol",
           .title = tr("Patrol out and back"),
           .help =
               tr("Goes to the point, watches there for a time if told to, and comes back by the same ways."),
           .parameters = {{"goal", Type::point, "to", tr("How far out?")},
                          via,
                          {"pause", Type::span, "wait", tr("Watching there for"), true},
                          reaction_parameter()}},
          patrol, write_patrol),
      task_command({.name = "halt",
                    .title = tr("Halt"),
                    .shortcut = "Ctrl+Shift+H",
                    .help = tr("Stops, and forgets any march, attack or ambush."),
                    .parameters = {{"front", Type::point, "facing", tr("Facing towards"), true},
                                   {"pause", Type::span, "for", tr("For how long"), true}}},
                   halt, write_halt),
      task_command({.name = "withdraw",
                    .title = tr("Withdraw"),
                    .shortcut = "Ctrl+Shift+W",
                    .help = tr("Goes back the way it came, until the enemy now in view is out of sight.")},
                   withdraw, [](const Situation&, Call&) { return tr("Withdraw."); }),
  };
}

}  // namespace kriegsspiel
