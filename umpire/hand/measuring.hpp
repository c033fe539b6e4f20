#pragma once

#include <optional>

#include "umpire/referee/command.hpp"

// How long a way takes, over the bridges and obstacles as they really are: for `measure` and the ruler.

namespace kriegsspiel::hand {

struct MeasuredMarch {
  Length length;
  int turns = 0;
};

/// By the fastest way through each point in turn. Nothing if there is none.
std::optional<MeasuredMarch> measure_march(const Situation& situation, const Kind& kind,
                                           const Polyline& points);
/// The turns of a rider. Nothing if he has no way, and 0 where word does not travel.
std::optional<int> measure_ride(const Situation& situation, Point from, Point to);

Command measure_command();

}  // namespace kriegsspiel::hand
