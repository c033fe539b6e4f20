#pragma once

#include <compare>
#include <string>
#include <utility>

namespace kriegsspiel {

/// A name that stands for one thing. Ids of different things do not convert.
template <class Of>
struct Id {
  std::string text;

  Id() = default;
  explicit Id(std::string name) : text(std::move(name)) {}
  bool empty() const { return text.empty(); }
  auto operator<=>(const Id&) const = default;
};

using PlaceId = Id<struct OfPlace>;
using CrossingId = Id<struct OfCrossing>;
using SideId = Id<struct OfSide>;
using SeatId = Id<struct OfSeat>;
/// A unit's or a formation's: the two share one set of names.
using UnitId = Id<struct OfUnit>;

}  // namespace kriegsspiel
