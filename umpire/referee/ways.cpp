#include "umpire/referee/ways.hpp"

#include <algorithm>

#include "maps/text/language.hpp"

namespace kriegsspiel {
namespace {

/// Goes through the vias to the goal, noting where each is passed.
std::optional<Route> route_through(const Router& router, Point from, Point goal, std::vector<Via>& via,
                                   const Traveller& traveller) {
  const auto only_roads = [](const Via& each) { return !each.point && each.road.empty(); };
  const bool keeps_to_roads = std::ranges::any_of(via, only_roads);
  Route route{.from = from};
  const auto add = [&](const std::optional<Route>& more) {
    if (more) append(route, *more);
    return more.has_value();
  };
  const auto go_to = [&](Point to) {
    return add(keeps_to_roads ? router.by_roads(route.end(), to, traveller)
                              : router.fastest(route.end(), to, traveller));
  };
  for (auto each = via.begin(); each != via.end(); ++each) {
    if (each->point && !go_to(*each->point)) return std::nullopt;
    if (!each->road.empty()) {
      const auto next =
          std::find_if(each, via.end(), [](const Via& later) { return later.point.has_value(); });
      const Point towards = next == via.end() ? goal : *next->point;
      if (!add(router.along_road(route.end(), each->road, towards, traveller))) return std::nullopt;
    }
    each->passed_after = length_of(route);
  }
  if (!go_to(goal)) return std::nullopt;
  for (Via& each : via) {
    if (only_roads(each)) each.passed_after = length_of(route);
  }
  return route;
}

std::optional<Route> route_behind(const Situation& situation, const Router& router, const Route& leader,
                                  Point from, Length behind, const Traveller& traveller) {
  const Length stop = length_of(leader) - behind;
  if (stop < Length(0) && !leader.legs.empty() && nearest_along(leader, from) > Length(0)) {
    // The column turns about on a short march, so this block's place is on the far side of the leader's
    // start.
    const Point place = moved(leader.from, bearing(leader.end(), leader.from), Length(0) - stop);
    if (auto round = situation.map().contains(place) ? router.fastest(from, place, traveller) : std::nullopt)
      return round;
  }
  const Route shared = part_before(leader, progress_after(leader, stop));
  const Progress join = progress_after(shared, nearest_along(shared, from));
  const Point meeting = position_on(shared, join);
  std::optional<Route> route = within(distance(from, meeting), Length(0))
                                   ? Route{.from = from}
                                   : router.fastest(from, meeting, traveller);
  if (!route) return std::nullopt;
  // The march is shorter than the column, so this block stops before it reaches the leader's start.
  if (stop < Length(0)) return part_before(*route, progress_after(*route, length_of(*route) + stop));
  append(*route, part_after(shared, join));
  return route;
}

const Crossing& crossing_of(const Map& map, const CrossingId& id) {
  const auto found = std::ranges::find(map.crossings, id, &Crossing::id);
  if (found == map.crossings.end()) throw std::runtime_error(tr("there is no bridge \"{}\"", id.text));
  return *found;
}

void add_barriers(const Situation& situation, const BridgeState& state, std::vector<Barrier>& barriers) {
  const Polyline& line = situation.world().get<Obstacle>(state.id).line;
  for (std::size_t i = 1; state.down && i < line.size(); ++i)
    barriers.push_back({state.id, line[i - 1], line[i]});
}

struct Mover {
  const Kind* kind;
  double pace = 1;
};

/// The kinds that set a party's pace.
std::vector<Mover> movers_in(const Situation& situation, const Blocks& party) {
  std::vector<Mover> movers;
  for (const Unit* block : situation.with_carried(party)) {
    const Blind* blind = situation.blind_over(*block);
    const bool disguised = blind != nullptr && !blind->moves_as.empty();
    movers.push_back(
        {&situation.figures().kind(disguised ? blind->moves_as : block->kind), disguised ? blind->pace : 1});
  }
  return movers;
}

}  // namespace

bool merge_news(std::vector<BridgeState>& known, const std::vector<BridgeState>& news) {
  bool changed = false;
  for (const BridgeState& bridge : news) {
    const auto place = std::ranges::lower_bound(known, bridge.id, {}, &BridgeState::id);
    if (place == known.end() || place->id != bridge.id) {
      known.insert(place, bridge);
      changed = changed || bridge.down;
    } else if (place->version < bridge.version) {
      changed = changed || place->down != bridge.down;
      *place = bridge;
    }
  }
  return changed;
}

std::vector<BridgeState> bridges_known_to(const Blocks& party) {
  std::vector<BridgeState> known;
  for (const Unit* block : party) merge_news(known, block->bridges);
  return known;
}

Point nearest_part(const Situation& situation, const CrossingId& id, Point from) {
  const auto* obstacle = situation.world().find<Obstacle>(id);
  if (obstacle == nullptr) return crossing_of(situation.map(), id).at;
  Polyline feet;
  for (std::size_t i = 1; i < obstacle->line.size(); ++i)
    feet.push_back(nearest_on_segment(from, obstacle->line[i - 1], obstacle->line[i]));
  return std::ranges::min(feet, {}, [&](Point foot) { return distance(from, foot); });
}

std::string state_phrase(const Situation& situation, const BridgeState& state) {
  if (situation.world().find<Obstacle>(state.id) != nullptr)
    return state.down ? tr("in the way") : tr_in("obstacle", "cleared");
  return state.down ? tr_in("bridge", "down") : tr_in("bridge", "repaired");
}

std::string bridge_phrase(const Situation& situation, const CrossingId& id) {
  if (const auto* obstacle = situation.world().find<Obstacle>(id)) {
    return tr_in("an obstacle and its whereabouts", "the {} {}", obstacle->name,
                 situation.whereabouts(between(obstacle->line.front(), obstacle->line.back(), 0.5)));
  }
  const Crossing& bridge = crossing_of(situation.map(), id);
  return bridge.name.empty() ? tr("the bridge {}", situation.whereabouts(bridge.at))
                             : tr_in("the name of a bridge", "the {}", bridge.name);
}

Traveller traveller_with(const Situation& situation, Mobility mobility, Length rate,
                         const std::vector<BridgeState>& bridges) {
  Traveller traveller{.mobility = std::move(mobility)};
  traveller.mobility.wading = rate * situation.figures().wading;
  for (const BridgeState& bridge : bridges) {
    if (bridge.down) traveller.broken.insert(bridge.id);
    add_barriers(situation, bridge, traveller.barriers);
  }
  return traveller;
}

Traveller traveller_of(const Situation& situation, const Blocks& party, Length rate) {
  const std::vector<Mover> movers = movers_in(situation, party);
  const Length slowest = rate_of(situation, party, &Rates::march);
  Mobility all = movers.front().kind->mobility;
  for (const auto share :
       {&Mobility::wood, &Mobility::village, &Mobility::rough, &Mobility::marsh, &Mobility::water}) {
    // Horse that keeps pace with foot has speed to spare for bad ground.
    all.*share = 1;
    for (const Mover& mover : movers) {
      all.*share = std::min(all.*share,
                            mover.kind->mobility.*share * (mover.kind->rates.march * mover.pace / slowest));
    }
  }
  all.uses_paths =
      std::ranges::all_of(movers, [](const Mover& mover) { return mover.kind->mobility.uses_paths; });
  return traveller_with(situation, all, rate, bridges_known_to(party));
}

Length rate_of(const Situation& situation, const Blocks& party, Length Rates::* pace) {
  std::vector<Length> rates;
  for (const Mover& mover : movers_in(situation, party))
    rates.push_back(mover.kind->rates.*pace * mover.pace);
  return std::ranges::min(rates);
}

Stride one_turn(const Situation& situation, Length rate) {
  const World* world = &situation.world();
  Stride stride{.rate = rate,
                .wading = situation.figures().wading,
                .is_down = [world](const CrossingId& bridge) { return world->get<BridgeState>(bridge).down; },
                .short_of = situation.figures().touch};
  for (const BridgeState& state : world->all<BridgeState>()) add_barriers(situation, state, stride.barriers);
  return stride;
}

std::optional<ColumnPlan> plan_column(const Situation& situation, const Blocks& party, Point goal,
                                      std::vector<Via> via, bool gallops) {
  const Length rate = rate_of(situation, party, gallops ? &Rates::gallop : &Rates::march);
  const Traveller traveller = traveller_of(situation, party, rate);
  const Router& router = situation.router(party.front()->side);
  const std::optional<Route> leader = route_through(router, party.front()->at, goal, via, traveller);
  if (!leader) return std::nullopt;

  ColumnPlan plan{.blocks = {party.front()}, .routes = {*leader}, .via = std::move(via), .rate = rate};
  for (const Unit* block : party | std::views::drop(1)) {
    const Length behind = situation.figures().interval * static_cast<double>(plan.blocks.size());
    if (std::optional<Route> route = route_behind(situation, router, *leader, block->at, behind, traveller)) {
      plan.blocks.push_back(block);
      plan.routes.push_back(std::move(*route));
    }
  }
  return plan;
}

Route way_away(const Situation& situation, const Unit& unit, Point from, Length rate) {
  const Traveller traveller = traveller_of(situation, {&unit}, rate);
  const Bearing away = unit.at == from ? Bearing(unit.facing.degrees + 180) : bearing(from, unit.at);
  std::vector<Route> ways;
  for (const double turn : {0, 30, -30, 60, -60, 90, -90}) {
    const Point to = on_the_map(situation.map(), moved(unit.at, Bearing(away.degrees + turn), rate));
    ways.push_back(situation.router().straight(unit.at, to, traveller));
  }
  if (const auto* trail = situation.world().find<Trail>(unit.id)) ways.push_back(reversed(trail->route));

  // A way that turns aside has to be clearly better than the one before it.
  constexpr double clearly = 1.5;
  Route best{.from = unit.at};
  Length best_gain;
  for (const Route& way : ways) {
    const Length gain =
        distance(from, travel(way, {}, one_turn(situation, rate)).end()) - distance(from, unit.at);
    if (gain <= best_gain * clearly) continue;
    best = way;
    best_gain = gain;
  }
  return best;
}

}  // namespace kriegsspiel
