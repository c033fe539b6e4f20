#pragma once

#include "displays/drawing/ground/engraving.hpp"

namespace kriegsspiel::drawing {

using Villages = std::vector<std::shared_ptr<const Village>>;

/// Lines the streets of every village with houses, and scatters more behind them. At this zoom or any closer
/// they stand beside the roads and rivers, not on them. A village that was built before, at this zoom and
/// from the same lines, is taken as it is.
Villages build_villages(const Engraving& engraving, double zoom, const Villages& before);
/// From north to south, without those that would stand on a house of an adjoining village.
std::vector<House> houses_of(const Villages& villages, double zoom);

}  // namespace kriegsspiel::drawing
