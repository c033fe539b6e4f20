#include "umpire/rules/hidden-teams/lurking.hpp"

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/referee/word_lists.hpp"

namespace kriegsspiel::hidden_teams {
namespace {

/// The team as it would stand there. Cover must not hide it from the question of who sees the place.
Unit standing_at(Unit team, Point point) {
  team.at = point;
  team.off_map = false;
  team.fired = true;
  return team;
}

bool has_seen(const Situation& situation, const SeatId& seat, const Unit& enemy) {
  return std::ranges::any_of(situation.world().get<Knowledge>(seat).contacts, [&](const Belief& belief) {
    return belief.in_sight && belief.sighting.subject == enemy.id && belief.sighting.at == enemy.at;
  });
}

}  // namespace

Lurking::Lurking(Reader& figures, const Setting& setting)
    : open_table_(figures.required("open-table").flag()), zones_(read_zones(figures, setting, "zone")) {
  for (const Element* zone : figures.children({"zone"})) Reader(*zone).required("side");
  for (Zone& zone : zones_) {
    if (zone.name.empty()) zone.name = tr("deployment zone");
  }
  const std::vector<std::string> areas{"wood", "village", "marsh", "water", "rough", "mountain"};
  for (const std::string& word : words_among(figures.required("concealing"), areas))
    concealing_.push_back(static_cast<AreaKind>(std::ranges::find(areas, word) - areas.begin()));

  std::vector<std::string> kinds = setting.figures.kind_names();
  std::ranges::copy(marking_names(), std::back_inserter(kinds));
  for (const Element* child : figures.children({"class"})) {
    Reader reader(*child);
    const std::optional<Value> reveals = reader.optional("reveals");
    const std::optional<Value> listed_kinds = reader.optional("kinds");
    classes_.push_back({lowered(reader.required("id").id()),
                        reader.required("beyond").length(setting.map->scale),
                        listed_kinds ? words_among(*listed_kinds, kinds) : std::vector<std::string>(),
                        reveals && reveals->flag()});
    reader.finish();
  }
}

std::vector<std::string> Lurking::class_names() const {
  std::vector<std::string> names;
  for (const TeamClass& each : classes_) names.push_back(each.id);
  return names;
}

const TeamClass& Lurking::class_of(const Situation& situation, const Unit& unit) const {
  const auto own =
      std::ranges::find(classes_, situation.world().get<Team>(unit.id).team_class, &TeamClass::id);
  if (own != classes_.end()) return *own;
  for (const KindId* kind : {&unit.kind, &situation.kind_of(unit).arm}) {
    // A scenario's own classes come last, and win.
    for (auto each = classes_.rbegin(); each != classes_.rend(); ++each) {
      if (std::ranges::count(each->kinds, kind->text) > 0) return *each;
    }
  }
  return classes_.front();
}

std::vector<Zone> Lurking::zones_of(const SideId& side) const {
  std::vector<Zone> own = zones_;
  std::erase_if(own, [&](const Zone& zone) { return zone.side != side; });
  return own;
}

std::vector<Lurking::Enemy> Lurking::enemies_of(const Situation& situation, const SideId& side) const {
  std::vector<Enemy> enemies;
  for (const Unit* unit : situation.standing()) {
    if (unit->side != side && has_eyes(situation, *unit))
      enemies.push_back({unit, &class_of(situation, *unit)});
  }
  std::ranges::stable_sort(enemies, {}, [](const Enemy& enemy) { return enemy.unit->at; });
  return enemies;
}

bool Lurking::conceals(const Situation& situation, Point point) const {
  return std::ranges::any_of(concealing_,
                             [&](AreaKind kind) { return situation.terrain().is_in(point, kind); });
}

std::optional<std::string> Lurking::fault_at(const Situation& situation, const Unit& team,
                                             Point point) const {
  std::vector<Length> outside;
  for (const Zone& zone : zones_of(team.side)) outside.push_back(zone.distance_to(point));
  if (outside.empty()) return tr("{} has no deployment zone; use \"place\"", situation.name_of(team.side));
  if (const Length least = std::ranges::min(outside); !within(least, Length(0))) {
    return tr("that place is {} outside the deployment zone of {}; choose shaded ground",
              situation.describe(least), situation.name_of(team.side));
  }
  if (situation.terrain().is_in(point, AreaKind::water))
    return tr("that place is in the water; choose shaded ground");

  const Unit there = standing_at(team, point);
  Blocks watching;
  Blocks too_near;
  for (const auto& [enemy, team_class] : enemies_of(situation, team.side)) {
    if (sees(situation, *enemy, there)) watching.push_back(enemy);
    if (within(distance(enemy->at, point), team_class->beyond)) too_near.push_back(enemy);
  }
  const bool covered = conceals(situation, point);
  if (watching.empty() || (covered && too_near.empty())) return std::nullopt;

  const Unit& watcher = *nearest_to(point, watching);
  const Unit& named = covered ? *nearest_to(point, too_near) : watcher;
  const std::string range = situation.describe(distance(named.at, point));
  const TeamClass& its_class = class_of(situation, named);
  const std::string cause =
      !covered ? tr("{} sees that place at {}, and nothing conceals it", watcher.name, range)
               : tr("{} sees that place, and it is {} from {} ({}), but must be more than {}", watcher.name,
                    range, named.name, its_class.id, situation.describe(its_class.beyond));
  const bool secret =
      !open_table_ && !(has_seen(situation, team.seat, watcher) && has_seen(situation, team.seat, named));
  return secret ? tr("{}; the reason is a secret, so tell the player only to choose another place", cause)
                : tr("{}; choose shaded ground", cause);
}

Mask Lurking::legal_ground(const Situation& situation, const Unit& team) const {
  const std::vector<Zone> zones = zones_of(team.side);
  const std::vector<Enemy> enemies = enemies_of(situation, team.side);
  Unit there = standing_at(team, {});
  const auto is_near = [&](const Enemy& enemy) {
    return within(distance(enemy.unit->at, there.at), enemy.team_class->beyond);
  };
  const auto watches = [&](const Enemy& enemy) { return sees(situation, *enemy.unit, there); };
  return mask_where(situation.map(), [&](Point point) {
    there.at = point;
    return std::ranges::any_of(zones, [&](const Zone& zone) { return zone.contains(point); }) &&
           !situation.terrain().is_in(point, AreaKind::water) &&
           ((conceals(situation, point) && std::ranges::none_of(enemies, is_near)) ||
            std::ranges::none_of(enemies, watches));
  });
}

Blocks Lurking::recon_that_sees(const Situation& situation, const Unit& team, Point point) const {
  const Unit there = standing_at(team, point);
  Blocks recon;
  for (const auto& [enemy, team_class] : enemies_of(situation, team.side)) {
    if (team_class->reveals && sees(situation, *enemy, there)) recon.push_back(enemy);
  }
  return recon;
}

}  // namespace kriegsspiel::hidden_teams
