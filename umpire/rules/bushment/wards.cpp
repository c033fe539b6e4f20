#include "umpire/rules/bushment/wards.hpp"

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/referee/zones.hpp"

namespace kriegsspiel::bushment {
namespace {

/// Made from its place alone, so that it cannot differ by what it stands for.
Contact chit_at(const Situation& situation, const SideId& side, Point at) {
  return {.label = tr("Reserve"),
          .kind = "unknown",
          .symbol = piece_symbol(situation, "reserve"),
          .livery = situation.livery_of(side),
          .at = at,
          .seen = situation.now(),
          .known = situation.now(),
          .in_sight = true};
}

}  // namespace

UnitId ward_of(const Situation& situation, const UnitId& id) {
  std::vector<UnitId> above = situation.formations_of(id);
  if (situation.world().find<Formation>(id) != nullptr) above.insert(above.begin(), id);
  // A ward stays one, though the umpire should group it with others.
  for (const UnitId& formation : above) {
    if (situation.world().find<Ward>(formation) != nullptr) return formation;
  }
  return above.empty() ? UnitId() : above.back();
}

std::vector<UnitId> all_wards(const Situation& situation) {
  std::vector<UnitId> wards;
  for (const Unit* unit : situation.roster()) {
    const UnitId ward = ward_of(situation, unit->id);
    if (unit->alive() && !ward.empty() && std::ranges::count(wards, ward) == 0) wards.push_back(ward);
  }
  return wards;
}

std::vector<UnitId> wards_of(const Situation& situation, const SideId& side) {
  std::vector<UnitId> wards = all_wards(situation);
  std::erase_if(wards, [&](const UnitId& ward) { return situation.side_of(ward) != side; });
  return wards;
}

UnitId ward_in(const Situation& situation, const Call& call) {
  const auto& id = call.get<UnitId>("unit");
  UnitId ward = ward_of(situation, id);
  if (ward.empty() || troops_of(situation, ward).empty())
    throw Refused{tr("\"{}\" is of no ward that has troops; name a formation", id.text)};
  if (!situation.world().get<Ward>(ward).chit && situation.blocks_of(ward).empty())
    throw Refused{tr("\"{}\" has no place and no chit; use \"place\" first", id.text)};
  return ward;
}

Blocks troops_of(const Situation& situation, const UnitId& ward) {
  Blocks troops = situation.roster_of(ward);
  std::erase_if(troops, [](const Unit* unit) { return !unit->alive(); });
  return troops;
}

bool in_reserve(const Situation& situation, const UnitId& ward) {
  return situation.world().get<Ward>(ward).chit && !in_bushment(situation, ward) &&
         std::ranges::any_of(troops_of(situation, ward), &Unit::off_map);
}

bool in_bushment(const Situation& situation, const UnitId& ward) {
  return !situation.world().get<Ward>(ward).hiding.empty();
}

bool lies_hidden(const Situation& situation, const Unit& unit) {
  return in_bushment(situation, ward_of(situation, unit.id));
}

std::vector<Point> chits_of(const Situation& situation, const SideId& side) {
  std::vector<Point> chits;
  for (const UnitId& ward : wards_of(situation, side)) {
    if (in_reserve(situation, ward) || in_bushment(situation, ward))
      chits.push_back(situation.world().get<Ward>(ward).chit.value_or(Point{}));
  }
  std::ranges::sort(chits);
  return chits;
}

void keep_back(Referee& referee, const UnitId& ward) {
  const Blocks standing = referee.blocks_of(ward);
  const bool has_chit = in_reserve(referee, ward) || in_bushment(referee, ward);
  Ward& record = referee.change().edit<Ward>(ward);
  if (!has_chit) record.chit = centre_of(standing);
  if (!record.hiding.empty()) record.has_lain = false;
  record.hiding.clear();
  record.must_check = false;
  for (const Unit* block : standing) take_off_map(referee, *block);
}

void bring_to_light(Referee& referee, const UnitId& ward, Discovery how) {
  const bool sprung = how == Discovery::sprung;
  const Point at = centre_of(referee.blocks_of(ward));
  const std::string where = referee.whereabouts(at);
  Ward& record = referee.change().edit<Ward>(ward);
  record.hiding.clear();
  record.chit.reset();
  record.told_at = referee.now();
  const std::string& side = referee.name_of(referee.side_of(ward));
  record.tidings = sprung ? tr("A bushment of {} is sprung {}.", side, where)
                          : tr("A bushment of {} is found {}.", side, where);
  const std::string& name = referee.name_of(ward);
  const std::string sentence = sprung ? tr("The bushment of {} is sprung {}.", name, where)
                                      : tr("The bushment of {} is found {}.", name, where);
  referee.log(sentence, true);
  referee.bookmark(sprung ? BookmarkKind::ambush : BookmarkKind::sighting, sentence, at);
}

std::vector<Neighbour> enemy_wards(const Situation& situation, const UnitId& ward) {
  const Blocks own = situation.blocks_of(ward);
  std::vector<Neighbour> neighbours;
  for (const UnitId& other : all_wards(situation)) {
    if (situation.side_of(other) == situation.side_of(ward) || in_bushment(situation, other)) continue;
    std::vector<Length> ranges;
    for (const Unit* enemy : situation.blocks_of(other)) {
      for (const Unit* block : own) ranges.push_back(distance(block->at, enemy->at));
    }
    if (!ranges.empty()) neighbours.push_back({other, std::ranges::min(ranges)});
  }
  std::ranges::stable_sort(neighbours, {}, &Neighbour::apart);
  return neighbours;
}

void mark_own_wards(const Situation& situation, const SideId& side, std::vector<Mark>& marks) {
  const Symbol size = piece_symbol(situation, "reserve");
  for (const UnitId& ward : wards_of(situation, side)) {
    const bool hidden = in_bushment(situation, ward);
    if (!hidden && !in_reserve(situation, ward)) continue;
    Polyline chit = corners_of(situation.world().get<Ward>(ward).chit.value_or(Point{}), Bearing(0),
                               size.front * 1.6, size.front * 0.7);
    chit.push_back(chit.front());
    marks.push_back({.shape = MarkShape::line,
                     .points = chit,
                     .text = tr("Reserve chit: {}", situation.name_of(ward)),
                     .livery = situation.livery_of(side),
                     .tentative = hidden});
    const Blocks blocks = situation.blocks_of(ward);
    if (!hidden || blocks.empty()) continue;
    Length radius;
    for (const Unit* block : blocks)
      radius =
          std::max(radius, distance(block->at, centre_of(blocks)) + situation.kind_of(*block).symbol.front);
    marks.push_back({.shape = MarkShape::ring,
                     .points = {centre_of(blocks)},
                     .radius = radius,
                     .text = tr("bushment"),
                     .livery = situation.livery_of(side),
                     .tentative = true});
  }
}

void show_wards(const Situation& situation, const SideId& side, Shown& shown) {
  for (const SideEntry& other : situation.scenario().sides) {
    if (other.id == side) continue;
    for (const Point chit : chits_of(situation, other.id))
      shown.contacts.push_back(chit_at(situation, other.id, chit));
  }
  mark_own_wards(situation, side, shown.marks);

  Listing listing{tr("Wards that the enemy does not see"), {for_tr("Ward"), for_tr("Lies")}};
  std::vector<std::string> tidings;
  for (const UnitId& ward : all_wards(situation)) {
    const auto& record = situation.world().get<Ward>(ward);
    if (record.told_at && *record.told_at > situation.now() + -situation.turns_in_step())
      tidings.push_back(record.tidings);
    if (situation.side_of(ward) != side) {
      if (record.must_check)
        tidings.push_back(
            tr("A ward of {} must take a Falter check.", situation.name_of(situation.side_of(ward))));
      continue;
    }
    const std::string& name = situation.name_of(ward);
    if (record.must_check) shown.notices.push_back(tr("{} must take a Falter check.", name));
    if (in_bushment(situation, ward)) listing.rows.push_back({name, record.hiding});
    if (!in_reserve(situation, ward)) continue;
    listing.rows.push_back({name, tr("in reserve")});
    if (record.failed_card && situation.now() == Turn{})
      shown.notices.push_back(
          tr("{} drew {}, and may not lie in the middle third.", name, *record.failed_card));
  }
  std::ranges::sort(tidings);
  shown.notices.insert(shown.notices.begin(), tidings.begin(), tidings.end());
  if (!listing.rows.empty()) shown.listings.push_back(std::move(listing));
}

}  // namespace kriegsspiel::bushment
