#pragma once

#include <compare>

namespace kriegsspiel {

/// A number that adds only to its own kind.
template <class Of>
struct Quantity {
  double value = 0;

  constexpr Quantity() = default;
  constexpr explicit Quantity(double amount) : value(amount) {}
  constexpr auto operator<=>(const Quantity&) const = default;

  constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
  constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }
  friend constexpr Quantity operator+(Quantity a, Quantity b) { return Quantity(a.value + b.value); }
  friend constexpr Quantity operator-(Quantity a, Quantity b) { return Quantity(a.value - b.value); }
  friend constexpr Quantity operator*(Quantity a, double factor) { return Quantity(a.value * factor); }
  friend constexpr Quantity operator/(Quantity a, double divisor) { return Quantity(a.value / divisor); }
  friend constexpr double operator/(Quantity a, Quantity b) { return a.value / b.value; }
};

/// A distance over the ground, in the map's own unit.
using Length = Quantity<struct OfLength>;
/// Metres upwards, whatever the map's unit.
using Height = Quantity<struct OfHeight>;
/// An angle or a slope, in degrees.
using Degrees = Quantity<struct OfDegrees>;

/// Ranges include their limit, and rounding must not carry a length across it.
constexpr bool within(Length length, Length limit) { return length.value <= limit.value * (1 + 1e-9) + 1e-9; }

}  // namespace kriegsspiel
