#include "umpire/rules/blind-spotting/attempts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "maps/text/language.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/ways.hpp"

namespace kriegsspiel::blind_spotting {
namespace {

using namespace skirmish;

/// A spotter's two dice, which stand against every target of one attempt.
class Attempt {
 public:
  Attempt(Referee& referee, Hearing& hearing, const Odds& odds, const Unit& spotter, std::string subject)
      : referee_(referee), hearing_(hearing), odds_(odds), spotter_(spotter), subject_(std::move(subject)) {
    const Squad& squad = squad_of(referee, spotter);
    quality_ = throw_die(subject_, tr("{}, quality", spotter.name), squad.quality.faces);
    sensors_ = throw_die(subject_, tr("{}, sensors", spotter.name), squad.sensors.faces);
    hearing.explain(tr("{} throws {} on its quality d{} ({}) and {} on its sensor d{} ({}).", spotter.name,
                       quality_, squad.quality.faces, squad.quality.name, sensors_, squad.sensors.faces,
                       squad.sensors.name));
  }

  Spotting against(const Unit& target, const Shift& cover) {
    const Length range = distance(spotter_.at, target.at);
    const Die die =
        shifted(odds_.target_die,
                {{static_cast<int>(std::floor(range / odds_.range_step + 1e-9)), referee_.describe(range)},
                 cover,
                 {squad_of(referee_, target).in_position ? odds_.in_position : 0, tr("being in position")}});
    const int thrown = throw_die(subject_ + " " + as_subject(target.at), target.name, die.faces);
    const int successes = (quality_ > thrown ? 1 : 0) + (sensors_ > thrown ? 1 : 0);
    hearing_.explain(tr("{} has a {}. It throws {}, which leaves {}.", target.name, die.account, thrown,
                        successes == 0   ? tr("no success")
                        : successes == 1 ? tr("one success, a minor one")
                                         : tr("two successes, a major one")));
    return static_cast<Spotting>(successes);
  }

 private:
  int throw_die(const std::string& subject, const std::string& whose, int faces) {
    return hearing_.throw_die("blind-spotting", subject, tr_in("whose die", "{} d{}", whose, faces), faces);
  }

  Referee& referee_;
  Hearing& hearing_;
  const Odds& odds_;
  const Unit& spotter_;
  std::string subject_;
  int quality_ = 0;
  int sensors_ = 0;
};

/// The map proposes it, and the umpire may know of a wall or a crater. `number` counts the ruling's targets.
Shift cover_of(const Situation& situation, Hearing& hearing, const Odds& odds, const Unit& target,
               int number) {
  const std::size_t by_map = situation.terrain().is_in(target.at, AreaKind::village) ? 2
                             : situation.in_cover(target.at)                         ? 1
                                                                                     : 0;
  const std::size_t cover =
      hearing.choose(number == 1 ? "cover" : fmt::format("cover-{}", number), tr("{}, cover", target.name),
                     {for_tr("none"), for_tr("soft"), for_tr("hard")}, by_map);
  return cover == 2 ? Shift{odds.hard_cover, tr("hard cover")}
                    : Shift{cover == 1 ? odds.soft_cover : 0, tr("soft cover")};
}

std::string finding(const Situation& situation, const Unit& spotter, const Unit& target) {
  const std::string found = tr("{} spots {}.", spotter.name, as_spotted(situation, target));
  if (situation.kind_of(target).fixed && sees_well(situation, spotter, target)) return found;
  return joined({found, sees_well(situation, spotter, target) ? tr("It can fire at full effect.")
                                                              : tr("It can only spot by fire.")});
}

bool sees_any_of(const Situation& situation, const Unit& unit, Point centre, Length radius) {
  for (int ring = 0; ring <= 3; ++ring) {
    for (int degrees = 0; degrees < (ring == 0 ? 1 : 360); degrees += 15) {
      const Unit man{.at =
                         on_the_map(situation.map(), moved(centre, Bearing(degrees), radius * (ring / 3.0)))};
      if (in_sight(situation, unit, man)) return true;
    }
  }
  return false;
}

}  // namespace

bool sees_well(const Situation& situation, const Unit& observer, const Unit& target) {
  return std::ranges::count(squad_of(situation, target).seen_by, observer.id) > 0;
}

void require_troops(const Situation& situation, const Unit& unit) {
  if (situation.is_false(unit))
    throw Refused{tr("{} is a dummy, which neither sees nor fires; choose a real unit", unit.name)};
}

void require_on_table(const Unit& unit) {
  if (unit.off_map) throw Refused{tr(R"({} is off the table; bring it on with "place")", unit.name)};
}

bool open_fire(Referee& referee, const Unit& unit) {
  review(referee, unit, true);
  return squad_of(referee, unit).spotted != Spotting::none;
}

/// The spotter throws even if the area is empty, or the silence of the dice would tell.
void spot(Referee& referee, const Odds& odds, const Call& call, const Unit& unit) {
  require_troops(referee, unit);
  require_on_table(unit);
  const Point centre = call.get<Point>("area");
  const bool by_fire = call.has("by-fire");
  if (!sees_any_of(referee, unit, centre, odds.area / 2)) {
    referee.object(tr("{} has no line of sight to that area, {} away; choose ground that it can see",
                      unit.name, referee.describe(distance(unit.at, centre))));
  }
  spend_actions(referee, unit, 1, tr("spotting"));
  const SideId& enemy = opponent_of(referee, unit.side);
  const std::string where = place_of(referee, centre);
  if (by_fire && open_fire(referee, unit))
    notice(referee, enemy, tr("Fire on the ground {}, from {}.", where, as_spotted(referee, unit)));

  Hearing hearing(referee, for_tr("spotting"),
                  by_fire ? tr("{} spots by fire", unit.name) : tr("{} spots", unit.name), centre);
  Attempt attempt(referee, hearing, odds, unit,
                  fmt::format("{} {}", as_subject(unit.at), squad_of(referee, unit).deeds));
  std::vector<std::pair<const Unit*, Spotting>> found;
  int targets = 0;
  for (const Unit* target : units_of(referee, enemy)) {
    if (!in_sight(referee, unit, *target) || !within(distance(centre, target->at), odds.area / 2)) continue;
    if (!by_fire && sees_well(referee, unit, *target)) continue;
    const Spotting result = attempt.against(*target, cover_of(referee, hearing, odds, *target, ++targets));
    if (by_fire && result == Spotting::minor) hearing.explain(tr("Spotting by fire needs two."));
    if (result >= (by_fire ? Spotting::major : Spotting::minor)) found.emplace_back(target, result);
  }
  if (targets == 0)
    hearing.explain(tr("There is nothing for it to find, and its player hears what he would of a failure."));
  hearing.close();

  if (found.empty()) tell(referee, unit.side, unit.name, tr("Nothing found {}.", where));
  for (const auto& [target, result] : found) {
    reveal(referee, *target, &unit, result);
    if (!target->alive()) continue;
    tell(referee, unit.side, unit.name, finding(referee, unit, *target));
    if (!by_fire || referee.kind_of(*target).fixed) continue;
    notice(referee, enemy, tr("{} is under fire.", target->name));
    suppress(referee, odds, *target, tr("The unit {}", place_of(referee, target->at)));
  }
}

bool give_free_attempts(Referee& referee, const Odds& odds, const Unit& unit) {
  Blocks spotters = onlookers(referee, unit);
  std::erase_if(spotters, [&](const Unit* enemy) { return sees_well(referee, *enemy, unit); });
  if (spotters.empty()) return false;
  Hearing hearing(referee, for_tr("spotting"), tr("{} moves in cover", unit.name), unit.at);
  hearing.explain(
      tr("Each enemy in sight has a free attempt, of which his player hears only if it succeeds."));
  const Shift cover = cover_of(referee, hearing, odds, unit, 1);
  std::vector<std::pair<const Unit*, Spotting>> found;
  for (const Unit* spotter : spotters) {
    const std::string subject = fmt::format("free {} {} {}", as_subject(spotter->at), as_subject(unit.at),
                                            squad_of(referee, unit).deeds);
    const Spotting result = Attempt(referee, hearing, odds, *spotter, subject).against(unit, cover);
    if (result != Spotting::none) found.emplace_back(spotter, result);
  }
  hearing.close();
  for (const auto& [spotter, result] : found) {
    reveal(referee, unit, spotter, result);
    if (!unit.alive()) break;
    notice(referee, spotter->side, tr("Movement: {}", finding(referee, *spotter, unit)));
  }
  return !found.empty();
}

}  // namespace kriegsspiel::blind_spotting
