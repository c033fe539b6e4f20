#include "maps/roads/route.hpp"

namespace kriegsspiel {

Length length_of(const Route& route) {
  Length length;
  Point from = route.from;
  for (const Leg& leg : route.legs) {
    length += distance(from, leg.to);
    from = leg.to;
  }
  return length;
}

Polyline points_of(const Route& route) {
  Polyline points{route.from};
  for (const Leg& leg : route.legs) points.push_back(leg.to);
  return points;
}

}  // namespace kriegsspiel
