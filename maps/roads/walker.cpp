#include "maps/roads/walker.hpp"

namespace kriegsspiel {
using namespace plane;

namespace {

constexpr double struggling_share = 0.25;

bool feels_the_ground(Manner manner) { return manner == Manner::open || manner == Manner::headlong; }

double steady_share(Manner manner) { return manner == Manner::struggle ? struggling_share : 1; }

/// Lengthens the last leg instead, if the new one only continues it or has no length to speak of.
void append(Route& route, Leg leg, double hair) {
  if (!route.legs.empty() && !leg.wades) {
    Leg& last = route.legs.back();
    const Point start = route.legs.size() > 1 ? route.legs[route.legs.size() - 2].to : route.from;
    const bool alike = last.share == leg.share && last.bridge == leg.bridge && last.on_road == leg.on_road;
    const bool continues = alike && Segment{start, leg.to}.distance_to(last.to) < hair * 1e-4;
    if (continues || (leg.bridge.empty() && norm(leg.to - last.to) < hair * 1e-2)) {
      last.to = leg.to;
      return;
    }
  }
  route.legs.push_back(std::move(leg));
}

}  // namespace

WaterPassage passage_of(const Map& map, const Waters::Meeting& meeting, Manner manner) {
  if (meeting.crossing && manner != Manner::open) {
    return map.crossings[*meeting.crossing].kind == CrossingKind::bridge ? WaterPassage::bridge
                                                                         : WaterPassage::wade;
  }
  if (meeting.kind == RiverKind::river) return WaterPassage::barred;
  return manner == Manner::road ? WaterPassage::dry : WaterPassage::wade;
}

Walker::Walker(const Going& going, const Traveller& traveller)
    : going_(going), mobility_(traveller.mobility), barriers_(traveller.barriers) {
  for (const Crossing& crossing : going.map().crossings)
    broken_.push_back(traveller.broken.contains(crossing.id));
  for (std::size_t slope = 0; slope < slope_shares_.size(); ++slope) {
    const auto band = std::ranges::find_if(mobility_.slopes, [&](const SlopeBand& each) {
      return static_cast<double>(slope) <= each.up_to.value * slope_steps_per_degree + 1e-9;
    });
    slope_shares_[slope] = band != mobility_.slopes.end() ? band->share : mobility_.slopes.empty() ? 1 : 0;
    slope_shares_[slope] *= going.map().off_road;
  }
  const std::pair<AreaKind, double> shares[] = {
      {AreaKind::wood, mobility_.wood},   {AreaKind::village, mobility_.village},
      {AreaKind::marsh, mobility_.marsh}, {AreaKind::water, mobility_.water},
      {AreaKind::rough, mobility_.rough}, {AreaKind::mountain, 0}};
  // Where areas overlap, the worst counts.
  area_shares_.fill(1);
  for (std::size_t kinds = 0; kinds < area_shares_.size(); ++kinds) {
    for (const auto& [kind, share] : shares) {
      if ((kinds & bit_of(kind)) != 0) area_shares_[kinds] = std::min(area_shares_[kinds], share);
    }
  }
}

std::optional<double> meets(Point a, Point b, const Barrier& barrier) {
  return meeting({a, b}, {barrier.from, barrier.to});
}

bool Walker::is_barred(Point from, Point to) const {
  return std::ranges::any_of(barriers_,
                             [&](const Barrier& barrier) { return meets(from, to, barrier).has_value(); });
}

WaterPassage Walker::passage(const Waters::Meeting& meeting, Manner manner) const {
  const WaterPassage passage = passage_of(going_.map(), meeting, manner);
  if (passage != WaterPassage::bridge || !broken_[*meeting.crossing]) return passage;
  return manner == Manner::road || manner == Manner::deck ? WaterPassage::barred
                                                          : passage_of(going_.map(), meeting, Manner::open);
}

double Walker::cost(Point from, PathStep step, double most) const {
  if (from == step.to) return 0;
  const Segment line{from, step.to};
  const double length = line.length() * (step.manner == Manner::road ? 1 : off_road_bias);
  double cost = length / steady_share(step.manner);
  if (cost > most || is_barred(from, step.to)) return infinity;
  if (feels_the_ground(step.manner)) {
    going_.each_stretch(line, [&](Span span, Underfoot footing) {
      const double here = share(footing);
      if (here != 1) cost = here > 0 ? cost + length * (span.to - span.from) * (1 / here - 1) : infinity;
      return cost <= most && cost < infinity;
    });
    if (cost > most || cost == infinity) return infinity;
  }
  for (const Waters::Meeting& meeting : going_.waters().met_by(line)) {
    const WaterPassage how = passage(meeting, step.manner);
    if (how == WaterPassage::barred) return infinity;
    if (how == WaterPassage::wade) cost += mobility_.wading.value;
  }
  return cost <= most ? cost : infinity;
}

double Walker::cost(const Path& path) const {
  double total = 0;
  for (std::size_t i = 1; i < path.size(); ++i) total += cost(path[i - 1].to, path[i]);
  return total;
}

/// What becomes different at a share of a step.
struct Walker::Change {
  double at = 0;
  std::optional<double> share;
  std::optional<CrossingId> bridge;
  bool wades = false;
};

std::vector<Walker::Change> Walker::changes(const Segment& line, Manner manner) const {
  const Tolerances& small = going_.tolerances();
  const double length = line.length();
  std::vector<Change> changes;
  const auto stop_before = [&](double at) {
    changes.push_back({.at = at - small.berth / length, .share = 0});
  };
  double last = steady_share(manner);
  changes.push_back({.at = 0, .share = last});
  if (feels_the_ground(manner)) {
    going_.each_stretch(line, [&](Span span, Underfoot footing) {
      const double here = share(footing);
      if (here <= 0) stop_before(span.from);
      if (here != last) changes.push_back({.at = span.from, .share = here});
      last = here;
      return here > 0;
    });
  }
  for (const Waters::Meeting& meeting : going_.waters().met_by(line)) {
    const WaterPassage how = passage(meeting, manner);
    if (how == WaterPassage::barred) stop_before(meeting.share);
    // The leg starts just beyond the water, so that he who plans anew from there does not wade twice.
    if (how == WaterPassage::wade) {
      changes.push_back(
          {.at = std::min(meeting.share + small.hair / length, (meeting.share + 1) / 2), .wades = true});
    }
    if (how == WaterPassage::bridge) {
      const double half = manner == Manner::road || manner == Manner::deck ? 1 : small.bank / length;
      changes.push_back({.at = meeting.share - half, .bridge = going_.map().crossings[*meeting.crossing].id});
      if (meeting.share + half < 1) changes.push_back({.at = meeting.share + half, .bridge = CrossingId()});
    }
  }
  for (const Barrier& barrier : barriers_) {
    if (const std::optional<double> at = meets(line.a, line.b, barrier)) stop_before(*at);
  }
  std::ranges::stable_sort(changes, {}, &Change::at);
  changes.push_back({.at = 1});
  return changes;
}

bool Walker::add_legs(Route& route, PathStep step) const {
  const Segment line{route.end(), step.to};
  if (line.a == line.b) return true;
  Leg leg{.on_road = step.manner == Manner::road};
  double reached = 0;
  for (const Change& change : changes(line, step.manner)) {
    if (change.at > reached) {
      leg.to = line.at(reached = change.at);
      append(route, leg, going_.tolerances().hair);
      leg.wades = false;
    }
    leg.share = change.share.value_or(leg.share);
    leg.bridge = change.bridge.value_or(leg.bridge);
    leg.wades |= change.wades;
    if (leg.share <= 0) return false;
  }
  return true;
}

Route Walker::follow(const Path& path) const {
  Route route{.from = path.front().to};
  for (const PathStep& step : path) {
    if (!add_legs(route, step)) break;
  }
  return route;
}

}  // namespace kriegsspiel
