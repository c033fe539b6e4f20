#include "umpire/console/map/crowding.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "maps/ground/buckets.hpp"

namespace kriegsspiel::console {
namespace {

constexpr std::size_t most_uncrowded = 40;
constexpr double pixels_to_tell_apart = 18;
constexpr std::size_t fewest_in_a_body = 3;

using Blocks = std::vector<std::uint32_t>;

/// Letters one formation after another. A block is known by its place in the picture's list.
class FormationLettering {
 public:
  FormationLettering(Picture& truth, Length near)
      : units_(truth.units), near_(near), is_member_(units_.size()), is_loose_(units_.size()) {
    std::vector<plane::Segment> places;
    for (const KnownUnit& unit : units_) {
      numbers_.emplace(unit.id, places.size());
      places.push_back({unit.at, unit.at});
    }
    buckets_ = Buckets({truth.chart->width.value, truth.chart->height.value}, std::move(places));
  }

  void letter(const RosterEntry& formation, const std::set<UnitId>& left_out) {
    Blocks members;
    gather(formation, left_out, members);
    std::ranges::sort(members);
    for (const std::uint32_t block : members) {
      is_member_[block] = true;
      is_loose_[block] = !units_[block].piece && units_[block].state == UnitState::ready;
      if (is_loose_[block]) ++loose_;
    }
    for (const std::uint32_t first : members) {
      if (!is_loose_[first]) continue;
      const Blocks body = take_body(first);
      if (body.size() < fewest_in_a_body) continue;
      // A block without a name is lettered with its id, and a space is not lettered at all.
      for (const std::uint32_t block : body) units_[block].name = " ";
      units_[fittest_of(body)].name = formation.name;
    }
    for (const std::uint32_t block : members) is_member_[block] = false;
  }

 private:
  void gather(const RosterEntry& entry, const std::set<UnitId>& left_out, Blocks& members) const {
    for (const RosterEntry& member : entry.members) gather(member, left_out, members);
    const auto found = numbers_.find(entry.id);
    if (found != numbers_.end() && !left_out.contains(entry.id)) members.push_back(found->second);
  }

  /// The loose blocks that a chain of near neighbours joins to `first`.
  Blocks take_body(std::uint32_t first) {
    Blocks body;
    const auto take = [&](std::uint32_t block) {
      body.push_back(block);
      is_loose_[block] = false;
      --loose_;
    };
    const Buckets::Filter loose = [this](std::uint32_t block) -> bool { return is_loose_[block]; };
    take(first);
    for (std::size_t next = 0; next < body.size() && loose_ > 0; ++next)
      std::ranges::for_each(buckets_.within(units_[body[next]].at, near_.value, loose), take);
    std::ranges::sort(body);
    return body;
  }

  /// The one that is furthest from other troops. A block that has had losses is lettered with its strength,
  /// which would pass for the formation's.
  std::uint32_t fittest_of(Blocks body) const {
    const auto has_losses = [&](std::uint32_t block) {
      return units_[block].strength < units_[block].full_strength;
    };
    if (!std::ranges::all_of(body, has_losses)) std::erase_if(body, has_losses);
    const Buckets::Filter foreign = [this](std::uint32_t block) { return !is_member_[block]; };
    std::uint32_t fittest = body.front();
    Length most_room(-1);
    for (const std::uint32_t block : body) {
      const Blocks nearest = buckets_.nearest(units_[block].at, 1, foreign);
      if (nearest.empty()) return block;
      const Length room = distance(units_[block].at, units_[nearest.front()].at);
      if (room >= near_ * 4) return block;
      if (room <= most_room) continue;
      most_room = room;
      fittest = block;
    }
    return fittest;
  }

  std::vector<KnownUnit>& units_;
  Length near_;
  std::map<UnitId, std::uint32_t> numbers_;
  Buckets buckets_;
  /// Of the formation in hand. A loose block is not yet in a body.
  std::vector<bool> is_member_;
  std::vector<bool> is_loose_;
  std::size_t loose_ = 0;
};

}  // namespace

bool is_crowded(const Picture& truth) {
  return truth.units.size() > most_uncrowded &&
         std::ranges::none_of(truth.units, [](const KnownUnit& unit) { return unit.piece.has_value(); });
}

Camera camera_round(const Polyline& places, const Map& map, PixelSize size) {
  constexpr double margin = 45;
  const Camera whole = camera_on(map, size);
  if (places.empty()) return whole;
  const auto [west, east] = std::ranges::minmax(places, {}, &Point::x);
  const auto [south, north] = std::ranges::minmax(places, {}, &Point::y);
  const double closest = 2 * whole.pixels_per_unit;
  const auto fitting = [&](int pixels, double ground) {
    return ground > 0 ? (pixels - 2 * margin) / ground : closest;
  };
  const double scale =
      std::min({fitting(size.width, east.x - west.x), fitting(size.height, north.y - south.y), closest});
  if (scale <= whole.pixels_per_unit) return whole;
  return panned({{(west.x + east.x) / 2, (south.y + north.y) / 2}, scale, size}, 0, 0, map);
}

void name_formations(Picture& truth, const Rosters& rosters, const Camera& camera,
                     const Selection& selection) {
  const std::vector<UnitId> blocks = blocks_of(truth, rosters, selection);
  const std::set<UnitId> selected(blocks.begin(), blocks.end());
  const std::set<UnitId> none;
  FormationLettering lettering(truth, Length(pixels_to_tell_apart / camera.pixels_per_unit));
  for (const SideRoster& side : rosters) {
    for (const RosterEntry& entry : side.members) {
      if (entry.is_formation)
        lettering.letter(entry, std::ranges::count(selection, entry.id) > 0 ? none : selected);
    }
  }
}

}  // namespace kriegsspiel::console
