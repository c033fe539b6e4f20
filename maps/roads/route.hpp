#pragma once

#include <vector>

#include "maps/measure/id.hpp"
#include "maps/measure/point.hpp"

namespace kriegsspiel {

/// A straight piece of a route, over which the going does not change.
struct Leg {
  Point to;
  /// The share of its full rate that the traveller makes here.
  double share = 1;
  /// A stream or a ford is waded at the start of the leg.
  bool wades = false;
  /// The bridge that this leg crosses, if any. Such a leg is short: it starts on the near bank.
  CrossingId bridge;
  bool on_road = false;

  bool operator==(const Leg&) const = default;
};

struct Route {
  Point from;
  std::vector<Leg> legs;

  Point end() const { return legs.empty() ? from : legs.back().to; }
  bool operator==(const Route&) const = default;
};

Length length_of(const Route& route);
Polyline points_of(const Route& route);

}  // namespace kriegsspiel
