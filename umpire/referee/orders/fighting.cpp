#include <fmt/core.h>

#include <algorithm>

#include "maps/text/words.hpp"
#include "umpire/referee/orders/tasking.hpp"
#include "umpire/referee/tasks.hpp"

namespace kriegsspiel {
namespace {

using Type = ParameterType;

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

void attack(Referee& referee, const Call& call) {
  enemies_in(referee, call);
  require_attackers(referee, call.blocks);
  const Quarry quarry = quarry_of(referee, call);
  const auto has_way = [&](const Unit* block) {
    const Point aim = quarry.near ? *quarry.near : nearest_to(block->at, quarry.blocks)->at;
    const Traveller traveller = traveller_of(referee, {block}, rate_of(referee, {block}, &Rates::attack));
    return can_attack(referee, *block) && referee.router(block->side).fastest(block->at, aim, traveller);
  };
  if (std::ranges::none_of(call.blocks, has_way)) {
    throw Refused{fmt::format("{} has no way to {}; march it to a crossing first, or use \"place\"",
                              referee.name_of(call.blocks), quarry.name),
                  "We find no way to the enemy."};
  }
  for (const Blocks& party : referee.parties_in(call.blocks))
    begin_attack(referee, party, quarry.blocks, quarry.near);
  referee.log(fmt::format("{} attacks {}.", referee.name_of(call.blocks), quarry.name));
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

}  // namespace

std::vector<Command> fighting_commands() {
  return {
      task_command({.name = "attack",
                    .title = "Attack",
                    .shortcut = "Ctrl+Shift+A",
                    .help = "Closes with the enemy and fights. With a contact or near, follows him only "
                            "while he is in sight, and otherwise looks for him there.",
                    .parameters = quarry_parameters()},
                   attack,
                   [](const Situation& situation, Call& call) {
                     return fmt::format("Attack {}.", write_enemy(situation, call));
                   }),
      task_command(
          {.name = "ambush",
           .title = "Ambush",
           .shortcut = "Ctrl+Shift+B",
           .help = "Lies still and silent, here or in the given place, and attacks in the turn "
                   "after an enemy is seen that near or at that point.",
           .parameters = {{"place",
                           Type::point,
                           "in",
                           "Hide where?",
                           true,
                           false,
                           {},
                           {AreaKind::wood, AreaKind::village},
                           "Troops lying still are concealed here"},
                          {"length", Type::length, "within", "Spring it within", true},
                          {"trigger", Type::point, "until", "Or when he reaches", true},
                          {"let-patrols-pass", Type::flag, "let-patrols-pass", "Let patrols pass", true}}},
          ambush, write_ambush),
  };
}

}  // namespace kriegsspiel
