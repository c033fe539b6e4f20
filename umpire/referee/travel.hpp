#pragma once

#include <functional>
#include <limits>
#include <optional>

#include "maps/roads/router.hpp"
#include "umpire/world/forces.hpp"

// Going along a route in time. Times here are in turns, and may be fractions.

namespace kriegsspiel {

struct Moment {
  double time = 0;
  Point at;
};

/// Straight and even between its moments, and still after the last.
using Track = std::vector<Moment>;

struct Stride {
  Length rate;
  /// The turns that a stream or a ford costs.
  double wading = 0;
  double turns = 1;
  Length limit{std::numeric_limits<double>::infinity()};
  /// Which bridges stop him. None, if this is empty.
  std::function<bool(const CrossingId&)> is_down;
  /// He stops that far short of any of these.
  std::vector<Barrier> barriers;
  Length short_of;
};

struct Travelled {
  Track track;
  Progress progress;
  double turns = 0;
  Length covered;
  std::optional<Bearing> heading;
  bool arrived = false;
  CrossingId stopped_by;

  Point end() const { return track.back().at; }
};

Travelled travel(const Route& route, Progress from, const Stride& stride);
/// The turns that the rest of the route takes.
double turns_along(const Route& route, Progress from, Length rate, double wading);
/// Rounded up once, and not because of a rounding error.
int whole_turns(double turns);

Point position_on(const Route& route, Progress progress);
Point position_on(const Track& track, double time);
Progress progress_after(const Route& route, Length along);
/// How far along the route it comes nearest to the point.
Length nearest_along(const Route& route, Point point);
Length distance_to(const Track& track, Point point);

Route part_before(const Route& route, Progress progress);
Route part_after(const Route& route, Progress progress);
/// That of `part_after`, without making it.
Length length_after(const Route& route, Progress progress);
Route reversed(const Route& route);
void append(Route& route, const Route& more);

/// The turns spent in the stream in which that progress ends, if it ends in one.
std::optional<double> mid_stream(const Route& route, Progress progress, double wading);
/// Makes a route that starts in a stream begin with the rest of the wading, and gives the progress to start
/// from.
Progress resume_wading(Route& route, std::optional<double> waded);

/// The least distance between two who follow these tracks, up to that time.
Length closest_approach(const Track& one, const Track& other, double until);
/// The first time at which two tracks, closing, are within `touch` of each other.
std::optional<double> first_touch(const Track& one, const Track& other, Length touch);

}  // namespace kriegsspiel
