#include <fmt/core.h>

#include <algorithm>

#include "maps/text/words.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/referee/tasks.hpp"

namespace kriegsspiel {
namespace {

const std::vector<std::string> reactions{"continue", "halt", "attack", "withdraw"};

/// The gallop of a battle and the forced march of a campaign are one rate.
bool hurries(const Call& call) { return call.has("gallop") || call.has("forced"); }

/// The call's blocks, less those that are running from a lost fight. Refuses if that leaves none.
Blocks in_hand(const Situation& situation, const Call& call) {
  Blocks blocks = call.blocks;
  std::erase_if(blocks, [&](const Unit* block) { return situation.has_duty(*block, Duty::fall_back); });
  if (!blocks.empty()) return blocks;
  const Unit& first = *call.blocks.front();
  throw Refused{fmt::format(R"({} is falling back until {}; wait, or overrule it with "set {} state ready")",
                            first.name, situation.when(situation.task_of(first)->until), first.id.text),
                "We are falling back, and cannot carry out the order."};
}

void require_attackers(const Situation& situation, const Blocks& blocks) {
  if (std::ranges::any_of(blocks, [&](const Unit* block) { return can_attack(situation, *block); })) return;
  const auto beaten =
      std::ranges::find_if(blocks, [&](const Unit* block) { return situation.kind_of(*block).attacks; });
  if (beaten == blocks.end()) {
    throw Refused{fmt::format("{} is a {}, which never attacks; choose troops that can", blocks.front()->name,
                              blocks.front()->kind.text),
                  "We are not troops that can attack."};
  }
  const Unit& block = **beaten;
  throw Refused{fmt::format(R"({} is {} and cannot attack{}; wait, or overrule it with "set {} state ready")",
                            block.name, state_names()[static_cast<std::size_t>(block.state)],
                            block.ready_at ? " until " + situation.when(*block.ready_at) : "", block.id.text),
                "We are in no state to attack."};
}

void require_time_to_come(const Situation& situation, const Call& call) {
  const std::optional<ClockTime> start = call.maybe<ClockTime>("start");
  if (!start || *start >= call.written) return;
  throw Refused{fmt::format("\"{}\" is past; give {} or later", call.wording.at("start").front(),
                            situation.when(call.written))};
}

void postpone(Referee& referee, const Call& call, const Blocks& blocks, Turn until) {
  referee.change().put(
      Waiting{TaskId(referee.next_serial()), call.line(), call.written, ids_of(blocks), until});
  referee.log(fmt::format("{} will set off at {}.", referee.name_of(blocks), referee.when(until)));
}

void set_marching(Referee& referee, const std::vector<ColumnPlan>& plans, const Task& march) {
  for (const ColumnPlan& plan : plans) {
    begin_march(referee, march, plan);
    if ((march.on_sight != Reaction::carry_on || march.ambush) && !has_eyes(referee, *plan.blocks.front())) {
      referee.log(
          referee.name_of(plan.blocks) + " is false and sees nothing, so it will not act on a sighting.",
          true);
    }
    const double turns = turns_along(plan.routes.front(), {}, plan.rate, referee.figures().wading);
    referee.log(fmt::format("{} marches {}: {}, there at about {}.", referee.name_of(plan.blocks),
                            to_phrase(referee, *march.place),
                            referee.describe(length_of(plan.routes.front())),
                            referee.when(referee.now() + whole_turns(turns))));
  }
}

void march(Referee& referee, const Call& call) {
  require_time_to_come(referee, call);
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

  const auto reaction =
      std::ranges::find(reactions, call.maybe<std::string>("reaction").value_or("continue"));
  const Task task{.place = goal,
                  .on_sight = static_cast<Reaction>(reaction - reactions.begin()),
                  .gallops = hurries(call)};
  for (const auto& [turn, blocks] : by_start) {
    if (turn > referee.now()) {
      postpone(referee, call, blocks, turn);
      continue;
    }
    for (const Unit* block : blocks) stand_down(referee, *block);
    set_marching(referee, plans[turn], task);
    for (const Unit* block : blocks) {
      if (!block->task.empty()) continue;
      referee.log(block->name + " has no way to its column, and stays behind.", true);
    }
  }
}

std::string write_march(const Situation& situation, Call& call) {
  require_time_to_come(situation, call);
  std::string text = (call.has("gallop")   ? "Gallop "
                      : call.has("forced") ? "Force the march "
                                           : "March ") +
                     to_phrase(situation, call.get<Point>("goal"));
  std::vector<std::string> ways;
  for (const Via& via : call.all<Via>("via")) {
    ways.push_back(via.point          ? to_phrase(situation, *via.point).substr(3)
                   : via.road.empty() ? "road"
                                      : via.road);
  }
  if (!ways.empty()) text += ", by " + listed(ways, "and");
  if (const auto start = call.maybe<ClockTime>("start")) text += ", at " + situation.when(*start);
  if (const auto reaction = call.maybe<std::string>("reaction"))
    text += "; on sighting the enemy, " + *reaction;
  return text + ".";
}

void attack(Referee& referee, const Call& call) {
  Blocks enemies = enemies_in(referee, call);
  const std::string& name = referee.name_of(call.get<UnitId>("enemy"));
  std::optional<Point> near = call.maybe<Point>("near");
  require_attackers(referee, call.blocks);
  if (call.has("if-seen") && !near) {
    const Blocks seen = seen_by(referee, call.blocks);
    std::erase_if(enemies, [&](const Unit* enemy) { return std::ranges::count(seen, enemy) == 0; });
    if (enemies.empty()) {
      throw Refused{fmt::format("{} does not see {}; say with \"near\" where to look for him",
                                referee.name_of(call.blocks), name),
                    "We see no such enemy."};
    }
    near = nearest_to(call.blocks.front()->at, enemies)->at;
  }
  if (!near && enemies.empty()) throw Refused{name + " is destroyed; choose another enemy"};
  const auto has_way = [&](const Unit* block) {
    const Point aim = near ? *near : nearest_to(block->at, enemies)->at;
    const Traveller traveller = traveller_of(referee, {block}, rate_of(referee, {block}, &Rates::attack));
    return can_attack(referee, *block) && referee.router().fastest(block->at, aim, traveller);
  };
  if (std::ranges::none_of(call.blocks, has_way)) {
    throw Refused{fmt::format("{} has no way to {}; march it to a crossing first, or use \"place\"",
                              referee.name_of(call.blocks), name),
                  "We find no way to the enemy."};
  }
  for (const Blocks& party : referee.parties_in(call.blocks)) begin_attack(referee, party, enemies, near);
  referee.log(fmt::format("{} attacks {}.", referee.name_of(call.blocks), name));
}

std::string write_attack(const Situation& situation, Call& call) {
  enemies_in(situation, call);
  const std::optional<Point> near = believed_place(situation, call);
  // An order must not lead troops to an enemy whom nobody has found.
  if (!near) call.wording["if-seen"] = {"yes"};
  if (!near) return "Attack the enemy, if you see him.";
  call.wording["near"] = {fmt::format("{},{}", near->x, near->y)};
  return fmt::format("Attack the enemy {}.", situation.whereabouts(*near));
}

std::string ambush_terms(const Situation& situation, const Call& call) {
  std::vector<std::string> terms;
  if (const auto range = call.maybe<Length>("length"))
    terms.push_back("comes within " + situation.describe(*range));
  if (const auto trigger = call.maybe<Point>("trigger"))
    terms.push_back("is " + situation.whereabouts(*trigger));
  if (terms.empty())
    throw Refused{R"(an ambush needs something to spring it; add "within 200" or "until POINT")"};
  return "until the enemy " + listed(terms) + (call.has("let-patrols-pass") ? ", letting patrols pass" : "");
}

void ambush(Referee& referee, const Call& call) {
  const std::string terms = ambush_terms(referee, call);
  const Blocks blocks = in_hand(referee, call);
  require_attackers(referee, blocks);
  const Ambush plan{call.maybe<Length>("length"), call.maybe<Point>("trigger"), call.has("let-patrols-pass")};
  if (const auto place = call.maybe<Point>("place")) {
    set_marching(referee, plan_march(referee, call, blocks, *place), {.place = place, .ambush = plan});
    referee.log(fmt::format("There it will lie in wait {}.", terms));
    return;
  }
  std::vector<std::string> exposed;
  for (const Unit* block : blocks) {
    if (!referee.in_cover(block->at)) exposed.push_back(block->name);
  }
  referee.log(fmt::format("{} lies in wait {}.", referee.name_of(blocks), terms));
  if (!exposed.empty()) referee.log(fmt::format("No wood or village conceals {}.", listed(exposed)));
  for (const Blocks& party : referee.parties_in(blocks)) begin_ambush(referee, party, plan);
}

std::string write_ambush(const Situation& situation, Call& call) {
  const std::optional<Point> place = call.maybe<Point>("place");
  return fmt::format("Lie in wait {}{}.", place ? situation.whereabouts(*place) + " " : "",
                     ambush_terms(situation, call));
}

void halt(Referee& referee, const Call& call) {
  const Blocks blocks = in_hand(referee, call);
  const std::optional<Point> front = call.maybe<Point>("front");
  for (const Unit* block : blocks) {
    stand_down(referee, *block);
    if (front && *front != block->at) referee.change(*block).facing = bearing(block->at, *front);
  }
  referee.log(referee.name_of(blocks) + " halts.");
}

std::string write_halt(const Situation& situation, Call& call) {
  const std::optional<Point> front = call.maybe<Point>("front");
  return front ? fmt::format("Halt, with your front {}.", to_phrase(situation, *front)) : "Halt.";
}

void withdraw(Referee& referee, const Call& call) {
  const Blocks blocks = in_hand(referee, call);
  if (seen_by(referee, blocks).empty()) {
    throw Refused{referee.name_of(blocks) + " sees no enemy to withdraw from; give it a march instead",
                  "We see no enemy to withdraw from."};
  }
  const auto has_come = [&](const Unit* block) {
    return referee.world().find<Trail>(block->id) != nullptr ||
           referee.world().find<Way>(block->id) != nullptr;
  };
  if (std::ranges::none_of(blocks, has_come)) {
    throw Refused{referee.name_of(blocks) + " has not come from anywhere; give it a march instead",
                  "We have no way to go back by."};
  }
  for (const Blocks& party : referee.parties_in(blocks))
    begin_withdrawal(referee, party, ids_of(seen_by(referee, party)));
  referee.log(referee.name_of(blocks) + " withdraws the way it came.");
}

Command unit_command(CommandSpec spec, decltype(Command::act) act, decltype(Command::write_order) write) {
  spec.menu = "Orders";
  spec.for_unit = true;
  spec.parameters.insert(spec.parameters.begin(), unit_parameter());
  return {std::move(spec), std::move(act), std::move(write), true};
}

}  // namespace

Parameter unit_parameter() {
  return {.name = "unit", .type = ParameterType::unit, .prompt = "Which unit or formation?"};
}

Parameter enemy_parameter(std::string keyword, bool optional) {
  return {.name = "enemy",
          .type = ParameterType::unit,
          .keyword = std::move(keyword),
          .prompt = "Which enemy?",
          .optional = optional};
}

Blocks enemies_in(const Situation& situation, const Call& call) {
  const auto& enemy = call.get<UnitId>("enemy");
  if (situation.side_of(enemy) == situation.side_of(call.get<UnitId>("unit"))) {
    throw Refused{fmt::format("\"{}\" is of the same side; name an enemy", enemy.text)};
  }
  return situation.acting_for(enemy);
}

std::optional<Point> believed_place(const Situation& situation, const Call& call) {
  if (call.has("near")) return call.get<Point>("near");
  if (!call.has("enemy")) return std::nullopt;
  const auto& enemy = call.get<UnitId>("enemy");
  const Sighting* newest = nullptr;
  for (const Belief& belief :
       situation.world().get<Knowledge>(situation.seat_of(call.get<UnitId>("unit"))).contacts) {
    const Sighting& sighting = belief.sighting;
    const bool is_him = sighting.subject == enemy || situation.unit(sighting.subject).blind == enemy ||
                        std::ranges::count(situation.formations_of(sighting.subject), enemy) > 0;
    if (is_him && (newest == nullptr || sighting.seen > newest->seen)) newest = &sighting;
  }
  return newest != nullptr ? std::optional(newest->at) : std::nullopt;
}

std::vector<ColumnPlan> plan_march(const Situation& situation, const Call& call, const Blocks& blocks,
                                   Point goal) {
  std::vector<ColumnPlan> plans;
  for (const Blocks& party : situation.parties_in(blocks)) {
    std::optional<ColumnPlan> plan = plan_column(situation, party, goal, call.all<Via>("via"), hurries(call));
    if (!plan) {
      for (const BridgeState& bridge : bridges_known_to(party)) {
        if (!bridge.down || situation.world().get<BridgeState>(bridge.id).down) continue;
        throw Refused{
            fmt::format("{} knows no way, as it still believes {} to be down; march it to the bridge first",
                        situation.name_of(party), bridge_phrase(situation, bridge.id)),
            fmt::format("We find no way {}.", to_phrase(situation, goal))};
      }
      const bool wheels = std::ranges::any_of(
          party, [&](const Unit* block) { return situation.kind_of(*block).mobility.wood == 0; });
      throw Refused{
          fmt::format(
              "{} has no way to \"{}\"{}: water, marsh{}, mountains or steep ground bars it; choose another "
              "goal, or use \"place\"",
              situation.name_of(party), call.wording.at(call.has("goal") ? "goal" : "place").front(),
              call.has("via") ? " by " + listed(call.wording.at("via"), "and") : "", wheels ? ", wood" : ""),
          fmt::format("We find no way {}.", to_phrase(situation, goal))};
    }
    plans.push_back(std::move(*plan));
  }
  return plans;
}

std::vector<Command> unit_commands() {
  return {
      unit_command(
          {.name = "march",
           .title = "March",
           .shortcut = "Ctrl+Shift+M",
           .help =
               "Sets off in the next turn, or in the one that begins at the given time, by the fastest way.",
           .parameters = {{"goal", ParameterType::point, "to", "Where to?"},
                          {"via", ParameterType::way, "via", "By way of", true, true},
                          {"start", ParameterType::time, "at", "Setting off at", true},
                          {"reaction", ParameterType::choice, "on-sight", "On sighting the enemy", true,
                           false, reactions},
                          {"gallop", ParameterType::flag, "gallop", "At the gallop", true},
                          {"forced", ParameterType::flag, "forced", "By forced march", true}}},
          march, write_march),
      unit_command(
          {.name = "attack",
           .title = "Attack",
           .shortcut = "Ctrl+Shift+A",
           .help = "Closes with the enemy and fights. With near, follows him only while he is in "
                   "sight, and otherwise looks for him there.",
           .parameters = {enemy_parameter(),
                          {"near", ParameterType::point, "near", "Look for him near", true},
                          {"if-seen", ParameterType::flag, "if-seen", "Only if he is in sight", true}}},
          attack, write_attack),
      unit_command({.name = "ambush",
                    .title = "Ambush",
                    .shortcut = "Ctrl+Shift+B",
                    .help = "Lies still and silent, here or in the given place, and attacks in the turn "
                            "after an enemy is seen that near or at that point.",
                    .parameters = {{"place",
                                    ParameterType::point,
                                    "in",
                                    "Hide where?",
                                    true,
                                    false,
                                    {},
                                    {AreaKind::wood, AreaKind::village},
                                    "Troops lying still are concealed here"},
                                   {"length", ParameterType::length, "within", "Spring it within", true},
                                   {"trigger", ParameterType::point, "until", "Or when he reaches", true},
                                   {"let-patrols-pass", ParameterType::flag, "let-patrols-pass",
                                    "Let patrols pass", true}}},
                   ambush, write_ambush),
      unit_command({.name = "halt",
                    .title = "Halt",
                    .shortcut = "Ctrl+Shift+H",
                    .help = "Stops, and forgets any march, attack or ambush.",
                    .parameters = {{"front", ParameterType::point, "facing", "Facing towards", true}}},
                   halt, write_halt),
      unit_command({.name = "withdraw",
                    .title = "Withdraw",
                    .shortcut = "Ctrl+Shift+W",
                    .help = "Goes back the way it came, until the enemy now in view is out of sight."},
                   withdraw, [](const Situation&, Call&) { return std::string("Withdraw."); }),
  };
}

}  // namespace kriegsspiel
