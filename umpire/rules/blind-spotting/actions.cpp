#include "umpire/rules/blind-spotting/actions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "umpire/referee/contacts.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/sighting.hpp"

namespace kriegsspiel::blind_spotting {
namespace {

using namespace skirmish;
using Type = ParameterType;

/// A move is judged at so many places in each action's length.
constexpr int looks_in_a_move = 24;

/// A spotter's two dice, which stand against every target of one attempt.
class Attempt {
 public:
  Attempt(Referee& referee, Hearing& hearing, const Odds& odds, const Unit& spotter, std::string subject)
      : referee_(referee), hearing_(hearing), odds_(odds), spotter_(spotter), subject_(std::move(subject)) {
    const Squad& squad = squad_of(referee, spotter);
    quality_ = throw_die(subject_, spotter.name + ", quality", squad.quality.faces);
    sensors_ = throw_die(subject_, spotter.name + ", sensors", squad.sensors.faces);
    hearing.explain(fmt::format("{} throws {} on its quality d{} ({}) and {} on its sensor d{} ({}).",
                                spotter.name, quality_, squad.quality.faces, squad.quality.name, sensors_,
                                squad.sensors.faces, squad.sensors.name));
  }

  Spotting against(const Unit& target, const Shift& cover) {
    const Length range = distance(spotter_.at, target.at);
    const Die die =
        shifted(odds_.target_die,
                {{static_cast<int>(std::floor(range / odds_.range_step + 1e-9)), referee_.describe(range)},
                 cover,
                 {squad_of(referee_, target).in_position ? odds_.in_position : 0, "being in position"}});
    const int thrown = throw_die(subject_ + " " + as_subject(target.at), target.name, die.faces);
    const int successes = (quality_ > thrown ? 1 : 0) + (sensors_ > thrown ? 1 : 0);
    hearing_.explain(fmt::format("{} has a {}. It throws {}, which leaves {}.", target.name, die.account,
                                 thrown,
                                 successes == 0   ? "no success"
                                 : successes == 1 ? "one success, a minor one"
                                                  : "two successes, a major one"));
    return static_cast<Spotting>(successes);
  }

 private:
  int throw_die(const std::string& subject, const std::string& whose, int faces) {
    return hearing_.throw_die("blind-spotting", subject, fmt::format("{} d{}", whose, faces), faces);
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
  const std::size_t cover = hearing.choose(number == 1 ? "cover" : fmt::format("cover-{}", number),
                                           target.name + ", cover", {"none", "soft", "hard"}, by_map);
  return cover == 2 ? Shift{odds.hard_cover, "hard cover"}
                    : Shift{cover == 1 ? odds.soft_cover : 0, "soft cover"};
}

bool sees_well(const Situation& situation, const Unit& observer, const Unit& target) {
  return std::ranges::count(squad_of(situation, target).seen_by, observer.id) > 0;
}

std::string finding(const Situation& situation, const Unit& spotter, const Unit& target) {
  const std::string found = fmt::format("{} spots {}.", spotter.name, as_spotted(situation, target));
  if (situation.kind_of(target).fixed && sees_well(situation, spotter, target)) return found;
  return found + (sees_well(situation, spotter, target) ? " It can fire at full effect."
                                                        : " It can only spot by fire.");
}

void require_troops(const Situation& situation, const Unit& unit) {
  if (situation.is_false(unit))
    throw Refused{fmt::format("{} is a dummy, which neither sees nor fires; choose a real unit", unit.name)};
}

void require_on_table(const Unit& unit) {
  if (unit.off_map) throw Refused{fmt::format(R"({} is off the table; bring it on with "place")", unit.name)};
}

/// Returns whether the enemy sees who fires.
bool open_fire(Referee& referee, const Unit& unit) {
  review(referee, unit, true);
  return squad_of(referee, unit).spotted != Spotting::none;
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

/// The spotter throws even if the area is empty, or the silence of the dice would tell.
void spot(Referee& referee, const Odds& odds, const Call& call, const Unit& unit) {
  require_troops(referee, unit);
  require_on_table(unit);
  const Point centre = call.get<Point>("area");
  const bool by_fire = call.has("by-fire");
  if (!sees_any_of(referee, unit, centre, odds.area / 2)) {
    referee.object(fmt::format("{} has no line of sight to that area, {} away; choose ground that it can see",
                               unit.name, referee.describe(distance(unit.at, centre))));
  }
  spend_actions(referee, unit, 1, "spotting");
  const SideId& enemy = opponent_of(referee, unit.side);
  const std::string where = place_of(referee, centre);
  if (by_fire && open_fire(referee, unit))
    notice(referee, enemy, fmt::format("Fire on the ground {}, from {}.", where, as_spotted(referee, unit)));

  Hearing hearing(referee, "spotting", fmt::format("{} spots{}", unit.name, by_fire ? " by fire" : ""),
                  centre);
  Attempt attempt(referee, hearing, odds, unit,
                  fmt::format("{} {}", as_subject(unit.at), squad_of(referee, unit).deeds));
  std::vector<std::pair<const Unit*, Spotting>> found;
  int targets = 0;
  for (const Unit* target : units_of(referee, enemy)) {
    if (!in_sight(referee, unit, *target) || !within(distance(centre, target->at), odds.area / 2)) continue;
    if (!by_fire && sees_well(referee, unit, *target)) continue;
    const Spotting result = attempt.against(*target, cover_of(referee, hearing, odds, *target, ++targets));
    if (by_fire && result == Spotting::minor) hearing.explain("Spotting by fire needs two.");
    if (result >= (by_fire ? Spotting::major : Spotting::minor)) found.emplace_back(target, result);
  }
  if (targets == 0)
    hearing.explain("There is nothing for it to find, and its player hears what he would of a failure.");
  hearing.close();

  if (found.empty()) tell(referee, unit.side, unit.name, fmt::format("Nothing found {}.", where));
  for (const auto& [target, result] : found) {
    reveal(referee, *target, &unit, result);
    if (!target->alive()) continue;
    tell(referee, unit.side, unit.name, finding(referee, unit, *target));
    if (!by_fire || referee.kind_of(*target).fixed) continue;
    notice(referee, enemy, target->name + " is under fire.");
    suppress(referee, odds, *target, "The unit " + place_of(referee, target->at));
  }
}

/// Returns whether any of them has found something.
bool give_free_attempts(Referee& referee, const Odds& odds, const Unit& unit) {
  Blocks spotters = onlookers(referee, unit);
  std::erase_if(spotters, [&](const Unit* enemy) { return sees_well(referee, *enemy, unit); });
  if (spotters.empty()) return false;
  Hearing hearing(referee, "spotting", unit.name + " moves in cover", unit.at);
  hearing.explain("Each enemy in sight has a free attempt, of which his player hears only if it succeeds.");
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
    notice(referee, spotter->side, "Movement: " + finding(referee, *spotter, unit));
  }
  return !found.empty();
}

/// The places at which a move is judged, ending where the unit comes to rest.
Polyline places_on(const Track& track, Length apart) {
  Polyline places;
  for (std::size_t i = 1; i < track.size(); ++i) {
    const int parts = static_cast<int>(std::ceil(distance(track[i - 1].at, track[i].at) / apart));
    for (int part = 1; part < parts; ++part)
      places.push_back(between(track[i - 1].at, track[i].at, static_cast<double>(part) / parts));
    if (parts > 0) places.push_back(track[i].at);
  }
  return places;
}

/// The enemy's mines that a step takes the unit into. Those that it stood in already let it go.
const Unit* mines_entered(const Situation& situation, const Unit& unit, Point from) {
  if (situation.is_false(unit)) return nullptr;
  for (const Unit* enemy : units_of(situation, opponent_of(situation, unit.side))) {
    const Kind& kind = situation.kind_of(*enemy);
    const auto holds = [&](Point point) { return within(distance(point, enemy->at), kind.symbol.front / 2); };
    if (kind.fixed && enemy->on_map() && holds(unit.at) && !holds(from)) return enemy;
  }
  return nullptr;
}

/// Leaves the enemy's contact where the unit passed out of his sight.
void leave_a_trace(Referee& referee, const Unit& unit, Sighting last) {
  for (const View& view : referee.world().all<View>()) {
    const auto watch = std::ranges::find(view.watches, unit.id, &Watch::subject);
    if (watch != view.watches.end()) last.watch = watch->id;
  }
  for (const SeatEntry& seat : referee.scenario().seats) {
    if (seat.side != unit.side)
      learn(referee, seat.id, {.turn = referee.now(), .enemies = {last}}, Source::sight);
  }
}

/// Takes the unit along, judging it at each place. Returns how the enemy last saw it, if he did.
std::optional<Sighting> walk(Referee& referee, const Unit& unit, const Polyline& places, bool openly) {
  std::optional<Sighting> last;
  const auto note_if_seen = [&] {
    if (squad_of(referee, unit).spotted == Spotting::none) return;
    last = Sighting{
        .subject = unit.id, .side = unit.side, .at = unit.at, .heading = unit.facing, .seen = referee.now()};
    depict_spotted(referee, unit, *last);
  };
  note_if_seen();
  for (const Point place : places) {
    const Point from = unit.at;
    Unit& walker = referee.change(unit);
    walker.facing = bearing(from, place);
    walker.at = place;
    walker.moved = true;
    review(referee, unit, openly);
    if (!unit.alive()) break;
    note_if_seen();
    const Unit* mines = mines_entered(referee, unit, from);
    if (mines == nullptr) continue;
    reveal(referee, *mines, &unit);
    if (!mines->alive()) continue;
    tell(referee, unit.side, unit.name,
         fmt::format("We have run into {}, and stop.", as_spotted(referee, *mines)));
    referee.bookmark(BookmarkKind::ambush, fmt::format("{} runs into {}.", unit.name, mines->name), unit.at);
    referee.change().edit<Play>().struck = unit.id;
    break;
  }
  return last;
}

void march(Referee& referee, const Odds& odds, const Call& call, const Unit& unit) {
  const PlannedMove move = move_of(referee, call, unit);
  spend_actions(referee, unit, move.actions, "a move of " + move.measure);
  Stride stride = one_turn(referee, one_move(referee, unit));
  stride.turns = move.actions + 1;
  const Polyline places = places_on(travel(move.route, {}, stride).track, stride.rate / looks_in_a_move);
  change_squad(referee, unit).in_position = false;
  const std::optional<Sighting> last = walk(referee, unit, places, call.has("openly"));
  referee.log(fmt::format("{} moves, and is {}.", unit.name, place_of(referee, unit.at)));
  if (!unit.alive() || give_free_attempts(referee, odds, unit)) return;

  const SideId& enemy = opponent_of(referee, unit.side);
  const bool is_counter = referee.blind_over(unit) != nullptr;
  if (!squad_of(referee, unit).is_hidden()) {
    notice(referee, enemy, fmt::format("Movement: {}.", as_spotted(referee, unit)));
  } else if (last) {
    notice(referee, enemy,
           fmt::format("Movement: {}, lost from sight {}.", last->holds.empty() ? "something" : last->holds,
                       place_of(referee, last->at)));
    if (!is_counter) leave_a_trace(referee, unit, *last);
  } else if (is_counter) {
    notice(referee, enemy, fmt::format("A counter moves, and is {}.", place_of(referee, unit.at)));
  }
}

void fire(Referee& referee, const Call& call, const Unit& unit) {
  require_troops(referee, unit);
  const Unit& target = one_unit(referee, call, "enemy");
  if (target.side == unit.side)
    throw Refused{fmt::format("{} is of the same side; name an enemy", target.name)};
  const std::string range = referee.describe(distance(unit.at, target.at));
  if (squad_of(referee, target).is_hidden()) {
    referee.object(
        fmt::format("{} is hidden from {}; spot it first", target.name, referee.name_of(unit.side)));
  } else if (!unit.off_map && !in_sight(referee, unit, target)) {
    referee.object(
        fmt::format("{} has no line of sight to {}, {} away; move first", unit.name, target.name, range));
  } else if (!unit.off_map && !sees_well(referee, unit, target)) {
    referee.object(
        fmt::format(R"({} has no major success on {}, {} away, and can only spot by fire; use "spot")",
                    unit.name, target.name, range));
  }
  const std::string what = fmt::format("{} fires on {}.", unit.name, target.name);
  referee.log(what + " The players throw, and the umpire enters the outcome.", true);
  referee.bookmark(BookmarkKind::fight, what, target.off_map ? std::nullopt : std::optional(target.at));
  const std::string source = open_fire(referee, unit) ? " from " + as_spotted(referee, unit) : "";
  notice(referee, target.side, fmt::format("{} is under fire{}.", target.name, source));
  referee.change().edit<Play>().struck = target.id;
}

/// Only an enemy who sees the unit well can tell what it is doing.
void act_in_view(Referee& referee, const Unit& unit, const std::string& deed, bool covert) {
  spend_actions(referee, unit, 1, "that");
  referee.log(fmt::format("{}{}: {}", unit.name, covert ? ", covertly" : "", deed));
  if (covert || squad_of(referee, unit).seen_by.empty()) return;
  notice(referee, opponent_of(referee, unit.side),
         fmt::format("The unit {}: {}", place_of(referee, unit.at), deed));
}

}  // namespace

Length one_move(const Situation& situation, const Unit& unit) {
  return situation.kind_of(unit).rates.march / situation.world().get<Play>().actions;
}

PlannedMove move_of(const Situation& situation, const Call& call, const Unit& unit) {
  require_on_table(unit);
  const Point goal = call.get<Point>("goal");
  const std::optional<ColumnPlan> plan = plan_column(situation, {&unit}, goal, call.all<Via>("via"), false);
  if (!plan)
    throw Refused{fmt::format("{} has no way to {}; choose other ground", unit.name, as_subject(goal))};
  const Route& route = plan->routes.front();
  if (within(length_of(route), Length(0)))
    throw Refused{unit.name + " is there already; choose another point"};
  const Length stride = one_move(situation, unit);
  const double strides = turns_along(route, {}, stride, situation.figures().wading);
  const std::string length = situation.describe(length_of(route));
  const std::string effort = situation.describe(stride * strides);
  return {route, std::max(1, whole_turns(strides)),
          length == effort ? length : fmt::format("{} (like {} in the open)", length, effort)};
}

void suppress(Referee& referee, const Odds& odds, const Unit& unit, const std::string& target) {
  Squad& squad = change_squad(referee, unit);
  squad.suppression = std::min(squad.suppression + 1, odds.most_suppression);
  const std::string total = counted(squad.suppression, "suppression marker", "suppression markers");
  tell(referee, opponent_of(referee, unit.side), "Umpire", fmt::format("{} has {}.", target, total));
  tell(referee, unit.side, unit.name, fmt::format("We have {}.", total));
}

void depict_spotted(const Situation& situation, const Unit& unit, Sighting& sighting) {
  const Squad& squad = squad_of(situation, unit);
  sighting.size.clear();
  if (squad.spotted == Spotting::minor && !squad.tracked) {
    sighting.kind = {};
    sighting.heading.reset();
    return;
  }
  // A commander's own symbol would tell his place in the organisation.
  const KindId& arm = situation.kind_of(unit).arm;
  sighting.kind = arm.text == "commander" ? KindId("infantry") : arm;
  sighting.holds = looks_of(situation, unit);
}

std::vector<Command> action_commands(const Odds& odds) {
  const auto spec = [](const char* name, const char* title, const char* help, std::vector<Parameter> more) {
    more.insert(more.begin(), unit_parameter());
    return CommandSpec{
        .name = name, .menu = "Orders", .title = title, .help = help, .parameters = std::move(more)};
  };
  const Parameter enemy{"enemy", Type::unit, "", "At whom?"};
  return {
      {spec("march", "Move",
            "Moves a unit at once, for as many of its actions as the way takes. Moving openly gives it away.",
            {{"goal", Type::point, "to", "Where to?"},
             {"via", Type::way, "via", "By way of", true, true},
             {"openly", Type::flag, "openly", "Openly, even in cover", true}}),
       Action{[odds](Referee& referee, const Call& call, const Unit& unit) {
         march(referee, odds, call, unit);
       }}},
      {spec(
           "spot", "Spot an area",
           "Spends an action on spotting the area round a point, by looking or by fire.",
           {{"area", Type::point, "at", "Which area?"}, {"by-fire", Type::flag, "by-fire", "By fire", true}}),
       Action{[odds](Referee& referee, const Call& call, const Unit& unit) {
         spot(referee, odds, call, unit);
       }}},
      {spec("attack", "Fire", "Spends an action on fire at a spotted enemy, which gives the unit away.",
            {enemy}),
       Action{[](Referee& referee, const Call& call, const Unit& unit) {
         spend_actions(referee, unit, 1, "fire");
         fire(referee, call, unit);
       }}},
      {spec("opportunity-fire", "Opportunity fire or overwatch",
            "Fires out of turn at an enemy on whom the unit has a major success.", {enemy}),
       [](Referee& referee, const Call& call) {
         review_all(referee);
         fire(referee, call, actor_of(referee, call));
         publish(referee);
       }},
      {spec("in-position", "Go in position",
            "Spends an action on going in position, which lasts until the unit moves.", {}),
       Action{[](Referee& referee, const Call&, const Unit& unit) {
         require_on_table(unit);
         act_in_view(referee, unit, "goes in position.", false);
         change_squad(referee, unit).in_position = true;
       }}},
      {spec("act", "Any other action",
            "Spends an action on anything else. An enemy who sees the unit well is told these words, unless "
            "it is covert.",
            {{"covert", Type::flag, "covert", "Covert", true}, {"deed", Type::text, "", "What does it do?"}}),
       Action{[](Referee& referee, const Call& call, const Unit& unit) {
         act_in_view(referee, unit, call.get<std::string>("deed"), call.has("covert"));
       }}}};
}

}  // namespace kriegsspiel::blind_spotting
