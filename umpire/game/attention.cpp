#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/worksheet.hpp"

namespace kriegsspiel {
namespace {

bool has_order_coming(const Situation& situation, const Blocks& blocks) {
  return std::ranges::any_of(situation.world().live<Dispatch>(), [&](const Dispatch* dispatch) {
    return dispatch->kind == DispatchKind::order && !dispatch->arrived && !dispatch->lost &&
           std::ranges::find_first_of(dispatch->blocks, blocks, {}, {}, &Unit::id) != dispatch->blocks.end();
  });
}

/// The formations that a seat gives orders to are the outermost of those that answer to him.
void add_idle_formations(const Situation& situation, std::vector<Matter>& matters) {
  std::vector<UnitId> formations;
  for (const Unit* unit : situation.roster()) {
    for (const UnitId& id : situation.formations_of(unit->id)) {
      if (std::ranges::count(formations, id) == 0) formations.push_back(id);
    }
  }
  for (const UnitId& id : formations) {
    const auto& formation = situation.world().get<Formation>(id);
    const bool outermost =
        formation.formation.empty() || situation.seat_of(formation.formation) != formation.seat;
    if (formation.seat.empty() || !outermost) continue;
    Blocks blocks = situation.blocks_of(formation.id);
    std::erase_if(blocks, [&](const Unit* block) { return block->seat != formation.seat; });
    const auto busy = [&](const Unit* block) { return situation.is_busy(*block); };
    if (blocks.empty() || std::ranges::any_of(blocks, busy) || has_order_coming(situation, blocks)) continue;
    matters.push_back(
        {.text = tr("No orders for {}", formation.name), .at = blocks.front()->at, .unit = formation.id});
  }
}

}  // namespace

std::vector<Matter> attention(const Game& game) {
  const Situation& situation = game.situation();
  std::vector<Matter> matters;
  for (const auto& rule : situation.setting().rules)
    std::ranges::move(rule->attention(situation), std::back_inserter(matters));
  const bool takes_orders = std::ranges::any_of(game.commands(), &CommandSpec::for_unit);
  // A worksheet already says what each unit is to do.
  if (takes_orders && worksheet_rule(situation) == nullptr) add_idle_formations(situation, matters);
  std::ranges::stable_partition(matters, &Matter::urgent);
  return matters;
}

}  // namespace kriegsspiel
