#pragma once

#include <optional>
#include <vector>

#include "displays/drawing/ground/contours.hpp"
#include "displays/drawing/ink/palette.hpp"

namespace kriegsspiel::drawing {

/// The heights as they are drawn: on a fine grid, with the creases between the surveyed cells smoothed away.
class Relief {
 public:
  Relief(const HeightGrid& heights, double metres_per_unit);

  /// Paper, lit from the north-west. Empty for flat ground.
  Raster shading(const Palette& palette) const;
  /// Whole metres between contours that do not crowd at this zoom. Nothing for flat ground.
  std::optional<int> contour_interval(double zoom) const;
  /// The multiples of the interval between the lowest and the highest ground.
  std::vector<int> levels(int interval) const;
  /// Each closes on itself or runs from edge to edge.
  std::vector<Line> contours(int level) const;
  /// The closed outlines of the few layers from which a modeller would build the hills, lowest first.
  std::vector<std::vector<Line>> terraces() const;

  /// Whole metres between the rows of hachures at this zoom. Nothing for flat ground.
  std::optional<int> hachure_interval(double zoom) const;
  /// Points uphill, and is 1 long on a steepish hillside. The ground must not be flat.
  Point steepness_at(Point point) const;
  /// How far a steepish hillside takes to fall so many metres.
  Length run_of(int metres) const { return Length(metres / steep_); }

 private:
  /// Metres of rise in one unit of the map, eastwards and northwards.
  Point gradient(int column, int row) const;

  HeightGrid grid_;
  std::vector<Spread> spreads_;
  double metres_per_unit_;
  double lowest_ = 0;
  double highest_ = 0;
  /// The gradient of a steepish hillside on this map.
  double steep_ = 0;
};

}  // namespace kriegsspiel::drawing
