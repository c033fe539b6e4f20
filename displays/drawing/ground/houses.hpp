#pragma once

#include "displays/drawing/ground/engraving.hpp"

namespace kriegsspiel::drawing {

/// Lines the streets of every village with houses, and scatters more behind them. At this zoom or any closer
/// they stand beside the roads and rivers, not on them.
std::vector<House> build_houses(const Engraving& engraving, double zoom);

}  // namespace kriegsspiel::drawing
