#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "umpire/referee/command_spec.hpp"
#include "umpire/referee/situation.hpp"

// What the rules of hidden deployment share: zones on the table, and pools of units that have no place.

namespace kriegsspiel {

/// A part of the table that a scenario marks out.
struct Zone {
  /// Empty if it is nobody's.
  SideId side;
  std::string name;
  Polyline outline;

  /// Its edge is a part of it.
  bool contains(Point point) const;
  /// Nothing from a point inside.
  Length distance_to(Point point) const;
};

/// Throws InputError, with the sides that there are.
SideId side_named(const Value& value, const Scenario& scenario);
/// The children of that name, each with `points` and perhaps a `side` and a `name`.
std::vector<Zone> read_zones(Reader& figures, const Setting& setting, const std::string& element);
/// Dashed, with its name, and in its side's colour.
Mark outline_mark(const Situation& situation, const Zone& zone);

/// From the front left, clockwise.
Polyline corners_of(Point centre, Bearing facing, Length front, Length depth);

/// The side's living units that are off the map, in the scenario's order.
Blocks pool_of(const Situation& situation, const SideId& side);
/// Those of every side, for a unit parameter.
std::vector<Offer> pool_offers(const Situation& situation, const Wording& wording);
/// Lists the pool that a seat knows of, since its map cannot show it.
void list_pool(const Knowledge& knowledge, const std::string& title, Shown& shown);

}  // namespace kriegsspiel
