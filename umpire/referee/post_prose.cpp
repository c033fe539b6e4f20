#include "umpire/referee/post_prose.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/referee/post.hpp"
#include "umpire/referee/post_backdating.hpp"
#include "umpire/referee/turn.hpp"
#include "umpire/world/post.hpp"

namespace kriegsspiel {

std::vector<const Dispatch*> prose_in_hand(const Situation& situation) {
  std::vector<const Dispatch*> orders;
  for (const Dispatch* order : situation.world().live<Dispatch>()) {
    if (order->kind != DispatchKind::order || !order->line.empty() || !order->arrived) continue;
    const bool open = !order->acted || (is_stopped(situation) && *order->arrived == situation.now());
    if (open && !situation.blocks_of(order->blocks).empty()) orders.push_back(order);
  }
  return orders;
}

std::vector<const Dispatch*> prose_in_hand(const Situation& situation, const Blocks& blocks) {
  std::vector<const Dispatch*> orders = prose_in_hand(situation);
  std::erase_if(orders, [&](const Dispatch* order) {
    return std::ranges::find_first_of(order->blocks, blocks, {}, {}, &Unit::id) == order->blocks.end();
  });
  return orders;
}

void interpret(Referee& referee, const Dispatch& order, Call call, const Blocks& blocks) {
  std::vector<UnitId> ids = ids_of(blocks);
  std::erase_if(ids, [&](const UnitId& id) { return std::ranges::count(order.blocks, id) == 0; });
  const std::string text = write_order_as(referee, SeatId(order.from), call);
  referee.log(tr("{} takes its order to mean: {}", referee.name_of(referee.blocks_of(ids)), text), true);
  obey_as_of(referee, order, call.line(), ids, *order.arrived);
  if (!order.acted) referee.change().edit<Dispatch>(order.id).acted = referee.now();
}

void play_until(Referee& referee, Turn goal) {
  if (referee.world().find<Postbag>({}) != nullptr) referee.change().put(Postbag{});
  const bool stops = std::ranges::count(referee.desk().accepted, prose_ruling) == 0;
  const auto is_new = [&](const Dispatch* order) { return *order->arrived == referee.now(); };
  referee.head_for(goal);
  while (referee.now() < goal) {
    play_turn(referee);
    if (!stops || std::ranges::none_of(prose_in_hand(referee), is_new)) continue;
    referee.change().edit<Postbag>().stopped_short_of = goal;
    referee.log(tr("Play stops for an order in prose, and nothing is released. Say what it means; "
                   "\"step\" then plays on to {}.",
                   referee.when(goal)),
                true);
    return;
  }
}

bool is_stopped(const Situation& situation) {
  return situation.world().get<Postbag>().stopped_short_of.has_value();
}

Turn end_of_step(const Situation& situation) {
  return situation.world().get<Postbag>().stopped_short_of.value_or(situation.now() +
                                                                    situation.turns_in_step());
}

}  // namespace kriegsspiel
