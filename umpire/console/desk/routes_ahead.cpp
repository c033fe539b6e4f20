#include "umpire/console/desk/routes_ahead.hpp"

#include <set>

#include "umpire/referee/situation.hpp"

namespace kriegsspiel::console {

std::future<void> prepare_routes(const Game& game) {
  const Situation& situation = game.situation();
  const Setting& setting = situation.setting();
  // Where a rule changes the ground, other routers serve.
  if (setting.grounds) return {};
  std::set<Mobility> mobilities;
  for (const Unit* unit : situation.roster()) mobilities.insert(situation.kind_of(*unit).mobility);
  const Point middle{setting.map->width.value / 2, setting.map->height.value / 2};
  return std::async(std::launch::async, [given = setting.router, mobilities, middle]() mutable {
    // The future may outlive the game, and must not keep its ground in memory.
    const std::shared_ptr<const Router> router = std::move(given);
    for (const Mobility& mobility : mobilities)
      router->fastest(middle, between(middle, {}, 1e-3), {mobility});
  });
}

}  // namespace kriegsspiel::console
