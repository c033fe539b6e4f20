#pragma once

#include "umpire/referee/rule.hpp"
#include "umpire/rules/couriers/ways_ahead.hpp"

namespace kriegsspiel::couriers {

struct Riding {
  Mobility mobility;
  Length fresh_rate;
  Length fresh_for;
  Length tired_rate;
  Length at_once;
  bool capture = false;
  Length capture_within;
  int taken_up_to = 0;
  std::shared_ptr<WaysAhead> ways = std::make_shared<WaysAhead>();
};

/// A dispatch on the road.
struct Rider {
  static constexpr const char* table = "couriers.riders";
  DispatchId id;
  Point at;
  Progress progress;
  Length ridden;
  /// The enemies whom he passed in the last turn, and is not thrown for again.
  std::vector<UnitId> passed;
};

/// A rider has none while he knows no way.
struct RidersWay {
  static constexpr const char* table = "couriers.ways";
  DispatchId id;
  Route route;
};

bool passes_at_once(const Situation& situation, const Riding& riding, const Dispatch& dispatch);
void send_rider(Referee& referee, const Riding& riding, const Dispatch& dispatch);

/// The way that `send_rider` would look for.
WayWanted first_way_for(const Situation& situation, const Riding& riding, const Dispatch& dispatch);
/// Those that the riders on the road will look for in this turn, unless a bridge surprises them.
std::vector<WayWanted> new_ways_wanted(const Situation& situation, const Riding& riding);

/// The ride of a dispatch that has not been sent.
Journey journey_ahead(const Situation& situation, const Riding& riding, const Dispatch& dispatch);
Journey journey_of(const Situation& situation, const Riding& riding, const Rider& rider);

/// The step in which riders ride, and those who arrive hand over.
void ride(Referee& referee, const Riding& riding);

}  // namespace kriegsspiel::couriers
