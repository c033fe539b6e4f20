#pragma once

#include "displays/drawing/ground/engraving.hpp"

namespace kriegsspiel::drawing {

/// Lines the streets of every village with houses, and scatters more behind them. At this zoom or any closer
/// they stand clear of the roads, the rivers and each other.
std::vector<House> build_houses(const Engraving& engraving, double zoom);

}  // namespace kriegsspiel::drawing
