#include "umpire/rules/secret-setup/fates.hpp"

#include <algorithm>

#include "maps/ground/plane.hpp"
#include "maps/text/language.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/referee/tasks.hpp"

namespace kriegsspiel::secret_setup {
namespace {

bool enters(const Zone& zone, const Track& track) {
  for (std::size_t i = 1; i < track.size(); ++i) {
    for (std::size_t edge = 0; edge < zone.outline.size(); ++edge) {
      if (plane::meeting({track[i - 1].at, track[i].at},
                         {zone.outline[edge], zone.outline[(edge + 1) % zone.outline.size()]}))
        return true;
    }
  }
  return false;
}

const Unit* finder_of(const Throws& throws, Referee& referee, const Unit& unit) {
  const Zone* room = room_of(throws, referee, unit);
  const std::map<UnitId, Track>& tracks = referee.happenings().tracks;
  return nearest_enemy(referee, unit.side, unit.at, [&](const Unit& enemy) {
    if (room == nullptr) return within(distance(enemy.at, unit.at), referee.figures().touch);
    return room->contains(enemy.at) || (tracks.contains(enemy.id) && enters(*room, tracks.at(enemy.id)));
  });
}

}  // namespace

const Fate& fate_of(const Situation& situation, const Unit& unit) {
  return situation.world().get<Fate>(unit.id);
}

const Thrown* result_of(const Situation& situation, const SecretThrow& table) {
  return situation.world().find<Thrown>(Id<Thrown>(table.id));
}

const Zone* zone_at(const std::vector<Zone>& zones, Point point) {
  const auto found = std::ranges::find_if(zones, [&](const Zone& zone) { return zone.contains(point); });
  return found == zones.end() ? nullptr : &*found;
}
const std::vector<Zone>& zones_of(const Throws& throws, const Situation& situation, const Unit& unit) {
  static const std::vector<Zone> none;
  for (const SecretThrow& table : throws) {
    const Thrown* thrown = result_of(situation, table);
    if (thrown == nullptr) continue;
    for (const Effect& effect : table.entry_for(thrown->total).effects) {
      if (effect.unit == unit.id) return effect.starts_in;
    }
  }
  return none;
}

const Zone* room_of(const Throws& throws, const Situation& situation, const Unit& unit) {
  return zone_at(zones_of(throws, situation, unit), unit.at);
}

bool waits(const Throws& throws, const Situation& situation, const Unit& unit) {
  return unit.alive() && unit.off_map && !zones_of(throws, situation, unit).empty();
}
void keep_the_fixed_still(Referee& referee) {
  for (const Unit* unit : referee.living()) {
    if (fate_of(referee, *unit).fixed && !referee.has_duty(*unit, Duty::ambush)) stand_down(referee, *unit);
  }
}

void find_the_hidden(const Throws& throws, Referee& referee) {
  for (const Unit* unit : referee.living()) {
    if (!fate_of(referee, *unit).hidden) continue;
    const Unit* finder = finder_of(throws, referee, *unit);
    if (finder == nullptr && !unit->fired) continue;
    auto& fate = referee.change().edit<Fate>(unit->id);
    fate.hidden = false;
    std::string sentence = tr("{} fires, and is no longer hidden.", unit->name);
    if (finder != nullptr) {
      fate.finder = finder->side;
      const Zone* room = room_of(throws, referee, *unit);
      const std::string where =
          room != nullptr ? tr_in("a room or a zone", "in {}", room->name) : referee.whereabouts(unit->at);
      sentence = tr("{} finds {} {}.", finder->name, unit->name, where);
      // Troops that only pass through have seen him too.
      referee.happenings().glimpses.emplace(finder->id, sighting_of(referee, *unit, Length(0)));
      referee.happenings().occurrences.push_back({finder->id, tr("We have found a hiding place {}.", where)});
    }
    referee.log(sentence, true);
    referee.bookmark(BookmarkKind::sighting, sentence, unit->at);
  }
}

}  // namespace kriegsspiel::secret_setup
