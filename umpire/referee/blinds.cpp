#include "umpire/referee/blinds.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "displays/picture/terms.hpp"
#include "maps/text/language.hpp"
#include "umpire/referee/forms.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/referee/tasks.hpp"

namespace kriegsspiel {
namespace {

void stand_as(Referee& referee, const Unit& block, const Unit& model) {
  if (std::tie(block.at, block.facing, block.moved, block.in_column) ==
      std::tie(model.at, model.facing, model.moved, model.in_column))
    return;
  Unit& unit = referee.change(block);
  unit.at = model.at;
  unit.facing = model.facing;
  unit.moved = model.moved;
  unit.in_column = model.in_column;
  unit.waded = model.waded;
}

}  // namespace

Symbol piece_symbol(const Situation& situation, const std::string& look) {
  const Kind* namesake = situation.figures().find_kind(look);
  Symbol symbol = (namesake != nullptr ? *namesake : situation.figures().kind(KindId("infantry"))).symbol;
  symbol.marking = look;
  return symbol;
}

bool takes_part(const Situation& situation, const Unit& unit) {
  const Blind* blind = situation.blind_over(unit);
  return !situation.kind_of(unit).fixed && (blind == nullptr || (!blind->idle && !blind->is_false));
}

Blocks pieces(const Situation& situation, std::string_view look) {
  Blocks bearers = situation.standing();
  std::erase_if(bearers, [&](const Unit* block) {
    const Blind* blind = situation.blind_over(*block);
    return blind == nullptr || blind->look != look;
  });
  return bearers;
}

void cover(Referee& referee, Blind blind, const Blocks& blocks) {
  blind.members = ids_of(blocks);
  blind.making = referee.next_serial();
  for (const Unit* observer : referee.living()) {
    if (referee.world().find<View>(observer->id) == nullptr) continue;
    for (Watch& watch : referee.change().edit<View>(observer->id).watches) {
      if (std::ranges::count(blind.members, watch.subject) > 0) watch.id = {};
    }
  }
  for (const Unit* block : blocks) {
    stand_down(referee, *block);
    stand_as(referee, *block, *blocks.front());
    referee.change(*block).blind = blind.id;
  }
  referee.change().put(std::move(blind));
}

void uncover(Referee& referee, const UnitId& blind) {
  const Blind lifted = referee.world().get<Blind>(blind);
  for (const UnitId& member : lifted.members) referee.change().edit<Unit>(member).blind = {};
  referee.change().erase<Blind>(lifted.id);
}

UnitId new_dummy_id(const World& world, const std::string& stem) {
  for (int number = 1;; ++number) {
    UnitId id(stem + "-dummy-" + std::to_string(number));
    if (world.find<Unit>(id) == nullptr && world.find<Formation>(id) == nullptr) return id;
  }
}

void discard(Referee& referee, const Unit& bearer) {
  for (const Unit* block : referee.with_carried({&bearer})) destroy_block(referee, *block);
}

void put_with(Referee& referee, const Unit& bearer, const Unit& other) {
  stand_down(referee, bearer);
  forget_waiting(referee, {&bearer}, [](const Waiting&) { return true; });
  referee.change().erase<Trail>(bearer.id);
  stand_as(referee, bearer, other);
  carry_along(referee);
}

void carry_along(Referee& referee) {
  for (const Blind& blind : referee.world().all<Blind>()) {
    if (blind.members.size() < 2) continue;
    const Unit& bearer = referee.bearer_of(referee.unit(blind.members.front()));
    for (const UnitId& member : blind.members) {
      if (member == bearer.id) continue;
      stand_down(referee, referee.unit(member));
      stand_as(referee, referee.unit(member), bearer);
    }
  }
}

void deal_numbers(Referee& referee, const Blocks& bearers) {
  for (const SideEntry& side : referee.scenario().sides) {
    Blocks own = bearers;
    std::erase_if(own, [&](const Unit* bearer) { return bearer->side != side.id; });
    std::ranges::stable_sort(own, {}, &Unit::at);
    std::set<std::string> taken;
    for (const Unit* bearer : own) referee.change().edit<Blind>(bearer->blind).number.clear();
    for (const Blind& blind : referee.world().all<Blind>()) {
      if (referee.side_of(blind.id) == side.id) taken.insert(blind.number);
    }
    std::vector<std::string> pack;
    for (int number = 1; pack.size() < own.size(); ++number) {
      if (!taken.contains(std::to_string(number))) pack.push_back(std::to_string(number));
    }
    for (const Unit* bearer : own) {
      const int left = static_cast<int>(pack.size());
      const auto drawn = pack.begin() +
                         derived_throw(referee.desk().seed, referee.now(), "numbers", as_subject(bearer->at),
                                       left + static_cast<int>(taken.size()), left) -
                         1;
      referee.change().edit<Blind>(bearer->blind).number = *drawn;
      pack.erase(drawn);
    }
  }
}

bool claim_flag(Claims& claims, const UnitId& id, std::string_view name) {
  const std::optional<Value> value = claims.forces.at(id).optional(name);
  return value && value->flag();
}

void limit_false_pieces(const Situation& situation, const Claims& claims, const Blocks& bearers,
                        const std::string& noun, const std::function<int(const SideId&, int real)>& allowed) {
  for (const SideEntry& side : situation.scenario().sides) {
    int real = 0;
    std::vector<UnitId> false_ones;
    for (const Unit* bearer : bearers) {
      if (bearer->side == side.id && situation.is_false(*bearer)) false_ones.push_back(bearer->blind);
      if (bearer->side == side.id && !situation.is_false(*bearer)) ++real;
    }
    if (false_ones.empty()) continue;
    const int most = allowed(side.id, real);
    if (std::ssize(false_ones) <= most) continue;
    const UnitId& first = false_ones[static_cast<std::size_t>(most)];
    claims.forces.at(first).refuse(tr(
        R"({} "{}" is too many: {} has {} with {} real, and may have {}; take some away, or change the rule's setting)",
        term_for(noun), first.text, side.name, false_ones.size(), real, most));
  }
}

const Unit* nearest_enemy(const Situation& situation, const SideId& side, Point point,
                          const std::function<bool(const Unit&)>& counts) {
  Blocks enemies = situation.standing();
  std::erase_if(enemies, [&](const Unit* block) { return block->side == side || !counts(*block); });
  return nearest_to(point, enemies);
}

const Unit* watcher_of(const Situation& situation, const Unit& unit) {
  return nearest_enemy(situation, unit.side, unit.at,
                       [&](const Unit& enemy) { return sees(situation, enemy, unit); });
}

std::optional<SideId> side_in(const Situation& situation, const Wording& wording) {
  const UnitId id = unit_on_form(wording);
  const bool exists =
      situation.world().find<Unit>(id) != nullptr || situation.world().find<Formation>(id) != nullptr;
  return exists ? std::optional(situation.side_of(id)) : std::nullopt;
}

Mask mask_where(const Map& map, const std::function<bool(Point)>& holds) {
  const Length cell = std::max(map.width, map.height) / 160;
  Mask mask{std::max(1, static_cast<int>(map.width / cell)), std::max(1, static_cast<int>(map.height / cell)),
            map.width, map.height};
  for (int row = 0; row < mask.rows; ++row) {
    for (int column = 0; column < mask.columns; ++column)
      mask.cells.push_back(holds(mask.centre(column, row)) ? 1 : 0);
  }
  return mask;
}

Mask unwatched_ground(const Situation& situation, const SideId& side, bool only_cover) {
  Blocks eyes = situation.standing();
  std::erase_if(eyes, [&](const Unit* block) { return block->side == side || !has_eyes(situation, *block); });
  const Length range = ranges_now(situation).noticed;
  return mask_where(situation.map(), [&](Point point) {
    const auto notices = [&](const Unit* enemy) { return would_notice(situation, enemy->at, point, range); };
    return (!only_cover || situation.in_cover(point)) && std::ranges::none_of(eyes, notices);
  });
}

std::vector<const UnitNews*> numbered_pieces(const Knowledge& knowledge, std::string_view look) {
  std::vector<const UnitNews*> own;
  for (const UnitNews& news : knowledge.units) {
    if (news.piece && news.piece->symbol.marking == look) own.push_back(&news);
  }
  std::ranges::sort(own, {}, [](const UnitNews* news) {
    return std::pair(news->piece->number.size(), news->piece->number);
  });
  return own;
}

}  // namespace kriegsspiel
