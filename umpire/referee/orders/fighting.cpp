#include <fmt/core.h>

#include <algorithm>

#include "displays/picture/terms.hpp"
#include "maps/text/language.hpp"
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
    throw Refused{tr("{} is a {}, which never attacks; choose troops that can", blocks.front()->name,
                     term_for(blocks.front()->kind.text)),
                  tr("We are not troops that can attack.")};
  }
  const Unit& block = **beaten;
  const std::string state = term_for(block.state);
  throw Refused{
      block.ready_at
          ? tr(R"({} is {} and cannot attack until {}; wait, or overrule it with "set {} state ready")",
               block.name, state, situation.when(*block.ready_at), block.id.text)
          : tr(R"({} is {} and cannot attack; wait, or overrule it with "set {} state ready")", block.name,
               state, block.id.text),
      tr("We are in no state to attack.")};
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
    throw Refused{tr("{} has no way to {}; march it to a crossing first, or use \"place\"",
                     referee.name_of(call.blocks), quarry.name),
                  tr("We find no way to the enemy.")};
  }
  for (const Blocks& party : referee.parties_in(call.blocks))
    begin_attack(referee, party, quarry.blocks, quarry.near);
  referee.log(tr("{} attacks {}.", referee.name_of(call.blocks), quarry.name));
}

std::string ambush_terms(const Situation& situation, const Call& call) {
  std::vector<std::string> terms;
  if (const auto range = call.maybe<Length>("length"))
    terms.push_back(tr_in("until the enemy", "comes within {}", situation.describe(*range)));
  if (const auto trigger = call.maybe<Point>("trigger"))
    terms.push_back(tr_in("until the enemy", "is {}", situation.whereabouts(*trigger)));
  if (terms.empty())
    throw Refused{
        tr("an ambush needs something to spring it; give a distance (within 200) or a point (until POINT)")};
  return call.has("let-patrols-pass") ? tr("until the enemy {}, letting patrols pass", listed(terms))
                                      : tr("until the enemy {}", listed(terms));
}

void ambush(Referee& referee, const Call& call) {
  const std::string terms = ambush_terms(referee, call);
  const Blocks blocks = in_hand(referee, call);
  require_attackers(referee, blocks);
  const Ambush plan{call.maybe<Length>("length"), call.maybe<Point>("trigger"), call.has("let-patrols-pass")};
  if (const auto place = call.maybe<Point>("place")) {
    set_marching(referee, plan_march(referee, call, blocks, *place), {.place = place, .ambush = plan});
    referee.log(tr("There it will lie in wait {}.", terms));
    return;
  }
  std::vector<std::string> exposed;
  for (const Unit* block : blocks) {
    if (!referee.in_cover(block->at)) exposed.push_back(block->name);
  }
  referee.log(tr("{} lies in wait {}.", referee.name_of(blocks), terms));
  if (!exposed.empty()) referee.log(tr("No wood or village conceals {}.", listed(exposed)));
  for (const Blocks& party : referee.parties_in(blocks)) begin_ambush(referee, party, plan);
}

std::string write_ambush(const Situation& situation, Call& call) {
  const std::optional<Point> place = call.maybe<Point>("place");
  const std::string terms = ambush_terms(situation, call);
  return place ? tr("Lie in wait {} {}.", situation.whereabouts(*place), terms)
               : tr("Lie in wait {}.", terms);
}

}  // namespace

std::vector<Command> fighting_commands() {
  return {
      task_command({.name = "attack",
                    .title = tr("Attack"),
                    .shortcut = "Ctrl+Shift+A",
                    .help = tr("Closes with the enemy and fights. With a contact or near, follows him only "
                               "while he is in sight, and otherwise looks for him there."),
                    .parameters = quarry_parameters()},
                   attack,
                   [](const Situation& situation, Call& call) {
                     return tr("Attack {}.", write_enemy(situation, call));
                   }),
      task_command({.name = "ambush",
                    .title = tr("Ambush"),
                    .shortcut = "Ctrl+Shift+B",
                    .help = tr("Lies still and silent, here or in the given place, and attacks in the turn "
                               "after an enemy is seen that near or at that point."),
                    .parameters = {{"place",
                                    Type::point,
                                    "in",
                                    tr("Hide where, if not here?"),
                                    true,
                                    false,
                                    {},
                                    {AreaKind::wood, AreaKind::village},
                                    tr("Troops lying still are concealed here")},
                                   {"length", Type::length, "within", tr("Spring it within"), true},
                                   {"trigger", Type::point, "until", tr("Or when he reaches"), true},
                                   {"let-patrols-pass", Type::flag, "let-patrols-pass",
                                    tr("Let patrols pass"), true}}},
                   ambush, write_ambush),
  };
}

}  // namespace kriegsspiel
