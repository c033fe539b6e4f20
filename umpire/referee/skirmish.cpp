#include "umpire/referee/skirmish.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "displays/picture/terms.hpp"
#include "maps/ground/gazetteer.hpp"
#include "maps/text/language.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/post.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/referee/turn.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel::skirmish {

KRIEGSSPIEL_STORED_VALUES(Spotting, none, minor, major)
KRIEGSSPIEL_STORED(Grade, name, faces)
KRIEGSSPIEL_STORED(Squad, id, quality, sensors, weapons, wounded, medics, suppression, in_position, activated,
                   activations, actions_left, deeds, spotted, seen_by, tracked, located, dummies)
KRIEGSSPIEL_STORED(Play, id, actions, to_play, noticed, struck)

namespace {

constexpr int fewest_faces = 4;
constexpr int most_faces = 12;

const SightRuled* ruling_on(const Situation& situation, const Unit& observer, const Unit& target) {
  return situation.world().find<SightRuled>(sight_key(observer.id, target.id));
}

/// Whether an observer who has it in sight needs no throw.
bool is_plain(const Situation& situation, const Unit& observer, const Unit& target) {
  if (ruling_on(situation, observer, target) != nullptr) return true;
  if (situation.kind_of(target).fixed) return squad_of(situation, target).located;
  return !situation.in_cover(target.at) ||
         within(distance(observer.at, target.at), situation.figures().ranges.concealed);
}

}  // namespace

void declare_tables(World& world) {
  declare_table<Squad>(world);
  declare_table<Play>(world);
}

const SideId& opponent_of(const Situation& situation, const SideId& side) {
  const std::vector<SideEntry>& sides = situation.scenario().sides;
  return sides.front().id == side ? sides.back().id : sides.front().id;
}

Blocks units_of(const Situation& situation, const SideId& side) {
  Blocks units = situation.roster();
  std::erase_if(units, [&](const Unit* unit) { return unit->side != side || !unit->alive(); });
  std::ranges::stable_sort(units, {}, [](const Unit* unit) {
    return std::tuple(unit->off_map, unit->off_map ? Point{} : unit->at, unit->kind);
  });
  return units;
}

int read_die(const Value& value) {
  const int faces = value.integer(fewest_faces, most_faces);
  if (faces % 2 != 0) value.refuse(tr("is no die; use 4, 6, 8, 10 or 12"));
  return faces;
}

std::vector<Grade> read_grades(Reader& figures, const std::string& name) {
  std::vector<Grade> grades;
  for (const Element* child : figures.children({name})) {
    Reader row(*child);
    grades.push_back({row.required("id").id(), read_die(row.required("die"))});
    row.finish();
  }
  return grades;
}

std::vector<std::string> names_of(const std::vector<Grade>& grades) {
  std::vector<std::string> names;
  for (const Grade& grade : grades) names.push_back(grade.name);
  return names;
}

Die shifted(int faces, const std::vector<Shift>& shifts) {
  std::string reasons;
  int wanted = faces;
  for (const auto& [steps, reason] : shifts) {
    if (steps != 0)
      reasons += steps > 0 ? tr(", up {} for {}", steps, reason) : tr(", down {} for {}", -steps, reason);
    wanted += 2 * steps;
  }
  const auto die = [](int sides) { return tr_in("a die of so many faces", "d{}", sides); };
  if (reasons.empty()) return {faces, die(faces)};
  const int reached = std::clamp(wanted, fewest_faces, most_faces);
  return {reached, fmt::format("{}{}: {}{}", die(faces), reasons, die(reached),
                               reached == wanted ? "" : tr(", where shifts stop"))};
}

bool in_sight(const Situation& situation, const Unit& observer, const Unit& target) {
  if (!target.on_map() || !observer.on_map() || !has_eyes(situation, observer)) return false;
  if (const SightRuled* ruled = ruling_on(situation, observer, target)) return ruled->sees;
  return within(distance(observer.at, target.at), ranges_now(situation).noticed) &&
         in_line_of_sight(situation.terrain(), situation.figures().optics, observer.at, target.at);
}

Blocks onlookers(const Situation& situation, const Unit& unit) {
  Blocks enemies = units_of(situation, opponent_of(situation, unit.side));
  std::erase_if(enemies, [&](const Unit* enemy) { return !in_sight(situation, *enemy, unit); });
  return enemies;
}

void review(Referee& referee, const Unit& unit, bool gives_itself_away) {
  const Blocks looking = onlookers(referee, unit);
  Squad& squad = change_squad(referee, unit);
  std::erase_if(squad.seen_by,
                [&](const UnitId& id) { return std::ranges::count(looking, id, &Unit::id) == 0; });
  if (looking.empty()) squad.spotted = Spotting::none;
  for (const Unit* enemy : looking) {
    if (unit.alive() && (gives_itself_away || is_plain(referee, *enemy, unit))) reveal(referee, unit, enemy);
  }
}

void review_all(Referee& referee) {
  for (const SideEntry& side : referee.scenario().sides) {
    for (const Unit* unit : units_of(referee, side.id)) review(referee, *unit);
  }
}

void reveal(Referee& referee, const Unit& unit, const Unit* observer, Spotting spotting) {
  if (referee.is_false(unit)) {
    const std::string found = tr("The counter {} was a dummy.", place_of(referee, unit.at));
    referee.bookmark(BookmarkKind::decoy, found, unit.at);
    notice(referee, opponent_of(referee, unit.side), found);
    tell(referee, unit.side, tr("Umpire"), tr("{} is found out, and goes.", unit.name));
    return discard(referee, unit);
  }
  Squad& squad = change_squad(referee, unit);
  squad.located = squad.located || (referee.kind_of(unit).fixed && spotting == Spotting::major);
  if (observer == nullptr) {
    squad.tracked = true;
    return;
  }
  squad.spotted = std::max(squad.spotted, spotting);
  if (spotting == Spotting::major && std::ranges::count(squad.seen_by, observer->id) == 0)
    squad.seen_by.push_back(observer->id);
}

std::string looks_of(const Situation& situation, const Unit& unit) {
  const Kind& kind = situation.kind_of(unit);
  if (unit.off_map && kind.arm.text == "commander")
    return situation.figures().kind(KindId("infantry")).seen_as;
  if (kind.fixed || unit.off_map) return kind.seen_as;
  const Squad& squad = squad_of(situation, unit);
  std::string looks = tr_n("{} figure", "{} figures", std::max(unit.strength, 1));
  if (!squad.weapons.empty()) looks += ", " + squad.weapons;
  if (squad.wounded > 0) looks += tr(", {} wounded", squad.wounded);
  if (squad.medics > 0) looks += ", " + tr_n("{} medic", "{} medics", squad.medics);
  return looks;
}

std::string as_spotted(const Situation& situation, const Unit& unit) {
  const Squad& squad = squad_of(situation, unit);
  return fmt::format(
      "{}, {}",
      squad.tracked || squad.spotted == Spotting::major ? looks_of(situation, unit) : tr("something"),
      unit.off_map ? tr("off the table") : place_of(situation, unit.at));
}

std::string place_of(const Situation& situation, Point point) {
  return with_square(locality_of(situation, point), square_name(situation.map(), point));
}

void notice(Referee& referee, const SideId& side, const std::string& text) {
  std::vector<SideId>& noticed = referee.change().edit<Play>().noticed;
  if (std::ranges::count(noticed, side) == 0) noticed.push_back(side);
  tell(referee, side, tr("Lookouts"), text);
}

void note_on_sheet(Shown& shown, const Unit& unit, const std::string& words) {
  const std::string title = tr("Your units");
  auto listing = std::ranges::find(shown.listings, title, &Listing::title);
  if (listing == shown.listings.end())
    listing =
        shown.listings.insert(shown.listings.begin(), Listing{title, {for_tr("Unit"), for_tr("State")}});
  for (std::vector<std::string>& row : listing->rows) {
    if (row.front() != unit.name) continue;
    row.back() += ", " + words;
    return;
  }
  // A full panel drops the last rows, and what later rules say changes more often.
  listing->rows.insert(listing->rows.begin(), {unit.name, words});
}

void publish(Referee& referee) {
  review_all(referee);
  release_at_once(referee);
}

const Unit& one_unit(const Situation& situation, const Call& call, const std::string& parameter) {
  const auto& id = call.get<UnitId>(parameter);
  const Unit* unit = situation.world().find<Unit>(id);
  if (unit == nullptr) throw Refused{tr("\"{}\" is a formation; name one of its units", id.text)};
  if (!unit->alive())
    throw Refused{tr(R"("{}" is destroyed; choose another unit, or restore it with "set")", id.text)};
  return *unit;
}

const Unit& actor_of(const Situation& situation, const Call& call) {
  const Unit& unit = one_unit(situation, call);
  if (situation.kind_of(unit).fixed)
    throw Refused{tr("{} is a {}, which does not act; choose troops", unit.name, term_for(unit.kind.text))};
  return unit;
}

void activate(Referee& referee, const Unit& unit) {
  Squad& squad = change_squad(referee, unit);
  squad.activated = referee.now();
  ++squad.activations;
  squad.actions_left = referee.world().get<Play>().actions;
}

void spend_actions(Referee& referee, const Unit& unit, int actions, const std::string& what) {
  Squad& squad = change_squad(referee, unit);
  if (actions > squad.actions_left) {
    referee.object(tr("{} takes {}, and {} has {} left; do less, or wait for its next activation", what,
                      tr_n("{} action", "{} actions", actions), unit.name, squad.actions_left));
  }
  squad.actions_left = std::max(squad.actions_left - actions, 0);
  ++squad.deeds;
}

void Action::operator()(Referee& referee, const Call& call) const {
  const Unit& unit = actor_of(referee, call);
  // The umpire may have moved something since the last release.
  review_all(referee);
  if (!unit.alive()) return publish(referee);
  referee.change().edit<Play>().struck = {};
  if (squad_of(referee, unit).activated != referee.now()) activate(referee, unit);
  act(referee, call, unit);
  publish(referee);
}

}  // namespace kriegsspiel::skirmish
