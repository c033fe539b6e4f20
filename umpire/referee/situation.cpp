#include "umpire/referee/situation.hpp"

#include <algorithm>
#include <tuple>

#include "maps/ground/gazetteer.hpp"
#include "maps/text/language.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/world/removal.hpp"

namespace kriegsspiel {
namespace {

bool is_in_formation(const World& world, const Unit& block, const UnitId& formation) {
  for (const UnitId* above = &block.formation; !above->empty();
       above = &world.get<Formation>(*above).formation) {
    if (*above == formation) return true;
  }
  return false;
}

}  // namespace

Turn Situation::turn_at(ClockTime time) const {
  const Timetable& timetable = scenario().timetable;
  const std::int64_t length = timetable.turn_length.seconds;
  const std::int64_t turns = ((time - timetable.start).seconds + length - 1) / length;
  return {static_cast<int>(std::clamp<std::int64_t>(turns, 0, 1'000'000'000))};
}

std::string Situation::weather() const {
  std::string weather = "clear";
  for (const WeatherChange& change : desk().weather) {
    if (change.from <= time()) weather = change.weather;
  }
  return weather;
}

const Unit& Situation::unit(const UnitId& id) const {
  const Unit* found = world_->find<Unit>(id);
  if (found == nullptr) throw std::runtime_error(tr("there is no unit \"{}\"", id.text));
  return *found;
}

bool Situation::has_duty(const Unit& unit, Duty duty) const {
  const Task* task = task_of(unit);
  return task != nullptr && task->duty == duty;
}

const SeatEntry& Situation::seat(const SeatId& id) const {
  const auto found = std::ranges::find(scenario().seats, id, &SeatEntry::id);
  if (found == scenario().seats.end()) throw std::runtime_error(tr("there is no seat \"{}\"", id.text));
  return *found;
}

const std::string& Situation::name_of(const SideId& side) const {
  const auto found = std::ranges::find(scenario().sides, side, &SideEntry::id);
  if (found == scenario().sides.end()) throw std::runtime_error(tr("there is no side \"{}\"", side.text));
  return found->name;
}

const std::string& Situation::name_of(const UnitId& id) const {
  const auto* formation = world_->find<Formation>(id);
  return formation != nullptr ? formation->name : unit(id).name;
}

const SideId& Situation::side_of(const UnitId& id) const {
  const auto* formation = world_->find<Formation>(id);
  return formation != nullptr ? formation->side : unit(id).side;
}

const SeatId& Situation::seat_of(const UnitId& id) const {
  const auto* formation = world_->find<Formation>(id);
  return formation != nullptr ? formation->seat : unit(id).seat;
}

Blocks Situation::roster() const {
  Blocks blocks;
  for (const Unit& each : world_->all<Unit>()) {
    if (each.alive() || world_->find<Removal>(each.id) == nullptr) blocks.push_back(&each);
  }
  std::ranges::sort(blocks, {}, &Unit::rank);
  return blocks;
}

Blocks Situation::roster_of(const UnitId& id) const {
  Blocks blocks = roster();
  std::erase_if(blocks,
                [&](const Unit* block) { return block->id != id && !is_in_formation(*world_, *block, id); });
  return blocks;
}

UnitId Situation::body_of(const Unit& unit) const {
  const std::vector<UnitId> formations = formations_of(unit.id);
  return formations.empty() ? unit.id : formations.back();
}

bool Situation::is_busy(const Unit& unit) const {
  const Unit& bearer = bearer_of(unit);
  return !bearer.task.empty() || std::ranges::any_of(world_->all<Waiting>(), [&](const Waiting& waiting) {
    return std::ranges::count(waiting.blocks, bearer.id) > 0;
  });
}

Blocks Situation::living() const {
  Blocks blocks = roster();
  std::erase_if(blocks, [](const Unit* block) { return !block->on_map(); });
  return blocks;
}

Blocks Situation::blocks_of(const UnitId& id) const {
  if (world_->find<Formation>(id) == nullptr) return blocks_of(std::vector{id});
  Blocks blocks = living();
  std::erase_if(blocks, [&](const Unit* block) { return !is_in_formation(*world_, *block, id); });
  return blocks;
}

Blocks Situation::blocks_of(const std::vector<UnitId>& ids) const {
  Blocks blocks;
  for (const UnitId& id : ids) {
    if (unit(id).on_map()) blocks.push_back(&unit(id));
  }
  return blocks;
}

Blocks Situation::blocks_of(const Task& task) const {
  Blocks blocks;
  for (const Member& member : task.members) blocks.push_back(&unit(member.unit));
  return blocks;
}

const Blind* Situation::blind_over(const Unit& unit) const {
  const Blind* blind = unit.blind.empty() ? nullptr : world_->find<Blind>(unit.blind);
  return blind != nullptr && !blind->lifted ? blind : nullptr;
}

const Unit& Situation::bearer_of(const Unit& unit) const {
  const Blind* blind = blind_over(unit);
  const Blocks members = blind != nullptr ? blocks_of(blind->members) : Blocks();
  // A commander does not write reports, so he bears a piece only if nobody else is left.
  const auto commands = [&](const Unit* block) {
    return std::ranges::count(scenario().seats, block->id, &SeatEntry::commander) > 0;
  };
  const auto other = std::ranges::find_if_not(members, commands);
  return other != members.end() ? **other : members.empty() ? unit : *members.front();
}

Blocks Situation::bearers_of(const Blocks& blocks) const {
  Blocks bearers;
  for (const Unit* block : blocks) {
    const Unit* bearer = &bearer_of(*block);
    if (block->blind.empty() || std::ranges::count(bearers, bearer) == 0) bearers.push_back(bearer);
  }
  return bearers;
}

Blocks Situation::with_carried(const Blocks& bearers) const {
  Blocks blocks;
  for (const Unit* bearer : bearers) {
    const Blind* blind = blind_over(*bearer);
    std::ranges::copy(blind != nullptr && bearer->alive() ? blocks_of(blind->members) : Blocks{bearer},
                      std::back_inserter(blocks));
  }
  return blocks;
}

Blocks Situation::acting_for(const UnitId& id) const {
  const auto* blind = world_->find<Blind>(id);
  return bearers_of(blind != nullptr ? blocks_of(blind->members) : blocks_of(id));
}

std::vector<UnitId> Situation::formations_of(const UnitId& id) const {
  std::vector<UnitId> formations;
  const Unit* block = world_->find<Unit>(id);
  UnitId above = block != nullptr ? block->formation : world_->get<Formation>(id).formation;
  for (; !above.empty(); above = world_->get<Formation>(above).formation) formations.push_back(above);
  return formations;
}

std::vector<Blocks> Situation::parties_in(const Blocks& blocks) const {
  const auto near = [&](std::size_t a, std::size_t b) {
    // A piece that holds several blocks is a body of its own.
    const auto whole = [&](const Unit* block) {
      return blind_over(*block) != nullptr && blind_over(*block)->idle;
    };
    return within(distance(blocks[a]->at, blocks[b]->at), figures().together) && !whole(blocks[a]) &&
           !whole(blocks[b]);
  };
  std::vector<Blocks> parties;
  for (const std::vector<std::size_t>& group : chained(blocks.size(), near)) {
    Blocks& party = parties.emplace_back();
    for (const std::size_t index : group) party.push_back(blocks[index]);
  }
  return parties;
}

UnitId Situation::signature_of(const Blocks& party) const {
  if (party.size() == 1)
    return blind_over(*party.front()) != nullptr ? party.front()->blind : party.front()->id;
  for (const UnitId& formation : formations_of(party.front()->id)) {
    const auto inside = [&](const Unit* block) {
      return std::ranges::count(formations_of(block->id), formation) > 0;
    };
    if (std::ranges::all_of(party, inside)) return formation;
  }
  return party.front()->id;
}

bool Situation::in_cover(Point point) const {
  return terrain().is_in(point, AreaKind::wood) || terrain().is_in(point, AreaKind::village);
}

std::string Situation::whereabouts(Point point) const { return locality_of(*this, point).where; }

std::vector<UnitId> ids_of(const Blocks& blocks) {
  std::vector<UnitId> ids;
  for (const Unit* block : blocks) ids.push_back(block->id);
  return ids;
}

const Unit* nearest_to(Point point, const Blocks& blocks) {
  if (blocks.empty()) return nullptr;
  const auto looks = [](const Unit* block) {
    return std::tie(block->at, block->kind, block->strength, block->facing);
  };
  return std::ranges::min(blocks, [&](const Unit* one, const Unit* other) {
    const std::partial_ordering nearer = distance(point, one->at) <=> distance(point, other->at);
    return std::is_neq(nearer) ? std::is_lt(nearer) : looks(one) < looks(other);
  });
}

std::vector<std::vector<std::size_t>> chained(std::size_t count,
                                              const std::function<bool(std::size_t, std::size_t)>& linked) {
  std::vector<std::vector<std::size_t>> groups;
  std::vector<bool> taken(count, false);
  for (std::size_t first = 0; first < count; ++first) {
    if (taken[first]) continue;
    std::vector<std::size_t> group{first};
    for (std::size_t next = 0; next < group.size(); ++next) {
      for (std::size_t other = first + 1; other < count; ++other) {
        if (taken[other] || !linked(group[next], other)) continue;
        taken[other] = true;
        group.push_back(other);
      }
    }
    std::ranges::sort(group);
    groups.push_back(std::move(group));
  }
  return groups;
}

}  // namespace kriegsspiel
