#include "umpire/console/map/crowding.hpp"

#include <algorithm>
#include <utility>

#include "umpire/referee/situation.hpp"

namespace kriegsspiel::console {
namespace {

constexpr std::size_t most_uncrowded = 40;
constexpr double pixels_to_tell_apart = 18;
constexpr std::size_t fewest_in_a_body = 3;

void name_formation(Picture& truth, const std::vector<UnitId>& members, const std::string& name,
                    Length near) {
  std::vector<KnownUnit*> blocks;
  for (KnownUnit& unit : truth.units) {
    if (!unit.piece && unit.state == UnitState::ready && std::ranges::count(members, unit.id) > 0)
      blocks.push_back(&unit);
  }
  const auto bodies = chained(blocks.size(), [&](std::size_t one, std::size_t other) {
    return distance(blocks[one]->at, blocks[other]->at) <= near;
  });
  for (const std::vector<std::size_t>& body : bodies) {
    if (body.size() < fewest_in_a_body) continue;
    // A block without a name is lettered with its id, and a space is not lettered at all.
    for (const std::size_t index : body) blocks[index]->name = " ";
    const auto elbow_room = [&](std::size_t index) {
      Length least = near * 4;
      for (const KnownUnit& other : truth.units) {
        if (std::ranges::count(members, other.id) == 0)
          least = std::min(least, distance(other.at, blocks[index]->at));
      }
      return least;
    };
    // A block that has had losses is lettered with its strength, which would pass for the formation's.
    const auto fitness = [&](std::size_t index) {
      return std::pair(blocks[index]->strength >= blocks[index]->full_strength, elbow_room(index));
    };
    blocks[std::ranges::max(body, {}, fitness)]->name = name;
  }
}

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
  const std::vector<UnitId> selected = blocks_of(truth, rosters, selection);
  for (const SideRoster& side : rosters) {
    for (const RosterEntry& entry : side.members) {
      if (!entry.is_formation) continue;
      std::vector<UnitId> members = blocks_of(truth, rosters, {entry.id});
      if (std::ranges::count(selection, entry.id) == 0)
        std::erase_if(members, [&](const UnitId& id) { return std::ranges::count(selected, id) > 0; });
      name_formation(truth, members, entry.name, Length(pixels_to_tell_apart / camera.pixels_per_unit));
    }
  }
}

}  // namespace kriegsspiel::console
