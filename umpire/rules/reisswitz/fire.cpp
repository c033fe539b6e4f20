#include "umpire/rules/reisswitz/fire.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "maps/text/language.hpp"
#include "maps/text/numerals.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/sighting.hpp"

namespace kriegsspiel::reisswitz {
namespace {

struct Shot {
  const Unit* firer = nullptr;
  const Unit* target = nullptr;
  std::string name;
  PointsByFace row{};
  double factor = 1;
  std::vector<std::string> reasons;

  void scale(double by, const std::string& reason) {
    if (by == 1) return;
    factor *= by;
    reasons.push_back(fmt::format("×{} {}", numeral(by), reason));
  }
};

const Gun& gun_of(const Situation& situation, const Tables& tables, const Unit& block) {
  return tables.gunnery.guns.at(situation.world().get<FireOrders>(block.id).guns);
}

void aim_muskets(const Situation& situation, const Musketry& musketry, Shot& shot) {
  const Length range = distance(shot.firer->at, shot.target->at);
  shot.name = tr("a volley");
  shot.row = std::ranges::find_if(musketry.volleys, [&](const Volley& volley) {
               return within(range, volley.range);
             })->points;
  shot.scale(shot.firer->strength / musketry.full, tr("for its strength"));
  if (situation.in_cover(shot.target->at)) shot.scale(musketry.cover, tr("for cover"));
}

void aim_guns(const Situation& situation, const Tables& tables, Shot& shot) {
  const Gunnery& gunnery = tables.gunnery;
  const Gun& gun = gun_of(situation, tables, *shot.firer);
  const Unit& target = *shot.target;
  const Length range = distance(shot.firer->at, target.at);
  const bool canister = within(range, gun.canister);
  const bool aimed = !canister && within(range, gun.aimed);
  const bool bad = situation.terrain().length_in(shot.firer->at, target.at,
                                                 {AreaKind::marsh, AreaKind::rough}) > Length(1e-6);
  const std::string round = canister ? tr("canister") : aimed ? tr("aimed shot") : tr("ricochet");
  shot.name = bad ? tr("{}, over bad ground,", round) : round;
  shot.row = bad ? gunnery.bad : gunnery.good;
  shot.scale(canister ? gunnery.canister : aimed ? gunnery.aimed : 1, tr_in("ammunition", "for {}", round));
  shot.scale(gun.share, tr("for the calibre"));
  shot.scale(shot.firer->strength / gunnery.full, tr("for its strength"));
  if (situation.in_cover(target.at))
    shot.scale(canister ? gunnery.canister_cover : gunnery.cover, tr("for cover"));
  if (target.in_column || lies_beyond(tables.shifts.flank_from, target, shot.firer->at)) {
    shot.scale(gunnery.column, target.in_column ? tr("against a column") : tr("against a flank"));
  }
}

/// The enemy that it was told to fire at, or else, at will, the nearest.
const Unit* target_of(const Situation& situation, const Tables& tables, const Unit& firer,
                      const Blocks& living) {
  const auto& orders = situation.world().get<FireOrders>(firer.id);
  if (!orders.at_will && orders.target.empty() && !orders.place) return nullptr;
  const std::optional<Length> reach = reach_of(situation, tables, firer);
  if (!reach || !takes_part(situation, firer) || situation.has_duty(firer, Duty::ambush) ||
      situation.has_duty(firer, Duty::fall_back))
    return nullptr;
  // Troops spare a train or a staff only where they can tell that it is one.
  const auto harmless = [&](const Unit* other) {
    return !takes_part(situation, *other) ||
           (other->strength == 0 && within(distance(firer.at, other->at), ranges_now(situation).arm));
  };
  const auto nearest_of = [&](Blocks blocks) {
    std::erase_if(blocks, [&](const Unit* other) {
      return !within(distance(firer.at, other->at), *reach) || other->side == firer.side || harmless(other) ||
             !sees(situation, firer, *other);
    });
    return nearest_to(firer.at, blocks);
  };
  Blocks named = orders.target.empty() ? Blocks() : situation.blocks_of(orders.target);
  std::ranges::copy_if(living, std::back_inserter(named), [&](const Unit* other) {
    return orders.place && within(distance(other->at, *orders.place), situation.figures().together);
  });
  const Unit* told = nearest_of(named);
  return told != nullptr || !orders.at_will ? told : nearest_of(living);
}

int throw_for(const Situation& situation, Hearing& hearing, const Shot& shot) {
  const Unit& firer = *shot.firer;
  const std::string subject = fmt::format("{} {} {} at {}", as_subject(firer.at), firer.kind.text,
                                          firer.strength, as_subject(shot.target->at));
  const int face = hearing.throw_die("reisswitz fire", subject, firer.name);
  const double from_table = shot.row.at(static_cast<std::size_t>(face - 1));
  // Halves go up, even those that a third or a ninth has left a hair short.
  const int points = static_cast<int>(
      std::min<double>(std::floor(from_table * shot.factor + 0.5 + 1e-9), greatest_strength));
  const std::string lost = tr_n("{} point", "{} points", points);
  const std::string sum = shot.reasons.empty() ? lost
                                               : tr("{} by the table, {}, makes {}", numeral(from_table),
                                                    listed(shot.reasons, "and"), lost);
  hearing.explain(tr("{} fires {} at {}, at {}, and throws {}: {}.", firer.name, shot.name, shot.target->name,
                     situation.describe(distance(firer.at, shot.target->at)), face, sum));
  return points;
}

void settle(Referee& referee, const std::vector<Shot>& shots, const Blocks& living) {
  const Point at = shots.front().target->at;
  Hearing hearing(referee, for_tr("fire"), tr("Fire {}", referee.whereabouts(at)), at);
  std::map<const Unit*, int> losses;
  for (const Shot& shot : shots) losses[shot.target] += throw_for(referee, hearing, shot);
  for (const Shot& shot : shots) referee.change(*shot.firer).fired = true;
  for (const Unit* block : living) {
    if (!losses.contains(block)) continue;
    if (block->strength == 0) continue;
    lose_points(referee, *block, losses[block]);
    hearing.explain(block->alive()
                        ? tr("{} has {} left.", block->name, tr_n("{} point", "{} points", block->strength))
                        : tr("{} is destroyed.", block->name));
    referee.happenings().occurrences.push_back(
        {block->id, block->alive() ? tr("We are under fire.") : tr("We have suffered heavily from fire."),
         block->alive()});
  }
  const UnitId firing = referee.body_of(*shots.front().firer);
  const UnitId fired_on = referee.body_of(*shots.front().target);
  referee.bookmark(
      BookmarkKind::fight,
      tr("{} opened fire on {} {}.", referee.name_of(firing), referee.name_of(fired_on),
         referee.whereabouts(at)),
      at, fmt::format("fire {} {}", std::min(firing, fired_on).text, std::max(firing, fired_on).text));
  hearing.close();
}

}  // namespace

std::optional<Length> reach_of(const Situation& situation, const Tables& tables, const Unit& block) {
  const Weapon weapon = tables.arms.at(block.kind).weapon;
  if (weapon == Weapon::none) return std::nullopt;
  if (weapon == Weapon::musket) return tables.musketry.volleys.back().range;
  const Gun& gun = gun_of(situation, tables, block);
  return std::max({gun.canister, gun.aimed, gun.ricochet});
}

void exchange_fire(Referee& referee, const Tables& tables) {
  const Blocks living = referee.living();
  std::vector<Shot> shots;
  for (const Unit* firer : living) {
    const Unit* target = target_of(referee, tables, *firer, living);
    if (target == nullptr) continue;
    Shot& shot = shots.emplace_back(Shot{firer, target});
    if (tables.arms.at(firer->kind).weapon == Weapon::musket) {
      aim_muskets(referee, tables.musketry, shot);
    } else {
      aim_guns(referee, tables, shot);
      referee.happenings().guns.push_back(firer->at);
    }
  }
  // Every shot has been aimed before any falls, so fire is simultaneous however it is parted.
  const auto in_one_engagement = [&](std::size_t a, std::size_t b) {
    const auto beside = [&](const Unit* block) {
      return within(
          std::min(distance(block->at, shots[b].firer->at), distance(block->at, shots[b].target->at)),
          referee.figures().together);
    };
    return beside(shots[a].firer) || beside(shots[a].target);
  };
  for (const std::vector<std::size_t>& linked : chained(shots.size(), in_one_engagement)) {
    std::vector<Shot> engagement;
    for (const std::size_t index : linked) engagement.push_back(shots[index]);
    settle(referee, engagement, living);
  }
}

}  // namespace kriegsspiel::reisswitz
