#include "umpire/referee/travel.hpp"

#include <algorithm>
#include <cmath>

namespace kriegsspiel {
namespace {

constexpr double sliver = 1e-9;

int leg_count(const Route& route) { return static_cast<int>(route.legs.size()); }

Point start_of_leg(const Route& route, int leg) { return leg == 0 ? route.from : route.legs[leg - 1].to; }

bool comes_to_bridge(const Route& route, Progress progress) {
  const CrossingId& bridge = route.legs[progress.leg].bridge;
  return !bridge.empty() && progress.into == Length(0) &&
         (progress.leg == 0 || route.legs[progress.leg - 1].bridge != bridge);
}

/// The share of an even motion, from `from` to `to`, after which it closes to within `radius` of the origin.
std::optional<double> closes_to(Point from, Point to, Length radius) {
  const Point motion{to.x - from.x, to.y - from.y};
  const double speed_squared = motion.x * motion.x + motion.y * motion.y;
  const double closing = -(from.x * motion.x + from.y * motion.y);
  if (closing <= sliver * radius.value * radius.value) return std::nullopt;
  if (within(distance({}, from), radius)) return 0;
  if (!within(distance({}, nearest_on_segment({}, from, to)), radius)) return std::nullopt;
  const double outside = from.x * from.x + from.y * from.y - radius.value * radius.value;
  const double root = std::sqrt(std::max(0.0, closing * closing - speed_squared * outside));
  return std::min(1.0, (closing - root) / speed_squared);
}

/// Where one is as seen from the other.
Track relative(const Track& one, const Track& other) {
  Track apart = one;
  apart.insert(apart.end(), other.begin(), other.end());
  std::ranges::sort(apart, {}, &Moment::time);
  for (Moment& moment : apart) {
    const Point a = position_on(one, moment.time);
    const Point b = position_on(other, moment.time);
    moment.at = {a.x - b.x, a.y - b.y};
  }
  return apart;
}

}  // namespace

Travelled travel(const Route& route, Progress from, const Stride& stride) {
  Travelled done{.track = {{0, position_on(route, from)}}, .progress = from};
  Progress& progress = done.progress;
  while (progress.leg < leg_count(route)) {
    const Leg& leg = route.legs[progress.leg];
    if (comes_to_bridge(route, progress) && stride.is_down && stride.is_down(leg.bridge)) {
      done.stopped_by = leg.bridge;
      return done;
    }
    if (leg.wades && progress.waded < stride.wading) {
      const double spent = std::clamp(stride.turns - done.turns, 0.0, stride.wading - progress.waded);
      progress.waded += spent;
      done.turns += spent;
      done.track.push_back({done.turns, done.end()});
      if (progress.waded < stride.wading - sliver) return done;
    }
    const Point start = start_of_leg(route, progress.leg);
    const Length speed = stride.rate * leg.share;
    const Length left = distance(start, leg.to) - progress.into;
    Length possible =
        std::max(Length(0), std::min(speed * (stride.turns - done.turns), stride.limit - done.covered));
    for (const Barrier& barrier : stride.barriers) {
      const std::optional<double> share = meets(done.end(), leg.to, barrier);
      const Length clear = share ? std::max(Length(0), left * *share - stride.short_of) : Length();
      if (!share || clear >= possible) continue;
      possible = clear;
      done.stopped_by = barrier.id;
    }
    const bool finishes = done.stopped_by.empty() && within(left, possible);
    const Length step = finishes ? left : possible;
    if (step.value > sliver) done.heading = bearing(start, leg.to);
    done.turns += step / speed;
    done.covered += step;
    progress = finishes ? Progress{.leg = progress.leg + 1}
                        : Progress{progress.leg, progress.into + step, progress.waded};
    done.track.push_back({done.turns, position_on(route, progress)});
    if (!finishes) return done;
  }
  done.arrived = true;
  return done;
}

double turns_along(const Route& route, Progress from, Length rate, double wading) {
  return travel(route, from, {.rate = rate, .wading = wading, .turns = 1e9}).turns;
}

int whole_turns(double turns) { return static_cast<int>(std::ceil(turns - sliver)); }

Point position_on(const Route& route, Progress progress) {
  if (progress.leg >= leg_count(route)) return route.end();
  const Point start = start_of_leg(route, progress.leg);
  const Point end = route.legs[progress.leg].to;
  if (progress.into == Length(0)) return start;
  const Length length = distance(start, end);
  return {start.x + (end.x - start.x) / length.value * progress.into.value,
          start.y + (end.y - start.y) / length.value * progress.into.value};
}

Point position_on(const Track& track, double time) {
  const auto later = std::ranges::upper_bound(track, time, {}, &Moment::time);
  if (later == track.end()) return track.back().at;
  if (later == track.begin()) return later->at;
  const Moment& earlier = *(later - 1);
  return between(earlier.at, later->at, (time - earlier.time) / (later->time - earlier.time));
}

Progress progress_after(const Route& route, Length along) {
  Progress progress{.into = std::max(along, Length(0))};
  for (; progress.leg < leg_count(route); ++progress.leg) {
    const Length length = distance(start_of_leg(route, progress.leg), route.legs[progress.leg].to);
    if (progress.into < length) return progress;
    progress.into -= length;
  }
  return {.leg = progress.leg};
}

Length nearest_along(const Route& route, Point point) {
  Length best_along;
  Length best_gap = distance(point, route.from);
  Length along;
  for (int leg = 0; leg < leg_count(route); ++leg) {
    const Point start = start_of_leg(route, leg);
    const Point nearest = nearest_on_segment(point, start, route.legs[leg].to);
    if (!within(best_gap, distance(point, nearest))) {
      best_gap = distance(point, nearest);
      best_along = along + distance(start, nearest);
    }
    along += distance(start, route.legs[leg].to);
  }
  return best_along;
}

Length distance_to(const Track& track, Point point) {
  Length least = distance(point, track.front().at);
  for (std::size_t i = 1; i < track.size(); ++i) {
    least = std::min(least, distance(point, nearest_on_segment(point, track[i - 1].at, track[i].at)));
  }
  return least;
}

Route part_before(const Route& route, Progress progress) {
  Route part{route.from, {route.legs.begin(), route.legs.begin() + std::min(progress.leg, leg_count(route))}};
  if (progress.leg < leg_count(route) && progress.into > Length(0)) {
    part.legs.push_back(route.legs[progress.leg]);
    part.legs.back().to = position_on(route, progress);
  }
  return part;
}

Route part_after(const Route& route, Progress progress) {
  Route part{position_on(route, progress),
             {route.legs.begin() + std::min(progress.leg, leg_count(route)), route.legs.end()}};
  if (!part.legs.empty() && progress.into > Length(0)) part.legs.front().wades = false;
  return part;
}

Length length_after(const Route& route, Progress progress) {
  Length length;
  Point at = position_on(route, progress);
  for (int leg = progress.leg; leg < leg_count(route); ++leg) {
    length += distance(at, route.legs[leg].to);
    at = route.legs[leg].to;
  }
  return length;
}

Route reversed(const Route& route) {
  Route back{.from = route.end()};
  for (int leg = leg_count(route) - 1; leg >= 0; --leg) {
    Leg turned = route.legs[leg];
    turned.to = start_of_leg(route, leg);
    turned.wades = leg + 1 < leg_count(route) && route.legs[leg + 1].wades;
    back.legs.push_back(turned);
  }
  return back;
}

void append(Route& route, const Route& more) {
  route.legs.insert(route.legs.end(), more.legs.begin(), more.legs.end());
}

std::optional<double> mid_stream(const Route& route, Progress progress, double wading) {
  const bool wades =
      progress.leg < leg_count(route) && route.legs[progress.leg].wades && progress.into == Length(0);
  return wades && progress.waded < wading - sliver ? std::optional(progress.waded) : std::nullopt;
}

Progress resume_wading(Route& route, std::optional<double> waded) {
  if (!waded || route.legs.empty()) return {};
  route.legs.front().wades = true;
  return {.waded = *waded};
}

Length closest_approach(const Track& one, const Track& other, double until) {
  Track apart = relative(one, other);
  const Point last = position_on(apart, until);
  std::erase_if(apart, [&](const Moment& moment) { return moment.time > until; });
  apart.push_back({until, last});
  return distance_to(apart, {});
}

std::optional<double> first_touch(const Track& one, const Track& other, Length touch) {
  const Track apart = relative(one, other);
  for (std::size_t i = 1; i < apart.size(); ++i) {
    if (const std::optional<double> share = closes_to(apart[i - 1].at, apart[i].at, touch)) {
      return std::lerp(apart[i - 1].time, apart[i].time, *share);
    }
  }
  return std::nullopt;
}

}  // namespace kriegsspiel
