#pragma once

#include "umpire/referee/rule.hpp"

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

/// The ride of a dispatch that has not been sent.
Journey journey_ahead(const Situation& situation, const Riding& riding, const Dispatch& dispatch);
Journey journey_of(const Situation& situation, const Riding& riding, const Rider& rider);

/// The step in which riders ride, and those who arrive hand over.
void ride(Referee& referee, const Riding& riding);

}  // namespace kriegsspiel::couriers
