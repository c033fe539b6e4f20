#include "umpire/rules/couriers/riders.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/referee/post.hpp"
#include "umpire/referee/post_backdating.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/referee/ways.hpp"

namespace kriegsspiel::couriers {
namespace {

/// An order goes to the leading block that is left.
Point recipient_of(const Situation& situation, const Dispatch& dispatch, Turn turn) {
  const Blocks blocks = situation.blocks_of(dispatch.blocks);
  return place_at(situation, blocks.empty() ? situation.unit(dispatch.destination) : *blocks.front(), turn);
}

WayWanted way_wanted(const Situation& situation, const Riding& riding, const Dispatch& dispatch, Point from,
                     Turn turn) {
  return {&situation.router(), from, recipient_of(situation, dispatch, turn),
          traveller_with(situation, riding.mobility, riding.fresh_rate, dispatch.report.bridges)};
}

std::optional<Route> way_for(const Situation& situation, const Riding& riding, const Dispatch& dispatch,
                             Point from, Turn turn) {
  return riding.ways->find(way_wanted(situation, riding, dispatch, from, turn));
}

bool rides_now(const Situation& situation, const Dispatch& dispatch) {
  return !dispatch.lost && dispatch.held_until.value_or(dispatch.sent) < situation.now();
}

/// At the fresh rate as long as the horse is fresh, and then at the tired one.
Travelled gallop(const Riding& riding, const Route& route, const Rider& rider, Stride stride) {
  Stride fresh = stride;
  fresh.rate = riding.fresh_rate;
  fresh.limit = std::max(riding.fresh_for - rider.ridden, Length(0));
  Travelled first = travel(route, rider.progress, fresh);
  if (first.arrived || !first.stopped_by.empty()) return first;
  stride.rate = riding.tired_rate;
  stride.turns -= first.turns;
  Travelled rest = travel(route, first.progress, stride);
  for (Moment& moment : rest.track) moment.time += first.turns;
  rest.track.insert(rest.track.begin(), first.track.begin(), first.track.end());
  rest.turns += first.turns;
  rest.covered += first.covered;
  return rest;
}

Journey journey_along(const Situation& situation, const Riding& riding, const Dispatch& dispatch,
                      const Rider& rider, const Route* way) {
  Journey journey{.dispatch = dispatch.id, .at = rider.at};
  if (way == nullptr) return journey;
  Route route = *way;
  const Point recipient = recipient_of(situation, dispatch, situation.now());
  if (route.end() != recipient) route.legs.push_back({.to = recipient});
  const Travelled whole = gallop(riding, route, rider, {.wading = situation.figures().wading, .turns = 1e9});
  journey.way = points_of(part_after(route, rider.progress));
  const Turn sets_off = std::max(situation.now(), dispatch.held_until.value_or(Turn()));
  journey.arrives = sets_off + std::max(1, whole_turns(whole.turns));
  return journey;
}

/// Planning is dear, so a rider far off keeps his way until the recipient has moved enough to matter.
bool needs_new_way(const Situation& situation, const Riding& riding, const Dispatch& dispatch,
                   const Rider& rider, Turn turn) {
  const auto* way = situation.world().find<RidersWay>(rider.id);
  if (way == nullptr) return true;
  const Length shifted = distance(way->route.end(), recipient_of(situation, dispatch, turn));
  if (shifted == Length(0)) return false;
  const Length left = length_after(way->route, rider.progress);
  return way->route.legs.size() <= 1 || shifted > left / 5 || left - shifted < riding.fresh_rate * 2;
}

void plan_way(Referee& referee, const Riding& riding, const Dispatch& dispatch, Rider& rider, Turn turn) {
  const Route& old = referee.world().get<RidersWay>(rider.id).route;
  const std::optional<double> waded = mid_stream(old, rider.progress, referee.figures().wading);
  if (std::optional<Route> way = way_for(referee, riding, dispatch, rider.at, turn)) {
    rider.progress = resume_wading(*way, waded);
    referee.change().put(RidersWay{rider.id, std::move(*way)});
  } else {
    referee.change().erase<RidersWay>(rider.id);
  }
}

void look_at_bridges(Referee& referee, const Rider& rider, const CrossingId& stopped_by) {
  for (const BridgeState& bridge : referee.world().all<BridgeState>()) {
    const bool near =
        within(distance(nearest_part(referee, bridge.id, rider.at), rider.at), referee.figures().arrival);
    if (!near && bridge.id != stopped_by) continue;
    if (!merge_news(referee.change().edit<Dispatch>(rider.id).report.bridges, {bridge})) continue;
    referee.change().erase<RidersWay>(rider.id);
    referee.log(tr("A rider finds {} {}.", bridge_phrase(referee, bridge.id), state_phrase(referee, bridge)));
  }
}

/// The enemy who takes the rider on this turn's ride, if any does.
const Unit* captor_of(Referee& referee, const Riding& riding, const Dispatch& dispatch, Rider& rider,
                      const Track& track) {
  const auto gap_to = [&](const Unit& block) {
    const auto moved = referee.happenings().tracks.find(block.id);
    return closest_approach(track,
                            moved == referee.happenings().tracks.end() ? Track{{0, block.at}} : moved->second,
                            track.back().time);
  };
  Blocks near = referee.standing();
  std::erase_if(near, [&](const Unit* block) {
    return block->side == dispatch.side || block->side == referee.unit(dispatch.destination).side ||
           !has_eyes(referee, *block) || !within(gap_to(*block), riding.capture_within);
  });
  const std::vector<UnitId> passed = std::exchange(rider.passed, ids_of(near));
  std::erase_if(near, [&](const Unit* block) { return std::ranges::count(passed, block->id) > 0; });
  const Unit* enemy = nearest_to(track.front().at, near);
  if (enemy == nullptr) return nullptr;

  Hearing hearing(referee, for_tr("capture"),
                  tr("A rider passes the enemy {}", referee.whereabouts(enemy->at)), enemy->at);
  const int face = hearing.throw_die("couriers",
                                     fmt::format("{} {} {}", as_subject(track.front().at),
                                                 as_subject(track.back().at), dispatch.sent.number),
                                     tr("Throw"));
  const bool taken = face <= riding.taken_up_to;
  hearing.explain(
      tr("The rider with the {} from {} to {} passes {} at {}. He is taken on {} or less, and the "
         "throw is {}: {}.",
         noun_for(dispatch.kind), dispatch.from_name, dispatch.to_name, enemy->name,
         referee.describe(gap_to(*enemy)), riding.taken_up_to, face,
         taken ? tr("he is taken") : tr("he gets through")));
  hearing.close();
  return taken ? enemy : nullptr;
}

/// Nothing while he knows no way.
std::optional<Travelled> ride_one_turn(Referee& referee, const Riding& riding, const Dispatch& dispatch,
                                       Rider& rider, Turn turn) {
  look_at_bridges(referee, rider, {});
  if (needs_new_way(referee, riding, dispatch, rider, turn)) plan_way(referee, riding, dispatch, rider, turn);
  const auto* way = referee.world().find<RidersWay>(rider.id);
  if (way == nullptr) return std::nullopt;
  Travelled done = gallop(riding, way->route, rider, one_turn(referee, riding.fresh_rate));
  rider.at = done.end();
  rider.progress = done.progress;
  rider.ridden += done.covered;
  return done;
}

void unsaddle(Referee& referee, const DispatchId& id) {
  referee.change().erase<RidersWay>(id);
  referee.change().erase<Rider>(id);
}

}  // namespace

bool passes_at_once(const Situation& situation, const Riding& riding, const Dispatch& dispatch) {
  const Point origin = place_at(situation, situation.unit(dispatch.origin), dispatch.sent);
  Blocks hearers = situation.blocks_of(dispatch.blocks);
  hearers.push_back(&situation.unit(dispatch.destination));
  return std::ranges::any_of(hearers, [&](const Unit* hearer) {
    return within(distance(origin, place_at(situation, *hearer, dispatch.sent)), riding.at_once);
  });
}

WayWanted first_way_for(const Situation& situation, const Riding& riding, const Dispatch& dispatch) {
  const Point from = place_at(situation, situation.unit(dispatch.origin), dispatch.sent);
  return way_wanted(situation, riding, dispatch, from, dispatch.sent);
}

std::vector<WayWanted> new_ways_wanted(const Situation& situation, const Riding& riding) {
  std::vector<WayWanted> wanted;
  for (const Rider& rider : situation.world().all<Rider>()) {
    const auto& dispatch = situation.world().get<Dispatch>(rider.id);
    if (rides_now(situation, dispatch) && needs_new_way(situation, riding, dispatch, rider, situation.now()))
      wanted.push_back(way_wanted(situation, riding, dispatch, rider.at, situation.now()));
  }
  return wanted;
}

void send_rider(Referee& referee, const Riding& riding, const Dispatch& dispatch) {
  Rider& rider = referee.change().put(
      Rider{.id = dispatch.id, .at = place_at(referee, referee.unit(dispatch.origin), dispatch.sent)});
  plan_way(referee, riding, dispatch, rider, dispatch.sent);
  // A backdated dispatch has been on the road since it was written.
  for (Turn turn = dispatch.sent + 1; turn <= referee.now(); turn = turn + 1) {
    const std::optional<Travelled> done = ride_one_turn(referee, riding, dispatch, rider, turn);
    if (done && done->arrived) {
      unsaddle(referee, dispatch.id);
      return deliver(referee, dispatch.id, turn);
    }
    if (done && !done->stopped_by.empty()) look_at_bridges(referee, rider, done->stopped_by);
  }
  const std::optional<Turn> arrives = journey_of(referee, riding, rider).arrives;
  referee.log(arrives
                  ? tr("A rider takes the {} from {} to {}, to arrive at about {}.", noun_for(dispatch.kind),
                       dispatch.from_name, dispatch.to_name, referee.when(*arrives))
                  : tr("A rider takes the {} from {} to {}, but knows no way there.", noun_for(dispatch.kind),
                       dispatch.from_name, dispatch.to_name));
}

Journey journey_ahead(const Situation& situation, const Riding& riding, const Dispatch& dispatch) {
  const Rider rider{.at = place_at(situation, situation.unit(dispatch.origin), dispatch.sent)};
  const std::optional<Route> way = way_for(situation, riding, dispatch, rider.at, situation.now());
  Journey journey = journey_along(situation, riding, dispatch, rider, way ? &*way : nullptr);
  if (journey.arrives) journey.arrives = dispatch.sent + (*journey.arrives - situation.now());
  return journey;
}

Journey journey_of(const Situation& situation, const Riding& riding, const Rider& rider) {
  const auto* way = situation.world().find<RidersWay>(rider.id);
  return journey_along(situation, riding, situation.world().get<Dispatch>(rider.id), rider,
                       way != nullptr ? &way->route : nullptr);
}

void ride(Referee& referee, const Riding& riding) {
  struct Capture {
    const Dispatch* dispatch;
    const Unit* captor;
  };
  std::vector<DispatchId> on_the_road;
  for (const Rider& rider : referee.world().all<Rider>()) on_the_road.push_back(rider.id);
  std::vector<Capture> captures;
  for (const DispatchId& id : on_the_road) {
    const auto& dispatch = referee.world().get<Dispatch>(id);
    if (dispatch.lost) unsaddle(referee, id);
    if (!rides_now(referee, dispatch)) continue;
    auto& rider = referee.change().edit<Rider>(id);
    const std::optional<Travelled> done = ride_one_turn(referee, riding, dispatch, rider, referee.now());
    if (!done) continue;
    if (const Unit* captor =
            riding.capture ? captor_of(referee, riding, dispatch, rider, done->track) : nullptr) {
      captures.push_back({&dispatch, captor});
      unsaddle(referee, id);
    } else if (done->arrived) {
      unsaddle(referee, id);
      deliver(referee, id);
    } else if (!done->stopped_by.empty()) {
      look_at_bridges(referee, rider, done->stopped_by);
    }
  }
  // The order in which the enemy wrote them must not show in the captor's inbox.
  std::ranges::sort(captures, {}, [](const Capture& capture) {
    return std::tie(capture.captor->at, capture.dispatch->text, capture.dispatch->sent);
  });
  for (const Capture& capture : captures)
    lose(referee, capture.dispatch->id, capture.captor->at, capture.captor);
}

}  // namespace kriegsspiel::couriers
