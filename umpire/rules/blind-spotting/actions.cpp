#include "umpire/rules/blind-spotting/actions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "maps/text/language.hpp"
#include "umpire/referee/contacts.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/rules/blind-spotting/attempts.hpp"

namespace kriegsspiel::blind_spotting {
namespace {

using namespace skirmish;
using Type = ParameterType;

/// A move is judged at so many places in each action's length.
constexpr int looks_in_a_move = 24;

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
    tell(referee, unit.side, unit.name, tr("We have run into {}, and stop.", as_spotted(referee, *mines)));
    referee.bookmark(BookmarkKind::ambush, tr("{} runs into {}.", unit.name, mines->name), unit.at);
    referee.change().edit<Play>().struck = unit.id;
    break;
  }
  return last;
}

void march(Referee& referee, const Odds& odds, const Call& call, const Unit& unit) {
  const PlannedMove move = move_of(referee, call, unit);
  spend_actions(referee, unit, move.actions, tr("a move of {}", move.measure));
  Stride stride = one_turn(referee, one_move(referee, unit));
  stride.turns = move.actions + 1;
  const Travelled done = travel(move.route, {}, stride);
  const Polyline places = places_on(done.track, stride.rate / looks_in_a_move);
  change_squad(referee, unit).in_position = false;
  const std::optional<Sighting> last = walk(referee, unit, places, call.has("openly"));
  referee.log(tr("{} moves, and is {}.", unit.name, place_of(referee, unit.at)));
  if (!done.stopped_by.empty() && unit.alive() && unit.at == done.end()) {
    const auto& barrier = referee.world().get<BridgeState>(done.stopped_by);
    merge_news(referee.change(unit).bridges, {barrier});
    tell(referee, unit.side, unit.name,
         tr("Our way is blocked: {} is {}. We have halted.", bridge_phrase(referee, barrier.id),
            state_phrase(referee, barrier)));
  }
  if (!unit.alive() || give_free_attempts(referee, odds, unit)) return;

  const SideId& enemy = opponent_of(referee, unit.side);
  const bool is_counter = referee.blind_over(unit) != nullptr;
  if (!squad_of(referee, unit).is_hidden()) {
    notice(referee, enemy, tr("Movement: {}.", as_spotted(referee, unit)));
  } else if (last) {
    notice(referee, enemy,
           tr("Movement: {}, lost from sight {}.", last->holds.empty() ? tr("something") : last->holds,
              place_of(referee, last->at)));
    if (!is_counter) leave_a_trace(referee, unit, *last);
  } else if (is_counter) {
    notice(referee, enemy, tr("A counter moves, and is {}.", place_of(referee, unit.at)));
  }
}

void fire(Referee& referee, const Call& call, const Unit& unit) {
  require_troops(referee, unit);
  const Unit& target = one_unit(referee, call, "enemy");
  if (target.side == unit.side) throw Refused{tr("{} is of the same side; name an enemy", target.name)};
  const std::string range = referee.describe(distance(unit.at, target.at));
  if (squad_of(referee, target).is_hidden()) {
    referee.object(tr("{} is hidden from {}; spot it first", target.name, referee.name_of(unit.side)));
  } else if (!unit.off_map && !in_sight(referee, unit, target)) {
    referee.object(tr("{} has no line of sight to {}, {} away; move first", unit.name, target.name, range));
  } else if (!unit.off_map && !sees_well(referee, unit, target)) {
    referee.object(tr(R"({} has no major success on {}, {} away, and can only spot by fire; use "spot")",
                      unit.name, target.name, range));
  }
  const std::string what = tr("{} fires on {}.", unit.name, target.name);
  referee.log(tr("{} The players throw, and the umpire enters the outcome.", what), true);
  referee.bookmark(BookmarkKind::fight, what, target.off_map ? std::nullopt : std::optional(target.at));
  notice(referee, target.side,
         open_fire(referee, unit) ? tr("{} is under fire from {}.", target.name, as_spotted(referee, unit))
                                  : tr("{} is under fire.", target.name));
  referee.change().edit<Play>().struck = target.id;
}

/// Only an enemy who sees the unit well can tell what it is doing.
void act_in_view(Referee& referee, const Unit& unit, const std::string& deed, bool covert) {
  spend_actions(referee, unit, 1, tr_in("what needs actions", "that"));
  referee.log(covert ? tr("{}, covertly: {}", unit.name, deed) : fmt::format("{}: {}", unit.name, deed));
  if (covert || squad_of(referee, unit).seen_by.empty()) return;
  notice(referee, opponent_of(referee, unit.side), tr("The unit {}: {}", place_of(referee, unit.at), deed));
}

}  // namespace

Length one_move(const Situation& situation, const Unit& unit) {
  return situation.kind_of(unit).rates.march / situation.world().get<Play>().actions;
}

PlannedMove move_of(const Situation& situation, const Call& call, const Unit& unit) {
  require_on_table(unit);
  const Point goal = call.get<Point>("goal");
  const std::optional<ColumnPlan> plan = plan_column(situation, {&unit}, goal, call.all<Via>("via"), false);
  if (!plan) throw Refused{tr("{} has no way to {}; choose other ground", unit.name, as_subject(goal))};
  const Route& route = plan->routes.front();
  if (within(length_of(route), Length(0)))
    throw Refused{tr("{} is there already; choose another point", unit.name)};
  const Length stride = one_move(situation, unit);
  const double strides = turns_along(route, {}, stride, situation.figures().wading);
  const std::string length = situation.describe(length_of(route));
  const std::string effort = situation.describe(stride * strides);
  return {route, std::max(1, whole_turns(strides)),
          length == effort ? length : tr("{} (like {} in the open)", length, effort)};
}

void suppress(Referee& referee, const Odds& odds, const Unit& unit, const std::string& target) {
  Squad& squad = change_squad(referee, unit);
  squad.suppression = std::min(squad.suppression + 1, odds.most_suppression);
  const std::string total = tr_n("{} suppression marker", "{} suppression markers", squad.suppression);
  tell(referee, opponent_of(referee, unit.side), tr("Umpire"), tr("{} has {}.", target, total));
  tell(referee, unit.side, unit.name, tr("We have {}.", total));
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
  const auto spec = [](const char* name, const std::string& title, const std::string& help,
                       std::vector<Parameter> more) {
    more.insert(more.begin(), unit_parameter());
    return CommandSpec{
        .name = name, .menu = "Orders", .title = title, .help = help, .parameters = std::move(more)};
  };
  const Parameter enemy{"enemy", Type::unit, "", tr("At whom?")};
  return {{spec("march", tr_in("a unit", "Move"),
                tr("Moves a unit at once, for as many of its actions as the way takes. Moving openly gives "
                   "it away."),
                {{"goal", Type::point, "to", tr("Where to?")},
                 {"via", Type::way, "via", tr("By way of"), true, true},
                 {"openly", Type::flag, "openly", tr("Openly, even in cover"), true}}),
           Action{[odds](Referee& referee, const Call& call, const Unit& unit) {
             march(referee, odds, call, unit);
           }}},
          {spec("spot", tr("Spot an area"),
                tr("Spends an action on spotting the area round a point, by looking or by fire."),
                {{"area", Type::point, "at", tr("Which area?")},
                 {"by-fire", Type::flag, "by-fire", tr("By fire"), true}}),
           Action{[odds](Referee& referee, const Call& call, const Unit& unit) {
             spot(referee, odds, call, unit);
           }}},
          {spec("attack", tr("Fire"),
                tr("Spends an action on fire at a spotted enemy, which gives the unit away."), {enemy}),
           Action{[](Referee& referee, const Call& call, const Unit& unit) {
             spend_actions(referee, unit, 1, tr("fire"));
             fire(referee, call, unit);
           }}},
          {spec("opportunity-fire", tr("Opportunity fire or overwatch"),
                tr("Fires out of turn at an enemy on whom the unit has a major success."), {enemy}),
           [](Referee& referee, const Call& call) {
             review_all(referee);
             fire(referee, call, actor_of(referee, call));
             publish(referee);
           }},
          {spec("in-position", tr("Go in position"),
                tr("Spends an action on going in position, which lasts until the unit moves."), {}),
           Action{[](Referee& referee, const Call&, const Unit& unit) {
             require_on_table(unit);
             act_in_view(referee, unit, tr("goes in position."), false);
             change_squad(referee, unit).in_position = true;
           }}},
          {spec("act", tr("Any other action"),
                tr("Spends an action on anything else. An enemy who sees the unit well is told these words, "
                   "unless "
                   "it is covert."),
                {{"covert", Type::flag, "covert", tr("Covert"), true},
                 {"deed", Type::text, "", tr("What does it do?")}}),
           Action{[](Referee& referee, const Call& call, const Unit& unit) {
             act_in_view(referee, unit, call.get<std::string>("deed"), call.has("covert"));
           }}}};
}

}  // namespace kriegsspiel::blind_spotting
