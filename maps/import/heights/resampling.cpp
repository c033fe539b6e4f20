// GDAL's warper cannot interpolate across the 180th meridian, or tell a void that a file does not declare.

#include "maps/import/heights/resampling.hpp"

#include <algorithm>

#include "maps/ground/plane.hpp"
#include "maps/text/language.hpp"

namespace kriegsspiel {
namespace {

constexpr double deepest = -11'100;
constexpr double highest = 9000;
/// The projection is worked out at so many points each way, and is linear enough between them.
constexpr int knots = 65;

/// Where the map's points fall among a raster's cells.
class CellPlan {
 public:
  CellPlan(const PlacedRaster& raster, const Georeference& reference, const HeightGrid& heights) {
    const double middle = raster.to_projected(reference.origin).x;
    for (int down = 0; down < knots; ++down) {
      for (int across = 0; across < knots; ++across) {
        const Point at{heights.width.value * across / (knots - 1),
                       heights.height.value * (knots - 1 - down) / (knots - 1)};
        Point projected = raster.to_projected(to_geo(at, reference));
        if (raster.period() > 0) projected.x = middle + std::remainder(projected.x - middle, raster.period());
        const Point cell = cells_.emplace_back(raster.to_cell(projected));
        if (!std::isfinite(cell.x + cell.y)) continue;
        box = {{std::min(box.low.x, cell.x), std::min(box.low.y, cell.y)},
               {std::max(box.high.x, cell.x), std::max(box.high.y, cell.y)}};
      }
    }
  }

  /// Each share runs from 0 to 1, from the north-west corner.
  Point cell_at(double across, double down) const {
    const int column = static_cast<int>(across * (knots - 1));
    const int row = static_cast<int>(down * (knots - 1));
    const Point* above = &cells_[static_cast<std::size_t>(row) * knots + column];
    const double share = across * (knots - 1) - column;
    return between(between(above[0], above[1], share), between(above[knots], above[knots + 1], share),
                   down * (knots - 1) - row);
  }

  plane::Box box{{plane::infinity, plane::infinity}, {-plane::infinity, -plane::infinity}};

 private:
  Polyline cells_;
};

/// NaN for a void, whether the file declares its mark or uses one of the usual ones.
float metres_of(float value, const Raster& raster) {
  const bool is_mark = value == -9999 || value == -999 || value == 9999 || value == 32767 || value == 65535;
  // Where a value is not a whole unit, such marks are heights like any other.
  const bool is_whole = raster.scale == 1 && raster.metres_a_unit.value_or(1) >= metres_a_foot;
  if ((raster.no_data && value == static_cast<float>(*raster.no_data)) ||
      ((is_whole || !raster.no_data) && (is_mark || value <= -32767)))
    return NAN;
  const double metres = (raster.offset + raster.scale * value) * raster.metres_a_unit.value_or(1);
  if (metres > highest && metres < 1e5) {
    throw InputError(raster.where, tr("gives a height of {:.0f} m; if its heights are in feet, say so with "
                                      "--height-unit foot",
                                      metres));
  }
  return metres >= deepest && metres <= highest ? static_cast<float>(metres) : NAN;
}

double cubic(const std::array<double, 4>& at, double share) {
  return at[1] + share / 2 *
                     (at[2] - at[0] +
                      share * (2 * at[0] - 5 * at[1] + 4 * at[2] - at[3] +
                               share * (3 * (at[1] - at[2]) + at[3] - at[0])));
}

/// The cells that lie under the map, in metres. Cells much finer than the map's are averaged in squares.
class CellWindow {
 public:
  CellWindow(const plane::Box& cells, int square)
      : square_(square),
        left_(static_cast<int>(std::floor(cells.low.x)) - 3 * square),
        top_(static_cast<int>(std::floor(cells.low.y)) - 3 * square),
        columns_(static_cast<int>(cells.high.x - cells.low.x) / square + 8),
        rows_(static_cast<int>(cells.high.y - cells.low.y) / square + 8),
        means_(static_cast<std::size_t>(columns_) * rows_, NAN),
        counts_(means_.size()) {}

  /// The raster's first cell lies at that `corner`.
  void take(const Raster& raster, Point corner, const Advance& advance) {
    const int shift_x = static_cast<int>(std::lround(corner.x)) - left_;
    const int shift_y = static_cast<int>(std::lround(corner.y)) - top_;
    const int from = std::max(0, -shift_x);
    const int to = std::min(raster.columns, columns_ * square_ - shift_x);
    if (from >= to) return;
    std::vector<float> values(static_cast<std::size_t>(to - from));
    const int first = std::max(0, -shift_y);
    const int last = std::min(raster.rows, rows_ * square_ - shift_y);
    for (int row = first; row < last; ++row) {
      raster.read(from, row, values);
      for (int column = from; column < to; ++column) {
        const float metres = metres_of(values[column - from], raster);
        if (std::isnan(metres)) continue;
        const std::size_t cell = index((column + shift_x) / square_, (row + shift_y) / square_);
        const float count = ++counts_[cell];
        means_[cell] = count == 1 ? metres : means_[cell] + (metres - means_[cell]) / count;
      }
      advance(static_cast<double>(row - first) / (last - first));
    }
  }

  /// Cubic; or beside a void or the edge, linear between the cells that there are.
  float height_at(Point cell) const {
    const double x = (cell.x - left_) / square_ - 0.5;
    const double y = (cell.y - top_) / square_ - 0.5;
    if (!(x >= 1 && y >= 1 && x < columns_ - 2 && y < rows_ - 2)) return NAN;
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    std::array<double, 4> lines{};
    float low = means_[index(column, row)];
    float high = low;
    for (int line = 0; line < 4; ++line) {
      const float* at = &means_[index(column - 1, row - 1 + line)];
      lines[line] = cubic({at[0], at[1], at[2], at[3]}, x - column);
      low = std::min({low, at[0], at[1], at[2], at[3]});
      high = std::max({high, at[0], at[1], at[2], at[3]});
    }
    // A cubic would dig a trench at the foot of a cliff.
    if (const double height = cubic(lines, y - row); !std::isnan(height))
      return std::clamp(static_cast<float>(height), low, high);
    if (std::isnan(means_[index(static_cast<int>(std::lround(x)), static_cast<int>(std::lround(y)))]))
      return NAN;
    double sum = 0;
    double weights = 0;
    for (int corner = 0; corner < 4; ++corner) {
      const int across = column + corner % 2;
      const int down = row + corner / 2;
      if (std::isnan(means_[index(across, down)])) continue;
      const double weight = (1 - std::abs(x - across)) * (1 - std::abs(y - down));
      sum += weight * means_[index(across, down)];
      weights += weight;
    }
    return static_cast<float>(sum / weights);
  }

 private:
  std::size_t index(int column, int row) const { return static_cast<std::size_t>(row) * columns_ + column; }

  int square_;
  int left_;
  int top_;
  int columns_;
  int rows_;
  std::vector<float> means_;
  std::vector<float> counts_;
};

}  // namespace

void lay_heights(std::span<const PlacedRaster> rasters, const Georeference& reference, HeightGrid& heights,
                 const Advance& advance) {
  const PlacedRaster& lead = rasters.front();
  const CellPlan plan(lead, reference, heights);
  std::vector<std::pair<const Raster*, Point>> corners;
  plane::Box needed{plan.box.high, plan.box.low};
  for (const PlacedRaster& placed : rasters) {
    const Raster& raster = placed.raster();
    for (const int turns : {0, -1, 1}) {
      if (turns != 0 && lead.period() == 0) continue;
      const Point corner =
          lead.to_cell({raster.to_projected[0] + turns * lead.period(), raster.to_projected[3]});
      const Point low{std::max(corner.x, plan.box.low.x), std::max(corner.y, plan.box.low.y)};
      const Point high{std::min(corner.x + raster.columns, plan.box.high.x),
                       std::min(corner.y + raster.rows, plan.box.high.y)};
      if (!(low.x <= high.x + 2 && low.y <= high.y + 2)) continue;
      corners.emplace_back(&raster, corner);
      needed = {{std::min(needed.low.x, low.x), std::min(needed.low.y, low.y)},
                {std::max(needed.high.x, high.x), std::max(needed.high.y, high.y)}};
    }
  }
  if (corners.empty()) return;

  const double cell = heights.width.value / heights.columns;
  CellWindow window(needed, std::max(1, static_cast<int>(cell / lead.cell_size().value)));
  const double each = 0.5 / static_cast<double>(corners.size());
  double done = 0;
  for (const auto& [raster, corner] : corners) {
    window.take(*raster, corner, part_of(advance, done, done + each));
    done += each;
  }
  for (int row = 0; row < heights.rows; ++row) {
    for (int column = 0; column < heights.columns; ++column) {
      const float height =
          window.height_at(plan.cell_at((column + 0.5) / heights.columns, (row + 0.5) / heights.rows));
      if (!std::isnan(height)) heights.at(column, row) = height;
    }
    advance(0.5 + 0.5 * row / heights.rows);
  }
}

}  // namespace kriegsspiel
